from fractions import Fraction

import pytest

from playaids.reading.faults import Invalid
from playaids.reading.numbers import read_length, read_number
from playaids.reading.spelling import match
from playaids.reading.values import read_colour, read_flag, read_whole


@pytest.mark.parametrize(
    ("inches", "spellings"),
    [
        (12, ["12", '12"', "12”", "12″", "12''", "12 in", "12in.", "12 Inches", "12.", "012"]),
        (
            12.5,
            ["12.5", "12,5", "12½", "12 ½", "12 1/2", "12-1/2", "12¹⁄₂", '12 1/2"', "12\u00a01⁄2"],
        ),
        (0.75, [".75", "¾", "3/4 in"]),
    ],
)
def test_inches(inches, spellings):
    assert {read_length(text) for text in spellings} == {(inches, False)}


@pytest.mark.parametrize("text", ["254mm", "254 MM", "25.4 cm", "25,4 centimeters"])
def test_metric_lengths(text):
    assert read_length(text) == (10, True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "twelve",
        "1 ft",
        "1'",
        "10-12",
        "1/0",
        "71/2",
        "12²",
        "½1",
        "²4",
        "1⑫",
        "1e3",
        "nan",
        "1.2.3",
    ],
)
def test_what_is_not_a_length(text):
    with pytest.raises(Invalid) as raised:
        read_length(text)
    assert raised.value.message == f'"{text}" is not a length'


@pytest.mark.parametrize(
    ("text", "value"), [("+1", 1), ("−2", -2), ("– 2", -2), ("0.1", Fraction(1, 10)), ("8+", None)]
)
def test_numbers(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0", "0 is less than 1"),
        ("11", "11 is over the limit of 10"),
        ("7.5", '"7.5" is not a whole number'),
    ],
)
def test_a_whole_number_within_bounds(text, message):
    with pytest.raises(Invalid) as raised:
        read_whole(text, 1, 10)
    assert raised.value.message == message


def test_flags():
    assert [read_flag(text) for text in ("Yes", "TRUE", "no", "off")] == [True, True, False, False]


@pytest.mark.parametrize(
    ("text", "code"),
    [("Steel Blue", "#4682b4"), ("#A4232B", "#a4232b"), ("a4232b", "#a4232b"), ("#f00", "#ff0000")],
)
def test_colours(text, code):
    assert read_colour(text) == code


@pytest.mark.parametrize("text", ["bad", "100", "#12", "sea"])
def test_what_is_not_a_colour(text):
    with pytest.raises(Invalid) as raised:
        read_colour(text)
    assert raised.value.message == f'"{text}" is not a colour'


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("Each-Side", "each_side"),
        ("ARMOR", "armour"),
        ("copy", "copies"),
        ("axes", "axe"),
        ("Center", "centre"),
        ("gray", "grey"),
        ("defenses", "defence"),
        ("footman", "footmen"),
    ],
)
def test_spellings_that_match(typed, known):
    assert match(typed, ["hull", known]) == known
