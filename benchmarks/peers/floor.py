"""The floor: plain weapon cards by bare reportlab, at fixed coordinates, in two embedded fonts."""

import json
import sys
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

figures = Path(sys.argv[1])
for font in ("regular", "bold"):
    registerFont(TTFont(font, figures.parent / ".fonts" / f"{font}.ttf"))
canvas = Canvas("cards.pdf", pagesize=(595.276, 841.89))

for index, card in enumerate(json.loads(figures.read_bytes())):
    if index and not index % 9:
        canvas.showPage()
    left, top = 27.6 + index % 3 * 180, 815 - index % 9 // 3 * 252
    canvas.rect(left, top - 252, 180, 252)
    canvas.setFont("bold", 15)
    canvas.drawString(left + 12, top - 26, card["name"])
    canvas.setFont("regular", 8)
    rows = [
        ("", card["profile"]),
        ("", card["profile"].values()),
        ("Range", card["ranges"]),
        ("Hit", card["hits"]),
        *((label, [wood, *rolls]) for _, label, _, wood, rolls in card["look_ups"]),
    ]
    for row, (label, values) in enumerate(rows):
        y = top - 60 - row * 24
        canvas.drawString(left + 12, y, label)
        for column, value in enumerate(values):
            canvas.drawCentredString(left + 48 + (column + 0.5) * 120 / len(values), y, value)
    for band in range(3):
        canvas.rect(left + 48 + band * 40, top - 137, 40, 16)
canvas.save()
