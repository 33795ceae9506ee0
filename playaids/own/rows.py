"""Turns a spreadsheet with a piece in each row into the nodes that a list in YAML would give."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from playaids.numerals import listed
from playaids.own.columns import Columns, guesses_warning
from playaids.own.definition import LISTS, CardSide, CounterSide, Side
from playaids.own.headings import NAME_KEYS, STAT, headings_of, is_key, is_name
from playaids.own.values import read_values
from playaids.reading.faults import Invalid
from playaids.reading.files import read_grids
from playaids.reading.nodes import Node, Step
from playaids.reading.problems import Place, Problem, has_errors, quoted
from playaids.reading.spelling import match
from playaids.reading.spreadsheet.cells import read_cell
from playaids.reading.spreadsheet.grids import Grid, Row, stored_in
from playaids.reading.spreadsheet.headings import Column, dotted
from playaids.reading.spreadsheet.rows import Tree, as_node, given_twice, put
from playaids.reading.spreadsheet.tables import Cell, Table, check_length, tables_of
from playaids.reading.values import DASHES

_SIDES: dict[str, type[Side]] = {"cards": CardSide, "counters": CounterSide}
_PRINTED_AS_SHOWN = ("values", "points", "stats")
_AFTER_VALUES = 1_000
"""A number higher than that of any `value` column."""

_Filled = list[tuple[Column, Node]]


class PieceRows(NamedTuple):
    nodes: list[Node]
    tables: list[Columns]


def piece_rows(path: Path, aid: str, problems: list[Problem]) -> PieceRows:
    """Reads the pieces of one list. It raises `FleetError` if none of the file can be read."""
    grids = _sheets_for(aid, read_grids(path, problems, partial(is_name, aid=aid)), problems)
    key = listed(map(quoted, NAME_KEYS[aid]), "or")
    hint = f"Put {key} and the other keys in a row of headings, and a piece in each row below it."
    tables = list(_tables(grids, aid, hint, problems))
    check_length(tables, str(path))
    read = [Columns(table, aid, problems) for table in tables]
    problems += guesses_warning(read)
    nodes = [
        as_node(piece, columns.table.grid.start_of(row))
        for columns in read
        for row in columns.table.rows
        if (piece := _piece(columns, row, problems))
    ]
    if not nodes and not has_errors(problems):
        problems.append(Problem(Place(str(path)), f"the file has no {aid}", hint, code="no-pieces"))
    return PieceRows(nodes, read)


def _sheets_for(aid: str, grids: list[Grid], problems: list[Problem]) -> list[Grid]:
    """One workbook may serve several lists, with a sheet named after each."""
    own = [grid for grid in grids if _list_named(grid) == aid]
    others = [grid for grid in grids if not _list_named(grid)]
    for grid in others if own else ():
        message = f"only the sheet {quoted(own[0].name)} is read for {aid}, and this one is not"
        hint = "If it has more of them, move its rows there."
        problems.append(Problem(grid.place(), message, hint, "warning", code="unread-sheet"))
    return own or others or grids


def _list_named(grid: Grid) -> str | None:
    """Some programs call a new sheet `Sheet`, which does not mean the list of sheets."""
    return None if grid.name.casefold() == "sheet" else match(grid.name, LISTS)


def _tables(grids: list[Grid], aid: str, hint: str, problems: list[Problem]) -> Iterator[Table]:
    found = [(grid, headings_of(grid, aid)) for grid in grids]
    is_read = any(headings for _, headings in found)
    for grid, headings in found:
        if headings:
            yield from tables_of(grid, headings, problems, partial(is_key, aid=aid))
        elif is_read:
            message = "there is no row of headings, so this sheet is not read"
            problems.append(Problem(grid.place(), message, hint, "warning", code="unread-sheet"))
        else:
            message = "there is no row of headings"
            problems.append(Problem(grid.place(), message, hint, code="no-headings"))


def _piece(columns: Columns, row: Row, problems: list[Problem]) -> Tree:
    """Gathers a row's cells under their keys. A row whose name is struck out gives nothing."""
    table, aid = columns.table, columns.aid
    cells = [(columns.keys[at], table.cell(row, at)) for at in row.cells if at in columns.keys]
    for column, cell in cells:
        if not cell.live_text and cell.text and dotted(column.path) in NAME_KEYS[aid]:
            message = f"{quoted(cell.text)} is struck out, so its row is left out"
            problems.append(_struck(cell, message))
            return {}
    filled = [
        (_exact_column(column, cell, aid), Node(text, cell.place))
        for column, cell in cells
        if (text := _text(column, cell, aid, problems))
    ]
    if aid == "counters":
        filled = _stats_as_values([*filled, *_gaps(columns, filled, row)])
    piece: Tree = {}
    for column, node in filled:
        if earlier := put(piece, column, node):
            problems.append(given_twice(column, node, earlier, "Keep one of the two."))
    for column, cell in cells:
        if cell.picture and not _put_picture(piece, column, cell, aid):
            message = "the picture on this cell is not printed, since there is no place for it"
            hint = "A side of a card or a counter has one picture. Delete this one or the other."
            problems.append(Problem(cell.place, message, hint, "warning", code="unread-picture"))
    return piece


def _text(column: Column, cell: Cell, aid: str, problems: list[Problem]) -> str | None:
    """Gives what a cell shows if it is printed, and its exact number if that is used."""
    is_markdown = column.key.name == "text" and aid != "overlays"
    is_figure = column.key.name in _PRINTED_AS_SHOWN and isinstance(stored_in(cell.value), float)
    if not cell.text and (column.key.is_text or is_figure):
        return None
    if cell.live_text != cell.text and not is_markdown:
        problems.append(_struck(cell, f"the struck words of {quoted(cell.text)} are left out"))
        text = read_cell(cell.live_text, column, cell.place, problems)
    elif is_figure and not cell.is_error:
        text = cell.text
    else:
        text = read_cell(cell.value, column, cell.place, problems)
    if column.key.name in ("picture", "icon") and text in DASHES:
        return None
    return cell.markdown if is_markdown else text


def _struck(cell: Cell, message: str) -> Problem:
    hint = "Delete what is struck out, or clear its formatting to have it printed."
    return Problem(cell.place, message, hint, "warning", code="struck-out")


def _exact_column(column: Column, cell: Cell, aid: str) -> Column:
    """`back` holds a back's words or its picture. One number, such as 1/2, is one value."""
    if column.path == ("back",):
        return Column(("back", _SIDES[aid].key_for(cell.live_text)), STAT)
    if column.path[-1] == "values" and isinstance(stored_in(cell.value), float):
        return column._replace(path=(*column.path, 1))
    return column


def _gaps(columns: Columns, filled: _Filled, row: Row) -> Iterator[tuple[Column, Node]]:
    """Gives a dash for each empty one of a counter's values, to keep the others in their places."""
    given = {column.path for column, _ in filled}
    begun = {path[:-1] for path in given if path[-2:-1] in (("values",), ("stats",))}
    for at, column in columns.keys.items():
        if column.path[:-1] in begun and column.path not in given:
            yield column, Node("–", columns.table.cell(row, at).place)


def _stats_as_values(filled: _Filled) -> _Filled:
    """A counter has no labels for stats, so they follow its other values."""
    stats = [(column, node) for column, node in filled if column.path[-2:-1] == ("stats",)]
    if not stats:
        return filled
    others: _Filled = []
    for column, node in filled:
        if column.path[-1] == "values":
            others += _each_value(column, node)
        elif (column, node) not in stats:
            others.append((column, node))
    for column, node in stats:
        place_in_list = _AFTER_VALUES + node.place.column
        others.append((Column((*column.path[:-2], "values", place_in_list), STAT), node))
    return others


def _each_value(column: Column, node: Node) -> _Filled:
    """Splits a cell such as `4-6`. A faulty one stays whole, and is reported when it is read."""
    with suppress(Invalid):
        return [
            (column._replace(path=(*column.path, number)), node._replace(value=value))
            for number, value in enumerate(read_values(node.value))
        ]
    return [(column, node)]


def _put_picture(piece: Tree, column: Column, cell: Cell, aid: str) -> bool:
    """Makes the picture on a cell the picture of that cell's side, if the side has none."""
    side: tuple[Step, ...] = ("back",) if column.path[0] == "back" else ()
    key = "icon" if column.key.name == "icon" else "picture"
    name = str(cell.place._replace(file=PurePath(cell.grid.file).name))
    node = Node(name, cell.place, picture=cell.picture)
    return aid in _SIDES and not put(piece, Column((*side, key), STAT), node)
