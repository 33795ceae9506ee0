import pytest

from playaids import FleetError

FLEET = """\
name: Tern
hull: 12
guns:
  port: {}
weapons: [{{name: 12 Pounder, like: cannon}}, {{name: Ball and Chain, like: cannon}}]
"""


@pytest.mark.parametrize(
    ("typed", "guns"),
    [
        ("mortar", {"Mortar": 1}),
        ("4 cannon", {"Cannon": 4}),
        ("4x Cannons", {"Cannon": 4}),
        ("4 × cannon", {"Cannon": 4}),
        ("4cannon", {"Cannon": 4}),
        ("cannon x4", {"Cannon": 4}),
        ("cannon (4)", {"Cannon": 4}),
        ("{cannon: 4}", {"Cannon": 4}),
        ("3 cannons, 1 swivel gun", {"Cannon": 3, "Swivel Gun": 1}),
        ("3 cannons and swivel-gun,", {"Cannon": 3, "Swivel Gun": 1}),
        ("[2 cannon, rocket, {cannon: 1}]", {"Cannon": 3, "Rockets": 1}),
        ("12 pounder", {"12 Pounder": 1}),
        ("2 12 pounders", {"12 Pounder": 2}),
        ("2 ball and chain", {"Ball and Chain": 2}),
        ("0 cannon", {}),
        ("none", {}),
        ("", {}),
    ],
)
def test_gun_lists(fleet_of, typed, guns):
    (ship,) = fleet_of(FLEET.format(typed)).ships
    assert {gun.name: count for gun, count in ship.guns["port"].items()} == guns


@pytest.mark.parametrize(
    ("typed", "messages"),
    [
        ("2.5 cannon", ['Tern: port "2.5" is not a whole number']),
        ("-1 cannon", ["Tern: port -1 is less than 0"]),
        ("501 cannon", ["Tern: port 501 is over the limit of 500"]),
        ("300 cannon, 300 cannon", ['Tern: port has more of "cannon" than the limit of 500']),
        ("4” cannon", ['Tern has no weapon called "4” cannon"']),
        ("cannon, 4", ['Tern has no weapon called "4"']),
        ("gun, 2 ram", ['Tern has no weapon called "gun"', 'Tern has no weapon called "ram"']),
    ],
)
def test_faulty_gun_lists(fleet_of, typed, messages):
    with pytest.raises(FleetError) as raised:
        fleet_of(FLEET.format(typed))
    assert [problem.message for problem in raised.value.problems] == messages


@pytest.mark.parametrize("typed", ["", "none", "[]", "{}"])
def test_an_unarmed_ship(fleet_of, typed):
    assert fleet_of(f"name: Tern\nhull: 12\nguns: {typed}").ships[0].battery() == {}
