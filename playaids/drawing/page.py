"""A finished side of paper: what imposition makes and writers take."""

from typing import NamedTuple

from playaids.drawing.shapes import Drawing


class Page(NamedTuple):
    width: float
    height: float
    drawing: Drawing
    bleed: float = 0
    """How much of each edge is to be trimmed off."""
