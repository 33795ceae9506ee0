"""The usual mistakes in typing YAML, explained in the player's terms with the fixed line."""

import json
import re
from collections.abc import Callable

import yaml

from playaids.reading.nodes import Node
from playaids.reading.problems import Place, Problem, quoted
from playaids.reading.spelling import fold

_KEY_AND_VALUE = re.compile(r"\s*+(?:- +)?[\w -]++: ++(?=\S)")
_COLOUR = re.compile(r"[^:]{1,40}: ++(#(?:[0-9a-fA-F]{3}){1,2})(?!\S)")
_COMMENT = re.compile(r" #\w")
_NUMBER_SIGN = re.compile(r" #\d")
_FLOW_ITEM = re.compile(r"[^,\]}]*")
_WRONG_DASH = re.compile(r" *+([‐‑‒–—−•]) *+(?=[{\w][^:]{0,40}:)")
_APOSTROPHE = re.compile(
    r"""(?:[^'"#]{0,200}: ++| *+- ++)(?='\w)(?!'(?:[^']|'')*+' *+(?:[,}\]#]|$))"""
)
_DECIMALS = re.compile(r'[0-9]+ ?(?:[cm]m|in|inches|["″])?')
_WHOLE_PART = re.compile(r"(?<=: )[0-9]{1,9},$")
_LONGEST_FIXED = 500
"""Characters of a line that a hint repeats."""
_LINES_SEARCHED = 200


def in_quotes(value: Place) -> str:
    """The line, with quotes around the text that starts at this place."""
    start = value.column - 1
    before = value.text[max(0, start - _LONGEST_FIXED) : start]
    rest = value.text[start : start + _LONGEST_FIXED].rstrip()
    is_in_brackets = sum(map(before.count, "[{")) > sum(map(before.count, "]}"))
    text = item[0] if is_in_brackets and (item := _FLOW_ITEM.match(rest)) else rest
    space = " " if before.endswith(":") or text.startswith(" ") else ""
    inner = text.strip()
    inner = inner[1:-1] if inner.startswith("“") and inner.endswith("”") else inner
    return f"{before}{space}{json.dumps(inner, ensure_ascii=False)}{rest[len(text) :]}"


def indented(line: Place, column: int) -> str:
    """The line, moved to start in this column."""
    return " " * (column - 1) + line.text[:_LONGEST_FIXED].strip()


def _lined_up(line: Place, place_at: Callable[[int, int], Place]) -> str:
    """The line, moved to where the ones above it suggest."""
    is_item = line.text.lstrip().startswith("-")
    for number in range(line.line - 2, max(-1, line.line - _LINES_SEARCHED), -1):
        above = place_at(number, 0).text.partition(" #")[0].rstrip()
        if not above.strip() or above.startswith("#"):
            continue
        indent, key = (len(above) - len(above.lstrip(lead)) for lead in (" ", " -"))
        if above.endswith(":") and (not is_item or number == line.line - 2):
            return indented(line, key + 3)
        if not is_item or key > indent:
            return indented(line, (indent if is_item else key) + 1)
    return indented(line, 1)


def explain_syntax(error: yaml.MarkedYAMLError, place_at: Callable[[int, int], Place]) -> Problem:
    mark = error.problem_mark
    assert mark
    place = place_at(mark.line, mark.column)
    opened = error.context_mark
    start = place_at(opened.line, opened.column) if opened else place
    indent = place.text[: len(place.text) - len(place.text.lstrip())]
    if "\t" in indent:
        hint = f"Use spaces, and line it up with the keys beside it:\n{_lined_up(place, place_at)}"
        return Problem(
            place._replace(column=indent.index("\t") + 1),
            "a tab cannot indent",
            hint,
            code="tab-indent",
        )
    for number in range(place.line - 1, max(-1, place.line - _LINES_SEARCHED), -1):
        above = place_at(number, 0)
        if place.line - number <= 2 and (problem := wrong_dash(above)):
            return problem
        if (problem := _apostrophe(above)) and _is_open(problem.place, start, place):
            return problem
    opener = start.text[start.column - 1 : start.column]
    typed = _KEY_AND_VALUE.match(place.text)
    if opener == '"' and re.search("escape|hexadecimal|hexdecimal", error.problem or ""):
        hint = "Use single quotes, or write / in a path."
        return Problem(
            start,
            "inside double quotes a backslash starts a code",
            hint,
            code="backslash-in-quotes",
        )
    if opener and opener in "\"'[{" and start != place:
        hint = "Close it, and put a comma between the items of a list."
        if re.search(r" #[0-9a-fA-F]{3}", start.text):
            hint = 'A colour that starts with # needs quotes, as in "#a4232b".'
        return Problem(
            start, f"this {opener} is not closed where it should be", hint, code="not-closed"
        )
    if typed and place.column > typed.end():
        cause = "a colon" if place.text[place.column - 1 :].startswith(":") else "this character"
        hint = f"Put the text in quotes:\n{in_quotes(place._replace(column=typed.end() + 1))}"
        return Problem(
            place,
            f"{cause} has a meaning in YAML, so the text needs quotes",
            hint,
            code="needs-quotes",
        )
    if start.text.strip() and not re.search(r":(\s|$)", start.text) and start != place:
        hint = "Write a key, a colon, a space and the value, as in hull: 12"
        return Problem(
            start, "this line has no colon and space after its key", hint, code="no-colon"
        )
    hint = (
        "Keys that belong together start in the same column, and each has a colon and a space "
        "after it.\nCheck this line and the one above."
    )
    if (fixed := _lined_up(place, place_at)) != place.text.rstrip() and fixed.strip():
        hint += f" You may have meant:\n{fixed}"
    return Problem(place, "this line does not fit with those above it", hint, code="bad-indent")


def _apostrophe(line: Place) -> Problem | None:
    """Text that starts with one, as `'Tis Pity` does."""
    typed = _APOSTROPHE.match(line.text)
    if not typed:
        return None
    value = line._replace(column=typed.end() + 1)
    message = "an apostrophe at the start of a text is read as an opening quote"
    hint = f"Put the text in double quotes:\n{in_quotes(value)}"
    return Problem(value, message, hint, code="needs-quotes")


def _is_open(quote: Place, start: Place, fault: Place) -> bool:
    """Whether the parser was still in this quote, or took a later apostrophe for its end."""
    return quote == start or fault.text[: fault.column - 1].rstrip().endswith("'")


def wrong_dash(line: Place) -> Problem | None:
    """A word processor turns a list's hyphens into dashes or bullets."""
    typed = _WRONG_DASH.match(line.text)
    if not typed or line.column > typed.end(1):
        return None
    fixed = f"{line.text[: typed.start(1)]}- {line.text[typed.end() :][:_LONGEST_FIXED]}"
    return Problem(
        line._replace(column=typed.end(1)),
        f"an item of a list starts with a hyphen, -, and not with {typed[1]}",
        f"Type it again, here and on any other such line:\n{fixed}",
        code="wrong-dash",
    )


def decimal_comma(key: Place, text: str) -> Problem | None:
    """In `{hull: 12,5}` the 5 has become a key."""
    comma = key.column - 2
    if not (
        _DECIMALS.fullmatch(text) and _WHOLE_PART.search(key.text, max(0, comma - 9), comma + 1)
    ):
        return None
    before = key.text[max(0, comma - _LONGEST_FIXED) : comma]
    return Problem(
        key._replace(column=comma + 1),
        "between { and }, a comma ends the value, so it cannot be part of a number",
        f"Write a decimal with a point:\n{before}.{key.text[comma + 1 : comma + _LONGEST_FIXED]}",
        code="decimal-comma",
    )


def unquoted_colour(key: Place, value: Place) -> Problem | None:
    """A key left empty because `#` began a comment."""
    typed = _COLOUR.match(key.text, key.column - 1)
    if not typed:
        return None
    return Problem(
        key._replace(column=typed.start(1) + 1),
        "# starts a comment, so this value is not read",
        f'Put it in quotes:\n{key.text[: typed.start(1)]}"{typed[1]}"',
        code="lost-to-comment",
        value_place=value,
    )


def number_cut_off(value: Place, text: str) -> Problem | None:
    """Words under any key may go on with a number, as in `We are #1`."""
    is_numbered = _NUMBER_SIGN.match(value.text, value.column - 1 + len(text))
    is_prose = text[-1:].isalpha() and (text[0].isupper() or " " in text)
    return text_cut_short(value, text) if is_numbered and is_prose else None


def text_cut_short(value: Place, text: str) -> Problem | None:
    """Text that lost its end to a comment, as `Gunboat #2` does. A meant comment has `# `."""
    start, end = value.column - 1, value.column - 1 + len(text)
    if not (_COMMENT.match(value.text, end) and value.text.startswith(text, start)):
        return None
    return Problem(
        value._replace(column=end + 2),
        "# starts a comment, so the rest of this line is not read",
        f"If it is part of the text, use quotes:\n{in_quotes(value)}",
        "warning",
        code="lost-to-comment",
        value_place=value,
    )


def lost_to_anchor(anchor: str, value: Place) -> Problem:
    """Text that lost its first word, as `&Co ship` does. A meant anchor has an alias."""
    message = f"{quoted('&' + anchor)} is read as a YAML anchor, and will not be printed"
    hint = f"If it is part of the text, use quotes:\n{in_quotes(value)}"
    return Problem(value, message, hint, "warning", code="lost-to-anchor", value_place=value)


def given_twice(key: str, place: Place, earlier: Node) -> Problem:
    other = earlier.key_place or earlier.place
    first, second = sorted((other, place), key=lambda each: (each.line, each.column))
    message = f"{quoted(key)} is given twice, on lines {first.line} and {second.line}"
    hint = f"Line {first.line} has: {first.text[:200].strip()[:100]}\n"
    is_name = fold(key) == fold("name")
    hint += 'Start each ship of a list with "- ".' if is_name else "Keep one of the two."
    if not first.line:
        message, hint = f"{quoted(key)} is given twice", "Keep one of the two."
    return Problem(second, message, hint, code="given-twice", value_place=earlier.place)


def read_as_tag(tag: str, value: Place) -> Problem:
    shown = tag.replace("tag:yaml.org,2002:", "!!")
    if shown.startswith("!!"):
        fixed = re.sub(r"!!\S* *", "", value.text[:_LONGEST_FIXED], count=1)
        hint = f"Remove it: every value is read as typed.\n{fixed}"
    else:
        hint = f"Remove it, or put text that starts with ! in quotes:\n{in_quotes(value)}"
    return Problem(
        value, f"{quoted(shown)} is read as a YAML tag", hint, code="yaml-tag", value_place=value
    )
