"""What the headings of a table mean in a game."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from playaids.game_finder import game_named, working_games
from playaids.games import DEFAULT_GAME
from playaids.games.game import AnyGame
from playaids.loading.drafts import ship_count
from playaids.numerals import listed
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.problems import Place, Problem, quoted
from playaids.reading.spelling import fold, match, nearest
from playaids.reading.spreadsheet.grids import Grid, Row, Value, text_of
from playaids.reading.spreadsheet.headings import (
    Column,
    dotted,
    is_name_heading,
    known_headings,
    meant,
    other_word,
    read_heading,
    required_keys,
    without_unit,
)
from playaids.reading.spreadsheet.rows import merged_across, no_heading

_UNIT = re.compile(r'[(\[].{0,12}[)\]]|[cm]?m|in|inch(?:es)?|"|units?|-', re.IGNORECASE)
_METRIC = re.compile(r"(?i)^[cm]m$|[(\[](?:in )?[cm]m[)\]]$")
_USUAL_WORDS = {
    **dict.fromkeys(("qty", "quantity", "count", "amount", "how many"), "copies"),
    **dict.fromkeys(("pts", "cost", "value"), "points"),
}
_OF_THE_FLEET = {fold("fleet name"): "fleet", fold("fleet notes"): "notes"}
_MOST_NAMED = 8


class Meaning(NamedTuple):
    column: Column
    is_fleets: bool


def meaning(heading: str, game_name: str) -> Meaning | Invalid | None:
    game = game_named(game_name)
    return _meaning(heading, game.ship_definition, game.fleet_definition)


@lru_cache(maxsize=4096)
def _meaning(
    heading: str, ship: type[Definition], fleet: type[Definition]
) -> Meaning | Invalid | None:
    try:
        if column := read_heading(heading, ship):
            return Meaning(column, is_fleets=False)
    except Invalid as fault:
        return fault
    heading = _OF_THE_FLEET.get(fold(heading), heading)
    column = read_heading(heading, fleet, in_full=True)
    return Meaning(column, is_fleets=True) if column and column.path[0] != "ships" else None


def fleet_key(heading: str) -> str | None:
    """A key that every game's fleet has, such as `game` itself."""
    found = meaning(heading, DEFAULT_GAME)
    if isinstance(found, Meaning) and found.is_fleets and found.column.key.is_text:
        return str(found.column.path[0]) if len(found.column.path) == 1 else None
    return None


def is_headings(row: Row, packs: Sequence[str] = ()) -> bool:
    """A heading for the name, and one more that some game knows, or one of these packs."""
    if not any(map(is_name_heading, row.cells.values())):
        return False
    others = [text_of(value) for value in row.cells.values() if not is_name_heading(value)]
    games = chain(packs, (name for name, _ in working_games()))
    return any(meaning(heading, game) for game in games for heading in others)


def unknown_headings(grid: Grid, game_name: str) -> Problem | None:
    """For a row that has a heading for the name, and beside it only words of the user's own."""
    for row in grid.rows:
        own = {at: text_of(value) for at, value in row.cells.items() if not is_name_heading(value)}
        if 0 < len(own) < len(row.cells):
            game, words = game_named(game_name), list(own.values())[:_MOST_NAMED]
            hints = [f"{quoted(word)}: {hint}" for word in words if (hint := _guess(word, game))]
            headings = dict.fromkeys(known_headings(game.ship_definition))
            plain = (name for name in headings if "." not in name)
            return Problem(
                grid.place(row.number, min(own)),
                f"{game.title} has no key called {listed(map(quoted, words), 'or')}",
                "\n".join([*hints, f"The headings to choose from are {listed(plain)}."]),
                code="unknown-key",
            )
    return None


def _guess(heading: str, game: AnyGame) -> str | None:
    ship = game.ship_definition
    if hint := other_word(heading, ship) or other_word(heading, game.fleet_definition):
        return hint
    word = match(heading, _USUAL_WORDS)
    key = _USUAL_WORDS[word] if word else nearest(heading, known_headings(ship))
    return f'Did you mean "{key}"?' if key and (word or len(heading) > 3) else None


class Table:
    """A row of headings. A heading is only at fault once a ship has a value under it."""

    def __init__(self, grid: Grid, row: Row, problems: list[Problem]) -> None:
        self.grid, self.row, self.problems = grid, row, problems
        self.headings = {column: text_of(value) for column, value in row.cells.items()}
        self.fleet_keys = {
            key: column for column, text in self.headings.items() if (key := fleet_key(text))
        }
        self.name_column = next(at for at, text in self.headings.items() if is_name_heading(text))
        copies = (at for at, text in self.headings.items() if fold(text) == fold("copies"))
        self._copies_column = next(copies, 0)
        self._meanings: dict[str, dict[int, Meaning]] = {}
        self._reported: set[tuple[int, str]] = set()

    def ships_in(self, row: Row) -> int:
        """Read ahead of the rest, so that a file of too many is refused at once."""
        if self.name_column not in row.cells:
            return 0
        return ship_count(text_of(row.cells.get(self._copies_column, "")))

    def is_units(self, row: Row) -> bool:
        is_first = row.number == self.row.number + 1
        return is_first and all(_UNIT.fullmatch(text_of(value)) for value in row.cells.values())

    def units_above(self, row: Row) -> Iterator[Problem]:
        """A unit such as `(cm)` above a heading that has none would be missed."""
        for at, value in row.cells.items() if row.number == self.row.number - 1 else ():
            is_text = at == self.name_column or at in self.fleet_keys.values()
            heading = "" if is_text else self.headings.get(at, "")
            if heading and _METRIC.search(text_of(value)) and not without_unit(heading)[1]:
                message = f"{quoted(text_of(value))} is above the headings, where no unit is read"
                hint = f"Put the unit in the heading, as in {heading} (cm), and delete it here."
                yield Problem(self.grid.place(row.number, at), message, hint, code="units-row")

    def meanings(self, game: str) -> dict[int, Meaning]:
        if game not in self._meanings:
            found = {column: meaning(text, game) for column, text in self.headings.items()}
            self._meanings[game] = {at: m for at, m in found.items() if isinstance(m, Meaning)}
        return self._meanings[game]

    def lacks(self, game: str) -> set[str]:
        given = {each.column.path[0] for each in self.meanings(game).values()}
        return required_keys(game_named(game).ship_definition) - given

    def likely_game(self) -> str | None:
        """The game that these headings belong to, where that is plainly not the default."""
        if self.lacks(DEFAULT_GAME):
            best = max(dict(working_games()), key=lambda game: len(self.meanings(game)))
            if best != DEFAULT_GAME and not self.lacks(best):
                return best
        return None

    def cells(self, row: Row, game: str) -> dict[int, Value]:
        """A cell that is merged across the parts of one key, as port and starboard, fills each."""
        cells, meanings = dict(row.cells), self.meanings(game)
        for first in row.spans.keys() & meanings.keys():
            own = meanings[first].column
            for at, (other, _) in meanings.items():
                if not first < at <= row.spans[first] or at in cells:
                    continue
                is_part = len(own.path) > 1 and own.path[:-1] == other.path[:-1]
                if is_part and own.key.is_text == other.key.is_text:
                    cells[at] = cells[first]
                    continue
                place = self.grid.place(row.number, first)
                self.problems.append(merged_across(place, dotted(own.path), dotted(other.path)))
        return cells

    def report_unread(self, column: int, game: str, cell: Place) -> None:
        if (column, game) not in self._reported:
            self._reported.add((column, game))
            self.problems.append(self._unread(column, game, cell))

    def _unread(self, column: int, game_name: str, cell: Place) -> Problem:
        if column not in self.headings:
            return no_heading(cell, self.row)
        heading, place = self.headings[column], self.grid.place(self.row.number, column)
        if isinstance(fault := meaning(heading, game_name), Invalid):
            return Problem(place, fault.message, fault.hint, code=fault.code)
        game = game_named(game_name)
        message = f"{game.title} has no key called {quoted(heading)}"
        if fix := meant(heading, game.ship_definition) or meant(heading, game.fleet_definition):
            return Problem(place, message, fix, code="unknown-key")
        hint = _guess(heading, game) or 'To print it, head the column "notes".'
        return Problem(
            place, f"{message}, so this column is not read", hint, "warning", code="unread-column"
        )
