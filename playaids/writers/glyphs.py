"""The outlines of letters, for formats that cannot rely on our fonts being there."""

from functools import cache
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from playaids.writers.numbers import number

EM = 1000


@cache
def _font(file: str) -> tuple[Any, dict[int, str], int]:
    font = TTFont(file, fontNumber=0)
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm


@cache
def glyph_path(file: str, character: str) -> str:
    """SVG path data at a size of `EM`, with y running down. Empty for a space."""
    glyphs, names, units = _font(file)
    pen = SVGPathPen(glyphs, ntos=lambda value: number(value, 1))
    scale = EM / units
    glyphs[names.get(ord(character), ".notdef")].draw(
        TransformPen(pen, (scale, 0, 0, -scale, 0, 0))
    )
    return str(pen.getCommands())
