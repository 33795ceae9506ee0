"""From the nodes of a list of pieces to its entries."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from playaids.identifiers import slug
from playaids.own.checks import check_piece
from playaids.own.definition import LISTS, CardSide, OverlayDefinition, SheetDefinition, Side
from playaids.own.entries import OVERLAY_KINDS, Entry, Row
from playaids.reading.nodes import Node, Step
from playaids.reading.problems import Problem, quoted
from playaids.reading.report import Report

if TYPE_CHECKING:
    from playaids.drawing.icon import Icon
    from playaids.drawing.photo import Photo
    from playaids.layout.prose import Topic
    from playaids.own.entries import Art
    from playaids.parts.files import Files

_NAME_KEYS = ("label", "title", *OVERLAY_KINDS, "file")


def read_entry(
    aid: str,
    node: Node,
    index: int,
    files: Files,
    problems: list[Problem],
    markdown_file: Callable[[str, Report, bool], Topic | None] | None = None,
    row: Row | None = None,
) -> Entry[Any] | None:
    """It is only to be used if no error is reported. Only sheets need `markdown_file`."""
    noun = aid.removesuffix("s")
    names = (node.text_at(key) for key in _NAME_KEYS)
    name = (
        node.value if isinstance(node.value, str) else next(filter(None, names), row and row.name)
    )
    who = f"the {noun} {quoted(name[:40])}" if name else f"{noun} {index + 1}"
    report = Report(node, who, problems, (aid, index))
    written = report.validate(LISTS[aid])
    if written is None:
        return None
    check_piece(written, report)
    sides = {"front": written, "back": getattr(written, "back", None)}
    typed = {
        (side, key): value
        for side, keys in sides.items()
        for key in ("icon", "picture")
        if isinstance(keys, Side) and (value := getattr(keys, key))
    }
    later = {where: each for where, each in typed.items() if files.has(each, report)}
    icons, pictures = _art({w: typed[w] for w in typed if w not in later}, files, report)
    topics = {}
    for side, keys in sides.items():
        path = () if side == "front" else (side,)
        if isinstance(keys, CardSide | SheetDefinition) and keys.text:
            where = (*path, "text")
            opened = partial(files.picture, report=report, where=where)
            topics[side] = parsed(keys.text, opened, report, where, not keys.title, files.icons)
        elif isinstance(keys, SheetDefinition) and keys.file and markdown_file:
            topics[side] = markdown_file(keys.file, report, not keys.title)
    if isinstance(written, OverlayDefinition) and written.map and written.picture:
        from playaids.own.maps import check_map

        if (art := files.picture(written.picture, report, ("picture",))) and not report.faulty:
            pictures["front"] = art
            check_map(written, art, report)
    id = slug((name or "").removesuffix(".md")) or f"{noun}-{index + 1}"
    found = {side: topic for side, topic in topics.items() if topic}

    def unopened(problems: list[Problem]) -> Art:
        return _art(later, files, Report(node, who, problems, report.path))

    return Entry(written, id, node.place, icons, pictures, found, row, unopened if later else None)


def _art(typed: Mapping[tuple[str, str], str], files: Files, report: Report) -> Art:
    """Opens icons and pictures, whose names are given by their side and their key."""
    icons, pictures = {}, {}
    for (side, key), name in typed.items():
        where = (key,) if side == "front" else (side, key)
        if key == "icon" and (icon := files.icon(name, report, where)):
            icons[side] = icon
        elif key == "picture" and (photo := files.picture(name, report, where)):
            pictures[side] = photo.vector if photo.vector and photo.is_colourless else photo
    return icons, pictures


def parsed(
    markdown: str,
    pictures: Callable[[str], Photo | None],
    report: Report,
    where: Sequence[Step],
    takes_title: bool,
    icons: Mapping[str, Icon | Photo],
) -> Topic | None:
    from playaids.layout import prose
    from playaids.layout.markdown import TooComplex

    try:
        return prose.topic(
            "",
            markdown,
            {},
            lambda address: pictures(unquote(address)),
            takes_title=takes_title,
            icons=icons,
        )
    except TooComplex as error:
        report.error(where, f"cannot be laid out: {error}", "Make it simpler.", code="over-limit")
        return None
