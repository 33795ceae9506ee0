"""Divides a sheet into tables of pieces, and gives their cells as the spreadsheet shows them."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import isfinite
from typing import NamedTuple

from playaids.reading import limits
from playaids.reading.numbers import read_number
from playaids.reading.problems import Place, Problem, quoted
from playaids.reading.spreadsheet.cells import ERROR
from playaids.reading.spreadsheet.grids import (
    Grid,
    Row,
    Shown,
    Value,
    stored_in,
    text_of,
    too_many_rows,
)
from playaids.reading.spreadsheet.markup import with_line_breaks, with_tags
from playaids.reading.spreadsheet.rows import (
    TOTALS,
    above_headings,
    fits,
    is_ruled,
    is_totals,
    merged_across,
    no_heading,
    taken_for_totals,
)


class Cell(NamedTuple):
    """One cell, which may be empty. Each of its readings is worked out when it is asked for."""

    value: Value
    grid: Grid
    row: int
    column: int

    @property
    def text(self) -> str:
        """The text that the cell shows, under its number format."""
        return text_of(self.value)

    @property
    def live_text(self) -> str:
        """The text without its struck words, for a place that cannot show them as struck."""
        runs = self.value.runs if isinstance(self.value, Shown) else ()
        if runs and any("s" in run.tags and run.text.strip() for run in runs):
            return " ".join("".join(run.text for run in runs if "s" not in run.tags).split())
        return self.text

    @property
    def markdown(self) -> str:
        """The text with its bold, italic and struck words, and its line breaks."""
        runs = self.value.runs if isinstance(self.value, Shown) else ()
        return with_line_breaks(with_tags(runs) if runs else self.text)

    @property
    def number(self) -> Fraction | None:
        """The number in full, however the cell rounds it. Text may spell a number too."""
        stored = stored_in(self.value)
        if isinstance(stored, float) and isfinite(stored) and not self.is_error:
            return Fraction(text_of(stored))
        return read_number(self.live_text) if isinstance(stored, str) else None

    @property
    def picture(self) -> bytes | None:
        """The file of the picture that was placed on or in the cell."""
        return self.value.picture if isinstance(self.value, Shown) else None

    @property
    def place(self) -> Place:
        return self.grid.place(self.row, self.column)

    @property
    def is_error(self) -> bool:
        """Whether this is a formula that failed, or that was saved without its result."""
        return bool(ERROR.fullmatch(self.text))


class Table(NamedTuple):
    """A row of headings, and the rows below it."""

    grid: Grid
    number: int
    """The number of the row of headings."""
    headings: dict[int, str]
    rows: list[Row]

    def heading_place(self, column: int) -> Place:
        return self.grid.place(self.number, column)

    def cell(self, row: Row, column: int) -> Cell:
        return Cell(row.cells.get(column, ""), self.grid, row.number, column)

    def filled(self, column: int) -> list[Cell]:
        return [self.cell(row, column) for row in self.rows if column in row.cells]


def texts_of(row: Row) -> dict[int, str]:
    """Gives the text of each cell that has any, by its column."""
    return {at: text for at, value in sorted(row.cells.items()) if (text := text_of(value))}


def tables_of(
    grid: Grid,
    headings: Row,
    problems: list[Problem],
    is_key: Callable[[str], bool] = lambda text: False,
) -> list[Table]:
    """Sorts the rows under their headings, which may be repeated further down."""
    tables = [Table(grid, headings.number, texts_of(headings), [])]
    top = headings.number
    unheaded: set[int] = set()
    filled = {row.number for row in grid.rows}
    for row in grid.rows:
        table = tables[-1]
        if row.number == top or is_ruled(row):
            continue
        if row.number < top:
            if len(texts_of(row)) > 1 or len(table.headings) == 1:  # any other is a title
                problems.append(above_headings(grid.start_of(row), "piece"))
        elif _repeats(row, table.headings, is_key) or (
            row.number - 1 not in filled and _opens_a_table(row, table, is_key)
        ):
            headings = row
            tables.append(Table(grid, row.number, texts_of(row), []))
        elif (is_totals(row) and _has_only_sums(row)) or (
            row.number + 1 not in filled and _adds_up(row, table)
        ):
            hint = "If it is a piece, rename it, or list it in the YAML file."
            problems.append(taken_for_totals(grid.start_of(row), hint))
        elif fits(grid, headings, row, problems):
            for at in sorted(row.cells.keys() - table.headings.keys() - unheaded):
                unheaded.add(at)
                problems.append(no_heading(grid.place(row.number, at), headings))
            if not table.headings.keys().isdisjoint(row.cells):
                table.rows.append(row)
                problems += _merged_across(row, table)
    return tables


def check_length(tables: Iterable[Table], file: str) -> None:
    if sum(len(table.rows) for table in tables) > limits.SHIPS:
        raise too_many_rows(file)


def _repeats(row: Row, headings: dict[int, str], is_key: Callable[[str], bool]) -> bool:
    """Whether a row has the headings in any order, or starts as they do and has one more."""
    at, first = next(iter(headings.items()))
    words = {text_of(value).casefold() for value in row.cells.values()}
    if first.casefold() not in words:
        return False
    known = {heading.casefold() for heading in headings.values()}
    if words == known or (words < known and len(words) > 2):
        return True
    starts_alike = text_of(row.cells.get(at, "")).casefold() == first.casefold()
    return starts_alike and any(
        word in known or is_key(word) for word in words - {first.casefold()}
    )


def _opens_a_table(row: Row, table: Table, is_key: Callable[[str], bool]) -> bool:
    """Whether a row after a gap has no number, and starts as headings do or has two of them."""
    words = [text.casefold() for text in texts_of(row).values()]
    known = [heading.casefold() for heading in table.headings.values()]
    if not words or any(read_number(word) is not None for word in words):
        return False
    if words[0] in (known[0], "name", "title", "label"):
        return True
    columns = (table.filled(at) for at in row.cells)
    return sum(word in known or is_key(word) for word in words) > 1 and any(
        cells and all(cell.number is not None for cell in cells) for cells in columns
    )


def _has_only_sums(row: Row) -> bool:
    _, *others = row.cells.values()
    return all(read_number(text_of(stored_in(value))) is not None for value in others)


def _adds_up(row: Row, table: Table) -> bool:
    """Whether a row says "total" or is the only one with no label, and has its columns' sums."""
    first = min(table.headings)
    numbers = {at: table.cell(row, at).number for at in row.cells}
    is_unlabelled = None not in numbers.values() and first not in row.cells
    is_labelled = any(TOTALS.fullmatch(text_of(each)) for each in row.cells.values())
    if not (is_labelled or (is_unlabelled and all(first in each.cells for each in table.rows))):
        return False
    sums = {at: sum(cell.number or 0 for cell in table.filled(at)) for at in numbers if numbers[at]}
    return len(table.rows) > 1 and bool(sums) and all(numbers[at] == sums[at] for at in sums)


def _merged_across(row: Row, table: Table) -> Iterator[Problem]:
    for first, last in row.spans.items():
        names = [quoted(name) for at, name in table.headings.items() if first <= at <= last]
        if first in table.headings and names[1:]:
            yield merged_across(table.grid.place(row.number, first), *names[:2])
