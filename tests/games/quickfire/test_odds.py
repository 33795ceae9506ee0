import json
from fractions import Fraction

import pytest

METHOD_A = {
    "on the model": -1,
    "within 1 cable": 0,
    "within 2 cables": 1,
    "within 3 cables": 2,
    "within 4 cables": 3,
}


@pytest.mark.parametrize(
    ("house", "modifiers"),
    [
        ({}, METHOD_A),
        ({"range_guessing": "b"}, {"within 1 cable": -2}),
        ({"range_guessing": "b", "method_b_modifier": -1}, {"within 1 cable": -1}),
        ({"range_guessing": "off"}, {"no guess": 0}),
    ],
)
def test_chances_match_a_count_of_the_faces(run, write, star, house, modifiers):
    def counted(rof, situation):
        return str(Fraction(sum(face + modifiers[situation] <= rof for face in range(1, 7)), 6))

    odds = json.loads(run("odds", write(star(house)), "--json").stdout)
    assert {(shot["weapon"], shot["situation"]): shot["chance"] for shot in odds["shots"]} == {
        (weapon, situation): counted(rof, situation)
        for weapon, rof in (("Heavy battery", 3), ("Light battery", 4))
        for situation in modifiers
    }
    assert {(each["rof"], each["situation"]): each["chance"] for each in odds["by_rof"]} == {
        (rof, situation): counted(rof, situation) for rof in range(1, 5) for situation in modifiers
    }


def test_boat_guns_look_at_the_enemy(run, write, star):
    files = write(star()), write(star(name="Foe", size=3), "foe.yaml")
    odds = json.loads(run("odds", *files, "--json").stdout)
    assert odds["boat_gun_targets"] == [{"target": "Foe", "modifier": -2, "can_explode": True}]
    assert "≤1 17%" in run("odds", *files).stdout


def test_an_unarmed_fleet_has_no_odds(run, write, star):
    file = write(star(gunnery=0, rof=None, boat_guns=0, open_barbettes=None))
    assert "no odds to give" in run("odds", file).stdout
