"""YAML to nodes. Every scalar stays text, so `007`, `No` and `1:30` are what was typed."""

import re
from collections.abc import Iterator

import yaml

from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Place, Problem, error_at, quoted
from playaids.reading.spelling import exact, fold
from playaids.reading.text import plain_text
from playaids.reading.yaml.bounds import check_bounds
from playaids.reading.yaml.mistakes import (
    decimal_comma,
    explain_syntax,
    given_twice,
    in_quotes,
    lost_to_anchor,
    number_cut_off,
    read_as_tag,
    text_cut_short,
    unquoted_colour,
    wrong_dash,
)

_OF_SHIPS = "name", "fleet", "captain", "notes", "rules"
_OF_PIECES = "title", "label", "kind", "text", "help", "back", "group", "credit"
_FREE_TEXT = frozenset(
    map(fold, (*_OF_SHIPS, *_OF_PIECES, "ruler", "arc", "circle", "dial", "map"))
)
_FENCE = re.compile(r"```(?<![^\r\n]```)\w* *(?![^\r\n])")
_ODD_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000](?:(?<![\w.].)|(?=#))")
_CURLY = re.compile("[“„”]([^“„”]*)[”“]|‘([^‘]*)’")
_CURLY_LINE = re.compile(
    r'(?im)^([ -]*+(?:name|fleet|captain|notes|rules): ++)“([^“”"\\\r\n]*+)”(?= *+(?:#|\r|$))'
)

_Entries = dict[str, tuple[str, Node]]
"""Each key as typed, with its value, by the key's exact name."""


def read_yaml(data: bytes, file: str, problems: list[Problem]) -> list[Node]:
    """A node for each document that is not empty. Raises if the file is not YAML at all."""
    text = as_meant(plain_text(data, file, problems))
    composer = _Composer(text, file, problems)
    try:
        composer.aliased = check_bounds(text, composer.place)
        return [node for node in composer.documents() if node.value]
    except yaml.MarkedYAMLError as error:
        raise FleetError([explain_syntax(error, composer.place)]) from None


def as_meant(text: str) -> str:
    """Undoes what a chat, a web page or a word processor adds. Everything keeps its place."""
    text = _ODD_SPACE.sub(" ", _FENCE.sub("", text))
    return _CURLY_LINE.sub(r'\1"\2"', text) if "“" in text else text


def _scalar(event: yaml.ScalarEvent) -> str | None:
    """Curly quotes around a whole value stand for straight ones."""
    if event.style:
        return event.value
    curly = _CURLY.fullmatch(event.value)
    return (curly[1] or curly[2] if curly else event.value) or None


class _Composer:
    """Builds nodes from the parser's events."""

    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.file = file
        self.lines = text.splitlines()
        self.events = yaml.parse(text, yaml.CBaseLoader)
        self.problems = problems
        self.anchors: dict[str, Node] = {}
        self.aliased: set[str] = set()

    def place(self, line: int, column: int) -> Place:
        """From the parser's count, which starts at 0."""
        text = self.lines[line] if line < len(self.lines) else ""
        return Place(self.file, line + 1, column + 1, text)

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.node(next(self.events))

    def node(self, event: yaml.Event) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        place = self.place(event.start_mark.line, event.start_mark.column)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place)
        if tag := getattr(event, "tag", None):
            self.problems.append(read_as_tag(tag, place))
        if isinstance(event, yaml.ScalarEvent):
            node = Node(_scalar(event), place)
            if event.anchor and event.anchor not in self.aliased:
                self.problems.append(lost_to_anchor(event.anchor, place))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(items := list(self.children()), place)
            texts = (each for each in items if isinstance(each.value, str))
            self.problems += filter(None, (number_cut_off(t.place, str(t.value)) for t in texts))
        else:
            node = Node(self.mapping(), place)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def children(self) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event)

    def alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            message = f"{quoted('*' + name)} refers to no anchor that ends before it"
            hint = f"Put text that starts with * in quotes:\n{in_quotes(place)}"
            raise error_at(place, message, hint, code="unknown-alias")
        return self.anchors[name]

    def mapping(self) -> dict[str, Node]:
        own: _Entries = {}
        merged: _Entries = {}
        children = self.children()
        for key, value in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                hint = "Put text that starts with { or [ in quotes."
                self.problems.append(
                    Problem(key.place, "a key must be a plain word", hint, code="bad-key")
                )
            elif "{" in key.value and (problem := wrong_dash(key.place)):
                raise FleetError([problem])
            elif value.value is None and (problem := decimal_comma(key.place, key.value)):
                self.problems.append(problem)
            elif key.value == "<<":
                merged = _overlaid(self.merge(value), merged)
            elif earlier := own.get(name := exact(key.value)):
                self.problems.append(
                    wrong_dash(key.place) or given_twice(key.value, key.place, earlier[1])
                )
            else:
                own[name] = key.value, self.entry(key, value)
        return dict(_overlaid(merged, own).values())

    def entry(self, key: Node, value: Node) -> Node:
        problem = None
        if fold(str(key.value)) in _FREE_TEXT and not isinstance(value.value, list | dict):
            problem = text_cut_short(value.place, value.value or "")
        elif value.value is None:
            problem = unquoted_colour(key.place, value.place)
        elif isinstance(value.value, str):
            problem = number_cut_off(value.place, value.value)
        if problem:
            self.problems.append(problem)
        is_name = fold(str(key.value)) in (fold("name"), fold("fleet"))
        is_quoted = value.place.text.startswith(("'", '"'), value.place.column - 1)
        is_null = value.value in ("~", "null") and not (is_name or is_quoted)
        return Node(None if is_null else value.value, value.place, key.place)

    def merge(self, value: Node) -> _Entries:
        """What `<<` brings in. Of several sources, the first wins."""
        entries: _Entries = {}
        for source in reversed(value.items()):
            if isinstance(source.value, dict):
                brought = {exact(key): (key, node) for key, node in source.value.items()}
                entries = _overlaid(entries, brought)
            else:
                hint = "Give it the alias of a set of keys, as in <<: *frigate"
                self.problems.append(
                    Problem(value.place, "<< has no keys to bring in", hint, code="bad-merge")
                )
        return entries


def _overlaid(base: _Entries, own: _Entries) -> _Entries:
    """An own key replaces the same one in the base, or failing that a loose spelling of it."""
    if not base:
        return own
    loose = {fold(name): name for name in own if name not in base}
    kept = {name if name in own else loose.get(fold(name), name): base[name] for name in base}
    return kept | own
