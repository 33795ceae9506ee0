"""The finished PDFs, read back."""

from itertools import pairwise

import pytest
from readback import card_of, marks_in, marks_of, page_texts, sheet_of, squeezed, text_of, words_in

import playaids

TAB = 26
TENTH_MM = 0.1 * 72 / 25.4
ALL_CHANGED = {
    "range_guessing": "b",
    "split_light": False,
    "boat_gun_attack": False,
    "torpedo_list": False,
    "fast_sinking": False,
}


def cut_lines(pdf):
    return [m for m in marks_of(pdf) if m.stroke and not m.fill and m.sides[0] > 50]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("house", [{}, ALL_CHANGED, {"fast_sinking": False}])
@pytest.mark.parametrize("notes", ["Flagship.", "A long story. " * 30])
def test_six_ships_go_on_a_sheet(built, star, paper, house, notes):
    fleet = star(house, copies=7, notes=notes, speed=12.5, warheads_landed=True)
    pages = page_texts(built(fleet, "trackers", paper=paper))
    assert [page.count("HEAVY ROF") for page in pages[:2]] == [6, 1]
    assert squeezed("".join(pages)).count(squeezed(notes)) == 7


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_six_blank_trackers_go_on_a_sheet(tmp_path, paper):
    (pdf,) = playaids.build(playaids.game_set("quickfire"), tmp_path, only="trackers", paper=paper)
    assert [page.count("HEAVY ROF") for page in page_texts(pdf)] == [6]


def test_a_tracker(sample):
    pdf = sample("meridian-squadron", "trackers")
    frame = sheet_of(pdf, "Resolute Star")
    words = words_in(pdf, frame)
    for part in (
        "5 SIZE 9-4 ARMOUR 10-12 GUNNERY 3<4 ROF 6″ SPEED",
        "HEAVY ROF 321 LIGHT ROF 4321 BOAT GUNS · B 321 TORPEDOES · T 21 REPAIR DICE · R 4321",
        "6″ 5¼″ 4½″ 3¾″ 3″ 2¼″ 1½″ ¾″",
        "light ROF › heavy ROF › B › T › R",
    ):
        assert squeezed(part) in words
    squares = [m for m in marks_in(pdf, frame) if m.stroke and 11.4 < m.width < 30]
    assert sum(abs(m.width - m.height) < 0.01 for m in squares) == 3 + 4 + 3 + 2 + 4 + 8 + 1
    other = words_in(pdf, sheet_of(pdf, "Lord Protector"))
    assert "Thitsdonothing" in other and "lightROF›B›" in other and "7″(P)" in other


def test_cards(sample):
    pdf = sample("meridian-squadron", "cards")
    light = card_of(pdf, "Light battery ROLL TO FIRE Resolute Star")
    assert squeezed("On model ≤5 83% ≤4 67% ≤3 50% ≤2 33%") in light
    assert squeezed("Up to 4 ≤1 17% – – –") in light
    assert "5:3,3,2,2,2" in light
    assert "Openbarbettes:once" in card_of(pdf, "Heavy battery ROLL TO FIRE Resolute Star")
    assert squeezed("1 0 possible 2–3 −2 possible 4 or more −4 none") in card_of(pdf, "Boat guns")


def test_counters(built, star):
    text = text_of(built(star(copies=2), "counters"))
    counts = [text.count(word) for word in ("GUESS", "SPLASH", "FIRE", "LIST", "STOPPED")]
    assert counts == [4, 4, 4, 2, 2]


@pytest.mark.parametrize(
    ("house", "points", "labels"),
    [
        ({}, 72, ["0", "+1", "+2", "+3", "+4", "+5"]),
        ({"cable": "2 cm"}, 20 * 72 / 25.4, ["0", "+1", "+2", "+3", "+4", "+5"]),
        ({"cable": 2, "range_guessing": "b"}, 144, ["−2"]),
    ],
)
def test_the_gauge_has_true_bands_from_its_end(built, star, house, points, labels):
    pdf = built(star(house), "overlays")
    gauge = next(m for m in cut_lines(pdf) if "Errorgauge" in words_in(pdf, m))
    grounds = [m for m in marks_of(pdf) if m.page == gauge.page and m.fill and m.sides[0] > 40]
    bands = [ground for ground in grounds if gauge.holds(*ground[1:5])]
    assert len(bands) == len(labels)
    for index, (band, label) in enumerate(zip(bands, labels, strict=True)):
        near, far = band.left - gauge.left, band.right - gauge.left
        if gauge.height > gauge.width:
            near, far = gauge.bottom - band.bottom, gauge.bottom - band.top
        assert (near, far) == pytest.approx((index * points, (index + 1) * points), abs=TENTH_MM)
        assert words_in(pdf, band).startswith(label)


@pytest.mark.parametrize(
    ("house", "paper", "length"),
    [
        ({"ranges": {"long": 48}}, "a4", 58),
        ({"ranges": {"medium": 10, "long": 20.5}, "cable": 1.5}, "letter", 35.5),
        ({"ranges": {"long": 30}, "range_guessing": "none"}, "a5", 30),
        ({}, "letter", 50),
    ],
)
def test_the_rulers_parts_add_up(built, star, house, paper, length):
    pdf = built(star(house), "overlays", paper=paper)
    parts = [m for m in cut_lines(pdf) if m.sides[0] == pytest.approx(58, abs=0.01)]
    total = sum(part.sides[1] for part in parts) - TAB * (len(parts) - 1)
    assert total == pytest.approx(length * 72, abs=TENTH_MM)


def test_the_rulers_cable_marks_are_true(built, star):
    house = {"cable": 0.75, "ranges": {"long": 6}, "range_guessing": "none"}
    pdf = built(star(house), "overlays")
    (ruler,) = cut_lines(pdf)
    marks = [m for m in marks_of(pdf) if not m.width and abs(m.bottom - ruler.bottom) < 0.01]
    places = sorted({ruler.left, *(mark.left for mark in marks)})
    assert [b - a for a, b in pairwise(places)] == pytest.approx([54] * 8, abs=TENTH_MM)


def test_the_reference(sample):
    rules, chart = page_texts(sample("meridian-squadron", "reference"))
    for part in ("Use with WTJ's combat chart", "Ranging shots 58″", "7 4,3 3,2,2 – – 3"):
        assert part in rules
    assert "House rule" not in rules and "*" not in rules
    assert "GUNFIRE" in chart and "SINKING" in chart


@pytest.mark.parametrize(
    ("aid", "said", "unsaid"),
    [
        ("trackers", ["All crossed", "method B", "No list", "Only SX"], ["one torpedo"]),
        ("cards", ["Up to 1 ≤6 100% ≤5 83%", "No split fire", "no shot"], ["by number of"]),
        ("counters", ["GUESS"], ["LIST"]),
        ("overlays", ["is a miss", "method B"], ["+1"]),
        ("reference", ["complete miss", "No split fire", "is an SX hit"], ["Rule 302", "Rule 50"]),
    ],
)
def test_house_rules_change_every_sheet(built, star, aid, said, unsaid):
    text = squeezed(text_of(built(star(ALL_CHANGED), aid)))
    assert [part for part in said if squeezed(part) not in text] == []
    assert [part for part in unsaid if squeezed(part) in text] == []
