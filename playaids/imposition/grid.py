"""Cards and counters in blocks, so that every cut is straight and runs right across."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, groupby
from typing import NamedTuple

from playaids.drawing.outlines import Box
from playaids.drawing.shapes import Matrix
from playaids.drawing.theme import Theme
from playaids.imposition.cells import Cell, Packing, cells
from playaids.imposition.marks import REACH, block_marks, outline_mark
from playaids.imposition.plan import Placement, Plan
from playaids.imposition.sides import behind, down
from playaids.layout.flow import DoesNotFit
from playaids.pieces.piece import Form, Piece, copies

_BLOCK_GAP = 2 * REACH + 3
_SHELF_GAP = REACH
_SLACK = 0.01


class Row(NamedTuple):
    cell: Cell
    pieces: list[Piece]
    indent: float = 0


@dataclass(frozen=True)
class Grid:
    room: Box
    theme: Theme
    bleed: float
    folds: bool
    """Whether backs go on the same page as their fronts."""
    highest: float
    """Where a block's first cut goes, if the room allows."""
    packing: Packing = Packing.STRAIGHT

    def plans(self, pieces: list[Piece]) -> list[Plan]:
        wanted = [piece for piece in pieces if not piece.is_spare]
        pages = self._pages(wanted)
        if len(pages) > 1 and len(shelved := self._shelved(wanted)) < len(pages):
            return [self._shelf_plan(rows) for rows in shelved]
        for spare in (piece for piece in pieces if piece.is_spare):
            fuller = self._pages([*wanted, spare])
            if len(fuller) > len(pages):
                break
            wanted, pages = [*wanted, spare], fuller
        return [self._plan(rows) for rows in pages]

    def capacity(self, piece: Piece) -> int:
        return self._count(self._cell(piece))

    @property
    def usable(self) -> Box:
        """With bleed there are no lines on the pieces, so the marks must have room."""
        return self.room.inset(REACH / 2) if self.bleed else self.room

    def _across(self, cell: Cell, indent: float = 0) -> int:
        return max(0, int((self.usable.width - indent + cell.space + _SLACK) // cell.pitch))

    def _count(self, cell: Cell) -> int:
        step = cell.height - cell.overlap
        rows = max(0, int((self.usable.height - cell.overlap + _SLACK) // step))
        indented = rows // 2
        return (rows - indented) * self._across(cell) + indented * self._across(cell, cell.stagger)

    def _cell(self, piece: Piece) -> Cell:
        """Upright, unless more fit on their sides. Hexes keep their straight cuts if they can."""
        ways = cells(piece, self.bleed, self.folds and piece.back is not None, self.packing)
        first = ways[0]
        if first.stagger and not (self._across(first, first.stagger) and self._count(first)):
            return max(ways[1:], key=self._count)
        return first if first.stagger and not first.overlap else max(ways, key=self._count)

    def by_cell(self, pieces: list[Piece]) -> list[tuple[Cell, list[Piece]]]:
        """Sorts the pieces' copies by the cell that they take, with the widest first."""
        groups: dict[Cell, list[Piece]] = {}
        for _, run in groupby(pieces, _size):
            same = list(run)
            groups.setdefault(self._cell(same[0]), []).extend(copies(same))
        for cell, alike in groups.items():
            if not self._count(cell):
                raise self.too_large(alike[0], cell)
            alike.sort(key=lambda piece: piece.back is None)
        return sorted(groups.items(), key=lambda group: (-group[0].width, -group[0].height))

    def rows(self, cell: Cell, pieces: list[Piece]) -> Iterator[Row]:
        start, indents = 0, cycle((0, cell.stagger))
        while start < len(pieces):
            indent = next(indents)
            end = start + self._across(cell, indent)
            yield Row(cell, pieces[start:end], indent)
            start = end

    def _pages(self, pieces: list[Piece]) -> list[list[Row]]:
        pages: list[list[Row]] = []
        used = 0.0
        for cell, alike in self.by_cell(pieces):
            for row in self.rows(cell, alike):
                gap = _gap(pages[-1][-1], row) if pages else 0
                if not pages or used + gap + cell.height > self.usable.height + _SLACK:
                    pages.append([])
                    used = gap = 0
                pages[-1].append(row)
                used += gap + cell.height
        return pages

    def _shelved(self, pieces: list[Piece]) -> list[list[tuple[Row, float, float]]]:
        """For a few each of many sizes: side by side, tallest first, each row with its corner."""
        room = self.usable
        pages: list[list[tuple[Row, float, float]]] = [[]]
        x, y, bottom = room.left, room.top, room.top
        for cell, alike in sorted(self.by_cell(pieces), key=lambda group: -group[0].height):
            start = 0
            while start < len(alike):
                if x + cell.width > room.right + _SLACK:
                    x, y = room.left, bottom + _SHELF_GAP
                if y + cell.height > room.bottom + _SLACK:
                    pages.append([])
                    x, y, bottom = room.left, room.top, room.top
                end = start + int((room.right + _SLACK - x) // cell.width)
                row = Row(cell._replace(space=0), alike[start:end])
                pages[-1].append((row, x, y))
                x += len(row.pieces) * cell.width + _SHELF_GAP
                start, bottom = end, max(bottom, y + cell.height)
        return pages

    def too_large(self, piece: Piece, cell: Cell) -> DoesNotFit:
        options = ["--card-size"] if piece.form is Form.CARD else ["its size", "--counter-size"]
        if self.bleed:
            options.append("--bleed")
        if cell.is_folded:
            options.append("--sides")
        return DoesNotFit(f'"{piece.name}"', (*options, "--paper", "--margin"))

    def _plan(self, rows: list[Row]) -> Plan:
        room = self.usable
        height = sum(row.cell.height for row in rows) + sum(map(_gap, rows, rows[1:]))
        plan = Plan()
        top = max(room.top, min(self.highest, room.top + (room.height - height) / 2))
        for _, alike in groupby(rows, _block):
            block = list(alike)
            cell = block[0].cell
            full = max(
                indent + self._across(cell, indent) * cell.pitch - cell.space
                for indent in (0, cell.stagger)
            )
            left = room.left + (room.width - full) / 2
            top = self.add_block(block, left, top, self.room, plan) + _BLOCK_GAP
        return plan

    def _shelf_plan(self, rows: list[tuple[Row, float, float]]) -> Plan:
        plan = Plan()
        for row, x, y in rows:
            box = Box(x, y, x + len(row.pieces) * row.cell.width, y + row.cell.height)
            self.add_block([row], x, y, self.within_room(box.inset(-_SHELF_GAP / 2)), plan)
        return plan

    def within_room(self, box: Box) -> Box:
        return Box(*map(max, box[:2], self.room[:2]), *map(min, box[2:], self.room[2:]))

    def add_block(self, block: list[Row], left: float, top: float, room: Box, plan: Plan) -> float:
        """Adds a block to the plan, with its marks inside `room`, and gives its bottom edge."""
        first = block[0].cell
        xs = [left + first.pitch * index for index in range(1 + max(len(r.pieces) for r in block))]
        ys, folds = [top], []
        for cell, pieces, indent in block:
            if cell.is_folded:
                folds.append(top + cell.height / 2)
            for x, piece in zip(xs, pieces, strict=False):
                self._place(piece, cell, x + indent, top, plan)
            top += cell.height - cell.overlap
            ys.append(top)
        if not first.is_shaped:
            plan.marks += block_marks(xs, ys, folds, self.bleed, room, self.theme)
        elif folds:
            plan.marks += block_marks([xs[0], xs[-1]], ys, folds, 0, room, self.theme)
        return top + first.overlap

    def _place(self, piece: Piece, cell: Cell, x: float, y: float, plan: Plan) -> None:
        width, height = (piece.width, piece.height)[:: -1 if cell.is_turned else 1]
        depth = cell.height / 2 if cell.is_folded else cell.height
        left, top = x + (cell.width - width) / 2, y + (depth - height) / 2
        matrix = Matrix.of(left, top + piece.width, -90) if cell.is_turned else Matrix.of(left, top)
        plan.placements.append(Placement(piece, matrix))
        if piece.shape:
            plan.marks.append(outline_mark(piece.shape, matrix, self.theme))
        if cell.is_folded:
            plan.folded_backs.append(Placement(piece, behind(piece.width, matrix, down(y + depth))))


def _size(piece: Piece) -> object:
    """All that decides which cell a piece takes."""
    return piece.width, piece.height, piece.shape, piece.form, piece.back is None


def _block(row: Row) -> Cell | float:
    """What the rows of one block have in common."""
    return row.cell if row.cell.is_shaped else row.cell.width


def _gap(above: Row, below: Row) -> float:
    return -below.cell.overlap if _block(above) == _block(below) else _BLOCK_GAP
