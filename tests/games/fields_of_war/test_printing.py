"""The aids at other scales and on small paper."""

from fractions import Fraction

import pytest
from samples import SAMPLES
from soundness import checked_pieces, texts, words_of

import playaids
from playaids.numerals import numeral

SMALL_SCALES = ["0.25", "1/3", "0.5", "cm"]


def pieces_of(aid, **options):
    (fleet,) = playaids.load(SAMPLES / "pelican-company.yaml")
    return checked_pieces(fleet, only=aid, **options)[aid]


def overlay(name, scale):
    return next(piece for piece in pieces_of("overlays", scale=scale) if piece.name == name)


@pytest.mark.parametrize("scale", [*SMALL_SCALES, "1", "2"])
def test_a_decks_numbers_are_what_a_tape_measure_reads(scale):
    unit = 72 / 2.54 if scale == "cm" else 72
    stern, bow = (overlay(f"Tin Pelican: {end} half", scale) for end in ("stern", "bow"))
    for half, start in ((stern, 0), (bow, stern.width)):
        ends = {s.text: corners[1][0] for s, _, corners in texts(half.front) if s.y < 13}
        numbers = {text: start + x for text, x in ends.items() if text[0].isnumeric()}
        assert len(numbers) >= 5
        for text, x in numbers.items():
            assert text == numeral(Fraction(round((x + 2.8) / unit * 12), 12))


@pytest.mark.parametrize("scale", SMALL_SCALES)
def test_a_small_overlay_still_says_what_it_is(scale):
    assert "TinPelican" in words_of([overlay("Tin Pelican: bow half", scale)])
    assert "Landing" in words_of([overlay("Landing gauge", scale)])
    assert "−3" in words_of([overlay("Gap ruler", scale)])


def test_in_centimetres_the_reach_gauge_still_gives_the_gaps():
    assert "2cm4cm6cm" in words_of([overlay("Reach gauge", "cm")])


def test_on_a5_no_sheet_is_spent_on_swimmers_alone():
    assert not any(piece.continues for piece in pieces_of("trackers", paper="a5"))
    blanks = checked_pieces(playaids.game_set("fields-of-war"), only="trackers", paper="a5")
    assert [piece.continues for piece in blanks["trackers"]] == [False, True] * 2
