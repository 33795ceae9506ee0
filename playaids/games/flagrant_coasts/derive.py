"""From what was written to a ship, reporting whatever she lacks."""

from dataclasses import replace
from typing import Any

from playaids.games.flagrant_coasts.definition import ShipGroupDefinition
from playaids.games.flagrant_coasts.rules.movement import effective_crew
from playaids.games.flagrant_coasts.rules.ships import RAMMING, Profile
from playaids.games.flagrant_coasts.rules.shooting import Mounted
from playaids.games.flagrant_coasts.ship import ShipGroup
from playaids.numerals import counted, inches, listed
from playaids.reading.report import Report

_NEEDED = {
    "board": ("melee", "board"),
    "activate": ("move", "activate"),
    "row": ("move", "row"),
    "strength": ("fighting_strength",),
    "toughness": ("toughness",),
}
"""The figures that every profile has, and the way to each in a file."""


def derive_ship(written: ShipGroupDefinition, rules: None, report: Report) -> ShipGroup | None:
    profile, required = _profile(written, report), written.crew_required
    if required is None and not report.has_fault("crew_required"):
        hint = 'In "crew_required", give the Groups that row her at full speed. No profile has it.'
        if report.node.place.cell:
            hint = 'Give it in the column for "crew_required".'
        report.error((), "has no crew_required", hint, code="missing-key", missing="crew_required")
    if not written.crew and not report.has_fault("crew"):
        report.error(
            "crew", "has no crew", 'List her Groups, as in "crew: [2 footmen]".', code="no-crew"
        )
    if profile is None or required is None or not written.crew:
        return None
    artillery = tuple(Mounted(each.type, each.range, each.activate) for each in written.artillery)
    ship = ShipGroup(
        profile=profile, crew_required=required, crew=written.crew, artillery=artillery
    )
    if len(ship.crew) < required:
        speed = inches(ship.rowing(effective_crew(len(ship.crew))).value)
        message = f"has {counted(len(ship.crew), 'Group')} of the {required} that she needs"
        report.warning(
            "crew",
            message,
            f"She will row only {speed} until more come aboard.",
            code="short-of-crew",
        )
    return replace(ship, figures=ship.workings())


def _profile(written: ShipGroupDefinition, report: Report) -> Profile | None:
    """The common vessel that she names, if any, with her own figures in place of its."""
    typed = {
        **dict(written.melee),
        **dict(written.move),
        "strength": written.fighting_strength,
        "toughness": written.toughness,
        "traits": written.traits,
    }
    figures: dict[str, Any] = {**dict.fromkeys(typed), "name": "", "traits": ()}
    figures |= written.profile._asdict() if written.profile else {}
    stated = written.melee.model_fields_set | written.move.model_fields_set
    figures |= {key: value for key, value in typed.items() if value is not None or key in stated}
    if written.traits is None and not figures["ram"]:
        figures["traits"] = tuple(each for each in figures["traits"] if each != RAMMING)
    if report.has_fault("profile"):
        return None
    if not report.has_fault("melee"):
        _check_ram(figures, report)
    lacking = [path for key, path in _NEEDED.items() if figures[key] is None]
    if unreported := [path for path in lacking if not report.has_fault(path[0])]:
        hint = 'Add what is missing, or start from a common vessel, as in "profile: karvi".'
        keys = listed((".".join(path) for path in unreported), "or")
        report.error((), f"has no {keys}", hint, code="missing-figure", missing=unreported[0])
    return None if lacking else Profile(**figures)


def _check_ram(figures: dict[str, Any], report: Report) -> None:
    given = [key for key in ("ram", "ram_hit") if figures[key]]
    hint = 'Give both "ram" and "ram_hit" under "melee"'
    if len(given) == 1:
        other = "ram_hit" if given == ["ram"] else "ram"
        report.error(
            ("melee", *given),
            f"has {given[0]} but no {other}",
            f"{hint}, or neither.",
            code="missing-figure",
            missing=("melee", other),
        )
    elif not given and RAMMING in figures["traits"]:
        report.error(
            "traits", "has the ramming trait but cannot ram", f"{hint}.", code="cannot-ram"
        )
