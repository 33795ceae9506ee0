"""Sorts the files of a typeface into its regular, bold and italic fonts."""

import re
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from playaids.drawing.font_file import BOLD_WEIGHT, REGULAR_WEIGHT, font_file
from playaids.drawing.shapes import Font, UsersFont


class Family(NamedTuple):
    regular: Font
    bold: Font
    italic: Font
    bold_italic: Font

    @classmethod
    def of(cls, files: Iterable[str | PathLike[str]]) -> "Family":
        """Takes one or more files in any order, and imitates a bold or italic that they lack.

        Raises `FontError` for a file that cannot be printed.
        """
        fonts = users_fonts(files)
        slanted = [font for font in fonts if font_file(font).is_italic]
        upright = [font for font in fonts if font not in slanted]
        regular, bold = _regular_and_bold(upright or slanted)
        if not slanted:
            return cls(regular, bold, *(each._replace(is_italic=True) for each in (regular, bold)))
        return cls(regular, bold, *_regular_and_bold(slanted))

    def font(self, is_bold: bool, is_italic: bool) -> Font:
        if is_italic:
            return self.bold_italic if is_bold else self.italic
        return self.bold if is_bold else self.regular


def file_and_name(font: str | PathLike[str]) -> tuple[Path, str]:
    """Splits `fonts.ttc#Noto Sans CJK SC`, which names one family of a collection."""
    found = re.fullmatch(r"(?i)(.*\.[ot]tc)#(.+)", fspath(font))
    return (Path(found[1]), found[2]) if found else (Path(font), "")


def users_fonts(files: Iterable[str | PathLike[str]]) -> list[UsersFont]:
    """Opens the fonts that a user names. Raises `FontError` for one that cannot be printed."""
    fonts = []
    for file in files:
        from playaids.drawing.font_checks import fonts_in

        fonts += fonts_in(*file_and_name(file))
    return fonts


def _regular_and_bold(fonts: list[UsersFont]) -> tuple[UsersFont, UsersFont]:
    regular = min(fonts, key=lambda font: abs(font_file(font).weight - REGULAR_WEIGHT))
    heavier = [font for font in fonts if font_file(font).weight > font_file(regular).weight]
    if not heavier:
        return regular, regular._replace(is_bold=True)
    return regular, min(heavier, key=lambda font: abs(font_file(font).weight - BOLD_WEIGHT))
