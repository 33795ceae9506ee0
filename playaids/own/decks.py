"""Makes the entries of an item in a file's list that has a spreadsheet, a layout or formulas."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from playaids.own.entries import Entry, Row
from playaids.own.layout_checks import LayoutChecks
from playaids.own.recipes import read_recipe
from playaids.parts.cells import value_of
from playaids.parts.fields import with_places
from playaids.parts.files import Files
from playaids.parts.formulas import Formulas, Scope, unknown_names
from playaids.reading import limits
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Problem, has_errors, quoted
from playaids.reading.report import Report
from playaids.reading.spreadsheet.cells import DATES, stored_as_date
from playaids.reading.spreadsheet.grids import stored_in
from playaids.reading.spreadsheet.headings import without_unit
from playaids.reading.spreadsheet.records import Record, Records, read_records
from playaids.wording.costs import Budget

_NAMES = ("title", "name", "label", "card_name")
_STEPS_A_ROW = 10_000
_MOST_AT_A_PLACE = 10


def deck_entries(
    aid: str, item: Node, index: int, files: Files, checks: LayoutChecks, texts: list[Node]
) -> list[Entry[Any]]:
    """`texts` gets the cells that are printed, so that their letters can be checked."""
    problems: list[Problem] = []
    try:
        entries = list(_entries(aid, item, index, files, checks, texts, problems))
    except FleetError as error:
        entries, problems = [], problems + error.problems
    checks.problems += [replace(each, path=each.path or (aid, index)) for each in problems]
    return entries


def _entries(
    aid: str,
    item: Node,
    index: int,
    files: Files,
    checks: LayoutChecks,
    texts: list[Node],
    problems: list[Problem],
) -> Iterator[Entry[Any]]:
    formulas, tables = Formulas(problems), checks.library.assets.tables
    report = Report(item, f"{aid.removesuffix('s')} {index + 1}", problems, (aid, index))
    recipe = read_recipe(aid, with_places(item, is_own=True), report, formulas)
    path, records = _spreadsheet(item, files, report)
    if not recipe or has_errors(problems):
        return
    known = {*records.columns, *tables, *formulas.loop_names, "cells", "column_names"}
    lack = f"{path.name} has no column" if path else "the file has nothing"
    if unknown := list(unknown_names(recipe.all_formulas, known, lack)):
        raise FleetError(unknown)
    files = files.beside(path) if path else files
    deck, budget, total = (index if path or recipe.repeated.each else "listed"), Budget(), 0
    used = set(recipe.names)
    column_names = list(records.columns)
    units = {name: without_unit(heading.text)[1] for name, heading in records.columns.items()}
    for record in records.rows:
        values = {name: value_of(cell, units[name]) for name, cell in record.cells.items()}
        if path:
            values["cells"] = {records.columns[name].text: each for name, each in values.items()}
            values["column_names"] = column_names
        name = next((str(values[key]) for key in (*_NAMES, *values) if values.get(key)), "")
        who = f"row {record.place.line} of {path.name}" if path else ""
        budget.steps += _STEPS_A_ROW
        outer = Scope(formulas, {**tables, **values}, budget, who)
        for scope in outer.each(recipe.repeated.each):
            own = {
                key: each
                for key, each in scope.values.items()
                if key not in tables or key in values
            }
            row = Row(own, {}, item.place, deck, name)
            try:
                if not scope.holds(recipe.repeated.test):
                    continue
                position = index if deck == "listed" else total
                entry = recipe.entry(scope, position, files, problems, row)
            except FleetError as error:  # the other rows may have mistakes too
                problems += error.problems
                entry = None
            total, budget.steps = total + 1, budget.steps + _STEPS_A_ROW
            if (
                budget.steps < _STEPS_A_ROW
                or total > limits.PIECES
                or len(problems) > 5 * _MOST_AT_A_PLACE
            ):
                return
            if entry and entry.row:
                whose = f"{quoted(entry.name)}, {who}" if entry.name and who else who
                entry = replace(entry, row=entry.row._replace(who=whose))
                entry = replace(entry, place=record.place) if path else entry
                used |= checks.check(aid, entry, recipe, path, files)
                problems += _errors_in(record, used)
                texts += (
                    Node(c.text, c.place)
                    for n, c in record.cells.items()
                    if n in used and not c.text.isascii()
                )
                yield entry
    if path and not has_errors(problems):
        checks.check_columns(item, records, used)
        problems += _dates_in(records, used)


def _spreadsheet(item: Node, files: Files, report: Report) -> tuple[Path | None, Records]:
    """An item without `from` counts as one row that has no cells."""
    typed = item.text_at("from")
    if item.child("from") and not typed:
        report.error("from", "needs the name of one spreadsheet", "", code="needs-one-value")
    if item.child("sheet") and not typed:
        report.error("sheet", 'names a sheet, but has no "from"', "", code="missing-key")
    if path := typed and files.source(typed, report, "from"):
        return path, read_records(path, report.problems, item.text_at("sheet"))
    return None, Records({}, [Record(item.place, {})])


def _errors_in(record: Record, used: set[str]) -> Iterator[Problem]:
    for name, cell in record.cells.items():
        if name in used and cell.text[:1] in "#E" and cell.is_error:
            hint = "Fix the formula, and save the file again."
            yield Problem(
                cell.place, f"this cell has the error {cell.text}", hint, code="formula-error"
            )


def _dates_in(records: Records, used: set[str]) -> Iterator[Problem]:
    """Warns once for each column, since a spreadsheet may have made the date out of 1/2."""
    for name in filter(used.__contains__, records.columns):
        cells = (record.cells[name] for record in records.rows)
        if cell := next((each for each in cells if isinstance(stored_in(each.value), DATES)), None):
            yield stored_as_date(cell.place, name, cell.text)
