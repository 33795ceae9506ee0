"""Ruled grids to write on: the range-guess log, and room for the tables that we lack."""

from collections.abc import Sequence

from playaids.drawing.outlines import line, rectangle
from playaids.drawing.shapes import Drawing, Path, Shape
from playaids.drawing.theme import Theme
from playaids.layout.art import Stretched
from playaids.layout.block import Block

_ROW = 12.5
_HEAD = 9.5


def ruled_grid(theme: Theme, head: Sequence[str], height: float, repeats: int = 1) -> Block:
    """Equal columns under their headings, the whole set repeated across."""
    top = _HEAD if any(head) else 0
    rows = max(1, int((height - top) // _ROW))

    def draw(width: float) -> Drawing:
        each = width / len(head) / repeats
        shapes: list[Shape] = [Path(rectangle(0, 0, width, top), theme.tint)] if top else []
        for row in range(rows + 1):
            y = top + (height - top) * row / rows
            shapes.append(Path(line((0, y), (width, y)), None, theme.hairline))
        for index, name in enumerate([*head] * repeats):
            x = index * each
            shapes += theme.label.centred(name, x + each / 2, top / 2)
            if index:
                colour = theme.hairline if index % len(head) else theme.muted
                shapes.append(Path(line((x, 0), (x, height)), None, colour))
        return (*shapes, Path(rectangle(0, 0, width, height), None, theme.hairline))

    return Stretched(height, draw)
