"""Cards for a print-on-demand service: an image a face, and a PDF with a face a page."""

from collections.abc import Sequence

from playaids.pieces.piece import Piece, copies
from playaids.units import INCH
from playaids.writers.pdf import write_pdf
from playaids.writers.png import write_pngs

BLEED = INCH / 8
"""What card printers ask for: it makes a poker card 825 × 1125 pixels."""


def write_pod(cards: Sequence[Piece], name: str, title: str, credit: str) -> dict[str, bytes]:
    """By file name. In the PDF each front is followed by its back."""
    faces = {
        f"{name}-{number:03}-{side}.png": card.page(side == "back", BLEED)
        for number, card in enumerate(copies(cards), start=1)
        for side in ("front", "back")
    }
    pages = list(faces.values())
    images = dict(zip(faces, write_pngs(pages), strict=True))
    return {f"{name}.pdf": write_pdf(pages, title, credit), **images}
