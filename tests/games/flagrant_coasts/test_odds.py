"""Against counts of every roll, and the binomial formula."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest
from samples import SAMPLES

from playaids.games.flagrant_coasts.rules import chances
from playaids.games.flagrant_coasts.rules.shooting import Attack

D6 = range(1, 7)


@pytest.fixture
def find(run):
    odds = json.loads(run("odds", SAMPLES / "salt-ravens.yaml", "--json").stdout)

    def find(name, **keys):
        (entry,) = (each for each in odds[name] if keys.items() <= each.items())
        return entry

    return find


def binomial(dice, chance):
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]


@pytest.mark.parametrize(("hit", "rerolls", "doubles"), [*product((3, 5, 6), (0, 1), (0, 1))])
def test_two_dice_against_every_roll(hit, rerolls, doubles):
    def worth(first, second):
        face = second if rerolls and first >= hit else first
        return (face >= hit) + (doubles and face == 6)

    count = Counter(worth(a, b) + worth(c, d) for a, b, c, d in product(D6, repeat=4))
    expected = {hits: Fraction(ways, 6**4) for hits, ways in count.items()}
    assert chances.hits(Attack(2, hit, bool(rerolls), bool(doubles))) == expected


def test_an_anchored_catapult_means_two_hits_and_ignores_toughness(find):
    shot = find("shots", weapon="Catapult", situation="anchored", target="Bronze Tooth")
    assert shot["expected_hits"] == "2"
    assert Fraction(shot["chance"]) == 1 - Fraction(8, 9) ** 12


def test_a_volley_under_way_must_hit_twice(find):
    volley = find("volleys", attacker="Grey Heron", dice=14, situation="under way")
    assert list(map(Fraction, volley["hits"])) == binomial(14, Fraction(1, 9))


def test_ramming(find):
    ram = find("ramming", attacker="Bronze Tooth", situation="bloodied", target="Grey Heron")
    hits = binomial(6, Fraction(2, 3))
    assert list(map(Fraction, ram["loss"])) == [sum(hits[n : n + 2]) for n in (0, 2, 4, 6)]
    assert len(find("ramming", attacker="Grey Heron", dice=12, target="Driftwood")["loss"]) == 3
    assert find("recoil", ship="Grey Heron", sinks=True)["chance"] == "1/6"


def test_activation_resolve_and_fire(find):
    assert find("activation", ship="Grey Heron", order="board")["chance"] == "11/12"
    assert find("fire", turns_burning=2)["chance"] == "5/18"
    for modifier in range(-5, 2):
        totals = [a + b + modifier for a, b in product(D6, D6)]
        count = Counter("holds" if t >= 4 else "shaken" if t > 0 else "breaks" for t in totals)
        entry = find("resolve", group="footmen", modifier=modifier)
        assert all(Fraction(entry[key]) * 36 == count[key] for key in ("holds", "shaken", "breaks"))
