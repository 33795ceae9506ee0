"""Sorting the rows of a spreadsheet into fleets."""

import unicodedata
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from playaids.game_finder import game_named
from playaids.games import DEFAULT_GAME
from playaids.loading.drafts import Draft, game_name
from playaids.loading.sheet_columns import (
    Meaning,
    Table,
    fleet_key,
    is_headings,
    meaning,
    unknown_headings,
)
from playaids.reading import limits
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Problem, has_errors, quoted
from playaids.reading.spelling import exact, fold
from playaids.reading.spreadsheet.cells import read_cell
from playaids.reading.spreadsheet.grids import Grid, Row, text_of, too_many_ships
from playaids.reading.spreadsheet.headings import Column, is_name_heading
from playaids.reading.spreadsheet.rows import (
    Tree,
    above_headings,
    as_node,
    fits,
    given_twice,
    is_ruled,
    is_totals,
    mark_empty,
    put,
    taken_for_totals,
)
from playaids.reading.values import DASHES


class _Sheet(NamedTuple):
    grid: Grid
    stated: dict[str, Node]
    """Fleet keys that stand above the headings, as in `Game: quickfire`."""
    rows: list[tuple[Table, Row]]
    lines: list[tuple[str, Node]]
    """The other labels and values above the headings, as in `print.scale: cm`."""


class _Fleet(NamedTuple):
    game: str
    head: Tree
    ships: list[Node]
    first: Node


def sheet_drafts(grids: list[Grid], problems: list[Problem]) -> list[Draft]:
    sheets = [_sheet(grid, problems) for grid in grids]
    filled = [sheet for sheet in sheets if sheet.rows]
    if sum(table.ships_in(row) for sheet in filled for table, row in sheet.rows) > limits.SHIPS:
        raise too_many_ships(grids[0].file)
    if not filled:
        raise FleetError([_no_ships(grid) for grid in grids])
    for sheet in sheets:
        if not sheet.rows:
            problem = _no_ships(sheet.grid)
            message = f"{problem.message}, so this sheet is not read"
            problems.append(
                Problem(problem.place, message, problem.hint, "warning", code="unread-sheet")
            )
    fleets: dict[tuple[str, ...], _Fleet] = {}
    for sheet in filled:
        if len(filled) > 1:
            sheet.stated.setdefault("fleet", Node(sheet.grid.name, sheet.grid.place()))
        _sort(sheet, fleets, problems)
    for fleet in fleets.values():
        if not fleet.ships and not has_errors(problems):
            message, hint = "this fleet has no ships", "Give each ship a row, with her name."
            place = fleet.first.place
            problems.append(Problem(place, message, hint, code="no-ships", path=("ships",)))
    return [
        Draft(game_named(fleet.game), as_node(fleet.head, fleet.first.place), fleet.ships)
        for fleet in fleets.values()
        if fleet.ships
    ]


def _no_ships(grid: Grid) -> Problem:
    if any(map(is_headings, grid.rows)):
        message = "there are no ships below the headings"
        return Problem(grid.place(), message, "Give each a row.", code="no-ships")
    from playaids.own.headings import likely_list

    if key := likely_list(grid):
        hint = f"Build a YAML file beside it that has this line:\n{key}: {PurePath(grid.file).name}"
        message = f"this looks like a list of {key}, not a fleet"
        return Problem(grid.place(), message, hint, code="not-a-fleet")
    if problem := unknown_headings(grid, DEFAULT_GAME):
        return problem
    hint = 'Above the ships, put a row with "name" and their other keys, each in its own cell.'
    return Problem(grid.place(), "there is no row of headings", hint, code="no-headings")


def _sheet(grid: Grid, problems: list[Problem]) -> _Sheet:
    """Headings may come again further down, and then hold for the rows below them."""
    sheet = _Sheet(grid, {}, [], [])
    table: Table | None = None
    above: list[Row] = []
    packs: list[str] = []
    for row in grid.rows:
        first = text_of(next(iter(row.cells.values())))
        if is_ruled(row):
            continue
        if is_headings(row, packs):
            table = Table(grid, row, problems)
        elif table is None:
            above.append(row)
            stated = {fleet_key(label): node for label, node in _labelled(grid, row)}
            if (node := stated.get("game")) and (game := game_name(node, [])):
                packs.append(game)
        elif is_totals(row):
            problems.append(taken_for_totals(grid.start_of(row), "If it is a ship, rename her."))
        elif table.is_units(row):
            message = f"this row has units such as {quoted(first)}, not a ship"
            hint = "Delete it. A unit of length may go in its heading, in brackets: (cm)."
            problems.append(Problem(grid.start_of(row), message, hint, code="units-row"))
        else:
            sheet.rows.append((table, row))
    for row in above if sheet.rows else ():
        _read_title(sheet, row, problems)
        problems += sheet.rows[0][0].units_above(row)
    return sheet


def _read_title(sheet: _Sheet, row: Row, problems: list[Problem]) -> None:
    pairs = list(_labelled(sheet.grid, row))
    for label, node in pairs:
        if key := fleet_key(label):
            sheet.stated[key] = node
        else:
            sheet.lines.append((label, node))
    texts = list(map(text_of, row.cells.values()))
    has_a_figure = any(text[0].isdigit() and len(text) < 8 for text in texts)
    if (
        len(texts) > 1
        and has_a_figure
        and not any(meaning(label, DEFAULT_GAME) for label, _ in pairs)
    ):
        problems.append(above_headings(sheet.grid.start_of(row), "ship"))


def _labelled(grid: Grid, row: Row) -> Iterator[tuple[str, Node]]:
    """Finds `Game: quickfire`, in one cell or two. In a row of two, the colon may be left out."""
    cells = [(at, text_of(value)) for at, value in row.cells.items()]
    needs_colon = len(cells) != 2 or ":" in cells[0][1]
    while cells:
        at, text = cells.pop(0)
        label, colon, value = text.partition(":")
        is_followed = cells and not cells[0][1].endswith(":")
        if is_followed and not value.strip() and (colon or not needs_colon):
            at, value = cells.pop(0)
        if value.strip():
            yield label, Node(value.strip(), grid.place(row.number, at))


def _sort(sheet: _Sheet, fleets: dict[tuple[str, ...], _Fleet], problems: list[Problem]) -> None:
    for table, row, belongs in _belonging(sheet):
        start = Node(None, sheet.grid.start_of(row))
        if not fits(table.grid, table.row, row, problems):
            continue
        if not (game := _game(table, belongs, problems)):
            continue
        # Colour only sorts rows that name no fleet.
        label = belongs.get("fleet") or belongs.get("colour") or start
        key = (game, _label(label))
        fleet = fleets.setdefault(key, _Fleet(game, {}, [], start))
        if ship := _ship(table, row, fleet, problems):
            fleet.ships.append(as_node(ship, start.place))
    for fleet in fleets.values():
        if fleet.first.place.sheet == sheet.grid.name:
            for name, node in sheet.stated.items():
                fleet.head.setdefault(name, node)
            for heading, node in sheet.lines:
                problems += _apply_line(fleet, heading, node)


def _apply_line(fleet: _Fleet, heading: str, node: Node) -> list[Problem]:
    """A line whose label is no key, such as `Date: 2 May`, is only a title."""
    found = meaning(heading, fleet.game)
    if isinstance(found, Meaning) and found.is_fleets and not found.column.key.model:
        put(fleet.head, found.column, node)
    elif found and not is_name_heading(heading):  # that is the player's name
        message = f"{quoted(heading)} is above the headings, so is not read"
        hint = "Give it a column."
        return [Problem(node.place, message, hint, "warning", code="row-above-headings")]
    return []


def _label(node: Node) -> str:
    """The same for any letter case or spacing, and however an accent is typed."""
    return " ".join(unicodedata.normalize("NFC", str(node.value)).casefold().split())


def _belonging(sheet: _Sheet) -> Iterator[tuple[Table, Row, dict[str, Node]]]:
    """Each row with its fleet, game and colour. An empty cell goes with the row above."""
    belongs = dict(sheet.stated)
    games: dict[str, Node] = {}
    for table, row in sheet.rows:
        own = {
            key: Node(text_of(row.cells[column]), sheet.grid.place(row.number, column))
            for key, column in table.fleet_keys.items()
            if column in row.cells
        }
        belongs |= own
        fleet = _label(belongs["fleet"]) if "fleet" in belongs else ""
        if "game" not in own and fleet in games:
            belongs["game"] = games[fleet]
        elif "game" in belongs:
            games[fleet] = belongs["game"]
        yield table, row, belongs


def _game(table: Table, belongs: dict[str, Node], problems: list[Problem]) -> str | None:
    if "game" in belongs:
        return game_name(belongs["game"], problems)
    if not (likely := table.likely_game()):
        return DEFAULT_GAME
    message = f"these headings are for {game_named(likely).title}, but no game is named"
    place, hint = table.grid.start_of(table.row), f'Add a "game" column that says {likely}.'
    problems.append(Problem(place, message, hint, code="wrong-game", path=("game",)))
    return None


def _ship(table: Table, row: Row, fleet: _Fleet, problems: list[Problem]) -> Tree | None:
    """Her fleet's keys go to the fleet. None for a row that has no others."""
    ship: Tree = {}
    meanings = table.meanings(fleet.game)
    cells = table.cells(row, fleet.game)
    for at, value in cells.items():
        place = table.grid.place(row.number, at)
        if at not in meanings:
            table.report_unread(at, fleet.game, place)
            continue
        column, is_fleets = meanings[at]
        text = read_cell(value, column, place, problems)
        if text is None or (is_fleets and value in DASHES and not column.key.is_text):
            continue
        node = Node(text, place)
        if not is_fleets:
            if earlier := put(ship, column, node):
                problems.append(given_twice(column, node, earlier, "Keep one of the two."))
        elif (earlier := put(fleet.head, column, node)) and not _agree(column, earlier, text):
            hint = f"A fleet has only one, and there it is {quoted(earlier.value)}."
            problems.append(given_twice(column, node, earlier, hint))
    if not ship:
        return None
    if "name" not in ship:
        hint = "Each row below the headings is one ship. Name her, or delete the row."
        place = table.grid.place(row.number, table.name_column)
        message, path = f"row {row.number} has no name", ("ships", len(fleet.ships), "name")
        problems.append(Problem(place, message, hint, code="missing-key", path=path))
        return None
    for at, (column, is_fleets) in meanings.items():
        if column.key.is_required and not is_fleets and at not in cells:
            mark_empty(ship, column, table.grid.place(row.number, at))
    return ship


def _agree(column: Column, earlier: Node, text: str) -> bool:
    """Our own words may be spelt loosely. A name or a file of the user's may not."""
    before = str(earlier.value)
    if column.key.name == "emblem" and "." in text:
        return before.casefold() == text.casefold()
    spelt = exact if column.key.name == "name" else fold
    return spelt(before) == spelt(text)
