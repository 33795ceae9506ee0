import json

import pytest
from samples import SAMPLES


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("hull: 12", "structure 48 = class 4 × hull 12 (p. 5)"),
        ("hull: 12", "deck crew 16 = hull 12 + class 4 (p. 6)"),
        ("hull: 12", "below decks 24 = 2 × hull 12 (p. 6)"),
        ("hull: 18", "move 14 = hull 18 − 4 for class 5 (p. 5)"),
        ("hull: 18", "turn after 7 = move 14 ÷ 2 (p. 5; ruling 3"),
        ("hull: 10", "class 4 = Frigate, for hull 10 (p. 5; ruling 1"),
        ("hull: 30 cm", "hull 11¾ = 300 mm ÷ 25.4 (p. 5; ruling 2"),
        ("hull: 9.5", "structure 29 = class 3 × hull 9½ (p. 5; ruling 2: 28½ is rounded up)"),
        (
            "hull: 9.5, house_rules: {rounding: down}",
            "structure 28 = class 3 × hull 9½ (p. 5; ruling 2, house rule rounding",
        ),
        ("hull: 12, command: 8", "club-haul test 6 = CO 8 − 2 (p. 21; ruling 5"),
        ("hull: 9, ironclad: y, armour: 7, toughness: 7", "armour 7 = as given (p. 5; ruling 13"),
        ("hull: 12, guns: {bow: mortar}", "save against Mortar 3 = armour 5 − 2 for ST 6"),
        ("hull: 12, guns: {bow: cannon}", "Cannon damage roll 6 = 5 + ST 7 − toughness 6 (p. 12)"),
    ],
)
def test_a_figure_comes_with_its_sum_and_source(write, run, keys, line):
    assert f"\n  {line}" in run("show", write(f"{{name: Tern, {keys}}}"), "--explain").stdout


def test_each_explanation_gives_the_figure_that_is_shown_and_a_page(run):
    fleets = json.loads(run("show", SAMPLES, "--json", "--explain").stdout)["fleets"]
    ships = [ship for fleet in fleets if fleet["game"] == "no-quarter" for ship in fleet["ships"]]
    assert ships
    for ship in ships:
        for key in ("class", "structure", "armour", "toughness", "main_guns", "lines_to_secure"):
            name = key.replace("_", " ")
            assert ship["explain"][name].startswith(f"{name} {ship[key]} = ")
        assert all("(p. " in line or "(pp. " in line for line in ship["explain"].values())
