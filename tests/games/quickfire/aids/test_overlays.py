"""The error gauge and the cable ruler, measured."""

from itertools import pairwise

import pytest
from readback import (
    TAB,
    TENTH_MM,
    cut_lines,
    marks_of,
    words_in,
)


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
    gauge = next(m for m in cut_lines(pdf, 50) if "Errorgauge" in words_in(pdf, m))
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
    parts = [m for m in cut_lines(pdf, 50) if m.sides[0] == pytest.approx(58, abs=0.01)]
    total = sum(part.sides[1] for part in parts) - TAB * (len(parts) - 1)
    assert total == pytest.approx(length * 72, abs=TENTH_MM)


def test_the_rulers_cable_marks_are_true(built, star):
    house = {"cable": 0.75, "ranges": {"long": 6}, "range_guessing": "none"}
    pdf = built(star(house), "overlays")
    (ruler,) = cut_lines(pdf, 50)
    marks = [m for m in marks_of(pdf) if not m.width and abs(m.bottom - ruler.bottom) < 0.01]
    places = sorted({ruler.left, *(mark.left for mark in marks)})
    assert [b - a for a, b in pairwise(places)] == pytest.approx([54] * 8, abs=TENTH_MM)
