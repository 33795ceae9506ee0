"""A file of any kind to its drafts."""

from pathlib import Path

from playaids.games.drafts import Draft, drafts
from playaids.reading.files import is_spreadsheet, read_file, read_sheets
from playaids.reading.problems import Problem
from playaids.reading.sheet_hints import for_cells


def file_drafts(file: Path, problems: list[Problem]) -> list[Draft]:
    if is_spreadsheet(file):
        from playaids.games.sheet_drafts import sheet_drafts

        return sheet_drafts(read_sheets(file, problems), problems)
    return drafts(read_file(file, problems), problems)


def in_order(problems: list[Problem]) -> list[Problem]:
    """A file's problems as they are shown: each once, from the top of each sheet down."""
    once = dict.fromkeys(for_cells(problems))
    return sorted(once, key=lambda each: (each.place.sheet, each.line, each.column))
