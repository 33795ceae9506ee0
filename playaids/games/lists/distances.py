"""Scales the distances in a list's profiles and rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from playaids.games.lists.profiles import Kinds
from playaids.games.lists.units import Army, Unit
from playaids.pieces.scale import Scale
from playaids.reading.lists.tree import Profile, Selection

_OF_DISTANCES = re.compile(
    r"(?i)(?!.*\b(hex|square|zone))"
    r"(m|r|rng|mo?v|rate of knots|.*\b(move(ment)?|range|speed))( ?\(.*\))?"
)
"""The last word decides, since `Long Range` is a distance and `Range Dice` is not.

What is counted on a board, as in `Range (hexes)`, does not change with the scale.
"""
_BARE = re.compile(r"(?i)[\dd.½/–+ -]*[\d½]")
_QUOTED_ROLL = r"""(?<![^\s(\[])["“][^"“”\n]*\d\+["”]"""
"""Finds words in quotes such as `"Ward 5+"`, whose last quote is no inch mark."""
_OTHER_MARK = re.compile(rf"""{_QUOTED_ROLL}|(?<=[\d½])(\+?)(?:“|’’| inch(?:es)?\b|(?<=\+)["”″])""")
"""Finds the less usual ways to give inches, as in `6 inches` and `20+"`."""


def scaled_units(units: Sequence[Unit], scale: Scale) -> Iterator[Unit]:
    scaled: dict[Army, list[Unit]] = {}
    for unit in units:
        army, kinds = unit.army, unit.army.kinds
        if army not in scaled:
            tracks = None if kinds.is_guess else kinds.tracks
            scaled[army] = list(Army(_selection(army.roster, kinds, scale), tracks).units())
        own = scaled[army][unit.number - 1]
        yield replace(unit, selection=own.selection, army=own.army)


def _selection(selection: Selection, kinds: Kinds, scale: Scale) -> Selection:
    return replace(
        selection,
        profiles=tuple(_profile(each, kinds, scale) for each in selection.profiles),
        rules=tuple(_profile(each, kinds, scale) for each in selection.rules),
        selections=tuple(_selection(each, kinds, scale) for each in selection.selections),
        forces=tuple(_selection(each, kinds, scale) for each in selection.forces),
    )


def _profile(profile: Profile, kinds: Kinds, scale: Scale) -> Profile:
    """Scales the name of a rule, such as `Scouts 6"`, but not of a weapon, such as `15" guns`."""
    values = []
    for name, value in profile.values:
        is_bare = _OF_DISTANCES.fullmatch(name) and _BARE.fullmatch(value)
        if is_bare and name not in kinds.tracks:  # the list does not say what its unit is
            values.append((name, Scale(scale.factor).within(f"{value}″").replace("″", "")))
        else:
            values.append((name, _text(value, scale)))
    is_a_rule = not profile.kind or profile.kind in kinds.of_rules
    title = _text(profile.name, scale) if is_a_rule else profile.name
    return profile._replace(name=title, values=tuple(values))


def _text(text: str, scale: Scale) -> str:
    """Multiplies inches and centimetres. Then, for `--scale cm`, the inches become centimetres."""
    marked = _OTHER_MARK.sub(lambda found: found[0] if found[1] is None else f"″{found[1]}", text)
    multiplied = scale.for_rules_in("cm").within(marked)
    return Scale(is_metric=scale.is_metric).within(multiplied)
