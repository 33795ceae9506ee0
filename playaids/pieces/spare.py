"""Pieces that only fill up a page."""

from collections.abc import Sequence
from dataclasses import replace

from playaids.pieces.piece import Piece


def spare(laid: Sequence[Piece]) -> list[Piece]:
    """The piece, for room that would otherwise be empty; nothing if it ran on to a second."""
    return [replace(laid[0], is_spare=True)] if len(laid) == 1 else []
