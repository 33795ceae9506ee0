"""The sample's finished PDFs, read back."""

import math

import pytest
from readback import angle_at, card_of, marks_of, page_texts, sheet_of, squeezed, text_of, words_in

TENTH_MM = 0.1 * 72 / 25.4
TAB = 26


def cut_lines(pdf):
    return [m for m in marks_of(pdf) if m.stroke and not m.fill and m.sides[0] > 47]


def test_the_tracker_has_her_own_figures(sample):
    pdf = sample("salt-ravens", "trackers")
    words = words_in(pdf, sheet_of(pdf, "Grey Heron"))
    for expected in (
        "Gale 9″ 11″ 14″ 17″ 19″ 3″/1″",
        "3″ 6″/12″ ±3″",
        "1″ 9″/9″ ±0″",
        "3 or more 9″ 4″",
        "3 Groups 14",
        "3 Groups 15",
        "7+ 8+ 9+ 10+ 11+ 12+",
        "Bloodied at 3",
    ):
        assert squeezed(expected) in words


def test_cards_and_reference(sample):
    cards = sample("salt-ravens", "cards")
    assert "3Loose" in card_of(cards, "Catapult")
    assert "Rolls6dice,or3ifBloodied" in card_of(cards, "Small Marines")
    reference = text_of(sample("salt-ravens", "reference"))
    for expected in ("Best rolls 12 12 13 14", "Best rolls 12 13 14 15", "Large 3″ 4″ 5″"):
        assert expected in reference


@pytest.mark.parametrize("aid", ["trackers", "cards", "counters", "overlays", "reference"])
def test_every_page_credits_the_author(sample, aid):
    pages = page_texts(sample("salt-ravens", aid))
    assert all("© 2021 Michael T. Lombardi, MIT licence" in page for page in pages)


def test_rulers_are_true(sample):
    pdf = sample("salt-ravens", "overlays", paper="a3")
    rulers = [(words_in(pdf, m), m.sides[1]) for m in cut_lines(pdf) if not m.is_curved]
    for title, inches in (("Row9″", 12), ("Row8″", 11), ("Missiles", 12), ("Drift1″", 5)):
        (length,) = (length for words, length in rulers if title in words)
        assert length == pytest.approx(inches * 72, abs=TENTH_MM)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_joined_rulers_are_true(built, paper):
    ship = "profile: karvi, crew_required: 1, crew: horsemen"
    engine = "artillery: {type: ballista, range: 18.5, activate: 6}"
    pdf = built(f"{{name: A, game: flagrant-coasts, {ship}, {engine}}}", "overlays", paper=paper)
    parts = [m for m in cut_lines(pdf) if not m.is_curved]
    total = sum(m.sides[1] - TAB * ("glue" in words_in(pdf, m)) for m in parts)
    row, sail, drift, captain, ballista = 8 + 3, 12 + 5, 5, 12, 18.5
    assert total == pytest.approx((row + sail + drift + captain + ballista) * 72, abs=TENTH_MM)


def test_the_rose_has_her_speeds_in_eight_equal_sectors(sample):
    pdf = sample("salt-ravens", "overlays")
    (rose,) = (m for m in cut_lines(pdf) if m.is_curved and "GreyHeron" in words_in(pdf, m))
    words = words_in(pdf, rose)
    assert "Into9″gale11″strong13″light" in words
    assert "Before19″gale17″strong15″light" in words
    centre = (rose.left + rose.right) / 2, (rose.top + rose.bottom) / 2
    lines = [m for m in marks_of(pdf) if m.page == rose.page and len(m.points) == 2]
    tips = [
        m.points[1] for m in lines if abs(math.dist(m.points[1], centre) - rose.width / 2) < 0.1
    ]
    assert len(tips) == 8
    for one, other in zip(tips, [*tips[1:], tips[0]], strict=True):
        assert angle_at(centre, one, other) == pytest.approx(45, abs=0.01)
