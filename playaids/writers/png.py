"""Pages to pixels, by way of the PDF, so that the two cannot differ."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import pypdfium2
from PIL import Image

from playaids.drawing.page import Page
from playaids.units import INCH
from playaids.writers.pdf import write_pdf

DPI = 300


def render(pages: Sequence[Page], dpi: float = DPI) -> Iterator[Image.Image]:
    document = pypdfium2.PdfDocument(write_pdf(pages, ""))
    for page, rendered in zip(pages, document, strict=True):
        # pdfium rounds a size up, and would add a pixel for a hair's breadth.
        image = rendered.render(scale=dpi / INCH * (1 - 1e-6)).to_pil().convert("RGB")
        yield image.crop((0, 0, round(page.width * dpi / INCH), round(page.height * dpi / INCH)))


def png_bytes(image: Image.Image, dpi: float = DPI) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()


def write_pngs(pages: Sequence[Page]) -> list[bytes]:
    """A page that comes again, such as a card's back, is drawn once."""
    distinct = list(dict.fromkeys(pages))
    files = dict(zip(distinct, map(png_bytes, render(distinct)), strict=True))
    return [files[page] for page in pages]
