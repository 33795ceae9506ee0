"""The kinds of value that the keys of layouts and packs take."""

import re
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationInfo

from playaids.parts.formulas import Each, Formula, Formulas, Typed
from playaids.reading.faults import Invalid
from playaids.reading.nodes import Node
from playaids.reading.problems import Place, quoted
from playaids.reading.schema_fields import TEXT, Parsed
from playaids.reading.typed_values import Number
from playaids.reading.values import read_text, scalar, without_breaks
from playaids.wording.paragraphs import has_words
from playaids.wording.values import Word, constant, is_number, marked

LONGEST_TEXT = 10_000
_LOOP = re.compile(r"([^\W\d]\w*)\s+in\s+(.*)", re.DOTALL)


def with_places(node: Node, is_own: bool = False) -> Node:
    """Makes every key and value `Typed`, so that it still has its place after validation."""
    if isinstance(node.value, list):
        return node._replace(value=[with_places(item, is_own) for item in node.value])
    if isinstance(node.value, dict):
        pairs = node.value.items()
        keys = {_typed(key, item.key_place or item.place, is_own): item for key, item in pairs}
        return node._replace(value={key: with_places(item, is_own) for key, item in keys.items()})
    return node._replace(
        value=None if node.value is None else _typed(node.value, node.place, is_own)
    )


def _typed(text: str, place: Place, is_own: bool = False) -> str:
    typed = Typed(text)
    typed.place, typed.is_own, typed.number = place, is_own, getattr(text, "number", None)
    return typed


def read_table(value: Any) -> Any:
    """Reads a table for formulas, with numbers, lengths, yes and no in place of their text."""
    if isinstance(value, list):
        return [read_table(item) for item in value]
    if not isinstance(value, dict):
        found = constant(read_text(scalar(value), LONGEST_TEXT))
        if isinstance(found, Word) and isinstance(value, Typed) and value.is_own:
            return marked(without_breaks(found), str(found), Node(value, value.place))
        if is_number(found) and (full := getattr(value, "number", None)) and full != found:
            return Number(full).spelt(str(value))
        return found
    # Keys such as 6/12 and 12/24 are the same number, so they stay apart only as words.
    uses = Counter(map(read_table, value))
    table = {}
    for text, item in value.items():
        key = read_table(text)
        table[key if uses[key] == 1 else Word(text)] = read_table(item)
    return table


def _source(value: Any) -> tuple[str, Place]:
    """Gives a formula's text, even if YAML has read it as a list or a table."""
    if isinstance(value, dict) and value:
        pairs = ((read_table(key), _item(item or key)[0]) for key, item in value.items())
        entries = (
            f"{str(key)!r}: {item}" if isinstance(key, str) else f"{Fraction(key)}: {item}"
            for key, item in pairs
        )
        return f"{{{', '.join(entries)} }}", next(iter(value)).place
    if isinstance(value, list):
        items = [_item(item) for item in value if item is not None]
        if not items:
            raise Invalid("is an empty list", "Leave the key out.", code="empty-name")
        return f"[{', '.join(source.removeprefix('=') for source, _ in items)}]", items[0][1]
    return read_text(scalar(value), LONGEST_TEXT), value.place


def _item(value: Any) -> tuple[str, Place]:
    """Gives the text of a list's item, with the quotes that YAML took off it."""
    source, place = _source(value)
    has_quotes = isinstance(value, Typed) and place.text[place.column - 1 : place.column] in (
        "'",
        '"',
    )
    return repr(source) if has_quotes and re.fullmatch(r"\w[\w' -]*\+?", source) else source, place


def read_formula(value: Any, formulas: Formulas) -> Formula:
    return formulas.formula(*_source(value))


def read_words(value: Any, formulas: Formulas) -> Formula:
    place = value.place if isinstance(value, Typed) else Place("")
    return formulas.text(read_text(scalar(value), LONGEST_TEXT), place)


def read_printed(value: Any, formulas: Formulas) -> Formula:
    text = read_words(value, formulas)
    if text.is_text and has_words(text.source) and not getattr(value, "is_own", False):
        formulas.printed[text] = {}
    return text


def read_printed_value(value: Any, formulas: Formulas) -> Formula:
    formulas.values.add(text := read_printed(value, formulas))
    return text


def read_loops(value: Any, formulas: Formulas) -> tuple[Each, ...]:
    loops = []
    for item in value if isinstance(value, list) else [value]:
        source, place = _source(item) if item else ("", Place(""))
        if source.isidentifier():
            loops.append(Each("", formulas.formula(source, place)))
        elif loop := _LOOP.fullmatch(source):
            formulas.loop_names.add(loop[1])
            loops.append(Each(loop[1], formulas.formula(loop[2], place)))
        else:
            hint = 'Give a name, "in" and a list, as in: gun in guns'
            raise Invalid(f"cannot be {quoted(source)}", hint, code="formula-syntax")
    return tuple(loops)


def read_value(value: Any, formulas: Formulas) -> Any:
    """Reads a constant, or a formula if the value starts with `=`."""
    is_formula = isinstance(value, Typed) and value.startswith("=")
    return read_formula(value, formulas) if is_formula else read_table(value)


def read_values(value: Any, formulas: Formulas) -> Any:
    """Reads a value, a list or a table, in which any value may be a formula or hold some."""
    if isinstance(value, list):
        return [read_values(each, formulas) for each in value]
    if isinstance(value, dict):
        return {read_table(key): read_values(each, formulas) for key, each in value.items()}
    is_computed = value and (value.startswith("=") or re.search(r"\{[{%]", value))
    return read_printed(value, formulas) if is_computed else read_table(value) if value else ""


def _with_formulas(read: Callable[[Any, Formulas], Any]) -> Parsed:
    def parse(value: Any, info: ValidationInfo) -> Any:
        assert isinstance(info.context, Formulas)
        return read(value, info.context)

    return Parsed(parse, TEXT, takes_context=True)


def alone(key: str) -> BeforeValidator:
    """Lets the value of this key stand in place of a set of keys."""
    return BeforeValidator(lambda typed: typed if isinstance(typed, dict) else {key: typed})


def _empty_text(typed: Any) -> Any:
    return _typed("''", typed.place) if typed == "" else typed


EMPTY_TEXT = BeforeValidator(_empty_text)
"""For a formula that is only `""`, whose quotes YAML has taken."""


FormulaField = Annotated[Formula, _with_formulas(read_formula)]
Words = Annotated[Formula, _with_formulas(read_printed)]
PrintedValue = Annotated[Formula, _with_formulas(read_printed_value)]
Untranslated = Annotated[Formula, _with_formulas(read_words)]
Loops = Annotated[tuple[Each, ...], _with_formulas(read_loops)]
Value = Annotated[Any, _with_formulas(read_value)]
Values = Annotated[Any, _with_formulas(read_values)]
Constant = Annotated[Any, Parsed(read_table, TEXT)]
AsTyped = Annotated[Any, Parsed(lambda value: value, TEXT)]
