"""Sheets, one below another. A short one moves up into room that an earlier page has left."""

from playaids.drawing.outlines import Box
from playaids.drawing.shapes import Matrix
from playaids.imposition.plan import Placement, Plan
from playaids.pieces.piece import BETWEEN_SHEETS, Piece, copies

_PAGES_BACK = 4
"""How far a sheet may move up, which keeps a long fleet roughly in its order."""


def stack(pieces: list[Piece], room: Box) -> list[Plan]:
    wanted = copies([piece for piece in pieces if not piece.is_spare])
    pages = _pack(wanted, room.height)
    spares = [piece for piece in pieces if piece.is_spare]
    if spares and pages:
        pages = _headed_by(spares, wanted, pages, room.height)
    plans = []
    for page in pages:
        plan, y = Plan(), room.top
        for piece in page:
            plan.placements.append(Placement(piece, Matrix.of(room.left, y)))
            y += piece.height + BETWEEN_SHEETS
        plans.append(plan)
    return plans


def _fits(page: list[Piece], height: float) -> bool:
    return sum(piece.height + BETWEEN_SHEETS for piece in page) - BETWEEN_SHEETS <= height + 0.01


def _pack(pieces: list[Piece], height: float) -> list[list[Piece]]:
    pages: list[list[Piece]] = []
    last = 0
    for piece in pieces:
        earliest = last if piece.continues else max(0, len(pages) - _PAGES_BACK)
        open_pages = range(earliest, len(pages))
        last = next((i for i in open_pages if _fits([*pages[i], piece], height)), len(pages))
        if last == len(pages):
            pages.append([])
        pages[last].append(piece)
    return pages


def _headed_by(
    spares: list[Piece], wanted: list[Piece], pages: list[list[Piece]], height: float
) -> list[list[Piece]]:
    """The pages with the spare sheets at their head, if some order takes no more paper."""
    orders = [wanted]
    if not any(piece.continues for piece in wanted):
        for page in pages:
            if _fits([*spares, *page], height):
                others = (piece for other in pages if other is not page for piece in other)
                orders.append([*page, *others])
                break
        orders.append(sorted(wanted, key=lambda piece: -piece.height))
    packings = (_pack([*spares, *order], height) for order in orders)
    return next((packing for packing in packings if len(packing) <= len(pages)), pages)
