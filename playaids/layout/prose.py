"""Markdown as blocks: headings, paragraphs, lists, tables, and bold and italic text."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, cast

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from playaids.drawing.fonts import Align, Style
from playaids.drawing.theme import Theme
from playaids.layout.art import rule
from playaids.layout.block import Block
from playaids.layout.stacks import Column, Lead, Row
from playaids.layout.table import Table
from playaids.layout.text import Paragraph, Run

_ALIGNS = {"text-align:center": "centre", "text-align:right": "right"}


class Topic(NamedTuple):
    """One file of wording. Its opening heading is its title."""

    name: str
    title: str
    blocks: Sequence[Block | None]


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("zero").enable(
        ["heading", "list", "table", "emphasis", "escape", "entity", "newline", "hr"]
    )


def inline(markdown: str, style: Style, theme: Theme) -> list[Run]:
    (token,) = _parser().parseInline(markdown)
    return list(_runs(token, style, theme))


def topic(name: str, markdown: str, theme: Theme) -> Topic:
    nodes = SyntaxTreeNode(_parser().parse(markdown)).children
    title = ""
    if nodes and nodes[0].tag == "h1":
        title = "".join(run.text for run in _text(nodes.pop(0), theme.body, theme))
    return Topic(name, title, [_block(node, theme) for node in nodes])


def _runs(token: Token, style: Style, theme: Theme) -> Iterator[Run]:
    styles = [style]
    for child in token.children or []:
        if child.type == "strong_open":
            styles.append(style._replace(fonts=theme.bold.fonts, colour=theme.ink))
        elif child.type == "em_open":
            styles.append(style._replace(fonts=theme.aside.fonts, colour=theme.muted))
        elif child.nesting < 0:
            styles.pop()
        else:
            text = {"softbreak": " ", "hardbreak": "\n"}.get(child.type, child.content)
            yield Run(text, styles[-1])


def _text(node: SyntaxTreeNode, style: Style, theme: Theme) -> list[Run]:
    tokens = (child.token for child in node.children if child.token)
    return [run for token in tokens for run in _runs(token, style, theme)]


def _block(node: SyntaxTreeNode, theme: Theme) -> Block:
    if node.type == "heading":
        return Lead(Paragraph(_text(node, theme.subheading, theme), theme.subheading), gap=4)
    if node.type in ("bullet_list", "ordered_list"):
        return _list(node, theme)
    if node.type == "table":
        return _table(node, theme)
    if node.type == "hr":
        return rule(theme.hairline)
    return Paragraph(_text(node, theme.body, theme), theme.body)


def _list(node: SyntaxTreeNode, theme: Theme) -> Block:
    is_numbered = node.type == "ordered_list"
    style = theme.bold.but(colour=theme.accent)
    rows = []
    for number, item in enumerate(node.children, start=int(node.attrs.get("start", 1))):
        marker = Paragraph(str(number) if is_numbered else "•", style)
        body = Column((_block(child, theme) for child in item.children), gap=1.5)
        rows.append(Row([marker, body], [9 if is_numbered else 6, None]))
    return Column(rows, gap=1.2)


def _table(node: SyntaxTreeNode, theme: Theme) -> Block:
    def cells(row: SyntaxTreeNode, style: Style) -> list[Block]:
        aligns = [_ALIGNS.get(str(cell.attrs.get("style")), "left") for cell in row.children]
        return [
            Paragraph(_text(cell, style, theme), style, cast(Align, align))
            for cell, align in zip(row.children, aligns, strict=True)
        ]

    head, *rows = (row for part in node.children for row in part.children)
    body = [cells(row, theme.body) for row in rows]
    return Table(cells(head, theme.label), body, theme.panel, padding=(2, 0.6))
