"""Cards and counters in blocks, so that every cut is straight and runs right across."""

from itertools import groupby
from typing import NamedTuple

from playaids.drawing.fonts import SMALLEST
from playaids.drawing.outlines import Box, line
from playaids.drawing.shapes import Matrix, Path, Segment, Shape, at
from playaids.drawing.theme import Theme
from playaids.imposition.plan import Placement, Plan, copies
from playaids.layout.flow import DoesNotFit
from playaids.pieces.piece import Piece

_MARK, _MARK_GAP = 7.0, 1.5
_BLOCK_GAP = 2 * (_MARK + _MARK_GAP) + 3
_HAIR = 0.3
_SLACK = 0.01


class _Row(NamedTuple):
    """Pieces of one size. In a folded row each has its back below it, upside down."""

    pieces: list[Piece]
    is_folded: bool

    @property
    def height(self) -> float:
        return self.pieces[0].height * (2 if self.is_folded else 1)

    @property
    def pitch(self) -> float:
        return self.pieces[0].width


def grid(pieces: list[Piece], room: Box, theme: Theme) -> list[Plan]:
    wanted = copies([piece for piece in pieces if not piece.is_spare])
    pages = _pages(wanted, room)
    for spare in (piece for piece in pieces if piece.is_spare):
        fuller = _pages([*wanted, spare], room)
        if len(fuller) > len(pages):
            break
        wanted, pages = [*wanted, spare], fuller
    return [_plan(rows, room, theme) for rows in pages]


def _pages(pieces: list[Piece], room: Box) -> list[list[_Row]]:
    def kind(piece: Piece) -> tuple[float, bool, float]:
        return -piece.width, piece.back is None, piece.height

    pages: list[list[_Row]] = []
    used = 0.0
    for _, group in groupby(sorted(pieces, key=kind), kind):
        alike = list(group)
        across = int((room.width + _SLACK) // alike[0].width)
        for start in range(0, len(alike), across or 1):
            row = _Row(alike[start : start + (across or 1)], alike[0].back is not None)
            if not across or row.height > room.height + _SLACK:
                raise DoesNotFit(f'"{alike[0].name}"')
            gap = _BLOCK_GAP if pages and pages[-1][-1].pitch != row.pitch else 0
            if not pages or used + gap + row.height > room.height + _SLACK:
                pages.append([])
                used = gap = 0
            pages[-1].append(row)
            used += gap + row.height
    return pages


def _plan(rows: list[_Row], room: Box, theme: Theme) -> Plan:
    blocks = [list(block) for _, block in groupby(rows, lambda row: row.pitch)]
    height = sum(row.height for row in rows) + _BLOCK_GAP * (len(blocks) - 1)
    plan = Plan()
    top = room.top + min(_MARK + _MARK_GAP, (room.height - height) / 2)
    for block in blocks:
        full = (room.width + _SLACK) // block[0].pitch * block[0].pitch
        left = room.left + (room.width - full) / 2
        width = max(len(row.pieces) for row in block) * block[0].pitch
        box = Box(left, top, left + width, top + sum(row.height for row in block))
        _place(block, box, plan)
        plan.marks += _marks(block, box, room, theme)
        top = box.bottom + _BLOCK_GAP
    return plan


def _place(block: list[_Row], box: Box, plan: Plan) -> None:
    y = box.top
    for row in block:
        for index, piece in enumerate(row.pieces):
            x = box.left + index * row.pitch
            plan.placements.append(Placement(piece, Matrix.of(x, y)))
            if row.is_folded and piece.back:
                plan.marks.append(at(x + piece.width, y + row.height, piece.back, angle=180))
        y += row.height


def _marks(block: list[_Row], box: Box, room: Box, theme: Theme) -> list[Shape]:
    """A faint line on each cut, a mark beyond each end where there is room, and the folds."""
    inner = room.inset(_HAIR)
    faint: list[Segment] = []
    bold: list[Segment] = []
    folds: list[Shape] = []

    def beyond(start: float, end: float, low: float, high: float) -> list[tuple[float, float]]:
        before = max(low, start - _MARK_GAP - _MARK), start - _MARK_GAP
        after = end + _MARK_GAP, min(high, end + _MARK_GAP + _MARK)
        return [(a, b) for a, b in (before, after) if b - a > 1]

    def across(y: float) -> None:
        y = min(max(y, room.top + _HAIR / 2), room.bottom - _HAIR / 2)
        faint.extend(line((box.left, y), (box.right, y)))
        for a, b in beyond(box.left, box.right, inner.left, inner.right):
            bold.extend(line((a, y), (b, y)))

    y = box.top
    for row in block:
        across(y)
        if row.is_folded:
            folds += _fold(box, y + row.height / 2, room, theme)
        y += row.height
    across(y)
    for index in range(round(box.width / block[0].pitch) + 1):
        x = box.left + index * block[0].pitch
        x = min(max(x, room.left + _HAIR / 2), room.right - _HAIR / 2)
        faint += line((x, box.top), (x, box.bottom))
        for a, b in beyond(box.top, box.bottom, inner.top, inner.bottom):
            bold += line((x, a), (x, b))
    cuts = [Path(tuple(faint), None, theme.hairline, _HAIR), Path(tuple(bold), None, theme.ink)]
    return [*(cut for cut in cuts if cut.outline), *folds]


def _fold(box: Box, y: float, room: Box, theme: Theme) -> list[Shape]:
    shapes: list[Shape] = [Path(line((box.left, y), (box.right, y)), None, theme.ink, 0.7, (3, 2))]
    if box.left - room.left >= SMALLEST + 2:
        word = theme.label.but(SMALLEST).set("fold", 0, 0, "centre")
        shapes.append(at(box.left - 2.5, y, word, angle=-90))
    return shapes
