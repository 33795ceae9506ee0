"""Skill tests, for special and repair actions (pp. 4 and 21)."""

from typing import NamedTuple

from playaids.games.figure import Figure
from playaids.games.no_quarter.rules.house import HouseRules
from playaids.games.no_quarter.rules.profile import ShipClass
from playaids.numerals import signed, term

DIE = 10
CAPTAINS_REROLLS = 1
TITLES = {
    "broadside": "Broadside",
    "hard_about": "Hard-about",
    "club_haul": "Club-haul",
    "ram": "Ram",
    "repair": "Repair",
    "disengage": "Disengage",
}


class SkillTest(NamedTuple):
    key: str
    modifier: int
    figure: Figure[int | None]

    @property
    def title(self) -> str:
        return TITLES[self.key]

    @property
    def target(self) -> int | None:
        """Pass at or under this. None while her command is not known; 0 if she cannot pass."""
        return self.figure.value


def passing_roll(command: int, modifier: int) -> int:
    """A test is passed at or under the captain's command, as modified (p. 4)."""
    return max(0, min(DIE, command + modifier))


def skill_test(
    key: str, command: int | None, modifier: int, page: str, rulings: tuple[str, ...] = ()
) -> SkillTest:
    name = f"{TITLES[key].lower()} test"
    target = None if command is None else passing_roll(command, modifier)
    working = f"CO {'(not given)' if command is None else command} {term(modifier)}"
    return SkillTest(key, modifier, Figure(name, target, working, page, rulings))


def ship_tests(size: ShipClass, command: int | None, house: HouseRules) -> list[SkillTest]:
    """The tests that her class may take (pp. 21–22). A boat that pivots needs no manoeuvre."""
    tests = []
    for key in ("broadside", *size.manoeuvres, "ram", "repair"):
        modifier = house.skill_modifiers[key]
        ruling = house.cite(5, "skill_modifiers", f"the modifier is {signed(modifier)}")
        tests.append(skill_test(key, command, modifier, "p. 21", (ruling,)))
    return tests
