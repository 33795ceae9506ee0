"""Catalogues of translations: which texts a game has, and a language from the files for it.

A catalogue is a gettext `.po` file, named for its language. A user's comes before the game's, and
that before the one for what all games share.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from gettext import GNUTranslations, NullTranslations, c2py
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, PoFileParser, write_po
from babel.numbers import get_decimal_symbol

from playaids.language import ENGLISH, Language
from playaids.reading.problems import FleetError, Place, Problem, error_at, has_errors, quoted
from playaids.reading.spelling import nearest
from playaids.tracebacks import is_raised_in
from playaids.wording.folders import source
from playaids.wording.paragraphs import paragraphs, variables

LABELS = "labels.pot"
"""The texts that are in a game's code, as `tests/catalogues.py` gathers them."""
_MOST_WARNINGS = 20
_MOST_FORMS = 10
_FORM = re.compile(r"msgstr\[(\d)\]")
_RULE = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);*")
_UNSAFE_DIVISION = re.compile(r"[/%](?!\s*[1-9])")
_LINE = re.compile(r'|#.*|(?:msg\w+(?:\[\d\])?\s*)?"(?:[^"\\]|\\.)*+"')


class _Noting(NullTranslations):
    """Gives the English when no catalogue has a text, and notes that text as missing."""

    def __init__(self, missing: set[str]) -> None:
        super().__init__()
        self.missing = missing

    def gettext(self, message: str) -> str:
        self.missing.add(message)
        return message

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


class Translations(Catalog):
    """Holds the entries of one file, and the rule that chooses among their plural forms."""

    rule = ""
    """The file's own `Plural-Forms`, if it has one. If not, the language's usual rule is used."""


class _Entries(Catalog):
    """Takes what Babel's parser finds, and leaves the header unread, since Babel is too strict."""

    num_plurals = _MOST_FORMS

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Message] = []

    def __setitem__(self, id: Any, message: Message) -> None:
        self.found.append(message)


def read_catalogue(file: Path) -> Translations:
    """Reads a .po file. Of two entries for one text, the last that is filled in is used."""
    lines = [line.strip() for line in source(file).split("\n")]
    entries, catalogue = _entries(file, lines), Translations()
    forms = 1 + max((int(m[1]) for m in map(_FORM.match, lines) if m), default=0)
    for header in (each for each in entries if not each.id):
        if rule := _plural_rule(header, Place(str(file), header.lineno or 1, 1)):
            forms, catalogue.rule = rule
    for message in (each for each in entries if each.id):
        if message.pluralizable:
            strings = _forms(message.string)
            if any(strings[forms:]):
                cause = f"this entry has more plural forms than the {forms} in Plural-Forms"
                raise _wrong_plurals(Place(str(file), message.lineno or 1, 1), cause)
            message.string = tuple(strings[:forms])
        if _is_filled(message):
            catalogue.delete(message.id, message.context)
        catalogue[message.id] = message
    return catalogue


def _entries(file: Path, lines: Sequence[str]) -> list[Message]:
    """Babel takes any first and last character for the quotes, so each line is checked first."""
    for number, line in enumerate(lines, start=1):
        if not _LINE.fullmatch(line):
            raise _unreadable(Place(str(file), number, 1, line))
    parser = PoFileParser(entries := _Entries(), abort_invalid=True)
    try:
        # A line that starts with #~| is a comment, but Babel would take it for an entry.
        parser.parse("#" if line.startswith("#~|") else line for line in lines)
    except (PoFileError, ValueError, LookupError) as error:
        if is_raised_in(error, "playaids"):
            raise
        index = error.lineno if isinstance(error, PoFileError) else parser.offset
        raise _unreadable(Place(str(file), index + 1, 1)) from None
    return entries.found


def _plural_rule(header: Message, place: Place) -> tuple[int, str] | None:
    """Returns a header's number of plural forms and its rule, unless they are not filled in."""
    line = re.search(r"^Plural-Forms:(.*)", str(header.string), re.MULTILINE | re.IGNORECASE)
    if not line or not line[1].strip() or "EXPRESSION" in line[1]:
        return None
    if (rule := _RULE.fullmatch(line[1].strip())) and not _UNSAFE_DIVISION.search(rule[2]):
        forms = int(rule[1])
        with suppress(ValueError):
            choose = c2py(rule[2])  # it allows only a short sum of whole numbers and n
            if all(0 <= choose(count) < forms for count in range(1000)):
                return forms, f"nplurals={forms}; plural={rule[2]};"
    raise _wrong_plurals(place, "this header's Plural-Forms does not give every number a form")


def _wrong_plurals(place: Place, message: str) -> FleetError:
    hint = "Correct Plural-Forms in the header, or delete it to use the language's usual rule."
    return error_at(place, message, hint, code="unreadable-catalogue")


def _unreadable(place: Place) -> FleetError:
    hint = 'Each entry is msgid "English" and msgstr "yours". Write a " inside one as \\".'
    message = "this catalogue cannot be read"
    return error_at(place, message, hint, code="unreadable-catalogue")


def as_we_spell_it(catalogue: Translations, texts: Sequence[Catalog]) -> Translations:
    """Matches a user's entries to our texts, which a sheet may show in capitals or in one form."""
    known: dict[tuple[str, str | None], list[Message]] = {}
    for each in (each for own in texts for each in own if each.id):
        known.setdefault((_forms(each.id)[0].casefold(), each.context), []).append(each)
    spelt = Translations()
    spelt.rule = catalogue.rule
    for message in filter(_is_filled, (each for each in catalogue if each.id)):
        english, forms = _forms(message.id)[0], _forms(message.string)
        alike = known.get((english.casefold(), message.context), [message])
        for ours in [each for each in alike if _forms(each.id)[0] == english] or alike:
            string = tuple(forms) if ours.pluralizable else forms[0]
            spelt.add(ours.id, string, lineno=message.lineno, context=ours.context)
    return spelt


def texts_of(folder: Path, files: Mapping[str, Path], more: Iterable[str] = ()) -> Catalog:
    """Lists the English texts of one folder of wording."""
    catalogue = Catalog()
    for message in read_catalogue(folder / LABELS) if (folder / LABELS).is_file() else ():
        if message.id:
            catalogue.add(message.id, context=message.context, locations=message.locations)
    for text in more:
        catalogue.add(text)
    for name, file in files.items():
        for text in paragraphs(source(file)):
            catalogue.add(text, locations=[(name, None)])  # type: ignore[list-item]
    return catalogue


def to_translate(code: str, texts: Iterable[Catalog], known: Sequence[Translations] = ()) -> bytes:
    """Writes a catalogue of these texts for a language, with any translation that is known."""
    catalogue = _empty(code, next((each.rule for each in known if each.rule), ""))
    for message in (each for own in texts for each in own if each.id):
        found = (each.get(message.id, message.context) for each in known)
        string = next(
            (_every_form(each, catalogue) for each in found if each and _is_filled(each)), ""
        )
        catalogue.add(message.id, string, message.locations, context=message.context)
    return as_file(catalogue)


def _empty(code: str, rule: str) -> Catalog:
    catalogue = Catalog(locale=code, fuzzy=False)
    if rule:
        catalogue.mime_headers = [("Plural-Forms", rule)]
    return catalogue


def as_file(catalogue: Catalog) -> bytes:
    """Writes a .po file with no dates, so that the same texts give the same file."""
    for message in catalogue:
        message.flags.clear()
    write_po(body := BytesIO(), catalogue, width=0, omit_header=True, include_lineno=False)
    headers = ["Content-Type: text/plain; charset=UTF-8"]
    if catalogue.locale:
        headers += [f"Language: {catalogue.locale}", f"Plural-Forms: {catalogue.plural_forms}"]
    head = "".join(f'"{line}\\n"\n' for line in headers)
    return f'msgid ""\nmsgstr ""\n{head}\n'.encode() + body.getvalue()


def _is_filled(message: Message) -> bool:
    strings = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(strings) and not message.fuzzy


def check_catalogue(catalogue: Catalog, file: Path, texts: Sequence[Catalog]) -> list[Problem]:
    """Returns warnings for a user's or pack's catalogue. A wrong variable raises `FleetError`."""
    problems: list[Problem] = []
    for message in filter(_is_filled, (each for each in catalogue if each.id)):
        english, theirs = (" ".join(_forms(each)) for each in (message.id, message.string))
        place = Place(str(file), message.lineno or 0, 1)
        if not any(own.get(message.id, message.context) for own in texts):
            if len(problems) < _MOST_WARNINGS:
                known = (_forms(each.id)[0] for own in texts for each in own if each.id)
                guess = nearest(english, (each for each in known if len(each) < 100))
                hint = f'Did you mean "{guess}"?' if guess else "The English may have changed."
                cause = f"the sheets have no text {quoted(english)}, so its translation is not used"
                problems.append(Problem(place, cause, hint, "warning", code="unused-wording"))
        elif strange := variables(theirs) - variables(english) - {"count"}:
            cause = f"this translation uses {quoted(min(strange))}, which the English does not"
            hint = "Leave what stands between braces as it is."
            problems.append(Problem(place, cause, hint, code="wrong-variable"))
        elif lost := variables(english) - variables(theirs) - {"count"}:
            cause = f"this translation leaves out {quoted(min(lost))}, so that is not printed"
            hint = "Keep what stands between braces in the English."
            problems.append(Problem(place, cause, hint, "warning", code="lost-variable"))
    if has_errors(problems):
        raise FleetError(problems)
    return problems


def _forms(text: object) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [str(text)]


def _every_form(message: Message, catalogue: Catalog) -> str | tuple[str, ...]:
    """A file may have fewer plural forms than the catalogue. Its last then stands for the rest."""
    forms = _forms(message.string)
    if not message.pluralizable:
        return forms[0]
    return tuple(forms[min(index, len(forms) - 1)] for index in range(catalogue.num_plurals))


def language_of(
    code: str, strangers: Sequence[Translations], ours: Sequence[Translations]
) -> Language:
    missing: set[str] = set()
    is_english = code.partition("_")[0] == ENGLISH.code
    last_resort = NullTranslations() if is_english else _Noting(missing)
    first, *others = *_compiled(code, [*strangers, *ours]), last_resort
    for each in others:
        first.add_fallback(each)
    theirs = (text for own in strangers for each in own if each.id for text in _forms(each.string))
    has_tags = any(re.search(r"\{[{%#]", text) for text in theirs)
    if is_english:
        return Language(catalogue=first, has_strangers_tags=has_tags)
    locale = Locale.parse(code)
    return Language(
        code.replace("_", "-"),
        first,
        get_decimal_symbol(locale),
        lambda words, last: format_list(words, "or" if last == "or" else "standard", locale),
        locale.plural_form,
        has_tags,
        missing,
    )


def _compiled(code: str, catalogues: Iterable[Translations]) -> Iterator[NullTranslations]:
    """Compiles the filled entries of each catalogue for gettext, with its rule for plurals."""
    for catalogue in catalogues:
        clean = _empty(code, catalogue.rule)
        for message in catalogue:
            if message.id and _is_filled(message):
                clean.add(message.id, _every_form(message, clean), context=message.context)
        write_mo(compiled := BytesIO(), clean)
        yield GNUTranslations(BytesIO(compiled.getvalue()))
