"""Makes a user's own rulers, arcs, circles, dials and maps."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from playaids.drawing.fonts import SMALLEST, Align
from playaids.language import say
from playaids.layout.block import NOTHING, Block
from playaids.layout.stacks import Column
from playaids.layout.text import Paragraph, Run
from playaids.numerals import numeral
from playaids.own.definition import OverlayDefinition
from playaids.own.entries import Entry
from playaids.own.maps import own_map
from playaids.pieces.disc import Sector, dial, disc
from playaids.pieces.piece import Piece
from playaids.pieces.ruler import Band, ruler
from playaids.pieces.settings import Settings, in_colour
from playaids.pieces.wedge import wedge
from playaids.reading.numbers import Length
from playaids.units import INCH, MM_PER_INCH

_USUAL_ARC = Length(Fraction(7, 2), is_metric=False)
_METRIC_ARC = Length(90 / MM_PER_INCH, is_metric=True)
_DIAL = 1.5 * INCH
_RULER = 30.0
_SIZES = (15, 12, 10, 8, 7, SMALLEST)


def overlays(settings: Settings, entry: Entry[OverlayDefinition]) -> list[Piece]:
    written = entry.written
    settings = in_colour(settings, written.colour)
    if written.map:
        return [own_map(settings, entry)]
    reads_inches_as_cm = settings.scale.is_metric and not settings.scale.rules_are_metric
    if any(length.is_metric for length in written.lengths):
        settings = replace(settings, scale=replace(settings.scale, is_metric=True))

    def measure(length: Length) -> Fraction:
        """Converts to the piece's units. Only `--scale cm` reads an inch as a centimetre."""
        is_converted = settings.scale.is_metric and (length.is_metric or not reads_inches_as_cm)
        return length.inches * MM_PER_INCH / 10 if is_converted else length.inches

    ends = [(band.name, measure(band.end)) for band in written.bands]
    whole = written.length or written.radius or written.diameter
    if not (whole or ends) and written.arc:
        whole = _METRIC_ARC if settings.scale.rules_are_metric else _USUAL_ARC
    if whole:
        reach = measure(whole) / 2 if written.diameter else measure(whole)
        if not ends or ends[-1][1] < reach:
            ends.append(("", reach))
    if written.ruler:
        piece = _ruler(settings, written, ends)
    elif written.dial:
        # A dial measures no distance, so `--scale` leaves it alone.
        radius = float(whole.inches) * INCH / (2 if written.diameter else 1) if whole else _DIAL
        sectors, hub = list(map(Sector, written.points)), list(_titles(settings, written, ""))
        has_points = not written.sectors
        piece = dial(settings, written.name, sectors, hub, radius=radius, has_points=has_points)
    elif written.arc or written.bands:
        piece = _arc(settings, written, ends)
    else:
        piece = _circle(settings, written, ends[0][1])
    return [replace(piece, count=written.count)]


def _titles(settings: Settings, written: OverlayDefinition, measures: str) -> Iterator[Block]:
    """Sets the title smaller and smaller, and then again without our measurements."""
    theme = settings.theme
    for shown in dict.fromkeys((measures, "")):
        for size in _SIZES:
            small = max(SMALLEST, min(9, size * 0.75))
            blocks = [
                Paragraph(written.name, theme.title.but(size)._replace(leading=1.1), "centre"),
                Paragraph(shown, theme.strong.but(small, theme.accent), "centre"),
                Paragraph(written.text or "", theme.body.but(small), "centre"),
            ]
            yield Column(blocks, gap=size / 10)


def _bands(
    settings: Settings, written: OverlayDefinition, ends: list[tuple[str, Fraction]], align: Align
) -> list[Band]:
    if not written.bands:
        return [Band(end, [NOTHING]) for _, end in ends]
    return [Band(end, _band_labels(settings, name, end, align)) for name, end in ends]


def _band_labels(settings: Settings, name: str, end: Fraction, align: Align) -> list[Block]:
    theme = settings.theme
    reach = say("to {distance}", distance=settings.scale.text(end)).replace(" ", "\u00a0")

    def label(size: float, *words: str) -> Block:
        styles = theme.bold.but(size), theme.body.but(size)
        return Paragraph(list(map(Run, words, styles)), styles[0], align)

    sizes = (9, 8, 7, SMALLEST)
    full = [label(size, name, f" {reach}") for size in sizes]
    return [*full, *([label(size, name) for size in sizes] if name else [NOTHING])]


def _ruler(
    settings: Settings, written: OverlayDefinition, ends: list[tuple[str, Fraction]]
) -> Piece:
    theme = settings.theme
    titles = [
        Paragraph(
            [
                Run(written.name, theme.title.but(size, theme.on_solid)),
                Run(f"  {written.text or ''}", theme.body.but(min(8, size), theme.on_solid)),
            ],
            theme.title,
        )
        for size in _SIZES[2:]
    ]
    bands, height = _bands(settings, written, ends, "left"), _RULER if written.bands else _RULER / 2
    return ruler(settings, written.name, bands, height, titles=titles)


def _arc(settings: Settings, written: OverlayDefinition, ends: list[tuple[str, Fraction]]) -> Piece:
    angle = written.angle or Fraction(360)
    measures = [f"{numeral(angle)}°"] if written.arc else []
    if not written.bands:
        measures.append(settings.scale.text(ends[-1][1]))
    bands = _bands(settings, written, ends, "centre")
    titles = list(_titles(settings, written, " · ".join(measures)))
    return wedge(settings, written.name, float(angle), titles, bands=bands)


def _circle(settings: Settings, written: OverlayDefinition, radius: Fraction) -> Piece:
    theme, text = settings.theme, settings.scale.text
    size = (
        say("{length} across", length=text(2 * radius))
        if written.diameter
        else say("{length} radius", length=text(radius))
    )
    names = list(_titles(settings, written.model_copy(update={"text": None}), ""))
    below: list[Block] = [
        Column(
            [
                Paragraph(shown, theme.strong.but(each, theme.accent), "centre"),
                Paragraph(written.text or "", theme.body.but(each), "centre"),
            ]
        )
        for shown in (size, "")
        for each in (9, 8, 7, SMALLEST)
    ]
    return disc(
        settings, written.name, radius, names, below if written.text else [*below[:4], NOTHING]
    )
