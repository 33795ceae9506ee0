"""Finds the row of headings in a list of pieces, and knows the words that people use in it."""

import re

from playaids.own.definition import LISTS
from playaids.own.entries import OVERLAY_KINDS
from playaids.reading.definition import Key
from playaids.reading.faults import Invalid
from playaids.reading.spelling import exact, fold, match
from playaids.reading.spreadsheet.grids import Grid, Row
from playaids.reading.spreadsheet.headings import Column, read_heading, without_unit
from playaids.reading.spreadsheet.tables import texts_of

NAME_KEYS = {
    "cards": ("title",),
    "counters": ("label",),
    "overlays": OVERLAY_KINDS,
    "sheets": ("file", "title"),
}
"""The keys that name a piece, for each list."""

STAT = Key("stats", None, is_list=False, is_text=True, is_required=False)

_COUNT = (
    "qty",
    "quantity",
    "copies",
    "number of copies",
    "no. of copies",
    "how many",
    "amount",
    "card count",
    "card qty",
    "number of cards",
    "duplicates",
    "duplication",
)
_TEXT = (
    "rules text",
    "card text",
    "effect text",
    "ability text",
    "body text",
    "rules",
    "effect",
    "card effect",
    "body",
    "description",
    "card description",
    "desc",
)
_PICTURE = ("image", "art", "artwork", "illustration", "photo", "portrait", "img")
USUAL_HEADINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "cards": {
        "title": ("name", "card name", "card title", "card"),
        "count": _COUNT,
        "text": _TEXT,
        "kind": ("type", "card type"),
        "picture": _PICTURE,
    },
    "counters": {
        "label": ("name", "counter name", "token name", "unit name", "title", "counter", "token"),
        "count": _COUNT,
        "picture": _PICTURE,
    },
    "overlays": {"count": _COUNT},
    "sheets": {"title": ("name",), "count": _COUNT},
}
"""Other headings for a key, with the best first."""

_ROWS_SEARCHED = 30
_NAMED = re.compile(
    r"(back\W*)?(stat|band)s?\s*(?:[.:]\s*(?=\D)|(?<=stat)\s*:\s*)(.+)", re.IGNORECASE | re.DOTALL
)
_NOTES = re.compile(
    r"(?:(?:design(?:er)?|dev(?:eloper)?|author|editor|art(?:ist)?|playtest(?:ing|er)?|balance"
    r"|internal|private|my)['’s]*[\W_]*)?(?:note|comment|remark)s?\W*|to[\W_]?dos?\W*",
    re.IGNORECASE,
)
_NOTES_SHEETS = ("read me", "about", "info", "instructions", "help", "changelog", "credits")


def key_column(heading: str, aid: str) -> Column | None:
    """Gives the key that a heading spells, if any. A stat or a band keeps its typed name."""
    if named := _NAMED.fullmatch(heading):
        back, kind, name = named.groups("")
        if kind.lower() == "stat" and aid in ("cards", "counters"):
            return Column(("back", "stats", name) if back else ("stats", name), STAT)
        holder = key_column(f"{back}{kind}", aid)
        name, unit = without_unit(name)
        return holder and holder._replace(path=(*holder.path, name), unit=unit)
    try:
        return read_heading(heading, LISTS[aid])
    except Invalid:
        return None


def is_name(heading: str, aid: str) -> bool:
    """Whether a column with this heading names the pieces."""
    usual = USUAL_HEADINGS[aid].get(NAME_KEYS[aid][-1], ())
    if len(heading) >= 24:
        return False
    return exact(heading) in usual or bool(match(heading, ("name", *NAME_KEYS[aid])))


def is_key(heading: str, aid: str) -> bool:
    usual = (word for words in USUAL_HEADINGS[aid].values() for word in words)
    return bool(key_column(heading, aid)) or exact(heading) in usual


def is_notes(heading: str) -> bool:
    return bool(_NOTES.fullmatch(heading))


def headings_of(grid: Grid, aid: str) -> Row | None:
    """Finds the first row that has two keys, or that names the pieces and is no title.

    Failing that, one key is enough, unless the sheet's name says that it has notes.
    """
    rows, single = grid.rows[:_ROWS_SEARCHED], None
    has_notes = is_notes(grid.name) or match(grid.name, _NOTES_SHEETS)
    for row, below in zip(rows, [*rows[1:], *rows[-1:]], strict=True):
        texts = texts_of(row).values()
        keys = _keys_in(row, aid)
        if keys > 1:
            return row
        if not keys or has_notes:
            continue
        if any(is_name(text, aid) for text in texts) and len(texts) >= max(2, len(below.cells)):
            return row
        if single is None or 1 == len(single.cells) < len(row.cells):
            single = row
    return single


def likely_list(grid: Grid) -> str | None:
    """Gives the list that a table suits best, if it has a heading that only pieces have."""
    keys = {}
    for aid in LISTS:
        if row := headings_of(grid, aid):
            words = set(map(fold, texts_of(row).values()))
            if words & set(map(fold, (*NAME_KEYS[aid], "text", "card name"))):
                keys[aid] = _keys_in(row, aid)
    return max(keys, key=keys.__getitem__, default=None)


def _keys_in(row: Row, aid: str) -> int:
    """Counts the keys in a row. All the headings that could name a piece count as one."""
    texts = texts_of(row).values()
    others = sum(1 for text in texts if key_column(text, aid) and not is_name(text, aid))
    return others + any(is_name(text, aid) for text in texts)
