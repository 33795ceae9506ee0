"""Measures the words of a paragraph, and breaks them into lines.

A place in a paragraph is an index into its text. A width is a multiple of the size of its type, so
a paragraph that is tried in several sizes is measured only once.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, chain, pairwise
from operator import add, sub

from playaids.layout.breaks import SOFT_HYPHEN, UNSPACED, letter_breaks, line_breaks

_MOST_ON_A_LINE = 500
_THOUSANDS = r"(?<!\d{4})(?: \d{3}){1,3}(?!\d)"
_WORD = re.compile(rf"([^ \n]++(?:(?<=\d)(?: \d+/\d|{_THOUSANDS})[^ \n]*)?+)")
"""A number such as 1 1/2 or 12 000 is one word."""

Span = tuple[int, int]
"""The places at which a word or a line starts and ends."""

Stretch = tuple[str, Callable[[str], float], float]
"""Text in one style, what measures it at a size of 1, and its own size."""


class Words:
    """The parts of a paragraph that stay on one line, as they would lie along an endless one."""

    def __init__(self, *stretches: Stretch, spans: list[Span] | None = None) -> None:
        self.stretches = stretches
        self.text = text = "".join([each[0] for each in stretches])
        self._joins = list(accumulate([len(each[0]) for each in stretches], initial=0))
        if spans is None and UNSPACED.search(text):
            spans = [part for word in _WORD.finditer(text) for part in self._unspaced(word.span())]
        if spans is None:
            places = list(accumulate(map(len, _WORD.split(text)[:-1])))
        else:
            places = list(chain.from_iterable(spans))
        distances = self._distances(places)
        self._starts, self._ends = places[::2], places[1::2]
        self._lefts, self._rights = distances[::2], distances[1::2]
        if SOFT_HYPHEN in text:
            self._rights = list(map(add, self._rights, map(self._hyphen_width, self._ends)))
        self._stops = [len(self._ends)]
        """The index of the word after each typed line."""
        if "\n" in text:
            gaps = (text[a:b] for a, b in zip(self._ends, self._starts[1:], strict=False))
            self._stops[:0] = [index for index, gap in enumerate(gaps, start=1) if "\n" in gap]
        self.least = self.most = 0.0
        """The width of the widest word, and that of the widest typed line."""
        if places:
            self.least = max(map(sub, self._rights, self._lefts))
            for first, stop in pairwise([0, *self._stops]):
                self.most = max(self.most, self._rights[stop - 1] - self._lefts[first])

    def lines(self, width: float) -> list[Span]:
        words = self
        if self.least > width:
            whole = zip(self._starts, self._ends, strict=True)
            parts = [part for word in whole for part in self._narrowed(word, width)]
            words = Words(*self.stretches, spans=parts)
        lines, first = [], 0
        for stop in words._stops:
            while first < stop:
                after = bisect_right(words._rights, words._lefts[first] + width, first + 1, stop)
                lines.append((words._starts[first], words._ends[after - 1]))
                first = after
        return lines

    def between(self, start: int, end: int) -> list[tuple[int, str]]:
        """Gives the text between two places, in parts that each have the index of their stretch."""
        parts, index = [], bisect_right(self._joins, start) - 1
        while start < end:
            stop = min(end, self._joins[index + 1])
            parts.append((index, self.text[start:stop]))
            start, index = stop, index + 1
        return parts

    def _distances(self, places: list[int]) -> list[float]:
        """Measures how far from the start each of these places is. They are in order."""
        start, x = 0, 0.0
        distances: list[float] = []
        for own, width, size in self.stretches:
            end = start + len(own)
            cuts = [start, *places[len(distances) : bisect_right(places, end)], end]
            widths = [width(self.text[a:b]) * size for a, b in pairwise(cuts)]
            _, *inside, x = accumulate(widths, initial=x)
            distances += inside
            start = end
        return distances

    def _width(self, start: int, end: int) -> float:
        return sum([self._width_in(*part) for part in self.between(start, end)])

    def _width_in(self, index: int, text: str) -> float:
        _, width, size = self.stretches[index]
        return width(text) * size

    def _hyphen_width(self, end: int) -> float:
        """Gives what the word that ends here adds to its width, if it ends a line."""
        ((index, last),) = self.between(end - 1, end)
        return self._width_in(index, "-") if last == SOFT_HYPHEN else 0

    def _parts(self, word: Span) -> list[Span]:
        """Cuts a word wherever Unicode's rules allow a line to break."""
        start, end = word
        return list(pairwise(start + at for at in (0, *line_breaks(self.text[start:end]))))

    def _unspaced(self, word: Span) -> list[Span]:
        return self._parts(word) if UNSPACED.search(self.text, *word) else [word]

    def _narrowed(self, word: Span, width: float) -> Iterator[Span]:
        """Breaks a word that is too wide: after a hyphen or the like, or else between letters."""
        for part in [word] if self._width(*word) <= width else self._parts(word):
            yield from [part] if self._width(*part) <= width else self._by_letters(part, width)

    def _by_letters(self, word: Span, width: float) -> Iterator[Span]:
        """Each part is measured whole, since a letter's width depends on the next letter."""
        start, first = word[0], 0
        ends = [start + at for at in letter_breaks(self.text[slice(*word)])]
        while first < len(ends):
            most = min(len(ends), first + _MOST_ON_A_LINE)
            first = bisect_right(ends, width, first + 1, most, key=partial(self._width, start))
            yield start, ends[first - 1]
            start = ends[first - 1]
