"""Prepares pieces for a laser, which cannot engrave their pictures."""

from collections.abc import Sequence
from dataclasses import replace

from playaids.building.job import Job
from playaids.drawing.colours import BLACK
from playaids.drawing.fonts import SMALLEST
from playaids.drawing.shapes import Group, Matrix, Picture, Text, leaves
from playaids.drawing.theme import Theme
from playaids.imposition.plan import Plan
from playaids.layout.text import Fitted
from playaids.numerals import listed
from playaids.pieces.piece import Form, Piece
from playaids.reading.problems import Place, Problem, quoted

_LARGE = 1 / 3
"""A smaller picture is an emblem beside an icon, which can be engraved."""
_ROOM = 0.7
"""A name takes at most this share of each side, which keeps it within a round piece."""


def named(piece: Piece, theme: Theme) -> Piece:
    """Puts its name in place of the front of a piece that has a large picture and no words."""
    sides = (
        max(shape.width, shape.height) * matrix.scale
        for shape, matrix in leaves(piece.front)
        if isinstance(shape, Picture)
    )
    if max(sides, default=0) < _LARGE * min(piece.width, piece.height) or _shows(piece, Text):
        return piece
    width = piece.width * _ROOM
    name = Fitted(piece.name, theme.bold.but(12, BLACK), SMALLEST, 3, "centre").whole(width)
    scale = min(1, piece.height * _ROOM / max(1, name.height))
    corner = (piece.width - width * scale) / 2, (piece.height - name.height * scale) / 2
    return replace(piece, front=(Group(name.shapes, Matrix.of(*corner, scale=scale)),))


def pictures_warning(pieces: Sequence[Piece], place: Place) -> tuple[Problem, ...]:
    names = list(dict.fromkeys(quoted(piece.name) for piece in pieces if _shows(piece, Picture)))
    if not names:
        return ()
    some = [*names[:3], f"{len(names) - 3} more"] if names[4:] else names
    message = f"the files for a laser leave out the pictures on {listed(some)}"
    hint = "A piece with no words has its name engraved instead. An icon can be engraved."
    return (Problem(place, message, hint, "warning", code="pictures-not-engraved"),)


def _shows(piece: Piece, kind: type) -> bool:
    return any(isinstance(shape, kind) for shape, _ in leaves(piece.front))


def cards_as_printed(job: Job) -> list[Plan]:
    """Places the cards alone, but where they lie among a battle's counters."""
    pieces = [
        named(piece, job.setup.theme) if piece.form is Form.CARD else piece
        for piece in job.pieces
        if piece.form in (Form.CARD, Form.COUNTER)
    ]
    plans = job.press.plans(pieces)
    for plan in plans:
        plan.placements = [each for each in plan.placements if each.piece.form is Form.CARD]
    return [plan for plan in plans if plan.placements]
