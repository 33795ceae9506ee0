"""Text that wraps, and headings that shrink before they do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from playaids.drawing.fonts import CAP_HEIGHT, SHARE_OF_SLACK, Align, Style
from playaids.drawing.shapes import Shape
from playaids.layout.block import Block, Slice

_SLACK = 0.01
_TOKENS = re.compile(r"\n| +|[^ \n]+")


class Run(NamedTuple):
    text: str
    style: Style

    @property
    def width(self) -> float:
        return self.style.width(self.text)


class _Word(NamedTuple):
    """What cannot be broken, perhaps in several styles, and the space before it."""

    space: Run | None
    runs: list[Run]
    width: float
    starts_line: bool


class Paragraph(Block):
    """Breaks at spaces and newlines. A word wider than the line breaks between its letters."""

    def __init__(self, text: str | Sequence[Run], style: Style, align: Align = "left") -> None:
        self.runs = [Run(text, style)] if isinstance(text, str) else text
        self.style = style
        self.align = align

    @cached_property
    def words(self) -> list[_Word]:
        words: list[_Word] = []
        space, is_open, starts_line = None, False, False
        for text, style in self.runs:
            for token in _TOKENS.findall(text):
                run = Run(token, style)
                if token[0] in " \n":
                    space, is_open = run, False
                    starts_line = starts_line or token == "\n"
                elif is_open:
                    words[-1].runs.append(run)
                    words[-1] = words[-1]._replace(width=words[-1].width + run.width)
                else:
                    words.append(_Word(space, [run], run.width, starts_line))
                    is_open, starts_line = True, False
        return words

    def widths(self) -> tuple[float, float]:
        least = max((word.width for word in self.words), default=0)
        return least, max((width for _, width in self.lines(float("inf"))), default=0)

    def lines(self, width: float) -> Iterator[tuple[list[Run], float]]:
        line: list[Run] = []
        used = 0.0
        for word in self._breakable(width):
            space = word.space.width if word.space and line else 0
            if line and (word.starts_line or used + space + word.width > width + _SLACK):
                yield line, used
                line, used, space = [], 0, 0
            for run in [word.space, *word.runs] if word.space and line else word.runs:
                if line and line[-1].style == run.style:
                    line[-1] = Run(line[-1].text + run.text, run.style)
                else:
                    line.append(run)
            used += space + word.width
        if line:
            yield line, used

    def _breakable(self, width: float) -> Iterator[_Word]:
        for word in self.words:
            if word.width <= width + _SLACK:
                yield word
                continue
            space, starts_line = word.space, word.starts_line
            for text, style in word.runs:
                for character in text:
                    yield _Word(space, [Run(character, style)], style.width(character), starts_line)
                    space, starts_line = None, False

    def slices(self, width: float) -> list[Slice]:
        lines = list(self.lines(width))
        slices = []
        for index, (runs, used) in enumerate(lines):
            size = max(run.style.size for run in runs)
            height = size * self.style.leading
            baseline = (height + CAP_HEIGHT * size) / 2
            x = (width - used) * SHARE_OF_SLACK[self.align]
            shapes: list[Shape] = []
            for run in runs:
                shapes += run.style.set(run.text, x, baseline)
                x += run.width
            would_strand_a_line = len(lines) > 1 and index in (0, len(lines) - 2)
            slices.append(Slice(height, tuple(shapes), keep=would_strand_a_line))
        return slices


@dataclass
class Fitted(Block):
    """Shrinks towards `floor` to stay within its lines and keep its words whole; then wraps on."""

    text: str
    style: Style
    floor: float
    lines: int = 1
    align: Align = "left"

    def at_size(self, size: float) -> Paragraph:
        return Paragraph(self.text, self.style.but(size), self.align)

    def widths(self) -> tuple[float, float]:
        return self.at_size(self.floor).widths()[0], self.at_size(self.style.size).widths()[1]

    def slices(self, width: float) -> list[Slice]:
        size = self.style.size
        while size > self.floor:
            paragraph = self.at_size(size)
            is_whole = all(word.width <= width for word in paragraph.words)
            if is_whole and len(list(paragraph.lines(width))) <= self.lines:
                break
            size = max(self.floor, size - 1 if size > 10 else size - 0.5)
        return self.at_size(size).slices(width)
