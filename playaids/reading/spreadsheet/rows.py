"""A row's cells, gathered into the nested nodes that YAML would give."""

import re

from playaids.reading.nodes import Node, Step
from playaids.reading.problems import Place, Problem
from playaids.reading.spreadsheet.grids import Grid, Row, text_of
from playaids.reading.spreadsheet.headings import Column, dotted, known_headings

Tree = dict[Step, "Tree | Node"]

_SUMMED = "(?:point|pt|cost|count|qty|quantity|copie|fleet|ship|deck|card|counter|token|piece)s?"
TOTALS = re.compile(
    rf"(?i)(?:(?:sub|grand|{_SUMMED})?[ _-]*total|sum)e?s?(?:(?: number)?(?: of)? {_SUMMED})?[.: ]*"
)
"""A ship may still be called Total Eclipse."""
_RULED = re.compile(r"[-–—=_]+|```\w*")
_STRAY = 'A cell that contains the separator needs quotes around it, as in "12,5" or "musket, axe".'


def is_ruled(row: Row) -> bool:
    """A line drawn across the table, or the fence round one that was copied from a chat."""
    return all(_RULED.fullmatch(text_of(value)) for value in row.cells.values())


def is_totals(row: Row) -> bool:
    return bool(TOTALS.fullmatch(text_of(next(iter(row.cells.values())))))


def fits(grid: Grid, headings: Row, row: Row, problems: list[Problem]) -> bool:
    """A stray separator moves each cell after it under the wrong heading."""
    if row.width <= headings.width:
        return True
    place = grid.place(row.number, headings.width + 1)
    message = f"this row has {row.width} cells, but the row of headings has {headings.width}"
    is_spilt = max(row.cells) > headings.width
    problems.append(
        Problem(place, message, _STRAY, "error" if is_spilt else "warning", code="too-many-cells")
    )
    return not is_spilt


def put(tree: Tree, column: Column, node: Node) -> Node | None:
    """Adds a cell. If another is in its way, gives that one and adds nothing."""
    if column.key.model:
        prefix = f"{dotted(column.path)}.{'1.' if column.key.is_list else ''}"
        names = list(known_headings(column.key.model, prefix))[:2]
        advice = f"Give each of its keys a column, such as {' and '.join(names)}."
        node = node._replace(place=node.place._replace(advice=advice))
    for step, following in zip(column.path, column.path[1:], strict=False):
        inner = tree.setdefault(step, {})
        if isinstance(inner, Node) or any(type(key) is not type(following) for key in [*inner][:1]):
            return _first(inner)
        tree = inner
    if column.path[-1] in tree:
        return _first(tree[column.path[-1]])
    tree[column.path[-1]] = node
    return None


def mark_empty(tree: Tree, column: Column, place: Place) -> None:
    """So that a missing value is reported at the cell where it belongs."""
    for step in column.path[:-1]:
        inner = tree.get(step)
        if not isinstance(inner, dict):
            return
        tree = inner
    tree.setdefault(column.path[-1], Node(None, place))


def as_node(tree: Tree | Node, place: Place | None = None) -> Node:
    if isinstance(tree, Node):
        return tree
    place = place or _first(tree).place
    if any(isinstance(step, int) for step in tree):
        return Node([as_node(tree[step]) for step in sorted(tree)], place)
    return Node({str(step): as_node(inner) for step, inner in tree.items()}, place)


def given_twice(column: Column, node: Node, earlier: Node, hint: str) -> Problem:
    sheet = earlier.place.sheet
    where = earlier.place.cell + (f" of {sheet}" if sheet != node.place.sheet else "")
    return Problem(
        node.place,
        f"{dotted(column.path)} is already given in cell {where}",
        hint,
        code="given-twice",
        value_place=earlier.place,
    )


def no_heading(cell: Place, headings: Row) -> Problem:
    message = "this column has no heading, so is not read"
    hint = f"Give the column a heading in row {headings.number}, or empty it."
    return Problem(cell, message, hint, "warning", code="no-heading")


def merged_across(cell: Place, key: str, lost: str) -> Problem:
    message = f"this cell is merged across {key} and {lost}, but is only read as {key}"
    return Problem(cell, message, "Give each its own cell.", "warning", code="merged-cell")


def above_headings(row: Place, noun: str) -> Problem:
    message = "this row is above the headings, so is not read"
    hint = f"If it is a {noun}, move it below them."
    return Problem(row, message, hint, "warning", code="row-above-headings")


def taken_for_totals(row: Place, hint: str) -> Problem:
    message = "this row is taken for totals, so is not read"
    return Problem(row, message, hint, "warning", code="totals-row")


def _first(tree: Tree | Node) -> Node:
    return tree if isinstance(tree, Node) else _first(next(iter(tree.values())))
