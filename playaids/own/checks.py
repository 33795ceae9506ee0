"""Finds the mistakes in a piece that no single key shows."""

from playaids.numerals import listed
from playaids.own.definition import (
    CardDefinition,
    CounterDefinition,
    OverlayDefinition,
    SheetDefinition,
    Side,
)
from playaids.own.entries import OVERLAY_KINDS
from playaids.own.values import BareLength
from playaids.reading.definition import Definition
from playaids.reading.problems import Place, Problem, quoted
from playaids.reading.report import Report

_TAKES = {
    "ruler": ("length", "bands"),
    "arc": ("angle", "radius", "bands"),
    "circle": ("diameter", "radius", "bands"),
    "dial": ("points", "diameter", "radius", "sectors"),
    "map": ("size", "picture", "fit", "grid", "cell", "hexes", "columns", "rows", "numbered"),
}
_NEEDS_ONE_OF = {
    "ruler": ("length", "bands"),
    "arc": ("angle",),
    "circle": ("diameter", "radius", "bands"),
    "dial": ("points",),
}
_MEASURES = dict.fromkeys(key for keys in _TAKES.values() for key in keys)


def check_piece(written: Definition, report: Report) -> None:
    if isinstance(written, CounterDefinition):
        _check_counter(written, report)
    elif isinstance(written, CardDefinition):
        _check_card(written, report)
    elif isinstance(written, OverlayDefinition):
        _check_overlay(written, report)
    elif isinstance(written, SheetDefinition):
        _check_sheet(written, report)


def _check_sheet(written: SheetDefinition, report: Report) -> None:
    if bool(written.file) == bool(written.text) and not (report.faulty or written.layout):
        message = "has both a file and a text" if written.file else "has no file or text"
        hint = 'Give one of the two, as in "file: club-rules.md".'
        report.error((), message, hint, code="missing-key")


def card_continues(name: str, place: Place) -> Problem:
    message = f"the card {quoted(name)} is too long, and continues on another card"
    hint = "Shorten it, move some text to its back, or use a larger --card-size."
    return Problem(place, message, hint, "warning", code="card-continues")


def _check_counter(written: CounterDefinition, report: Report) -> None:
    sides: dict[tuple[str, ...], Side | None] = {(): written, ("back",): written.back}
    for path, side in sides.items():
        if side and side.icon and side.picture and not written.layout:
            hint = "A side of a counter has room for one. Keep one of the two."
            report.error((*path, "picture"), "has an icon and a picture", hint, code="extra-key")
    if written.size and written.size[0] != written.size[1] and written.shape != "square":
        message = f"is {written.shape}, so its size is one length"
        report.error("size", message, "Give how wide it is, as in 25mm.", code="wrong-count")


def _check_card(written: CardDefinition, report: Report) -> None:
    if not (
        written.title
        or written.text
        or written.picture
        or written.icon
        or written.layout
        or report.faulty
    ):
        hint = "Give it a title, or leave it out."
        report.error((), "has no title", hint, code="missing-key", missing="title")


def _check_overlay(written: OverlayDefinition, report: Report) -> None:
    if len(written.kinds) != 1:
        hint = f'Give its name under one of {listed(OVERLAY_KINDS, "or")}, as in "ruler: Long gun".'
        if written.kinds:
            report.error(
                written.kinds[1], f"is both {listed(written.kinds)}", hint, code="extra-key"
            )
        elif not report.faulty:
            report.error((), "does not say what it is", hint, code="missing-key")
        return
    (kind,) = written.kinds
    given = [key for key in _MEASURES if getattr(written, key)]
    for key in given:
        if key not in _TAKES[kind]:
            hint = f"It takes {listed(_TAKES[kind], 'or')}."
            report.error(key, f"is a kind of overlay that has no {key}", hint, code="extra-key")
            return
    if kind == "map":
        _check_map(written, report)
        return
    if _mixes_units(written):
        message = "has a metric length, and another with no unit, which is read as inches"
        hint = "Give each length its unit, as in Close: 10cm."
        report.warning("bands", message, hint, code="mixed-units")
    needs = _NEEDS_ONE_OF[kind]
    if not ({*given, *report.faulty} & set(needs)):
        message, hint = f"has no {listed(needs, 'or')}", f'Add "{needs[0]}:" and its value.'
        report.error((), message, hint, code="missing-key", missing=needs[0])
    elif written.radius and written.diameter:
        hint = "Keep one of the two."
        report.error("diameter", "has a radius and a diameter", hint, code="extra-key")
    elif written.bands and (whole := written.length or written.radius or written.diameter):
        reach = whole.inches / 2 if written.diameter else whole.inches
        if written.bands[-1].end.inches > reach:
            hint = "Bands are measured from its start or its centre. Its size may be left out."
            report.error("bands", "has a band that ends beyond it", hint, code="out-of-range")


def _mixes_units(written: OverlayDefinition) -> bool:
    has_inches = any(
        isinstance(each, BareLength) and not each.is_metric for each in written.lengths
    )
    return has_inches and any(each.is_metric for each in written.lengths)


def _check_map(written: OverlayDefinition, report: Report) -> None:
    """Checks a map's keys. If it has a picture, `check_map` must wait until that is open."""
    if report.faulty:
        return
    has_grid = written.grid in ("hex", "square")
    needs = {
        "fit": ('a "picture"', written.picture),
        "hexes": ('"grid: hex"', written.grid == "hex"),
        **dict.fromkeys(("cell", "columns", "rows"), ('"grid: hex" or "grid: square"', has_grid)),
        "numbered": ('"grid: hex" or "grid: square"', has_grid or written.numbered == "no"),
    }
    for key, (what, is_there) in needs.items():
        if getattr(written, key) and not is_there:
            report.error(key, f'has "{key}", which needs {what}', "Add that.", code="missing-key")
            return
    if written.text:
        report.error("text", "is a map, which has no text", "Leave it out.", code="extra-key")
    elif has_grid and not written.cell:
        hint = 'Give the size of a cell, as in "cell: 19mm".'
        report.error((), "has no cell", hint, code="missing-key", missing="cell")
    elif not written.picture:
        from playaids.own.maps import check_map

        check_map(written, None, report)
