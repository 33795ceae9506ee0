"""The aids on smaller cards and at other scales."""

import pytest
from samples import SAMPLES
from soundness import checked_pieces, words_of

import playaids


def pieces_of(aid, **options):
    (fleet,) = playaids.load(SAMPLES / "meridian-squadron.yaml")
    return checked_pieces(fleet, only=aid, **options)[aid]


def test_each_battery_has_one_bridge_card():
    assert not any(card.continues for card in pieces_of("cards", card_size="bridge"))


@pytest.mark.parametrize(
    "scale, speeds", [("1/3", "2⅓″2.04″1¾″1.46″1.17″⅞″"), ("0.5", "3½″3.06″2⅝″2.19″")]
)
def test_a_scaled_speed_is_a_plain_fraction_or_is_given_to_a_hundredth(scale, speeds):
    assert speeds in words_of(pieces_of("trackers", scale=scale))
