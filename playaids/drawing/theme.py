"""Works out every colour and text style of a kit from the fleet's one colour."""

from collections.abc import Sequence
from enum import StrEnum

from playaids.drawing.colours import BLACK, WHITE, contrast, darkened, mix
from playaids.drawing.family import Family
from playaids.drawing.font_file import (
    BOLD,
    ITALIC,
    REGULAR,
    SEMIBOLD,
    SERIF,
    SERIF_ITALIC,
    SYMBOLS,
    font_file,
)
from playaids.drawing.fonts import SANS, Style
from playaids.drawing.photo import Photo
from playaids.drawing.shapes import Colour, Font, UsersFont

_SLATES = "#16222e", "#55616d", "#b4bcc4", "#f0f2f4"
_GREYS = "#000000", "#505050", "#b8b8b8", "#f1f1f1"
_SERIF = Family(SERIF, SERIF, SERIF_ITALIC, SERIF_ITALIC)


class Ink(StrEnum):
    COLOUR = "colour"
    SAVER = "saver"
    MONO = "mono"


class Theme:
    """Aids take all their colours from here, so any fleet colour gives readable sheets."""

    def __init__(
        self,
        colour: Colour,
        ink: Ink = Ink.COLOUR,
        fonts: Sequence[UsersFont] = (),
        title: Family | None = None,
        text: Family | None = None,
    ) -> None:
        """`fonts` are for the characters that ours lack. `title` and `text` replace ours."""
        is_mono, is_saver = ink is Ink.MONO, ink is Ink.SAVER
        self.ink_setting, self._fonts, self._families = ink, fonts, (title, text)
        self._greys: dict[Photo, Photo] = {}
        self.paper = WHITE
        self.ink, self.muted, self.hairline, self.panel = _GREYS if is_mono else _SLATES
        if is_mono:
            colour = "#303030"
        if is_saver:
            self.panel = mix(self.panel, WHITE, 0.5)

        self.accent = darkened(colour, "#e8e8e8", 4.5)
        """The fleet's colour, dark enough for small text and thin lines."""

        is_pale = contrast(colour, self.ink) >= 7
        self.solid = colour if is_pale else darkened(colour, WHITE, 4.5)
        """A full ground of the fleet's colour, with `on_solid` for whatever stands on it."""
        self.on_solid = self.ink if is_pale else WHITE
        self.dark, self.on_dark = self.ink, WHITE
        """The same for a full ground of ink."""
        self.solid_edge: Colour | None = None
        """An outline for such a ground, when it is left unfilled."""
        if is_saver:
            self.solid, self.on_solid, self.solid_edge = WHITE, self.accent, self.accent
            self.dark, self.on_dark = WHITE, self.ink

        base = darkened(colour, WHITE, 1.6)
        shares = (0.87, 0.93, 0.98) if is_saver else (0.70, 0.83, 0.93)
        self.tints = tuple(mix(base, WHITE, share) for share in shares)
        """Three grounds for ink-coloured text, the strongest first."""
        self.tint = WHITE if is_saver else mix(base, WHITE, 0.88)

        def style(font: str, size: float, colour: Colour) -> Style:
            ours = Style((font, *self._fallbacks(is_bold=font in (SEMIBOLD, BOLD))), size, colour)
            return self.in_family(ours, text) if text else ours

        serif = Style((SERIF, BOLD, *self._fallbacks(is_bold=True)), 15, self.ink, family=_SERIF)
        self.title = self.in_family(serif, title) if title else serif
        self.figure = style(BOLD, 13, self.ink)._replace(leading=1.1)
        self.heading = style(BOLD, 7.5, self.accent)._replace(tracking=0.6)
        self.body = style(REGULAR, 8, self.ink)
        self.strong = style(SEMIBOLD, 8, self.ink)
        self.bold = self.emphasised(self.body, bold=True) if text else style(BOLD, 8, self.ink)
        self.aside = style(ITALIC, 8, self.muted)
        self.label = style(SEMIBOLD, 6.5, self.muted)
        self.small = style(REGULAR, 6.5, self.muted)

    def _fallbacks(self, is_bold: bool) -> tuple[Font, ...]:
        """Returns the fonts for what a style's own font lacks, those of the right weight first."""
        users = sorted(self._fonts, key=lambda font: _is_heavy(font) != is_bold)
        return REGULAR, *users, SYMBOLS

    def in_family(self, style: Style, family: Family) -> Style:
        """Returns the style in another typeface. A bold style stays bold if that has a bold."""
        was = font_file(style.fonts[0])
        is_bold = _is_heavy(style.fonts[0])
        has_bold = not font_file(family.bold).is_imitated
        first = family.font(is_bold and has_bold, was.is_italic)
        ours = SANS.font(is_bold, was.is_italic)
        return style._replace(fonts=(first, ours, *self._fallbacks(is_bold)), family=family)

    def emphasised(self, style: Style, bold: bool = False, italic: bool = False) -> Style:
        """Returns the style with bold or italic letters, added to the emphasis that it has."""
        if not (bold or italic):
            return style
        family, first = style.family or SANS, style.fonts[0]
        bold = bold or first in (family.bold, family.bold_italic)
        italic = italic or font_file(first).is_italic
        ours = family.font(bold, italic), SANS.font(bold, italic), SANS.font(bold, False)
        others = [
            font._replace(is_bold=True)
            if bold and isinstance(font, UsersFont) and not _is_heavy(font)
            else font
            for font in self._fallbacks(bold)
        ]
        return style._replace(fonts=tuple(dict.fromkeys((*ours, *others))))

    def in_colour(self, colour: Colour) -> "Theme":
        """Returns the theme of a piece with a colour of its own. Its full ground is that colour."""
        other = Theme(colour, self.ink_setting, self._fonts, *self._families)
        if self.ink_setting is Ink.COLOUR:
            inks = (ink for ink in (WHITE, self.ink) if contrast(ink, colour) >= 4.5)
            other.solid, other.on_solid = colour, next(inks, BLACK)
        return other

    def printed(self, photo: Photo) -> Photo:
        """Returns the picture in greys if the kit has no colour."""
        if self.ink_setting is Ink.MONO and photo not in self._greys:
            grey = self._greys[photo] = photo.in_greys()
            self._greys[grey] = grey
        return self._greys.get(photo, photo)


def _is_heavy(font: Font) -> bool:
    return font_file(font).weight >= 600
