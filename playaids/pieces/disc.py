"""A disc of a true radius, with a cross at its centre."""

from collections.abc import Sequence
from fractions import Fraction

from playaids.drawing.outlines import circle, line
from playaids.drawing.shapes import Path, Shape, at
from playaids.layout.block import Block, first_fit
from playaids.pieces.piece import Piece, overlay
from playaids.pieces.spec import Spec

_WIDEST_TEXT = 200


def disc(
    spec: Spec, name: str, radius: int | Fraction, upper: Sequence[Block], lower: Sequence[Block]
) -> Piece:
    """It carries the first of each set of labels that fits, above and below the cross.

    On a disc too wide for the sheet they go left and right of it, clear of the join.
    """
    theme, size = spec.theme, spec.scale.points(radius)
    rim, arm = min(7, size / 12), min(10, size / 6)
    cross = (*line((-arm, 0), (arm, 0)), *line((0, -arm), (0, arm)))
    front: list[Shape] = [
        Path(circle(0, 0, size), theme.tints[1]),
        Path(circle(0, 0, size - rim), theme.paper),
        Path(cross, None, theme.ink),
    ]
    if 2 * size > spec.sheet.width:
        width = min(_WIDEST_TEXT, size * 0.6)
        for labels, centre in ((upper, -size / 2), (lower, size / 2)):
            label = first_fit(labels, width, size * 0.7)
            front.append(at(centre - width / 2, -label.height / 2, label.shapes))
    else:
        width, near = min(_WIDEST_TEXT, 1.35 * (size - rim)), arm * 1.4
        room = ((size - rim) ** 2 - (width / 2) ** 2) ** 0.5 - near
        above, below = first_fit(upper, width, room), first_fit(lower, width, room)
        front.append(at(-width / 2, -near - above.height, above.shapes))
        front.append(at(-width / 2, near, below.shapes))
    return overlay(name, circle(0, 0, size), tuple(front))
