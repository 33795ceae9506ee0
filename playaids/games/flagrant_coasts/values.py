"""The kinds of value that this game's keys take. Each turns typed text into its value."""

from typing import Annotated

from playaids.games.flagrant_coasts.rules import core
from playaids.games.flagrant_coasts.rules.crews import GROUPS, Group
from playaids.games.flagrant_coasts.rules.movement import CRAWL
from playaids.games.flagrant_coasts.rules.ships import PROFILES, TRAITS, Profile
from playaids.games.flagrant_coasts.rules.shooting import ENGINES, Engine
from playaids.numerals import listed
from playaids.reading.faults import Invalid
from playaids.reading.problems import quoted
from playaids.reading.schema_fields import Parsed, whole_number
from playaids.reading.spelling import fold, match, suggestion
from playaids.reading.tallies import read_tally
from playaids.reading.values import DASHES, parsed, read_choice, read_distance, read_whole, scalar
from playaids.units import Inches

MOST_GROUPS = 40
_LONGEST = 120


def _spellings(name: str) -> set[str]:
    """`Large Galley` is also `Galley, Large`, as the source has it."""
    return {fold(name), fold("".join(reversed(name.split())))}


def _is_called(name: str, typed: str) -> bool:
    return fold(typed.translate(dict.fromkeys(map(ord, ",()")))) in _spellings(name)


def read_profile(text: str) -> Profile:
    if found := next((each for each in PROFILES if _is_called(each.name, text)), None):
        return found
    names = [each.name.lower() for each in PROFILES]
    alike = [name for name in names if match(text, name.split())]
    hint = f"Choose from {listed(alike, 'or')}." if alike else suggestion(text, names)
    raise Invalid(f"cannot be {quoted(text)}", hint, code="unknown-choice")


def read_engine(text: str) -> Engine:
    by_name = {engine.name.lower(): engine for engine in ENGINES}
    return by_name[read_choice(text, by_name)]


def _group(typed: str) -> Group | None:
    return next((g for g in GROUPS if _is_called(g.name, typed) or match(typed, [g.key])), None)


def _unknown_group(typed: str) -> Invalid:
    if sizes := [group.key for group in GROUPS if match(typed, [group.kind])]:
        hint = f"Write {listed(sizes, 'or')}."
        return Invalid(
            f"has {quoted(typed)} of no size", hint, of_owner=True, code="ambiguous-name"
        )
    hint = suggestion(typed, [group.key for group in GROUPS])
    return Invalid(
        f"has no crew Group called {quoted(typed)}", hint, of_owner=True, code="unknown-group"
    )


def read_crew(value: object) -> tuple[Group, ...]:
    tally = read_tally(value, _group, _unknown_group)
    crew = tuple(group for group, count in tally.items() for _ in range(count))
    if len(crew) > MOST_GROUPS:
        hint = "Count Groups, not models."
        raise Invalid(
            f"has {len(crew)} Groups, over the limit of {MOST_GROUPS}", hint, code="over-limit"
        )
    return crew


def read_traits(value: object) -> tuple[str, ...]:
    def unknown(typed: str) -> Invalid:
        hint = suggestion(typed, TRAITS)
        return Invalid(
            f"has no trait called {quoted(typed)}", hint, of_owner=True, code="unknown-trait"
        )

    return tuple(read_tally(value, lambda typed: match(typed, TRAITS), unknown))


def _reach(text: str) -> Inches:
    if (value := read_distance(text, _LONGEST)) < CRAWL:
        raise Invalid(
            f"{text} is under {CRAWL} inch",
            f"Give {CRAWL} to {_LONGEST} inches.",
            code="out-of-range",
        )
    return value


def _roll(faces: range) -> Parsed:
    """Reads a roll, with or without its plus sign."""
    ends = min(faces), max(faces)
    return parsed(lambda text: read_whole(text.removesuffix("+"), *ends), whole_number(*ends))


Test = Annotated[int, _roll(core.TARGETS)]
Reach = Annotated[Inches, parsed(_reach)]


def _or_none(key: Parsed) -> Parsed:
    """For a figure that a ship may lack, even if her profile has it."""

    def read(value: object) -> object:
        return None if scalar(value).lower() in (*DASHES, "none") else key.read(value)

    return Parsed(read, key.shape, takes_none=True)


AnyTest = Annotated[int | None, _or_none(_roll(core.TARGETS))]
AnyToHit = Annotated[int | None, _or_none(_roll(core.FACES))]
AnyReach = Annotated[Inches | None, _or_none(parsed(_reach))]
