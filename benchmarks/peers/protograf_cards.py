"""Our weapon cards by protograf, as plain text and shapes at fixed coordinates."""

import json
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import protograf as pg

INK, MUTED, ACCENT = "#16222e", "#55616d", "#a4232b"
TINTS = "#e4bdbf", "#f0dadb", "#f9f0f0"
REGULAR, SEMIBOLD, BOLD = "Source Sans Pro", "Source Sans Pro Semibold", "Source Sans Pro Bold"
SERIF = "Source Serif Pro Bold"
Shapes = Iterator[object]

figures = Path(sys.argv.pop())  # protograf reads the command line too
cards = json.loads(figures.read_bytes())


def text(
    words: str, x: float, y: float, font: str, size: float = 8, ink: str = INK, align: str = "left"
) -> object:
    return pg.text(words, x=x, y=y, font_name=font, font_size=size, stroke=ink, align=align)


def cells(
    values: Collection[str], left: float, y: float, font: str, size: float = 8, ink: str = INK
) -> Shapes:
    each = (168 - left) / len(values)
    for index, value in enumerate(values):
        yield text(value, left + (index + 0.5) * each, y, font, size, ink, "centre")


def box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> object:
    return pg.rectangle(
        x=x, y=y, width=width, height=height, **{"fill": fill, "stroke": fill} | more
    )


def icon(name: str, left: float, top: float, scale: float) -> Shapes:
    for points, fill, stroke, weight in json.loads(figures.with_name(f"{name}.json").read_bytes()):
        placed = [(left + x * scale, top + y * scale) for x, y in points]
        if fill:
            yield pg.polyshape(points=placed, x=0, y=0, fill=fill, stroke=fill, stroke_width=0.01)
        else:
            yield pg.polyline(points=placed, stroke=stroke, stroke_width=weight * scale)


def step(number: str, name: str, y: float) -> Shapes:
    yield pg.circle(cx=17.75, cy=y, radius=5.75, fill=ACCENT, stroke=ACCENT)
    yield text(number, 17.75, y + 2.5, BOLD, 7.5, "#ffffff", "centre")
    yield text(name, 27.5, y + 2.6, SEMIBOLD)


def constant(card: dict[str, Any]) -> Shapes:
    """What is the same on every card, and so is made only once."""
    yield from icon("cannon", 134, 12, 0.23)
    yield from icon("anchor", 12, 30, 0.07)
    yield text(card["kind"], 21.5, 36, BOLD, 6.5, ACCENT)
    yield pg.line(x=12, y=41, length=156, stroke=INK, stroke_width=0.6)
    yield from cells(card["profile"], 12, 67, SEMIBOLD, 6.5, MUTED)
    yield from step("1", "Hit", 92)
    for band, tint in enumerate(TINTS):
        yield box(64 + band * 104 / 3, 84, 104 / 3, 16, tint, stroke=INK, stroke_width=0.5)
    for row, name in enumerate(card["shots"]):
        yield text(name, 12, 110 + row * 9.6, REGULAR)
    for y, (number, name, against, _, _) in zip((148, 170), card["look_ups"], strict=True):
        yield from step(number, name, y)
        for x, width in ((64, 24), (91, 77)):
            yield box(x, y, width, 10.5, "#f4e5e6")
            yield pg.line(x=x, y=y, length=width, stroke=INK, stroke_width=0.5)
        yield text("Wood", 76, y - 2.6, REGULAR, align="centre")
        yield text(against, 93, y - 2.6, SEMIBOLD, 6.5, MUTED)
        yield from cells(card["iron"], 102, y - 2.6, REGULAR)
    yield box(12, 188, 156, 25, "#f0f2f4", rounding=3)
    yield from cells(card["effects"], 12, 209, SEMIBOLD, 6.5, MUTED)
    yield text("Broadside", 12, 226, REGULAR)
    yield text(", re-roll misses. 2 crew. Reloads", 57, 226, REGULAR)
    yield text("for an activation. Siege weapon, indirect.", 12, 235.6, REGULAR)


def varying(card: dict[str, Any]) -> Shapes:
    yield text(card["name"], 12, 26, SERIF, 15)
    yield from cells(card["profile"].values(), 12, 57, BOLD, 11.5)
    for band, end in enumerate(card["ranges"], 1):
        yield text(end, 64 + band * 104 / 3, 81.5, SEMIBOLD, align="right")
    yield from cells(card["hits"], 64, 95.5, BOLD, 10.5)
    for row, rolls in enumerate(card["shots"].values()):
        yield from cells(rolls, 64, 110 + row * 9.6, SEMIBOLD)
    for y, (*_, wood, rolls) in zip((156, 178), card["look_ups"], strict=True):
        yield text(wood, 76, y, BOLD, align="centre")
        yield from cells(rolls, 102, y, BOLD)
    yield from cells(card["effects"].values(), 12, 200, BOLD, 11.5)
    yield text(card["broadside"], 48, 226, BOLD)


pg.Create(filename="cards.pdf", paper="A4", units="points", margin=26)
pg.Deck(cards=len(cards), width=180, height=252, stroke="#b4bcc4")
pg.Card("all", *constant(cards[0]))
for number, card in enumerate(cards, 1):
    pg.Card(number, *varying(card))
pg.Save()
