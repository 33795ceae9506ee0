"""The sample's finished PDFs, read back."""

import pytest
from readback import card_of, marks_in, marks_of, sheet_of, squeezed, text_of, words_in

FLEET = "pelican-company"
TENTH_MM = 0.1 / 25.4


def inches(*points):
    return pytest.approx([each / 72 for each in points], abs=TENTH_MM)


def cut_outs(pdf, words):
    edges = [m for m in marks_of(pdf) if m.stroke and not m.fill and m.sides[0] > 39]
    return [edge for edge in edges if squeezed(words) in words_in(pdf, edge)]


def test_a_tracker_has_her_figures_and_every_roll(sample):
    pdf = sample(FLEET, "trackers")
    words = words_in(pdf, sheet_of(pdf, "Tin Pelican"))
    for expected in (
        "12 CREW 5 PASSENGERS 6 WORKING 11 BOARDERS 17 DEFENDERS",
        "Helm: Power 3 0″ 0″ 0″ 1″ 2″ 3″",
        "No steerer 1″ 2″ 3″ 4″ 5″ 6″",
        "Pikeman ×5, passenger 4 3 7 4″ 1 4+ 5+ 6+ – 4+",
        "5 A 6 7 8 D 9 10",
        "this many lost 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9",
        "at most 0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8",
        "at least 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34",
    ):
        assert squeezed(expected) in words


def test_a_tracker_has_a_box_for_each_station_state_model_and_turn_in_the_water(sample):
    pdf = sample(FLEET, "trackers")
    marks = marks_in(pdf, sheet_of(pdf, "Tin Pelican"))
    boxes = [words_in(pdf, m) for m in marks if m.stroke and m.sides == pytest.approx((12, 12))]
    assert boxes.count("") == 6 + 3 + 17
    assert boxes.count("1") == boxes.count("2") == boxes.count("3") >= 17


def test_a_model_card_has_its_profile_and_rolls(sample):
    words = card_of(sample(FLEET, "cards"), "Iron Guard")
    for expected in ("5 ARMOR 5 POWER 9 COURAGE 4″ MOVE 1 CP", "5+ <2″ 6+ <4″ – <6″ – 6″"):
        assert squeezed(expected) in words
    assert squeezed("Climb out on 5+ (33%)") in words


def test_there_are_counters_for_every_station_and_for_one_fight(sample):
    text = text_of(sample(FLEET, "counters"))
    counts = {"HELM": 3, "PROPULSION": 3, "WEAPON CREW": 4 + 6 + 1, "LOCKED": 3, "FLEEING": 3}
    counts |= {"IN WATER 1": 17, "IN WATER 2": 17, "IN WATER 3": 17, "CP": 17 + 17}
    assert {label: text.count(label) for label in counts} == counts


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("end", "lines"),
    [("Stern", [1, 2, 3, 4, 5]), ("Bow", [0.25, 1.25, 2.25, 3.25, 4.25, 5.25])],
)
def test_each_ship_has_a_true_deck_whose_grid_runs_across_the_join(sample, paper, end, lines):
    pdf = sample(FLEET, "overlays", paper=paper)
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
    one, other = cut_outs(sample(FLEET, "overlays", paper=paper), words)
    assert inches(one.sides[1], other.sides[1]) == [length, length]


def test_the_gap_ruler_has_a_band_for_each_penalty(sample):
    pdf = sample(FLEET, "overlays")
    ruler, _ = cut_outs(pdf, "No penalty")
    bands = [mark for mark in marks_in(pdf, ruler) if mark.fill and mark.sides[0] > 60]
    assert inches(*(band.left - ruler.left for band in bands)) == [0, 2, 4, 6]
    assert squeezed("Jump −2 4″ to under 6″ Armor 123456 Roll 3+ 4+ 5+ 6+ – –") in words_in(
        pdf, bands[2]
    )


def test_the_reference_has_every_rule_and_owns_our_rulings(sample):
    text = text_of(sample(FLEET, "reference"))
    for expected in (
        "whole ship 3 CP",
        "within 3″",
        "11½″ × 7″",
        "Loner and 1 CP",
        "Charging costs 1 CP",
        "other ship is at −1",
        "Marching is not allowed",
        "at −1 for each 2″",
        "3 3+ 67% 4+ 50% 5+ 33% 6+ 17%",
        "3 turns running",
        "10 or 11 6 lost",
        "D6 less the steerer’s Power",
        "2 to 1",
        "turn count stands still",
        "Write in these from the core game",
        "fieldsofwar.blogspot.com",
    ):
        assert squeezed(expected) in squeezed(text)
    assert text.count("Our ruling:") == 6
