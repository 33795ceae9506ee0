"""Decides what each column of a table of pieces is for."""

import re
from collections.abc import Iterator

from playaids.drawing.photo import SUFFIXES
from playaids.numerals import listed
from playaids.own.definition import LISTS
from playaids.own.headings import NAME_KEYS, STAT, USUAL_HEADINGS, is_notes, key_column
from playaids.reading.problems import Problem, quoted
from playaids.reading.spelling import fold, match
from playaids.reading.spreadsheet.headings import Column, dotted, meant, other_word
from playaids.reading.spreadsheet.tables import Cell, Table
from playaids.reading.values import DASHES

_BACK = re.compile(r"back[\W_]+(.*)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2}")
_LARGEST_AMOUNT = 50
"""A larger `Amount` is money or points, and not a number of copies."""


class Columns:
    """The meaning of a table's columns, and an account of those that had to be guessed."""

    def __init__(self, table: Table, aid: str, problems: list[Problem]) -> None:
        self.table, self.aid = table, aid
        found = {at: key_column(heading, aid) for at, heading in table.headings.items()}
        self.keys = {at: column for at, column in found.items() if column}
        self.guesses: dict[int, str] = {}
        """What was done with each column whose heading is no key, as the warning says it."""
        filled = {at: table.filled(at) for at in table.headings if at not in self.keys}
        self._others = {at: cells for at, cells in filled.items() if cells}
        self._leave_out_notes()
        self._take_usual_headings()
        if aid in ("cards", "counters"):
            self._take_pictures()
            self._take_name()
        for at in self._others:
            problems += self._other_problems(at)
            if aid == "cards":
                self.keys[at] = Column(("stats", table.headings[at]), STAT)

    def _leave_out_notes(self) -> None:
        for at in list(self._others):
            if is_notes(self.table.headings[at]):
                self._leave_out(at, "as your own notes")

    def _take_usual_headings(self) -> None:
        for key, words in USUAL_HEADINGS[self.aid].items():
            for side in ("", "back "):
                for word in words:
                    for at, cells in list(self._others.items()):
                        is_usual = fold(self.table.headings[at]) == fold(side + word)
                        if is_usual and _suits(cells, key, word):
                            self._take(at, side + key)

    def _take_pictures(self) -> None:
        """Takes a column of pictures, whatever its heading. Their file names are never stats."""
        for at, cells in list(self._others.items()):
            if _suits(cells, "picture"):
                heading = self.table.headings[at].casefold()
                side = "back " if re.search(r"\bback(?!ground)|back$", heading) else ""
                if not self._take(at, side + ("icon" if "icon" in heading else "picture")):
                    self._leave_out(at, "since the pieces have their picture already")

    def _take_name(self) -> None:
        """Takes a first column such as `Spell name` for the name."""
        at, heading = next(iter(self.table.headings.items()))
        if at in self._others and heading.casefold().endswith((" name", "_name")):
            self._take(at, NAME_KEYS[self.aid][0])

    def _take(self, at: int, key: str) -> bool:
        """Reads a column as a key, unless another column has that key."""
        column, heading = key_column(key, self.aid), self.table.headings[at]
        taken = {dotted(other.path) for other in self.keys.values()}
        if self.aid == "counters":  # a counter has room for an icon or a picture, but not both
            taken |= {each.replace("icon", "picture") for each in taken}
            taken |= {each.replace("picture", "icon") for each in taken}
        if column is None or dotted(column.path) in taken:
            return False
        self.keys[at] = column
        del self._others[at]
        if fold(heading) != fold("name"):
            self.guesses[at] = f"{quoted(heading)} is read as {key}"
        return True

    def _leave_out(self, at: int, reason: str) -> None:
        del self._others[at]
        self.guesses[at] = f"{quoted(self.table.headings[at])} is left out {reason}"

    def _other_problems(self, at: int) -> Iterator[Problem]:
        """Any other column is a stat on a card, and is not read for other pieces."""
        heading, place = self.table.headings[at], self.table.heading_place(at)
        model, of_back = LISTS[self.aid], _BACK.fullmatch(heading)
        hint = other_word(of_back[1] if of_back else heading, model) or meant(heading, model)
        if match(heading, USUAL_HEADINGS[self.aid].get("picture", ())):
            hint = "For pictures, give each file's whole name, such as wolf.png."
        if self.aid == "cards":
            if hint:
                message = f"{quoted(heading)} is not one of a card's keys, so is printed as a stat"
                hint = f"{hint} {stat_hint(heading)}"
                yield Problem(place, message, hint, "warning", code="taken-as-stat")
            return
        message = f"{self.aid} have no key called {quoted(heading)}"
        if fix := meant(heading, model):
            yield Problem(place, message, fix, code="unknown-key")
            return
        hint = hint or f"Their keys are {listed(model.known_keys().values())}."
        if self.aid == "counters":
            hint = f"{hint} {stat_hint(heading)}"
        message = f"{message}, so this column is not read"
        yield Problem(place, message, hint, "warning", code="unread-column")


def stat_hint(heading: str) -> str:
    return f"If it is a stat, head the column {quoted(f'stat: {heading}')}."


def guesses_warning(tables: list[Columns]) -> Iterator[Problem]:
    """Says once for a whole file which column was taken for what."""
    guesses = [(each.table, *guess) for each in tables for guess in sorted(each.guesses.items())]
    if guesses:
        table, at, _ = guesses[0]
        message = "; ".join(dict.fromkeys(text for _, _, text in guesses))
        hint = "To confirm this, use each key as its heading, and delete what is left out."
        if tables[0].aid in ("cards", "counters"):
            hint = f"{hint}\n{stat_hint(table.headings[at])}"
        yield Problem(table.heading_place(at), message, hint, "warning", code="guessed-columns")


def _suits(cells: list[Cell], key: str, word: str = "") -> bool:
    """Whether a column holds what a key takes. `Effect` may be +1, and `Amount` may be D6."""
    cells = [cell for cell in cells if cell.text not in DASHES]
    if key == "picture":
        return 2 * sum(map(_is_picture, cells)) > len(cells)
    if key == "text":
        return any(_WORD.search(cell.text) for cell in cells)
    if word == "amount":
        return all(cell.number in range(_LARGEST_AMOUNT + 1) for cell in cells)
    return key != "count" or any(cell.number is not None for cell in cells)


def _is_picture(cell: Cell) -> bool:
    return cell.text.lower().endswith(tuple(SUFFIXES)) if cell.text else bool(cell.picture)
