import json

import pytest

RESOLUTE_STAR = {
    "name": "Resolute Star",
    "size": 5,
    "armour": {"heavy": 9, "light": 4},
    "gunnery": {"heavy": 10, "light": 12},
    "rof": {"heavy": 3, "light": 4},
    "torpedoes": 2,
    "boat_guns": 3,
    "speed": 6,
    "repair_dice": 4,
    "open_barbettes": True,
}


@pytest.fixture
def star():
    """A fleet file of Resolute Star, with these house rules and changes. None drops a key."""

    def star(house=None, **changes):
        ship = {k: v for k, v in (RESOLUTE_STAR | changes).items() if v is not None}
        return json.dumps({"game": "quickfire", "house_rules": house or {}, "ships": [ship]})

    return star
