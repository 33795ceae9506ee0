"""YAML to nodes. Every scalar stays text, so `007`, `No` and `1:30` are what was typed."""

import re
from collections.abc import Iterator

import yaml
from yaml.reader import Reader, ReaderError

from playaids.reading import limits
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Place, Problem, quoted
from playaids.reading.spelling import fold
from playaids.reading.yaml_slips import (
    explain_syntax,
    explain_unreadable,
    no_break_indent,
    text_cut_short,
    unquoted_colour,
)

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_FREE_TEXT = frozenset(map(fold, ("name", "fleet", "captain", "notes", "rules")))


def read_yaml(data: bytes, file: str, problems: list[Problem]) -> list[Node]:
    """A node for each document that is not empty. Raises if the file is not YAML at all."""
    try:
        text = Reader(data).prefix(len(data)).removesuffix("\0").removeprefix("\ufeff")
    except ReaderError as error:
        raise FleetError([explain_unreadable(error, file)]) from None
    composer = _Composer(text, file, problems)
    try:
        return [node for node in composer.documents() if node.value]
    except yaml.MarkedYAMLError as error:
        raise FleetError([explain_syntax(error, composer.place)]) from None


class _Composer:
    """Builds nodes from the parser's events, which lets it stop as soon as a limit is passed."""

    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.file = file
        self.lines = _LINE_BREAK.split(text)
        self.events = yaml.parse(text, yaml.CBaseLoader)
        self.problems = problems
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's node, the values in it, and how deep they nest."""
        self.values = 0
        self.deepest = 0

    def place(self, line: int, column: int) -> Place:
        """From the parser's count, which starts at 0."""
        text = self.lines[line] if line < len(self.lines) else ""
        return Place(self.file, line + 1, column + 1, text)

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.node(next(self.events), 0)

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        place = self.place(event.start_mark.line, event.start_mark.column)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        if tag := getattr(event, "tag", None):
            shown = tag.replace("tag:yaml.org,2002:", "!!")
            hint = "Remove it, or put text that starts with ! in quotes."
            self.problems.append(Problem(place, f"{quoted(shown)} is read as a YAML tag", hint))
        before, outer_deepest, self.deepest = self.values, self.deepest, depth
        self.count(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value if event.value or event.style else None, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self.children(depth)), place)
        else:
            node = Node(self.mapping(depth), place)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before, self.deepest - depth
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            message = f"{quoted('*' + name)} refers to no anchor that ends before it"
            raise FleetError([Problem(place, message, "Put text that starts with * in quotes.")])
        node, values, nesting = self.anchors[name]
        self.count(values, depth + nesting, place)
        return node

    def count(self, values: int, depth: int, place: Place) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.DEPTH:
            message = f"this is nested more than {limits.DEPTH} deep, which is the limit"
            raise FleetError([Problem(place, message, "Look for a bracket that is not closed.")])
        if self.values > limits.VALUES:
            message = f"the file has more than {limits.VALUES:,} values, which is the limit"
            raise FleetError([Problem(place, message, "An alias counts as all that it repeats.")])

    def mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, tuple[str, Node]] = {}
        merged: dict[str, tuple[str, Node]] = {}
        children = self.children(depth)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                hint = "Put text that starts with { or [ in quotes."
                self.problems.append(Problem(key.place, "a key must be a plain word", hint))
            elif key.value.startswith("\u00a0"):
                raise FleetError([no_break_indent(key.place)])
            elif key.value == "<<":
                merged = {**self.merge(value), **merged}
            elif earlier := own.get(fold(key.value)):
                self.problems.append(_given_twice(key, earlier[1].key_place or key.place))
            else:
                own[fold(key.value)] = key.value, self.entry(key, value)
        return dict({**merged, **own}.values())

    def entry(self, key: Node, value: Node) -> Node:
        problem = None
        if fold(str(key.value)) in _FREE_TEXT and not isinstance(value.value, list | dict):
            problem = text_cut_short(value.place, value.value or "")
        elif value.value is None:
            problem = unquoted_colour(key.place)
        if problem:
            self.problems.append(problem)
        is_name = fold(str(key.value)) in (fold("name"), fold("fleet"))
        is_quoted = value.place.text[value.place.column - 1 :].startswith(("'", '"'))
        is_null = value.value in ("~", "null") and not (is_name or is_quoted)
        return Node(None if is_null else value.value, value.place, key.place)

    def merge(self, value: Node) -> dict[str, tuple[str, Node]]:
        """What `<<` brings in. Of several sources, the first wins."""
        entries: dict[str, tuple[str, Node]] = {}
        for source in reversed(value.items()):
            if isinstance(source.value, dict):
                entries |= {fold(key): (key, node) for key, node in source.value.items()}
            else:
                hint = "Give it the alias of a set of keys, as in <<: *frigate"
                self.problems.append(Problem(value.place, "<< has no keys to bring in", hint))
        return entries


def _given_twice(key: Node, first: Place) -> Problem:
    message = f"{quoted(key.value)} is given twice, on lines {first.line} and {key.place.line}"
    hint = f"Line {first.line} has: {first.text.strip()[:100]}\n"
    if fold(str(key.value)) == fold("name"):
        return Problem(key.place, message, hint + 'Start each ship of a list with "- ".')
    return Problem(key.place, message, hint + "Keep one of the two.")
