"""Puts an aid's pieces on pages, each kind in its own way, and draws the pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from playaids.drawing.outlines import Box
from playaids.drawing.page import Page
from playaids.drawing.shapes import Group
from playaids.imposition.footer import Footer
from playaids.imposition.grid import grid
from playaids.imposition.nest import CUT_WEIGHT, nest
from playaids.imposition.paper import Paper
from playaids.imposition.plan import Plan
from playaids.imposition.split import split_to_fit
from playaids.imposition.stack import stack
from playaids.layout.flow import DoesNotFit
from playaids.pieces.piece import Form, Piece


@dataclass(frozen=True)
class Press:
    paper: Paper
    margin: float
    footer: Footer

    @property
    def printable(self) -> Box:
        return self.paper.within(self.margin)

    @property
    def room(self) -> Box:
        """What a page has for pieces, above its footer."""
        return self.footer.room(self.printable)

    def pages(self, pieces: Sequence[Piece]) -> list[Page]:
        plans = self.plans(pieces)
        return [self._page(plan, number, len(plans)) for number, plan in enumerate(plans, start=1)]

    def plans(self, pieces: Sequence[Piece]) -> list[Plan]:
        def of(*forms: Form) -> list[Piece]:
            return [piece for piece in pieces if piece.form in forms and piece.count]

        room, theme = self.room, self.footer.theme
        inner = room.inset(CUT_WEIGHT / 2)
        return [
            *stack(of(Form.SHEET), room),
            *self._grids(of(Form.CARD, Form.COUNTER)),
            *nest(split_to_fit(of(Form.OVERLAY), inner, theme), inner, theme),
        ]

    def _grids(self, pieces: list[Piece]) -> list[Plan]:
        """The footer runs up the side where that gets more on a page."""
        if not pieces:
            return []

        def capacity(room: Box) -> float:
            first = pieces[0]
            return ((room.width + 0.01) // first.width) * ((room.height + 0.01) // first.height)

        beside = self.footer.room(self.printable, up_the_side=True)
        has_side_footer = capacity(beside) > capacity(self.room)
        if not max(capacity(beside), capacity(self.room)):
            raise DoesNotFit(f'"{pieces[0].name}"')
        plans = grid(pieces, beside if has_side_footer else self.room, self.footer.theme)
        for plan in plans:
            plan.has_side_footer = has_side_footer
        return plans

    def _page(self, plan: Plan, number: int, total: int) -> Page:
        fronts = (Group(piece.front, matrix) for piece, matrix in plan.placements)
        footer = self.footer.draw(self.printable, number, total, plan.has_side_footer)
        return Page(self.paper.width, self.paper.height, (*fronts, *plan.marks, footer))
