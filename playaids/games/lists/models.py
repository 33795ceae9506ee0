"""Counts the ships or models of a unit, and finds the profile of each.

Lists keep a profile on the model, on an upgrade under it, or on the unit above it.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playaids.games.lists.profiles import Kinds
from playaids.reading.lists.tree import Profile, Selection

_MEASURE = r"(?:pdr|pounder|lb|inch|ft|[cm]m|ton)\b|(?:gun|cannon|oar) (?!.*(?:s|crew|men|team)\b)"
_BLOCK = re.compile(rf"(?i)(?!\d\d guns$)(\d{{1,2}}) (?!{_MEASURE})\D")
"""Finds the number in "10 Archers" or "3 Gun Drones", but not in "74 Gun Ship" or "25 pdr"."""
_EQUIPMENT = re.compile(r"(?i) (w/|with ).*")
_STATED = re.compile(r"(?i)this unit (?:consists of|contains) (\d{1,3}) models\b")
_ADDED = re.compile(r"(?i)(?:adds? |\+ ?)(\d{1,3}) (?:more |extra |additional )?models?\b")

_Line = tuple[Selection, ...]
"""A selection, and then each that holds it, up to the unit."""


class Models(NamedTuple):
    """Ships or models that are alike."""

    name: str
    number: int
    profile: Profile | None


def models_of(unit: Selection, kinds: Kinds) -> list[Models]:
    lines = list(_lines(unit, ()))
    borrowed = {line[0]: _borrowed(line, kinds) for line in lines}
    lent = set(borrowed.values())
    lent_stems = {_stem(profile) for profile in lent if profile}
    found = []
    for line in lines:
        selection = line[0]
        if profile := borrowed[selection]:
            is_vague = _words(selection.title) < _words(profile.name) or _BLOCK.match(
                selection.name
            )
            name = profile.name if is_vague and not selection.custom_name else selection.title
            found.append(Models(name, _stated_number(line, profile), profile))
        own = _undamaged(kinds.models_in([selection]), kinds)
        inner = {_stem(each) for child in selection.selections for each in _deep(child, kinds)}
        for profile in own:
            is_a_copy = selection.type != "model" and _stem(profile) in inner
            is_lent = _stem(profile) in lent_stems and not _is_one_model(selection)
            if not (is_a_copy or is_lent or _is_a_later_stage(line, profile, kinds)):
                found.append(_holders(line, profile, len(own) == 1, kinds))
    if found:
        return [each for each in _with_those_in_words(found, unit, kinds) if each.number]
    models = list(filter(_is_one_model, unit.walk()))
    models = models or [each for each in unit.walk() if _is_innermost(each, "unit")]
    return [Models(each.title, each.number, None) for each in models]


def _with_those_in_words(counted: list[Models], unit: Selection, kinds: Kinds) -> list[Models]:
    """Adds the models that only a text gives, such as "Add 5 models" on an upgrade with a cost.

    "Reinforced" adds none, because a list builder then changes "5 Archers" to "10 Archers".
    """
    most = max(counted, key=lambda each: each.number)
    number = most.number
    if sum(each.number for each in counted) == 1:
        number = _number_in(unit, _STATED) or number
    for each in unit.selections:
        is_counted = _deep(each, kinds) or any(inner.type == "model" for inner in each.walk())
        if each.type == "upgrade" and each.total and not is_counted:
            number += each.number * _number_in(each, _ADDED)
    return [each._replace(number=number) if each is most else each for each in counted]


def _number_in(selection: Selection, opening: re.Pattern[str]) -> int:
    """Finds the number in a name or a rule that opens with these words, or else gives 0."""
    texts = (text for each in (*selection.profiles, *selection.rules) for _, text in each.values)
    found = next(filter(None, map(opening.match, (selection.name, *texts))), None)
    return int(found[1]) if found else 0


def likeness(one: str, other: str) -> float:
    """Gives the share of their words that two names have in common."""
    ours, theirs = _words(one), _words(other)
    return len(ours & theirs) / (len(ours | theirs) or 1)


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W\d]{2,}", name.casefold())}


def _lines(selection: Selection, outer: _Line) -> Iterator[_Line]:
    yield selection, *outer
    for each in selection.selections:
        yield from _lines(each, (selection, *outer))


def _deep(selection: Selection, kinds: Kinds) -> list[Profile]:
    return kinds.models_in(selection.walk())


def _is_one_model(selection: Selection) -> bool:
    """A selection of the type model may also be a group, which has models in it."""
    return _is_innermost(selection, "model")


def _is_innermost(selection: Selection, type: str) -> bool:
    return [each for each in selection.walk() if each.type == type] == [selection]


def _borrowed(line: _Line, kinds: Kinds) -> Profile | None:
    """Finds the profile of a model that has none of its own."""
    selection, *outer = line
    if not outer or _deep(selection, kinds):
        return None
    is_model = _is_one_model(selection)

    def alike(profile: Profile) -> float:
        return likeness(profile.name, selection.name)

    for holder in outer:
        upgrades = (each for each in holder.selections if each.type == "upgrade")
        if near := kinds.models_in([holder, *upgrades]):
            same = [each for each in near if each.name == selection.name]
            named = [each for each in near if _share_a_number(each.name, selection.name)]
            best = max(same or [*named, *_undamaged(near, kinds)], key=alike)
            if is_model:
                return best if alike(best) or holder.type != "model" else None
            return best if _stands_for(selection, best, outer[: outer.index(holder) + 1]) else None
    others = _undamaged(_deep(outer[-1], kinds), kinds) if is_model else []
    return max(filter(alike, others), key=alike, default=None)


def _share_a_number(one: str, other: str) -> bool:
    """Says whether a name such as "Type 42" is part of the other, and so is no stage of damage."""
    short, long = sorted((one, other), key=len)
    return any(map(str.isdigit, short)) and f" {short} " in f" {long} "


def _stands_for(selection: Selection, profile: Profile, holders: list[Selection]) -> bool:
    """Says whether an upgrade is really a model, such as "Archer w/ bow" or "10 Archers"."""
    is_a_weapon = any(likeness(each.name, selection.name) == 1 for each in selection.profiles)
    if is_a_weapon or any(each.type == "model" for each in selection.walk()):
        return False
    is_on_a_model = any(each.type == "model" for each in holders)
    if _BLOCK.match(selection.name) and not selection.profiles:
        has_all_the_cost = bool(selection.total) and selection.total == holders[-1].total
        alike = likeness(selection.name, profile.name)
        signs = has_all_the_cost, alike
        if alike == 1 or (all(signs) if is_on_a_model else any(signs)):
            return True
    names = selection.name, _EQUIPMENT.sub("", selection.name)
    is_named_so = any(likeness(name, profile.name) == 1 for name in names)
    return is_named_so and not is_on_a_model


def _is_a_later_stage(line: _Line, profile: Profile, kinds: Kinds) -> bool:
    """One model may have each of its stages of damage on an upgrade of its own."""
    if len(line) < 2 or line[0].type != "upgrade" or not _is_one_model(line[1]):
        return False
    return profile not in _undamaged(_deep(line[1], kinds), kinds)


def _stated_number(line: _Line, profile: Profile) -> int:
    """Some games sell models in blocks, with a name such as "10 Archers"."""
    block = _BLOCK.match(line[0].name)
    is_block = block and block[1] not in f"{profile.name} {line[1].name}"
    return line[0].number * (int(block[1]) if block and is_block else 1)


def _holders(line: _Line, profile: Profile, is_alone: bool, kinds: Kinds) -> Models:
    """Counts the models for a profile from the selection that holds it."""
    selection, *outer = line
    if selection.type == "upgrade" and outer and outer[0].type == "model":
        name = outer[0].title if _deep(outer[0], kinds) == [profile] else profile.name
        return Models(name, max(selection.number, outer[0].number), profile)
    if selection.type == "upgrade" and outer and outer[0].type == "upgrade":  # such as a mount
        riders = sum(each.number for each in outer[0].selections if each.type == "model")
        return Models(profile.name, max(selection.number, riders), profile)
    may_be_a_block = outer and likeness(selection.name, profile.name) == 1
    number = _stated_number(line, profile) if may_be_a_block else selection.number
    return Models(selection.title if is_alone else profile.name, number, profile)


def _stem(profile: Profile) -> str:
    """Gives the name that "Tank [1] (7-12 wounds)" and "Tank 2" have in common."""
    return re.sub(r"\[.*?\]|\([^)]*\d[^)]*\)|[\d\W]", "", profile.name).casefold()


def _undamaged(profiles: Sequence[Profile], kinds: Kinds) -> list[Profile]:
    """Keeps only the strongest of the profiles that a model has at each stage of damage."""
    stages: dict[str, list[Profile]] = {}
    for profile in profiles:
        stages.setdefault(_stem(profile), []).append(profile)
    return [max(each, key=kinds.strength) for each in stages.values()]
