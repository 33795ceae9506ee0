"""Renders pages as pixels, by way of the PDF, so that the two cannot differ."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from io import BytesIO
from threading import RLock

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from playaids import progress
from playaids.drawing.page import Page
from playaids.drawing.threads import encoded
from playaids.errors import BuildError
from playaids.units import INCH, MM
from playaids.writers.pdf import write_pdf

DPI = 300
MOST_MEGAPIXELS = 140
"""This limit for one image is just enough for A0."""
_PAGES_AT_ONCE = 16
"""Pages share a PDF to save embedding the fonts for each. More would hold too many pictures."""
_PDFIUM = RLock()
"""pdfium is not thread-safe, even between documents. Open, use and close under this lock."""


def render(pages: Sequence[Page], dpi: float = DPI) -> Iterator[Image.Image]:
    return render_each([(page, dpi) for page in pages])


def render_each(pages: Sequence[tuple[Page, float]]) -> Iterator[Image.Image]:
    """Draws each page at its own dpi, when it is asked for."""
    for page, dpi in pages:
        png_size(page.width, page.height, dpi)  # a page that is too large is refused at once
    for start in range(0, len(pages), _PAGES_AT_ONCE):
        some = pages[start : start + _PAGES_AT_ONCE]
        pdf = write_pdf([page for page, _ in some], "")
        with _PDFIUM:
            document = pypdfium2.PdfDocument(pdf)
        try:
            for index, (page, dpi) in enumerate(some):
                yield _drawn(document, index, png_size(page.width, page.height, dpi), dpi)
        finally:
            with _PDFIUM:
                document.close()


def _drawn(
    document: pypdfium2.PdfDocument, index: int, size: tuple[int, int], dpi: float
) -> Image.Image:
    # pdfium rounds a size up, and would add a pixel for a hair's breadth.
    scale = dpi / INCH * (1 - 1e-6)
    with _PDFIUM, closing(document[index]) as page, closing(page.render(scale=scale)) as bitmap:
        return Image.frombytes("RGB", size, bitmap.buffer, "raw", bitmap.mode, bitmap.stride)


def png_size(width: float, height: float, dpi: float = DPI) -> tuple[int, int]:
    """Converts a page's size from points to pixels. Raises `BuildError` if it is too large."""
    across, down = round(width * dpi / INCH), round(height * dpi / INCH)
    if across * down > MOST_MEGAPIXELS * 1_000_000:
        raise BuildError(
            f"A page of {width / MM:.0f} × {height / MM:.0f} mm is too large for a PNG: "
            f"it needs {across} × {down} pixels, and the limit is {MOST_MEGAPIXELS} million. "
            "Choose a smaller size, or --format pdf or svg."
        )
    return across, down


def png_bytes(image: Image.Image, dpi: float = DPI, credit: str = "") -> bytes:
    notes = PngInfo()
    if credit:
        notes.add_itxt("Copyright", credit)
    image.save(file := BytesIO(), "PNG", dpi=(dpi, dpi), pnginfo=notes, compress_level=1)
    return file.getvalue()


def write_pngs(pages: Sequence[Page], credit: str = "") -> Iterator[bytes]:
    """Yields a PNG for each page. A repeated page, such as a card's back, is drawn once."""
    uses = Counter(pages)
    fresh = encoded(partial(png_bytes, credit=credit), render(list(uses)))
    kept: dict[Page, bytes] = {}
    for page in progress.counting("drawing images", pages, len(pages)):
        data = kept.pop(page, None) or next(fresh)
        uses[page] -= 1
        if uses[page]:
            kept[page] = data
        yield data
    yield from fresh  # nothing is left, but this lets its threads end
