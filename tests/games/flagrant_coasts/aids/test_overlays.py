"""The rulers and the wind rose, measured."""

import math

import pytest
from readback import (
    TAB,
    TENTH_MM,
    angle_at,
    cut_lines,
    marks_of,
    words_in,
)


def test_rulers_are_true(sample):
    pdf = sample("salt-ravens", "overlays", paper="a3")
    rulers = [(words_in(pdf, m), m.sides[1]) for m in cut_lines(pdf, 47) if not m.is_curved]
    for title, inches in (("Row9″", 12), ("Row8″", 11), ("Missiles", 12), ("Drift1″", 5)):
        (length,) = (length for words, length in rulers if title in words)
        assert length == pytest.approx(inches * 72, abs=TENTH_MM)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_joined_rulers_are_true(built, paper):
    ship = "profile: karvi, crew_required: 1, crew: horsemen"
    engine = "artillery: {type: ballista, range: 18.5, activate: 6}"
    pdf = built(f"{{name: A, game: flagrant-coasts, {ship}, {engine}}}", "overlays", paper=paper)
    parts = [m for m in cut_lines(pdf, 47) if not m.is_curved]
    total = sum(m.sides[1] - TAB * ("glue" in words_in(pdf, m)) for m in parts)
    row, sail, drift, captain, ballista = 8 + 3, 12 + 5, 5, 12, 18.5
    assert total == pytest.approx((row + sail + drift + captain + ballista) * 72, abs=TENTH_MM)


def test_the_rose_has_her_speeds_in_eight_equal_sectors(sample):
    pdf = sample("salt-ravens", "overlays")
    (rose,) = (m for m in cut_lines(pdf, 47) if m.is_curved and "GreyHeron" in words_in(pdf, m))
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
