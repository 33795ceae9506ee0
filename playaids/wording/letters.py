"""Finds the characters of a user's wording that the fonts cannot print."""

import html
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from playaids.drawing.fonts import unprintable
from playaids.drawing.shapes import Font
from playaids.numerals import listed
from playaids.reading.problems import Place, Problem
from playaids.wording.folders import source


def missing_letters(text: str, files: Iterable[Path], users: Sequence[Font]) -> Iterator[Problem]:
    """Warns where each is first written. One that is in no file was reported with its fleet."""
    lacking = set(unprintable(text, users))
    for file in dict.fromkeys(files) if lacking else ():
        for number, line in enumerate(source(file).split("\n"), start=1):
            if here := [each for each in dict.fromkeys(html.unescape(line)) if each in lacking]:
                lacking -= set(here)
                names = listed(f"{each} (U+{ord(each):04X})" for each in here[:8])
                place = Place(str(file), number, max(1, line.find(here[0]) + 1), line)
                hint = "They cannot be printed. Give --font a font that has them."
                yield Problem(
                    place, f"our fonts lack {names}", hint, "warning", code="missing-glyph"
                )
