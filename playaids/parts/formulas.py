"""The formulas and texts of layouts and packs. Each is compiled once, and used many times."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from jinja2 import Template, TemplateSyntaxError, Undefined, nodes

from playaids.language import ENGLISH, say, speaking
from playaids.layout.markdown import escaped, verbatim
from playaids.pieces.scale import Scale
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Place, Problem, error_at, quoted
from playaids.reading.spelling import nearest
from playaids.wording.costs import Budget, LimitError, check_parts
from playaids.wording.direct import Direct, direct_formula
from playaids.wording.environment import ENVIRONMENT, compiled, template_of
from playaids.wording.evaluation import Evaluation
from playaids.wording.functions import FUNCTIONS, PACK_NAMES, as_list
from playaids.wording.metering import parts_among
from playaids.wording.values import FormulaError, Opaque, Record, markdown_of, marked, shown

_BRACED = re.compile(r"\{\{((?:(?!\{\{).)*)\}\}", re.DOTALL)
_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "≤": "<=", "≥": ">=", "≠": "!="})
_SPREADSHEET_HABITS = {
    r"(?i)\bif\(.*[,;]": "Write a choice as: A if TEST else B.",
    r"(?<![<>=!])=(?!=)": "To compare, write == with two signs.",
    "<>": "For not equal, write !=.",
    r"\^": "For a power, write **.",
    r"\d%": "For 5%, write 5 / 100.",
    ";": "Put commas between a function's values.",
    "&": "To join texts, write ~.",
    "[“”‘’]": "Use straight quotes.",
}
_OTHER_NAMES = {
    **dict.fromkeys(("ceil", "ceiling"), "round_up"),
    **dict.fromkeys(("floor", "int"), "round_down"),
    **dict.fromkeys(("len", "length"), "count"),
    **dict.fromkeys(("lookup", "vlookup"), "band"),
    **dict.fromkeys(("sumif", "countif", "filter"), "where"),
}
ALWAYS_KNOWN = frozenset({*ENVIRONMENT.globals, *PACK_NAMES})
_CHARACTER, _PASS = 10, 100
"""The steps that each printed character, and each pass of an `each`, cost to lay out."""


class Typed(str):
    """Text from a layout or a pack, which knows its place."""

    place: Place
    is_own: bool
    """It is from the file that is being built, and so is never translated."""
    number: Fraction | None
    """The whole of the number, if it is from a cell that may show it rounded."""


@dataclass(eq=False)
class Formula:
    """A formula, which gives a value, or a text with formulas in braces, which gives Markdown."""

    source: str
    place: Place
    is_text: bool
    tree: nodes.Template | None = None
    """It is None for plain words, which need no Jinja2."""
    names: frozenset[str] = frozenset()
    parts: frozenset[str] = frozenset()
    """The names that it uses after a dot."""

    @cached_property
    def _template(self) -> Template:
        source = self.source if self.is_text else f"{{% set result = {self.source} %}}"
        code, _ = compiled(source, "formula", is_metered=True)
        return template_of(code, PACK_NAMES)

    @cached_property
    def _direct(self) -> Direct | None:
        return direct_formula(self.tree, self.is_text) if self.tree else None

    @cached_property
    def _needed(self) -> frozenset[str]:
        return self.names - ALWAYS_KNOWN

    def evaluate(self, known: Mapping[str, Any]) -> Any:
        """Works it out from these values. `Scope.value` calls this, and reports its mistakes."""
        if self.tree is None:
            return self.source
        if not known.keys() >= self._needed:
            lacking = self._needed - known.keys()
            hint = 'What belongs to a ship is known in its tracker, and under "each: ship".'
            raise FormulaError(f"{quoted(min(lacking))} is not known here", hint)
        if self._direct:
            return _checked(self._direct(known))
        values = {name: known[name] for name in self.names if name in known}
        if self.is_text:
            return self._template.render(values)
        return _checked(vars(self._template.make_module(values))["result"])


@dataclass(frozen=True)
class Each:
    """A loop, written `name in items`. With no name, `items` is one word, such as `guns`."""

    name: str
    items: Formula


@dataclass
class Formulas:
    """Parses the formulas and texts of one layout or pack, and collects their mistakes."""

    problems: list[Problem]
    parts: int = 0
    parsed: list[Formula] = field(default_factory=list)
    printed: dict[Formula, dict[str, Formula]] = field(default_factory=dict)
    """The texts that a catalogue may translate, each with the translations that were used."""
    values: set[Formula] = field(default_factory=set)
    """The printed texts that stand where a figure usually does."""
    loop_names: set[str] = field(default_factory=lambda: {"item"})
    nouns: Mapping[str, str] = field(default_factory=dict)
    """For a pack, what one item of each list of equipment is called."""

    def name_of(self, loop: Each) -> str:
        """`each: guns` is short for `each: gun in guns`. The items of another list are `item`."""
        return loop.name or self.nouns.get(loop.items.source, "item")

    def formula(self, source: str, place: Place) -> Formula:
        """Parses a formula. It may start with `=` or stand in braces, as it would in a text."""
        braced = _BRACED.fullmatch(source)
        bare = (braced[1] if braced else source.removeprefix("=")).translate(_SIGNS).strip()
        return self._parse(Formula(bare, place, is_text=False), f"{{{{ {bare} }}}}")

    def text(self, source: str, place: Place) -> Formula:
        if source.startswith("=") and source.strip("="):
            return self.formula(source, place)
        text = Formula(source, place, is_text=True)
        return self._parse(text, source) if re.search(r"\{[{%#]", source) else text

    def _parse(self, formula: Formula, template: str) -> Formula:
        try:
            tree, used = _parsed(template)
            if not (formula.is_text or _is_one_expression(tree)):
                raise TemplateSyntaxError("a formula has no double braces in it", 1)
            self.parts += parts_among(used)
            check_parts(self.parts)
        except LimitError as error:
            raise _fault(formula, error, "") from error
        except (TemplateSyntaxError, RecursionError, ValueError) as error:
            cause = error.message if isinstance(error, TemplateSyntaxError) else "it is too long"
            cause = re.sub("(the )?'?end of print statement'?", "the end", str(cause))
            message = f"{quoted(formula.source)} cannot be read: {cause}"
            hint = _habit(formula.source)
            self.problems.append(Problem(formula.place, message, hint, code="formula-syntax"))
            return formula
        names = [each for each in used if isinstance(each, nodes.Name)]
        own = {each.name for each in names if each.ctx != "load"} | {"loop"}
        own |= {each.name for each in used if isinstance(each, nodes.Macro)}
        formula.tree, formula.names = tree, frozenset(each.name for each in names) - own
        formula.parts = frozenset(each.attr for each in used if isinstance(each, nodes.Getattr))
        self.parsed.append(formula)
        return formula

    def in_the_language(self, text: Formula) -> Formula:
        if text not in self.printed or (words := say(text.source)) == text.source:
            return text
        if words not in self.printed[text]:
            own = Formulas([], self.parts)
            translation = own.text(words, text.place)
            if own.problems:
                raise FleetError(own.problems)
            self.printed[text][words], self.parts = translation, own.parts
        return self.printed[text][words]


def unknown_names(formulas: Iterable[Formula], known: set[str], lack: str) -> Iterator[Problem]:
    """Finds a misspelt name even in a formula that has not been needed yet."""
    offered = sorted(known - ALWAYS_KNOWN)
    for formula in formulas:
        for name in sorted(formula.names - known - ALWAYS_KNOWN):
            guess = _OTHER_NAMES.get(name.lower()) or nearest(name, offered)
            guess = guess or nearest(name, sorted(ALWAYS_KNOWN))
            hint = f'Did you mean "{guess}"?' if guess else "Text in a formula needs quotes."
            hint = _habit(formula.source) if name.lower() == "if" else hint
            place = _place_of(formula, name)
            yield Problem(place, f"{lack} called {quoted(name)}", hint, code="unknown-name")


@lru_cache(maxsize=1024)
def _parsed(template: str) -> tuple[nodes.Template, list[nodes.Node]]:
    """Gives the tree and its nodes. Layouts that extend the same one have the same formulas."""
    tree = ENVIRONMENT.parse(template)
    return tree, list(tree.find_all(nodes.Node))


def _is_one_expression(tree: nodes.Template) -> bool:
    match tree.body:
        case [nodes.Output(nodes=[_])]:
            return True
    return False


def _habit(source: str) -> str:
    hints = (hint for habit, hint in _SPREADSHEET_HABITS.items() if re.search(habit, source[:500]))
    return next(hints, "Check its brackets and quotes. Inside { }, a comma ends the value.")


def _place_of(formula: Formula, name: str) -> Place:
    place = formula.place
    found = re.search(rf"\b{re.escape(name)}\b", place.text[max(0, place.column - 1) :])
    return place._replace(column=place.column + found.start()) if found else place


def _checked(value: Any) -> Any:
    if value is None or isinstance(value, (str, int, Record, Opaque, Fraction)):
        return value
    if isinstance(value, Undefined):
        raise FormulaError("there is no result", "Write a choice in full: A if TEST else B.")
    if isinstance(value, list | tuple | range):
        return [_checked(each) for each in value]
    if isinstance(value, dict):
        return {key: _checked(each) for key, each in value.items()}
    raise FormulaError(
        "the result is not a number, a text or a list", "A function needs its brackets."
    )


@dataclass(slots=True)
class Scope:
    """The values that formulas can see. A mistake raises `FleetError`, at the formula's line."""

    formulas: Formulas
    values: Mapping[str, Any]
    budget: Budget
    who: str = ""
    scale: Scale = field(default_factory=Scale)
    blank: Set[str] = frozenset()
    """On a blank tracker, the names that the player fills in."""

    def but(self, **values: Any) -> Scope:
        known = {**self.values, **values}
        return Scope(self.formulas, known, self.budget, self.who, self.scale, self.blank)

    def having(self, given: Mapping[str, Any]) -> Scope:
        """Adds values that may hold formulas. Each can use those before it."""
        values, blank = dict(self.values), set(self.blank)
        scope = Scope(self.formulas, values, self.budget, self.who, self.scale, blank)
        for name, value in given.items():
            is_unknown = isinstance(value, Formula) and not scope.knows(value)
            values[name] = None if is_unknown else scope.worked_out(value)
            blank.add(name) if is_unknown else blank.discard(name)
        return scope

    def worked_out(self, value: Any) -> Any:
        """Gives a value, a list or a table, with the result of each formula that is in it."""
        if isinstance(value, list):
            return [self.worked_out(each) for each in value]
        if isinstance(value, dict):
            return {key: self.worked_out(each) for key, each in value.items()}
        if not isinstance(value, Formula):
            return value
        if not self.knows(value):
            return None
        if value.is_text:
            return marked(self.words(value), self.markdown(value), Node(value.source, value.place))
        return self.value(value)

    def knows(self, formula: Formula) -> bool:
        return not self.blank or formula.names.isdisjoint(self.blank)

    def value(
        self, formula: Formula, kind: Callable[[Any], Any] | None = None, keeps_markup: bool = False
    ) -> Any:
        """Evaluates a formula. `kind` converts the result, or raises `FormulaError`."""
        try:
            if not formula.is_text and formula.source in self.values:
                value = self.values[formula.source]
                return kind(value) if kind else value
            with Evaluation(self.scale.text, self.budget, True, keeps_markup=keeps_markup):
                self.budget.spend(1)
                value = formula.evaluate(self.values)
                return kind(value) if kind else value
        except FormulaError as error:
            raise self.fault(formula, error) from error

    def setting(self, formula: Formula) -> Any:
        """Evaluates what is not printed, such as a colour or the name of a file."""
        if not formula.is_text:
            return self.value(formula)
        if not formula.tree:
            return formula.source
        with speaking(ENGLISH):
            return self.words(formula)

    def holds(self, test: Formula | None) -> bool:
        return test is None or not self.knows(test) or self.value(test, bool)

    def markdown(self, text: Formula | None, keeps_markup: bool = True) -> str:
        if not text:
            return ""
        text = self.formulas.in_the_language(text)
        words = self.value(text, None, keeps_markup) if text.tree else text.source
        return self.as_markdown(words, text, keeps_markup)

    def as_markdown(self, words: Any, text: Formula, keeps_markup: bool = True) -> str:
        """Gives the Markdown of a result that `text` has already given."""
        if not text.is_text:
            words = (keeps_markup and markdown_of(words)) or escaped(shown(words, self.scale.text))
        self.spend(_CHARACTER * len(words), text)
        return str(words).strip()

    def words(self, text: Formula | None, gap: str = "") -> str:
        """On a blank tracker, `gap` stands in for each formula that cannot be worked out."""
        if text and not self.knows(text):
            text = self.formulas.in_the_language(text)
            outside = re.sub(r"(?s)\{%.*%\}|\{\{.*?\}\}", gap, text.source) if text.is_text else gap
            return " ".join(outside.split())
        return verbatim(self.markdown(text, keeps_markup=False)) if text else ""

    def spend(self, steps: int, formula: Formula) -> None:
        try:
            self.budget.spend(steps)
        except LimitError as error:
            raise self.fault(formula, error) from error

    def each(self, loops: Sequence[Each], blanks: int = 1) -> Iterator[Scope]:
        """Gives a scope for each pass. A blank tracker has `blanks` passes of an unknown list."""
        if not loops:
            yield self
            return
        first, *inner = loops
        name_of = self.formulas.name_of
        if not self.knows(first.items):
            yield from [replace(self, blank=self.blank | {*map(name_of, loops)})] * blanks
            return
        for item in self.value(first.items, as_list):
            self.spend(_PASS, first.items)
            yield from self.but(**{name_of(first): item}).each(inner, blanks)

    def fault(self, formula: Formula, error: FormulaError) -> FleetError:
        return _fault(formula, error, self.who)


def _fault(formula: Formula, error: FormulaError, who: str) -> FleetError:
    hint, used = error.hint, sorted(formula.names & FUNCTIONS.keys())
    if used and isinstance(error.__cause__, TypeError):
        hint = f"See {used[0]}() in the manual."
    whose = f" for {who}" if who else ""
    message = f"{quoted(formula.source)} cannot be worked out{whose}: {error}"
    code = "template-limit" if isinstance(error, LimitError) else "formula-error"
    return error_at(formula.place, message, hint, code=code)
