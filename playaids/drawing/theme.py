"""Every colour and text style of a kit, worked out from the fleet's one colour."""

from playaids.drawing import fonts
from playaids.drawing.colours import WHITE, contrast, darkened, mix
from playaids.drawing.fonts import Style
from playaids.drawing.shapes import Colour


class Theme:
    """Aids take all their colours from here, so any fleet colour gives readable sheets."""

    def __init__(self, colour: Colour) -> None:
        self.paper = WHITE
        self.ink = "#16222e"
        self.muted = "#55616d"
        self.hairline = "#b4bcc4"
        self.panel = "#f0f2f4"

        self.accent = darkened(colour, "#e8e8e8", 4.5)
        """The fleet's colour, dark enough for small text and thin lines."""

        is_pale = contrast(colour, self.ink) >= 7
        self.solid = colour if is_pale else darkened(colour, WHITE, 4.5)
        """A full ground of the fleet's colour, with `on_solid` for whatever stands on it."""
        self.on_solid = self.ink if is_pale else WHITE

        base = darkened(colour, WHITE, 1.6)
        self.tints = tuple(mix(base, WHITE, share) for share in (0.70, 0.83, 0.93))
        """Three grounds for ink-coloured text, the strongest first."""
        self.tint = mix(base, WHITE, 0.88)

        regular, bold = (fonts.REGULAR,), (fonts.BOLD,)
        semibold = (fonts.SEMIBOLD,)
        self.title = Style((fonts.SERIF, *bold), 15, self.ink)
        self.figure = Style(bold, 13, self.ink, leading=1.1)
        self.heading = Style(bold, 7.5, self.accent, tracking=0.6)
        self.body = Style(regular, 8, self.ink)
        self.strong = Style(semibold, 8, self.ink)
        self.bold = Style(bold, 8, self.ink)
        self.aside = Style((fonts.ITALIC, *regular), 8, self.muted)
        self.label = Style(semibold, 6.5, self.muted)
        self.small = Style(regular, 6.5, self.muted)
