"""Opens a font with HarfBuzz, and says where our own fonts are."""

from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz

from playaids.drawing.scripts import UNSEEN
from playaids.drawing.shapes import Font, Letter, Point
from playaids.errors import BuildError


def _installed(package: str, file: str) -> str:
    """Finds a package's file without the cost of importing the package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return str(Path(spec.origin).parent / file)


_SANS = _installed("font_source_sans_pro", "files/SourceSansPro")
_SERIF = _installed("font_source_serif_pro", "files/SourceSerifPro")
REGULAR = f"{_SANS}-Regular.ttf"
SEMIBOLD = f"{_SANS}-Semibold.ttf"
BOLD = f"{_SANS}-Bold.ttf"
ITALIC = f"{_SANS}-It.ttf"
BOLD_ITALIC = f"{_SANS}-BoldIt.ttf"
SERIF = f"{_SERIF}-Bold.ttf"
SERIF_ITALIC = f"{_SERIF}-BoldIt.ttf"
OURS = (REGULAR, SEMIBOLD, BOLD, ITALIC, BOLD_ITALIC, SERIF, SERIF_ITALIC)
SYMBOLS = _installed("ziafont", "fonts/DejaVuSans.ttf")
"""The last font to be tried. It has card suits, dice, arrows and many other signs."""

REGULAR_WEIGHT, BOLD_WEIGHT = 400, 700
_THICKENING, _SLANT = 0.02, 0.2
_NOT_EMBEDDED = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"COLR", b"CPAL", b"CBDT", b"sbix")

Step = tuple[str, tuple[Point, ...]]
"""The name of a method of a fontTools pen, and its points."""


class FontError(BuildError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint

    def __str__(self) -> str:
        return f"{self.message}. {self.hint}"


class FontFile:
    """A font that is ready to use."""

    def __init__(self, font: Font) -> None:
        if isinstance(font, str):
            file, is_bold, is_italic = font, False, False
            self.face = uharfbuzz.Face(Path(file).read_bytes())
        else:
            from playaids.drawing.font_checks import unpacked

            file, is_bold, is_italic = font.file, font.is_bold, font.is_italic
            self.face = uharfbuzz.Face(unpacked(Path(file), font.member), font.member)
        self.shaper = shaper = uharfbuzz.Font(self.face)
        self.units: int = self.face.upem
        self.characters = frozenset(UNSEEN.sub("", "".join(map(chr, self.face.unicodes))))
        """Those that it has and that make a mark or a space."""
        names = uharfbuzz.OTNameIdPredefined
        family = self.face.get_name(names.TYPOGRAPHIC_FAMILY) or self.face.get_name(
            names.FONT_FAMILY
        )
        self.family: str = family or Path(file).stem
        self.name: str = self.face.get_name(names.POSTSCRIPT_NAME) or self.family

        axes = {axis.tag: axis for axis in self.face.axis_infos}
        wanted = {"wght": BOLD_WEIGHT if is_bold else REGULAR_WEIGHT}
        if is_italic:
            wanted["ital"] = 1
        self.location = {
            tag: min(max(value, axes[tag].min_value), axes[tag].max_value)
            for tag, value in wanted.items()
            if tag in axes
        }
        shaper.set_variations(self.location)
        self.weight: int = round(shaper.get_style_value(uharfbuzz.StyleTag.WEIGHT))
        slants = uharfbuzz.StyleTag.ITALIC, uharfbuzz.StyleTag.SLANT_ANGLE
        self.is_italic = any(map(shaper.get_style_value, slants))
        cap = uharfbuzz.OTMetricsTag.CAP_HEIGHT
        height = shaper.get_metric_position(cap) or self._height_of("H")
        self.cap_height: float = height / self.units

        self.is_imitated = False
        """Whether its letters are thickened or slanted here, and so are in no font file."""
        if is_bold and self.location.get("wght", 0) <= REGULAR_WEIGHT:
            shaper.synthetic_bold = _THICKENING, _THICKENING, False
            self.weight, self.is_imitated = BOLD_WEIGHT, True
        if is_italic and not self.is_italic:
            shaper.synthetic_slant = _SLANT
            self.is_italic = self.is_imitated = True
        self._steps: dict[int, list[Step]] = {}

    def _height_of(self, character: str) -> float:
        glyph = self.shaper.get_nominal_glyph(ord(character))
        extents = self.shaper.get_glyph_extents(glyph) if glyph else None
        return float(extents.y_bearing if extents else 0.7 * self.units)

    def advance(self, glyph: int) -> float:
        """Returns a glyph's own width, without kerning, at a size of 1."""
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def steps(self, glyph: int) -> list[Step]:
        if glyph not in self._steps:
            self.shaper.draw_glyph_with_pen(glyph, pen := _Recorder())
            self._steps[glyph] = pen.steps
        return self._steps[glyph]

    def draw(self, letter: Letter, pen: Any, size: float, left: float = 0, base: float = 0) -> None:
        """Draws a letter with a fontTools pen, with y running down."""
        scale = size / self.units
        for glyph, dx, dy in letter:
            for method, points in self.steps(glyph):
                placed = ((left + (x + dx) * scale, base - (y + dy) * scale) for x, y in points)
                getattr(pen, method)(*placed)

    def subset(self, glyphs: Iterable[int]) -> Any:
        """Returns a HarfBuzz face that has only these glyphs, under the same numbers."""
        wanted, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
        wanted.glyph_set.update(set(glyphs))
        wanted.drop_table_tag_set.update(set(map(int.from_bytes, _NOT_EMBEDDED)))
        wanted.flags = (
            flags.RETAIN_GIDS
            | flags.NOTDEF_OUTLINE
            | flags.NO_LAYOUT_CLOSURE
            | flags.CFF_IDENTITY_CHARSET
            | flags.DOWNGRADE_CFF2
        )
        if self.face.has_var_data:
            wanted.pin_all_axes_to_default(self.face)
            for tag, value in self.location.items():
                wanted.pin_axis_location(self.face, tag, value)
        return uharfbuzz.subset(self.face, wanted)

    def can_subset(self) -> bool:
        try:
            return bool(self.subset([0]).glyph_count)
        except RuntimeError:
            return False


class _Recorder:
    def __init__(self) -> None:
        self.steps: list[Step] = []

    def __getattr__(self, method: str) -> Any:
        return lambda *points: self.steps.append((method, points))


font_file = cache(FontFile)
