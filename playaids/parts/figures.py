"""Large figures, each over its label."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from playaids.drawing.fonts import SMALLEST
from playaids.drawing.outlines import rectangle
from playaids.drawing.shapes import Colour, Path, at
from playaids.drawing.theme import Theme
from playaids.layout.art import Art
from playaids.layout.block import Block, Reused, Slice
from playaids.layout.markdown import parse_inline
from playaids.layout.stacks import Column, Row
from playaids.layout.text import Fitted, Paragraph
from playaids.parts.definition import Stat
from playaids.parts.formulas import Formula, Scope
from playaids.parts.pen import Pen
from playaids.pieces.parts import stats
from playaids.wording.values import FormulaError, shown

Figure = tuple[str, str | None]
"""A label and its figure. One with no figure has a box to write in."""
_USUAL_WIDTH, _LEAST_WIDTH = 43.0, 28.0
_LARGE = 16
_BETWEEN_TILES, _INSIDE_A_TILE = 2.5, 2.5


def figures(own: Sequence[Stat] | Formula, scope: Scope) -> list[Figure]:
    if isinstance(own, Formula):
        return scope.value(own, lambda value: _pairs(value, scope)) if scope.knows(own) else []
    return [
        (
            inner.words(stat.title),
            _words(stat.text, inner) if stat.text and inner.knows(stat.text) else None,
        )
        for stat in own
        for inner in scope.each(stat.each)
        if inner.holds(stat.test)
    ]


def _words(text: Formula, scope: Scope) -> str:
    """Scales the distances that were typed. Those that were worked out are scaled already."""
    if scope.scale.changes_distances:
        markdown = scope.markdown(text)
        if (scaled := scope.scale.within(markdown)) != markdown:
            return "".join(span.text for span in parse_inline(scaled))
    return scope.words(text)


def _pairs(value: Any, scope: Scope) -> list[Figure]:
    pairs = list(value.items()) if isinstance(value, dict) else value or []
    if not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
        raise FormulaError("labels and their figures are needed", "Write each as Label: =figure")
    return [(shown(a), None if b is None else shown(b, scope.scale.text)) for a, b in pairs]


@dataclass
class Figures(Reused):
    """Short figures stand in even rows, and each long one on a line of its own."""

    pen: Pen
    figures: Sequence[Figure]
    size: float
    tiles: Colour | None = None

    def __post_init__(self) -> None:
        self._look = self.pen._replace(style=self.pen.style.but(8)).look
        figure, label = self._look.figure.but(self.size * 0.77), self._look.label.but(7)
        extra = 4 + (_BETWEEN_TILES if self.tiles else 0)
        self._needs = [
            max(figure.width(value or "000"), *map(label.width, (name or " ").split() or " "))
            + extra
            for name, value in self.figures
        ]
        self._least = min(_LEAST_WIDTH, max(label.width(name) for name, _ in self.figures) + extra)

    def widths(self) -> tuple[float, float]:
        each = max(_USUAL_WIDTH, *self._needs)
        return min(each, _USUAL_WIDTH), each * len(self.figures)

    def lay_out(self, width: float) -> list[Slice]:
        pairs = list(zip(self.figures, self._needs, strict=True))
        longest = max(width / 2, _USUAL_WIDTH)
        short = [figure for figure, needs in pairs if needs <= longest]
        blocks: list[Block] = []
        if short:
            each = max(self._least, *(needs for _, needs in pairs if needs <= longest))
            rows = -(-len(short) // max(1, int((width + 0.01) // each)))
            across = -(-len(short) // rows)
            blocks += [
                self._row(short[n : n + across], width) for n in range(0, len(short), across)
            ]
        lines = [self._line(*figure, width) for figure, needs in pairs if needs > longest]
        return Column([*blocks, Column(lines, 1)], 3 * self.pen.shrink).slices(width)

    def _row(self, row: Sequence[Figure], width: float) -> Block:
        if not self.tiles:
            return stats(self._look, row, self.size)
        look = self.pen._replace(style=self.pen.style.but(8)).on(self.tiles).look
        each = (width + _BETWEEN_TILES) / len(row) - _BETWEEN_TILES
        laid = [_tile(look, *figure, self.size, each) for figure in row]
        height = max(tile.height for tile in laid) + 2 * _INSIDE_A_TILE
        edge = self._look.hairline if self.tiles == self.pen.ground else None
        ground = Path(rectangle(0, 0, each, height, 3), self.tiles, edge)
        tiles = (
            at(index * (each + _BETWEEN_TILES), 0, (ground, at(0, _INSIDE_A_TILE, tile.shapes)))
            for index, tile in enumerate(laid)
        )
        return Art(width, height, tuple(tiles))

    def _line(self, label: str, value: str | None, width: float) -> Block:
        look, size = self._look, self.pen.size(9)
        name = Paragraph(label, look.label._replace(leading=1.2 * size / look.label.size))
        return Row(
            [name, Paragraph(value or "", look.strong.but(size))], [width * 0.3, None], gap=4
        )


@lru_cache(maxsize=1024)
def _tile(look: Theme, label: str, value: str | None, size: float, width: float) -> Slice:
    """Sets what is on one tile. The label under a large figure is as large as body text."""
    if size < _LARGE or value is None:
        return stats(look, [(label, value)], size).whole(width)
    figure = look.figure.but(size)._replace(leading=1)
    lines = (value, figure), (label, look.body._replace(leading=1.05))
    fitted = (Fitted(words, style, SMALLEST, align="centre") for words, style in lines)
    return Column(fitted).whole(width)
