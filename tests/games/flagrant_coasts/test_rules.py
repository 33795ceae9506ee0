"""The worked values, and the source's tables typed again."""

import json
from fractions import Fraction

import pytest
from samples import SAMPLES

import playaids
from playaids.games.flagrant_coasts.rules import boarding, core, crews, fire, movement, ships

HERON = """
name: Grey Heron
game: flagrant-coasts
melee: {board: 4, ram: 6, ram_hit: 5}
move: {activate: 5, row: 9, sail: 14}
fighting_strength: 7
toughness: 2
traits: [beachable]
crew_required: 3
crew: [marines_large, footmen, skirmishers_small]
artillery: [{type: ballista, range: 18, activate: 6}]
"""


def test_the_worked_values(run, write):
    (fleet,) = json.loads(run("show", write(HERON), "--json").stdout)["fleets"]
    (ship,) = fleet["ships"]
    assert (ship["drift_reduction"], ship["bloodied_at"]) == (2, 3)
    assert ship["sailing"] == {
        "calm": [14] * 5,
        "light_breeze": [13, 13, 14, 15, 15],
        "strong_breeze": [11, 12, 14, 16, 17],
        "gale": [9, 11, 14, 17, 19],
    }
    assert (ship["drift"]["gale"], ship["drift"]["calm"]) == ([3, 1], [0, 0])
    assert ship["rivers"]["large"]["fast"] == {"drift": 3, "current": 3, "up": 6, "down": 12}
    assert ship["rivers"]["small"]["slow"] == {"drift": 1, "current": 0, "up": 9, "down": 9}
    assert [(each["range"], each["dice"]) for each in ship["volleys"]] == [(6, 14), (12, 6)]
    assert ship["boarding_dice"] == 15
    assert movement.carries_on(9) == 4
    assert (fire.put_out(2), core.chance(9)) == (9, Fraction(10, 36))


@pytest.mark.parametrize(
    ("fresh", "bloodied", "speed"), [(3, 0, 9), (2, 2, 9), (2, 1, 4), (1, 1, 4), (1, 0, 1)]
)
def test_rowing(fresh, bloodied, speed):
    assert movement.rowing(9, 3, movement.effective_crew(fresh, bloodied)).value == speed


def test_drift_reduction_at_every_strength():
    reductions = [movement.drift_reduction(strength).value for strength in range(1, 14)]
    assert reductions == [0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4]


def test_no_speed_is_under_nothing():
    assert movement.sailing(2, movement.WINDS[-1]).value == (0, 0, 2, 5, 7)
    assert movement.on_river(2, "large", "fast", 0).value.up == 0


def test_the_common_vessels():
    assert {each.name: each[1:9] for each in ships.PROFILES} == {
        "Raft": (5, None, None, 5, 6, None, 2, 1),
        "Boat": (5, 6, 6, 5, 8, 8, 4, 1),
        "Karvi": (4, 6, 5, 5, 8, 12, 6, 2),
        "Knarr": (5, 6, 5, 5, 6, 14, 6, 2),
        "Snekkja": (4, 6, 4, 5, 8, 16, 8, 2),
        "Noos Galley": (5, 4, 3, 5, 6, 16, 8, 3),
        "Small Galley": (5, 6, 4, 5, 6, 16, 8, 3),
        "Large Galley": (5, 6, 3, 5, 8, 20, 12, 4),
        "Skeid": (3, 5, 4, 5, 10, 18, 10, 4),
    }


def test_half_a_party_must_be_sealegged():
    groups = {group.key: group for group in crews.GROUPS}
    marines, footmen = groups["marines_small"], groups["footmen"]
    assert boarding.is_sure_footed([marines, footmen])
    assert not boarding.is_sure_footed([marines, footmen, footmen])
    assert [marines.dice(), marines.dice(True), footmen.dice(True)] == [6, 3, 6]


def test_explanations_name_their_rulings():
    (fleet,) = playaids.load(SAMPLES / "salt-ravens.yaml")
    lines = list(map(str, fleet.ships[0].figures))
    assert "Bloodied at FS 3 = FS 7 ÷ 2, rounded down (core rules)" in lines
    assert any("crew 1½) 4 = 9 ÷ 2" in line and "ruling 2" in line for line in lines)
