"""From a column's heading to the key that it stands for, found in a definition's own models."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from playaids.numerals import listed
from playaids.reading import limits
from playaids.reading.definition import Definition, Key, keys_of
from playaids.reading.faults import Invalid
from playaids.reading.nodes import Step
from playaids.reading.problems import quoted
from playaids.reading.spelling import fold, match, nearest

_LONGEST = 80
_GAP = " ._-‐–/:[]#"
_UNIT = re.compile(
    r'(?i)(.+?) ?(?:[(\[] ?(cm|mm|in|inch|inches|"|″) ?[)\]]|[ _](?:in )?(cm|mm|inches))'
)
_INDEX = re.compile(r"([0-9]+)(.*)")
_WORDS = re.compile(r"\w[\w '’-]*")
_NAME_HEADINGS = frozenset(map(fold, ("name", "ship", "ship name", "ship's name")))


class Column(NamedTuple):
    path: tuple[Step, ...]
    """A list's items have the numbers that were typed, which need not run on."""
    key: Key
    unit: str = ""


def is_name_heading(text: object) -> bool:
    return isinstance(text, str) and len(text) < 24 and fold(_tidy(text)) in _NAME_HEADINGS


def read_heading(heading: str, model: type[Definition], in_full: bool = False) -> Column | None:
    """None if the model has no such key. Raises `Invalid` if it has several.

    Unless `in_full`, a nested key may stand alone, or before the key that holds it.
    """
    text = _tidy(heading[: 10 * _LONGEST])
    if len(text) > _LONGEST:
        return None
    text, unit = without_unit(text)
    if not in_full and is_name_heading(text):
        text = "name"
    found = _within(text, model)
    if found is None and not in_full:
        several = list(_shortened(text, model))
        if len(several) > 1:
            choices = listed((f'"{dotted(each.path)}"' for each in several), "or")
            message = f"the heading {quoted(heading)} could mean more than one key"
            raise Invalid(message, f"Write {choices}.", code="ambiguous-heading")
        found = several[0] if several else None
    return found and found._replace(unit=unit)


def without_unit(heading: str) -> tuple[str, str]:
    """Splits `hull (cm)` into its name and its unit, which may be empty."""
    typed = _UNIT.fullmatch(heading[: 10 * _LONGEST])
    return (typed[1], typed[2] or typed[3]) if typed else (heading, "")


def other_word(heading: str, model: type[Definition]) -> str | None:
    """A hint, if people use this word for one of the keys. It may still be the user's own."""
    word = _tidy(heading[:_LONGEST])
    inner = (key.model for key in keys_of(model).values() if key.model and not key.is_list)
    for each in (model, *inner):
        if found := match(word, each.mistaken_keys):
            return each.mistaken_keys[found]
    return None


def meant(heading: str, model: type[Definition]) -> str | None:
    """A hint, if this unknown heading is a misspelt key and not a column of the user's own.

    `No` is not `notes`, `Paint` is not `print`, and `Commander` is not `command`.
    """
    text = _tidy(heading[:_LONGEST])[:_LONGEST]
    names = list(known_headings(model))
    by_fold = {fold(name): name for name in names}
    as_long = [name for name in by_fold if abs(len(name) - len(fold(text))) < 2]
    if close := get_close_matches(fold(text), as_long, n=1, cutoff=0.81):
        return f'Did you mean "{by_fold[close[0]]}"?'
    first = re.split(r"[.(\[]", text)[0]
    if first != text and fold(first) in by_fold:
        return f'Did you mean "{nearest(text, names) or by_fold[fold(first)]}"?'
    return None


def known_headings(model: type[Definition], prefix: str = "") -> Iterator[str]:
    for key in keys_of(model).values():
        yield prefix + key.name
        if key.model:
            index = "1." if key.is_list else ""
            yield from known_headings(key.model, f"{prefix}{key.name}.{index}")
            if not key.is_list and not prefix:
                yield from key.model.known_keys().values()


def required_keys(model: type[Definition]) -> set[str]:
    return {key.name for key in keys_of(model).values() if key.is_required}


def dotted(path: tuple[Step, ...]) -> str:
    return ".".join(map(str, path))


def _tidy(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text.replace("″", '"')).casefold()
    return " ".join(re.sub("[\u00ad\u200b\ufeff]", "", plain).split()).strip(" .:?*")


def _within(text: str, model: type[Definition]) -> Column | None:
    """The longest key that the text starts with, and what the rest names inside that."""
    keys = keys_of(model)
    for cut in range(len(text), 0, -1):
        if (key := keys.get(fold(text[:cut]))) and (found := _below(text[cut:], key)):
            return found._replace(path=(key.name, *found.path))
    return None


def _below(text: str, key: Key) -> Column | None:
    rest = text.strip(_GAP)
    if not rest:
        return Column((), key)
    numbered = _INDEX.fullmatch(rest)
    if numbered and int(numbered[1]) > limits.COUNT:
        return None
    if key.model is None:
        # The key's own parser takes a list or a set of keys, as `speed.1` and `port.cannon` give.
        if numbered and not numbered[2]:
            return Column((int(numbered[1]),), key._replace(is_required=False))
        if text.lstrip().startswith(".") and _WORDS.fullmatch(rest) and not key.is_text:
            return Column((rest,), key._replace(is_required=False))
        return None
    if not key.is_list:
        return _within(rest, key.model)
    index, rest = (int(numbered[1]), numbered[2].strip(_GAP)) if numbered else (1, rest)
    found = _within(rest, key.model)
    return found and found._replace(path=(index, *found.path))


def _shortened(text: str, model: type[Definition]) -> Iterator[Column]:
    for key in keys_of(model).values():
        if key.model and not key.is_list:
            ends = (cut for cut in range(1, len(text)) if fold(text[cut:]) == fold(key.name))
            alone = () if key.name in model.always_named else (text,)
            tries = (_within(each, key.model) for each in (*alone, *(text[:cut] for cut in ends)))
            if found := next(filter(None, tries), None):
                yield found._replace(path=(key.name, *found.path))
