"""A fleet in, pieces out: a file an aid, with the larger parts of an aid in files of their own."""

from playaids.games.game import Aid
from playaids.games.no_quarter.aids.cards import cards
from playaids.games.no_quarter.aids.common import NavalKit
from playaids.games.no_quarter.aids.counters import counters
from playaids.games.no_quarter.aids.hulls import hulls
from playaids.games.no_quarter.aids.overlays import overlays
from playaids.games.no_quarter.aids.reference import reference, reference_cards
from playaids.games.no_quarter.aids.trackers import trackers
from playaids.pieces.piece import Piece


def _matchup(kit: NavalKit) -> list[Piece]:
    """Imported only when asked for, since it brings in the dice library."""
    from playaids.games.no_quarter.aids.matchup import matchup

    return matchup(kit)


AIDS = (
    Aid("trackers", trackers, "plain paper"),
    Aid("cards", cards, "card"),
    Aid("counters", counters, "card: fold and glue the two-sided rows, then cut"),
    Aid("overlays", overlays, "card or acetate: glue each tab under its letter"),
    Aid("reference", reference, "plain paper"),
    Aid("reference-cards", reference_cards, "card", by_default=False),
    Aid("hulls", hulls, "card: glue each tab under its letter", by_default=False),
    Aid("matchup", _matchup, "plain paper", by_default=False),
)
