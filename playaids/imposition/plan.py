"""Where pieces go on one sheet of paper, before anything is drawn."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playaids.drawing.shapes import Matrix, Shape
from playaids.pieces.piece import Piece


class Placement(NamedTuple):
    piece: Piece
    matrix: Matrix


@dataclass
class Plan:
    placements: list[Placement] = field(default_factory=list)
    folded_backs: list[Placement] = field(default_factory=list)
    marks: list[Shape] = field(default_factory=list)
    """Cut and fold lines, drawn over the pieces."""
    has_side_footer: bool = False
