"""Gives the words of a Markdown text their styles, and puts small pictures among them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from playaids.drawing.fonts import SMALLEST, Style
from playaids.drawing.icon import Icon
from playaids.drawing.photo import Photo
from playaids.drawing.theme import Theme
from playaids.layout.markdown import Span
from playaids.layout.text import Run, joined_runs

_EMPTY_LINE = re.compile(r"\n *(?=\n)")

Arts = Mapping[tuple[bool, str], Icon | Photo]
"""The icons and pictures of a text, by `art_key`."""


def art_key(span: Span) -> tuple[bool, str]:
    return span.kind == "icon", span.address


@dataclass
class Styler:
    theme: Theme
    arts: Arts
    rewrite: Callable[[str], str]

    def runs(self, spans: Iterable[Span], style: Style) -> list[Run]:
        runs = (
            self._run(span, self._styled(style, span.marks) if span.marks else style)
            for span in spans
        )
        return list(joined_runs([run for run in runs if run.text]))

    def _run(self, span: Span, style: Style) -> Run:
        art = self.arts.get(art_key(span))
        if isinstance(art, Photo):
            art = art.vector if art.vector and art.is_colourless else self.theme.printed(art)
        if art:
            return Run(span.text or span.address, style, art)
        text = self.rewrite(span.text) if span.kind == "words" else span.text
        return Run(_EMPTY_LINE.sub("\n\u00a0", text), style)  # so that it keeps its room

    def _styled(self, style: Style, marks: frozenset[str]) -> Style:
        theme = self.theme
        if "code" in marks:
            style = style._replace(fonts=theme.strong.fonts)
        style = theme.emphasised(style, bold="bold" in marks, italic="italic" in marks)
        if "bold" in marks and style.colour == theme.muted:
            style = style.but(colour=theme.ink)
        if "struck" in marks:
            style = style._replace(is_struck=True)
        if "underlined" in marks:
            style = style._replace(is_underlined=True)
        if "small" in marks:
            style = style.but(max(SMALLEST, style.size / 1.2))
        if "big" in marks:
            style = style.but(style.size * 1.2)
        if "raised" in marks:
            return style.raised()
        return style.lowered() if "lowered" in marks else style
