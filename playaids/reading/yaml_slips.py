"""The usual slips in typing YAML, explained in the player's terms with the mended line."""

import json
import re
from collections.abc import Callable

import yaml
from yaml.reader import ReaderError

from playaids.reading.problems import Place, Problem

_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)?[\w ]+: +)(\S.*?)\s*$")


def explain_unreadable(error: ReaderError, file: str) -> Problem:
    hint = 'Save it again as plain text: in Notepad, choose Save As and the encoding "UTF-8".'
    if error.encoding == "unicode":
        message = f"character {error.position + 1} is the control code U+{error.character:04X}"
        return Problem(Place(file), message, f"Delete it. If you cannot see it: {hint}")
    return Problem(Place(file), f"this is not UTF-8 or UTF-16 text, at byte {error.position}", hint)


def explain_syntax(error: yaml.MarkedYAMLError, place_at: Callable[[int, int], Place]) -> Problem:
    mark = error.problem_mark
    assert mark
    place = place_at(mark.line, mark.column)
    opened = error.context_mark
    start = place_at(opened.line, opened.column) if opened else place
    indent = place.text[: len(place.text) - len(place.text.lstrip())]
    if "\t" in indent:
        mended = place.text.replace("\t", "  ")
        hint = f"Use spaces, and line it up with the keys beside it:\n{mended}"
        return Problem(place._replace(column=indent.index("\t") + 1), "a tab cannot indent", hint)
    opener = start.text[start.column - 1 : start.column]
    typed = _KEY_AND_VALUE.match(place.text)
    if opener == '"' and re.search("escape|hexadecimal|hexdecimal", error.problem or ""):
        hint = "Use single quotes, or write / in a path."
        return Problem(start, "inside double quotes a backslash starts a code", hint)
    if opener and opener in "\"'[{" and start != place:
        hint = "Close it, and put a comma between the items of a list."
        return Problem(start, f"this {opener} is not closed where it should be", hint)
    if typed and place.column > len(typed[1]):
        cause = "a colon" if place.text[place.column - 1 :].startswith(":") else "this character"
        hint = f"Put the text in quotes:\n{typed[1]}{json.dumps(typed[2], ensure_ascii=False)}"
        return Problem(place, f"{cause} has a meaning in YAML, so the text needs quotes", hint)
    if start.text.strip() and not re.search(r":(\s|$)", start.text) and start != place:
        hint = "Write a key, a colon, a space and the value, as in hull: 12"
        return Problem(start, "this line has no colon and space after its key", hint)
    hint = (
        "Keys that belong together start in the same column, and each has a colon and a space "
        "after it.\nCheck this line and the one above."
    )
    return Problem(place, "this line does not fit with those above it", hint)


def unquoted_colour(key: Place) -> Problem | None:
    """A key left empty because `#` began a comment."""
    typed = re.match(r"(.*?: +)(#(?:[0-9a-fA-F]{3}){1,2})(?:\s|$)", key.text)
    if not typed:
        return None
    return Problem(
        key._replace(column=len(typed[1]) + 1),
        "# starts a comment, so this value is not read",
        f'Put it in quotes:\n{typed[1]}"{typed[2]}"',
    )


def text_cut_short(value: Place, text: str) -> Problem | None:
    """Text that lost its end to a comment, as `Gunboat #2` does. A meant comment has `# `."""
    before, rest = value.text[: value.column - 1], value.text[value.column - 1 :]
    typed = re.match(rf"{re.escape(text)} (#\w)", rest)
    if not typed:
        return None
    mended = f"{before}{' ' * (not text)}{json.dumps(rest.strip(), ensure_ascii=False)}"
    return Problem(
        value._replace(column=value.column + typed.start(1)),
        "# starts a comment, so the rest of this line is not read",
        f"If it is part of the text, use quotes:\n{mended}",
        "warning",
    )


def no_break_indent(key: Place) -> Problem:
    """Text that was copied from a web page or an email."""
    mended = key.text.replace("\u00a0", " ")
    hint = f"Type the indent of each line again, with ordinary spaces:\n{mended}"
    return Problem(key, "a no-break space cannot indent", hint)
