"""The outlines of letters, for formats that cannot rely on our fonts being there."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from playaids.drawing.fonts import advances
from playaids.drawing.shapes import Matrix, Point, Text
from playaids.writers.numbers import number

EM = 1000


@cache
def _font(file: str) -> Any:
    return TTFont(file, fontNumber=0)


@cache
def _recorded(file: str, character: str) -> Any:
    font = _font(file)
    glyphs = font.getGlyphSet()
    pen = DecomposingRecordingPen(glyphs)
    glyphs[font.getBestCmap().get(ord(character), font.getGlyphName(0))].draw(pen)
    return pen


def draw_glyph(file: str, character: str, pen: Any) -> None:
    """To a fontTools pen, at a size of `EM`, with y running down."""
    scale = EM / _font(file)["head"].unitsPerEm
    _recorded(file, character).replay(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))


@cache
def glyph_path(file: str, character: str) -> str:
    """SVG path data. Empty for a space."""
    pen = SVGPathPen(None, ntos=lambda value: number(value, 1))
    draw_glyph(file, character, pen)
    return str(pen.getCommands())


class _StepPen(BasePen):  # type: ignore[misc]
    """SVG path data in steps from the pen's last point, rounded so that no error adds up."""

    def __init__(self) -> None:
        super().__init__()
        self.data = ""
        self.at = self.start = (0, 0)

    def _step(self, command: str, *points: Point) -> None:
        ends = [(round(x), round(y)) for x, y in points]
        self.data += command + " ".join(f"{x - self.at[0]} {y - self.at[1]}" for x, y in ends)
        self.at = ends[-1]

    def _moveTo(self, point: Point) -> None:
        self._step("m", point)
        self.start = self.at

    def _lineTo(self, point: Point) -> None:
        self._step("l", point)

    def _qCurveToOne(self, *points: Point) -> None:
        self._step("q", *points)

    def _curveToOne(self, *points: Point) -> None:
        self._step("c", *points)

    def _closePath(self) -> None:
        self.data += "z"
        self.at = self.start


@cache
def glyph_steps(file: str, character: str) -> str:
    """As `glyph_path`, but drawn from wherever the pen stands."""
    pen = _StepPen()
    draw_glyph(file, character, pen)
    return pen.data


def glyph_offsets(text: Text) -> Iterator[tuple[str, float]]:
    """Each character, and how far along the line it starts, at a size of `EM`."""
    x = 0.0
    for character in text.text:
        yield character, x
        x += EM * (advances(text.font).get(character, 1) + text.tracking / text.size)


def placed_glyphs(text: Text) -> Iterator[tuple[str, Matrix]]:
    line = Matrix.of(text.x, text.y, scale=text.size / EM)
    return ((character, Matrix.of(x).then(line)) for character, x in glyph_offsets(text))


@cache
def css_font(file: str) -> dict[str, str]:
    """The attributes by which an editor finds the font among those installed."""
    font = _font(file)
    return {
        "font-family": f"'{font['name'].getBestFamilyName()}', sans-serif",
        "font-weight": str(font["OS/2"].usWeightClass if "OS/2" in font else 400),
        "font-style": "italic" if font["post"].italicAngle else "normal",
    }
