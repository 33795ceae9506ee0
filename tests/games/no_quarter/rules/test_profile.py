from fractions import Fraction

import pytest


@pytest.fixture
def ship(fleet_of):
    return lambda keys: fleet_of(f"{{name: Tern, {keys}}}").ships[0].as_json()


@pytest.mark.parametrize(
    ("hull", "size", "move", "turn_after", "structure", "crew"),
    [
        (4, 2, 16, None, 8, (6, 2, 8)),
        (5, 3, 19, 2.5, 15, (8, 3, 10)),
        (9.5, 3, 23.5, 4.75, 29, (13, 3, 19)),
        (10, 4, 20, 5, 40, (14, 4, 20)),
        (12, 4, 22, 6, 48, (16, 4, 24)),
        (16, 5, 12, 6, 80, (21, 5, 32)),
        (18, 5, 14, 7, 90, (23, 5, 36)),
        (22, 5, 18, 9, 110, (27, 5, 44)),
        (22.5, 6, 14.5, 7.25, 135, (29, 6, 45)),
    ],
)
def test_the_worked_table(ship, hull, size, move, turn_after, structure, crew):
    expected = {
        "class": size,
        "move": move,
        "turn_after": turn_after,
        "structure": structure,
        "crew": dict(zip(("deck", "nest", "below"), crew, strict=True)),
        "lines_to_secure": size,
        "armour": 5,
        "toughness": 6,
    }
    found = ship(f"hull: {hull}")
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("lower", "upper", "size"), [(4.99, 5, 2), (9.99, 10, 3), (15.99, 16, 4), (22, 22.01, 5)]
)
def test_both_sides_of_each_class_boundary(ship, lower, upper, size):
    assert (ship(f"hull: {lower}")["class"], ship(f"hull: {upper}")["class"]) == (size, size + 1)


@pytest.mark.parametrize(
    ("stated", "move", "structure"), [(4, 26, 64), ("frigate", 26, 64), ("Man O'War", 12, 80)]
)
def test_a_stated_class_overrides_the_hull(ship, stated, move, structure):
    found = ship(f"hull: 16, class: {stated}")
    assert (found["move"], found["structure"]) == (move, structure)


@pytest.mark.parametrize(
    ("hull", "inches", "size"),
    [
        ("30 cm", 11.75, 4),  # 11.81
        ("305mm", 12, 4),  # 12.01
        ("25 cm", 9.75, 3),  # 9.84
        ("251 mm", 10, 4),  # 9.88
        ("56 cm", 22, 5),  # 22.05
        ("9.88 in", 9.88, 3),
    ],
)
def test_only_a_metric_hull_is_rounded_to_a_quarter_inch(ship, hull, inches, size):
    found = ship(f"hull: {hull}")
    assert (found["hull"], found["class"]) == (inches, size)


@pytest.mark.parametrize(
    ("hull", "rounding", "structure", "deck", "below"),
    [
        ("7.25", "up", 22, 11, 15),  # 21.75, 10.25 and 14.5
        ("7.25", "nearest", 22, 10, 15),
        ("7.25", "down", 21, 10, 14),
        ("7.1", "nearest", 21, 10, 14),  # 21.3, 10.1 and 14.2
        ("8 1/3", "up", 25, 12, 17),
        ("8 1/3", "down", 25, 11, 16),
    ],
)
def test_rounding(ship, hull, rounding, structure, deck, below):
    found = ship(f"hull: {hull}, house_rules: {{rounding: {rounding}}}")
    assert found["structure"] == structure
    assert found["crew"] == {"deck": deck, "nest": 3, "below": below}


def test_move_and_turn_are_exact(fleet_of):
    (tern,) = fleet_of("{name: Tern, hull: 7.1}").ships
    assert (tern.move, tern.turn_after) == (Fraction(211, 10), Fraction(71, 20))


@pytest.mark.parametrize(
    ("keys", "cells"),
    [
        ("hull: 12, guns: {each_side: 4 cannon}", [6, 11, 16, 22, 27, 32, 38, 43]),
        ("hull: 12, guns: {bow: mortar, port: 3 swivel guns}", [24]),
        ("hull: 10, guns: {each_side: cannon, port: cannon, turret: rockets}", [8, 16, 24, 32]),
        ("hull: 1, guns: {port: 4 cannon}", [1, 1, 2, 2]),
        ("hull: 12, guns: {bow: volley gun}", []),
    ],
)
def test_gun_cells(ship, keys, cells):
    found = ship(keys)
    assert (found["gun_cells"], found["main_guns"]) == (cells, len(cells))


@pytest.mark.parametrize(("damage", "lost"), [(5, 0), (6, 1), (21, 3), (22, 4), (47, 8)])
def test_guns_lost_in_a_campaign(ship, damage, lost):
    assert ship(f"hull: 12, guns: {{each_side: 4 cannon}}, damage: {damage}")["guns_lost"] == lost


@pytest.mark.parametrize(
    ("hull", "manoeuvres"),
    [
        (4, {}),
        (7, {"hard_about": 7, "club_haul": 6}),
        (12, {"hard_about": 7, "club_haul": 6}),
        (18, {"hard_about": 7}),
        (26, {}),
    ],
)
def test_a_forbidden_manoeuvre_has_no_test(ship, hull, manoeuvres):
    tests = ship(f"hull: {hull}, command: 8")["tests"]
    assert tests == {"broadside": 7, "ram": 8, "repair": 7, **manoeuvres}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("command: 1", {"broadside": 0, "club_haul": 0, "ram": 1}),
        ("captain: Flint", {"broadside": None, "ram": None}),
        ("command: 8, house_rules: {skill_modifiers: examples}", {"broadside": 8, "hard_about": 6}),
        ("command: 9, house_rules: {skill_modifiers: {ram: +3}}", {"ram": 10, "repair": 8}),
        ("submersible: cutter", {"ram": 7, "disengage": 7}),
        ("submersible: battle axe", {"ram": 7, "disengage": 5}),
        ("submersible: ripper, command: 9", {"ram": 9}),
    ],
)
def test_skill_tests(ship, keys, expected):
    assert expected.items() <= ship(f"hull: 12, {keys}")["tests"].items()


@pytest.mark.parametrize(
    ("keys", "very_small"),
    [
        ("hull: 4", True),
        ("hull: 5", False),
        ("hull: 6, submersible: ripper", True),
        ("hull: 4, very_small: no", False),
        ("hull: 6, very_small: yes", True),
    ],
)
def test_very_small(ship, keys, very_small):
    assert ship(keys)["very_small"] is very_small
