"""Measures and sets a line of text in a style."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from playaids.drawing import direction
from playaids.drawing.family import Family
from playaids.drawing.font_file import (
    BOLD,
    BOLD_ITALIC,
    ITALIC,
    OURS,
    REGULAR,
    SEMIBOLD,
    SERIF,
    SYMBOLS,
    font_file,
)
from playaids.drawing.outlines import Box, line
from playaids.drawing.scripts import JOINED, LEFTWARD, SELECTORS
from playaids.drawing.shapes import Colour, Drawing, Font, Letter, Outline, Path, Shape, Text
from playaids.drawing.shaping import font_with, shaper, with_stand_ins

__all__ = ["BOLD", "ITALIC", "OURS", "REGULAR", "SEMIBOLD", "SERIF", "Family", "Style"]

SANS = Family(REGULAR, BOLD, ITALIC, BOLD_ITALIC)

SMALLEST = 6.0
"""No type is set smaller, in points."""

ASCENT, DESCENT = 0.78, 0.23
_RARE = re.compile("[^\0-\u017e]")
"""Our fonts have every letter but these, so checking most names needs no font read."""

Align = Literal["left", "centre", "right"]
SHARE_OF_SLACK: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Edge(NamedTuple):
    """An outline behind the letters, which reaches `width` points beyond them."""

    colour: Colour
    width: float


class Style(NamedTuple):
    """Says how text is set. Each character comes from the first of `fonts` that has it."""

    fonts: tuple[Font, ...]
    size: float
    colour: Colour
    tracking: float = 0
    leading: float = 1.2
    is_struck: bool = False
    is_underlined: bool = False
    rise: float = 0
    """How far the letters stand above the baseline, as a share of `size`. It may be negative."""
    edge: Edge | None = None
    family: Family | None = None
    """The typeface that gives its bold and italic, if that is not our usual one."""

    def but(self, size: float | None = None, colour: Colour | None = None) -> Style:
        return Style(self.fonts, size or self.size, colour or self.colour, *self[3:])

    def raised(self) -> Style:
        """Returns the style of a superscript."""
        return self._replace(size=max(SMALLEST, 0.7 * self.size), rise=0.45)

    def lowered(self) -> Style:
        """Returns the style of a subscript."""
        return self.raised()._replace(rise=-0.2)

    @property
    def cap_height(self) -> float:
        return font_file(self.fonts[0]).cap_height * self.size

    def width(self, text: str) -> float:
        return shaper(self.fonts, self.tracking / self.size).width(text) * self.size

    def set(self, text: str, x: float, baseline: float, align: Align = "left") -> Drawing:
        """Sets one line, with x at its left end, its centre or its right end."""
        if align != "left":
            x -= SHARE_OF_SLACK[align] * self.width(text)
        if not LEFTWARD.search(text):
            return self.set_one_way(text, x, baseline)
        texts, levels = zip(*direction.stretches(text, direction.levels([text])), strict=True)
        lefts = direction.lefts(list(map(self.width, texts)), levels)
        return tuple(
            shape
            for part, level, left in zip(texts, levels, lefts, strict=True)
            for shape in self.set_one_way(part, x + left, baseline, level % 2 == 1)
        )

    def set_one_way(
        self, text: str, x: float, baseline: float, is_leftward: bool = False
    ) -> Drawing:
        """Sets text that all runs in one direction, with x at its left end."""
        fonts, size, colour, tracking = self[:4]
        y = baseline - self.rise * size
        parts = shaper(fonts, tracking / size).parts(text, is_leftward)
        texts = []
        left, last = x, None
        for font, own, words, space in reversed(parts) if is_leftward else parts:
            left += last.width if last else 0
            spacing = 0 if tracking and JOINED.search(own) else tracking
            last = Text(left, y, own, font, size, colour, spacing, words, space, is_leftward)
            if own.strip():
                texts.append(last)
        if is_leftward:
            texts.reverse()
        if self.edge or self.is_struck or self.is_underlined:
            return (*self._decorations(texts, x, x + self.width(text), y), *texts)
        return tuple(texts)

    def _decorations(
        self, texts: list[Text], left: float, right: float, baseline: float
    ) -> Iterator[Shape]:
        """The edge is a path, not a second text, so the words are copied only once."""
        if self.edge:
            colour, width = self.edge
            for text in texts:
                if outline := outline_of(text, (each.letter for each in text.clusters)):
                    yield Path(outline, colour, colour, 2 * width, round_ends=True)
        for is_drawn, depth in (self.is_struck, -1 / 4), (self.is_underlined, 1 / 8):
            if is_drawn:
                y = baseline + depth * self.size
                yield Path(line((left, y), (right, y)), None, self.colour)

    def centred(self, text: str, x: float, y: float) -> Drawing:
        """Sets one line, with the middle of its capitals at (x, y)."""
        return self.set(text, x, y + self.cap_height / 2, "centre")


def text_box(shape: Text) -> Box:
    top, bottom = shape.y - ASCENT * shape.size, shape.y + DESCENT * shape.size
    return Box(shape.x, top, shape.x + shape.width, bottom)


def outline_of(text: Text, letters: Iterable[Letter]) -> Outline:
    """Draws one letter in the place of each of the text's clusters."""
    from playaids.drawing.path_data import OutlinePen

    pen, x = OutlinePen(), text.x
    for cluster, letter in zip(text.clusters, letters, strict=True):
        font_file(text.font).draw(letter, pen, text.size, x, text.y)
        x += cluster.width * text.size
    return tuple(pen.segments)


def unprintable(text: str, users: Iterable[Font] = ()) -> list[str]:
    """Lists the characters of the text that neither our fonts nor the user's have, each once."""
    if not (rare := "".join(dict.fromkeys(_RARE.findall(text)))):
        return []
    fonts = REGULAR, *users, SYMBOLS
    printed = with_stand_ins(fonts, SELECTORS.sub("", rare))
    return [each for each in printed if each.isprintable() and not font_with(fonts, each)]
