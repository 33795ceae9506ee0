"""A recipe makes one entry for each row or ship, since its values may be formulas."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from playaids.language import ENGLISH, speaking
from playaids.layout.markdown import escaped
from playaids.own.definition import LISTS, CardSide, CounterSide
from playaids.own.entries import Entry, Row
from playaids.own.reading import read_entry
from playaids.parts.definition import Repeated, formulas_in
from playaids.parts.fields import read_printed, read_values, read_words
from playaids.parts.files import Files
from playaids.parts.formulas import Formula, Formulas, Scope
from playaids.pieces.scale import Scale
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.nodes import Node
from playaids.reading.numbers import Exact, Length, read_length
from playaids.reading.problems import Problem
from playaids.reading.report import Report
from playaids.reading.spelling import fold, match
from playaids.reading.spreadsheet.cells import in_unit
from playaids.reading.spreadsheet.records import name_of
from playaids.reading.typed_values import Distance
from playaids.wording.values import Marked, is_number, markdown_of, shown

_OURS = ("each", "if")
_FOR_ROWS = ("from", "sheet")
_NUMBERS = frozenset(map(fold, ("count", "length", "radius", "diameter", "angle", "size", "bands")))
"""Their formulas need no `=`, and give plain numbers, since the piece scales its own lengths."""
_SETTINGS = frozenset(
    map(fold, ("icon", "picture", "colour", "shape", "style", "numbered", "sectors", "layout"))
)
_TITLES = tuple(map(fold, ("label", "title", "ruler")))
_TEXT = fold("text")
_BACKS: dict[str, type[Definition]] = {"cards": CardSide, "counters": CounterSide}
_NAMED = fold("bands"), fold("stats")


@dataclass(eq=False)
class Recipe:
    aid: str
    repeated: Repeated
    node: Node
    """The keys of the piece."""
    formulas: dict[tuple[str, int, int], Formula]
    """For each key or value that has a formula: by its text, line and column."""
    extras: dict[str, dict[str, Any]]
    """By the side, the other keys, which are values for its layout."""

    @cached_property
    def all_formulas(self) -> list[Formula]:
        return [*self.formulas.values(), *formulas_in([self.repeated, self.extras])]

    @cached_property
    def names(self) -> set[str]:
        return {name for formula in self.all_formulas for name in formula.names}

    def entry(
        self, scope: Scope, index: int, files: Files, problems: list[Problem], row: Row
    ) -> Entry[Any] | None:
        """Makes the entry for these values. It is only to be used if no error is reported."""
        found: list[Problem] = []
        node = self._filled(self.node, scope, "")
        row = row._replace(extras=scope.worked_out(self.extras))
        markdown_file = getattr(files, "markdown", None)
        entry = read_entry(self.aid, node, index, files, found, markdown_file, row)
        for problem in found:
            more = f"\nThis one is for {scope.who}." if scope.who and not problem.place.cell else ""
            problems.append(replace(problem, hint=f"{problem.hint}{more}".strip()))
        return entry

    def _filled(self, node: Node, scope: Scope, under: str) -> Node:
        if isinstance(node.value, list):
            items = [self._filled(item, scope, under) for item in node.value]
            return node._replace(value=items)
        if isinstance(node.value, dict):
            pairs = []
            for key, item in node.value.items():
                own = self.formulas.get(_mark(key))
                name = scope.words(own) if own else str(key)
                pairs.append((name, self._filled(item, scope, _under(under, key))))
            if len(dict(pairs)) < len(pairs):  # a list can hold two stats or bands of one name
                return node._replace(value=[node._replace(value={k: v}) for k, v in pairs])
            return node._replace(value=dict(pairs))
        formula = self.formulas.get(_mark(node.value)) if node.value else None
        if formula is None:
            return node
        if under in _NUMBERS:
            scope = replace(scope, scale=Scale())
        if formula.is_text and under in _SETTINGS:
            return node._replace(value=scope.setting(formula))
        if formula.is_text:
            is_markdown = under == _TEXT
            return node._replace(
                value=scope.markdown(formula) if is_markdown else scope.words(formula)
            )
        return _as_node(scope.value(formula), node, scope, under)


def read_recipe(aid: str, node: Node, report: Report, formulas: Formulas) -> Recipe | None:
    if not isinstance(node.value, dict):
        report.error((), "needs keys and their values here", "", code="needs-keys")
        return None
    ours = {key: item for key, item in node.value.items() if match(key, _OURS)}
    keys = {k: v for k, v in node.value.items() if not match(k, (*_OURS, *_FOR_ROWS))}
    inner = Report(node._replace(value=ours), report.who, report.problems, report.path)
    repeated, extras = inner.validate(Repeated, formulas), {}
    try:
        back, has_layout = match("back", keys), bool(node.child("layout"))
        of_back = keys[back].value if back and aid in _BACKS else None
        is_laid_out = node.reach(["back"]).child("layout") or (has_layout and aid == "counters")
        if back and isinstance(of_back, dict) and is_laid_out:
            of_back, extras["back"] = _without_extras(of_back, _BACKS[aid], formulas)
            keys[back] = keys[back]._replace(value=of_back or {"layout": node.reach(["layout"])})
            has_layout = True
        if has_layout and aid != "overlays":
            keys, extras["front"] = _without_extras(keys, LISTS[aid], formulas)
        theirs = node._replace(value=keys)
        found = dict(_formulas_in(theirs, formulas, ""))
    except Invalid as fault:
        report.error((), fault.message, fault.hint, code=fault.code)
        return None
    return Recipe(aid, repeated, theirs, found, extras) if repeated else None


def _without_extras(
    keys: dict[str, Node], model: type[Definition], formulas: Formulas
) -> tuple[dict[str, Node], dict[str, Any]]:
    own = {key: node for key, node in keys.items() if fold(key) in model.known_keys()}
    others = (key for key in keys if key not in own)
    return own, {name_of(key): read_values(keys[key].plain(), formulas) for key in others}


def _mark(typed: Any) -> tuple[str, int, int]:
    return str(typed), typed.place.line, typed.place.column


def _under(outer: str, key: str) -> str:
    """The names of bands and stats are the author's, and are no keys of a piece."""
    return outer if outer in _NAMED else fold(key)


def _formulas_in(
    node: Node, formulas: Formulas, under: str
) -> Iterator[tuple[tuple[str, int, int], Formula]]:
    if isinstance(node.value, list):
        for item in node.value:
            yield from _formulas_in(item, formulas, under)
    elif isinstance(node.value, dict):
        for key, item in node.value.items():
            if under in _NAMED:
                yield from _formulas_in(Node(key, item.place), formulas, "")
            yield from _formulas_in(item, formulas, _under(under, key))
    elif node.value:
        is_bare = under in _NUMBERS and _is_bare_formula(node.value)
        formula = formulas.formula(node.value, node.place) if is_bare else None
        is_printed = under not in _SETTINGS and (under not in _NUMBERS or "{" in node.value)
        formula = formula or (read_printed if is_printed else read_words)(node.value, formulas)
        if under in (*_TITLES, fold("stats")) and node.key_place:
            formulas.values.add(formula)
        if formula.tree or formula in formulas.printed:
            yield _mark(node.value), formula


def _is_bare_formula(text: str) -> bool:
    """It is not `3`, `20mm`, `40x20mm`, `60°` or `Close 8, Long 24`."""
    with suppress(Invalid):
        read_length(re.sub(r"(?i)\s*(°|º|deg\w*|[x×]\s*\d.*)$", "", text))
        return False
    if "{" in text:
        return bool(re.fullmatch(r"\{\{[^{]*\}\}", text))
    return not re.search(r":|\b(?!if|else|and|or)\w+ \d|^[\d., ]*$", text)


def _as_node(value: Any, node: Node, scope: Scope, under: str) -> Node:
    """Hands a formula's value to the reader of its key. A number stays the number that it is."""
    if isinstance(value, list):
        return node._replace(value=[_as_node(each, node, scope, under) for each in value])
    if isinstance(value, dict):
        pairs = value.items()
        return node._replace(value={shown(k): _as_node(v, node, scope, under) for k, v in pairs})
    if isinstance(value, Marked):  # a mistake in it is shown at its own cell
        node = value._node
        text = markdown_of(value) if under == _TEXT else str(value)
        return node._replace(value=text or ("picture" if node.picture else None))
    if under in _NUMBERS and isinstance(value, Distance):
        length = Length(value.inches, bool(value.metric_unit))
        return node._replace(value=Exact.of(shown(value), value, length))
    if under in _NUMBERS and is_number(value):
        unit = getattr(value, "_unit", "")
        return node._replace(value=in_unit(shown(value), value, unit))
    if under in _SETTINGS:
        with speaking(ENGLISH):
            return node._replace(value=shown(value))
    text = shown(value, scope.scale.text)
    return node._replace(value=markdown_of(value) or escaped(text) if under == _TEXT else text)
