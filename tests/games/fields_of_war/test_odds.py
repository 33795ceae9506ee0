"""Against a count of the dice, made as the source words each rule."""

import json
from fractions import Fraction
from itertools import product

import pytest
from samples import SAMPLES

D6 = range(1, 7)


@pytest.fixture
def every_armour(write):
    crew = [{"name": f"M{n}", "armour": n, "power": 3, "courage": 6, "move": 6} for n in range(9)]
    ship = {"name": "Ark", "propulsion": "organs", "ranged_weapons": 0, "steering_power": 3}
    return write(json.dumps({"game": "fields-of-war", "ships": [ship | {"crew": crew}]}))


def test_jumps(run, every_armour):
    jumps = json.loads(run("odds", every_armour, "--json").stdout)["jumps"]
    assert [(j["armour"], j["gap"]) for j in jumps] == list(product(range(9), (0, 2, 4, 6)))
    for jump in jumps:
        passes = [face for face in D6 if not face - jump["gap"] / 2 < jump["armour"]]
        assert Fraction(jump["chance"]) == Fraction(len(passes), 6)
        assert jump["roll"] == min(passes, default=None)


def test_climbs(run, every_armour):
    climbs = json.loads(run("odds", every_armour, "--json").stdout)["climbs"]
    assert len(climbs) == 9
    for armour, climb in enumerate(climbs):
        stuck = sum(max(faces) < armour for faces in product(D6, repeat=3))
        assert Fraction(climb["drowns"]) == Fraction(stuck, 216)
        assert 1 - Fraction(climb["chance"]) == Fraction(sum(face < armour for face in D6), 6)


def test_both_fleets_get_a_table(run, every_armour):
    printed = " ".join(run("odds", SAMPLES / "pelican-company.yaml", every_armour).stdout.split())
    assert "Tin Pelican Pikeman 4 4+ 50% 5+ 33% 6+ 17% never 4+ 50% 13%" in printed
    assert "Ark M7 7 never never never never never 100%" in printed
