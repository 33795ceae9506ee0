"""The decks and gauges, at full size and at other scales."""

from fractions import Fraction

import pytest
from readback import (
    TENTH_MM,
    cut_lines,
    marks_in,
    marks_of,
    squeezed,
    words_in,
)
from soundness import sample_pieces, texts, words_of

from playaids.numerals import numeral

SMALL_SCALES = ["0.25", "1/3", "0.5", "cm"]


def inches(*points):
    return pytest.approx([each / 72 for each in points], abs=TENTH_MM / 72)


def cut_outs(pdf, words):
    return [edge for edge in cut_lines(pdf) if squeezed(words) in words_in(pdf, edge)]


def overlay(name, scale):
    return next(
        piece
        for piece in sample_pieces("pelican-company", "overlays", scale=scale)
        if piece.name == name
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("end", "lines"),
    [("Stern", [1, 2, 3, 4, 5]), ("Bow", [0.25, 1.25, 2.25, 3.25, 4.25, 5.25])],
)
def test_each_ship_has_a_true_deck_whose_grid_runs_across_the_join(sample, paper, end, lines):
    pdf = sample("pelican-company", "overlays", paper=paper)
    for name in ("Tin Pelican", "Cinder Maid", "Old Gullet"):
        (half,) = cut_outs(pdf, f"{name} {end} half")
        assert inches(half.width, half.height) == [5.75, 7]
        dark = [
            m for m in marks_of(pdf) if m.page == half.page and m.stroke and max(m.stroke) < 0.5
        ]
        down = {m.left - half.left for m in dark if not m.width and m.height > 220}
        across = [m.top - half.top for m in dark if not m.height and m.width > 410]
        assert inches(*sorted(down)) == lines
        assert inches(*sorted(across)) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("words", "length"), [("Boarding reach", 3), ("Halfway ruler", 6), ("Landing", 2)]
)
def test_each_gauge_is_of_true_length(sample, paper, words, length):
    one, other = cut_outs(sample("pelican-company", "overlays", paper=paper), words)
    assert inches(one.sides[1], other.sides[1]) == [length, length]


def test_the_gap_ruler_has_a_band_for_each_penalty(sample):
    pdf = sample("pelican-company", "overlays")
    ruler, _ = cut_outs(pdf, "No penalty")
    bands = [mark for mark in marks_in(pdf, ruler) if mark.fill and mark.sides[0] > 60]
    assert inches(*(band.left - ruler.left for band in bands)) == [0, 2, 4, 6]
    assert squeezed("Jump −2 4″ to under 6″ Armor 123456 Roll 3+ 4+ 5+ 6+ – –") in words_in(
        pdf, bands[2]
    )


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
