"""Writes PDF/X-1a:2001. Each page is one CMYK image, with its text over that as type."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageCms, ImageMath
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from playaids import progress
from playaids.drawing.colours import BLACK, channels
from playaids.drawing.file_digests import digest_of
from playaids.drawing.page import Page
from playaids.drawing.shapes import Colour, Picture, leaves
from playaids.drawing.spool import Kept, keep
from playaids.drawing.theme import Theme
from playaids.drawing.threads import encoded
from playaids.writers.flattening import art_and_text
from playaids.writers.numbers import number
from playaids.writers.pdf import pdf_parts
from playaids.writers.pdf_colours import ScreenColours
from playaids.writers.pdf_pictures import Late, image_stream
from playaids.writers.png import png_size, render
from playaids.writers.profiles import ink_limit, to_inks

_THEME = Theme(BLACK)
_NEUTRAL = 0.04
"""A colour is grey if its red, green and blue differ by no more than this."""
_DARKEST_GREY = 0.2
_JPEG_ERROR = 30
"""The deepest shadows give up this much ink, where a solid ink is 255, to leave room for errors."""


class _Separated(NamedTuple):
    text: Page
    art: Kept
    digest: bytes
    """Pages whose art has the same digest share it."""


class Separations:
    """Converts pages to a printer's inks. It keeps them, so that a second PDF is quick to write."""

    def __init__(self, profile: Path) -> None:
        self.profile = profile.read_bytes()
        self.name = ImageCms.getProfileDescription(BytesIO(self.profile)).strip() or profile.stem
        self.transform = to_inks(profile)
        self._done: dict[Page, _Separated] = {}

    def pdf_parts(self, pages: Sequence[Page], title: str, subject: str) -> Iterator[bytes]:
        self._separate([page for page in dict.fromkeys(pages) if page not in self._done])
        separated = [self._done[page] for page in pages]
        texts, colours = [each.text for each in separated], _Inks(self, separated)
        return pdf_parts(texts, title, subject, sets_sides=False, colours=colours)

    def _separate(self, pages: Sequence[Page]) -> None:
        """Art with a picture in it is stored as a JPEG, or a deck would be several times larger."""
        jpeg = partial(_jpeg, limit=ink_limit(self.transform))
        for has_picture, encode in ((True, jpeg), (False, _deflated)):
            some = [page for page in pages if _has_picture(page) == has_picture]
            layers = list(art_and_text(some))
            images = map(self.transform.apply, render([art for art, _ in layers]))
            arts = progress.counting("separating inks", encoded(encode, images), len(some))
            for page, (_, text), art in zip(some, layers, arts, strict=True):
                self._done[page] = _Separated(text, keep(art), digest_of(art))


def _has_picture(page: Page) -> bool:
    return any(isinstance(shape, Picture) for shape, _ in leaves(page.drawing))


def _jpeg(image: Image.Image, limit: int) -> bytes:
    """Encodes art as a JPEG, or without loss if a JPEG's errors would pass the limit on ink."""
    *colours, black = image.split()
    share = _ink_over(image, limit - _JPEG_ERROR).point(lambda excess: excess // 3)
    lighter = Image.merge("CMYK", [*(ImageChops.subtract(ink, share) for ink in colours), black])
    lighter.save(file := BytesIO(), "JPEG", quality=95, subsampling=0)
    return _deflated(image) if _ink_over(Image.open(file), limit).getbbox() else file.getvalue()


def _ink_over(image: Image.Image, limit: int) -> Image.Image:
    """Shows by how much the sum of each pixel's inks is more than the limit."""
    excess: Image.Image = ImageMath.lambda_eval(
        lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"] - limit,
        **dict(zip("cmyk", image.split(), strict=True)),
    )
    return excess.convert("L")


def _deflated(image: Image.Image) -> bytes:
    return zlib.compress(image.tobytes())


class _Inks(ScreenColours):
    """Gives text its inks, puts the art under each page, and marks the document as PDF/X-1a."""

    def __init__(self, separations: Separations, pages: Sequence[_Separated]) -> None:
        self.separations, self.pages = separations, pages
        self.images: dict[bytes, Any] = {}

    def start(self, canvas: Canvas) -> None:
        document = self.document = canvas._doc  # type: ignore[attr-defined]
        document._pdfVersion = (1, 3)
        document.info = _Info(document.info)
        catalogue = document.Catalog
        catalogue.Lang = catalogue.ViewerPreferences = None  # PDF 1.3 has neither of our entries
        catalogue.__NoDefault__ = [*catalogue.__NoDefault__, "OutputIntents"]
        profile = PDFStream(
            PDFDictionary({"N": 4}), self.separations.profile, [pdfdoc.PDFZCompress]
        )
        intent = {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": PDFString("Custom"),
            "Info": PDFString(self.separations.name),
            "DestOutputProfile": document.Reference(profile),
        }
        catalogue.OutputIntents = PDFArray([PDFDictionary(intent)])
        canvas.setPageCallBack(self._put_art_under)

    def _put_art_under(self, page_number: int) -> None:
        page, separated = self.document.Pages.pages[-1], self.pages[page_number - 1]
        if separated.digest not in self.images:
            self.images[separated.digest] = self.document.Reference(Late(_image, separated))
        page.XObjects = PDFDictionary({"Art": self.images[separated.digest]})
        size = f"{number(separated.text.width)} 0 0 {number(separated.text.height)}"
        page.stream = f"q {size} 0 0 cm /Art Do Q\n{page.stream}"
        self.document.signature.update(separated.digest + page.stream.encode())  # for its ID

    def text(self, colour: Colour) -> str:
        """Black and grey take black ink alone, since four inks never land exactly together."""
        rgb = channels(colour)
        if colour in (_THEME.ink, _THEME.muted) or max(rgb) - min(rgb) <= _NEUTRAL:
            grey = sum(rgb) / 3
            return f"0 0 0 {number(1 if grey < _DARKEST_GREY else 1 - grey)} k"
        inks = self.separations.transform.apply(Image.new("RGB", (1, 1), colour)).tobytes()
        return f"{' '.join(number(ink / 255, 4) for ink in inks)} k"


def _image(separated: _Separated) -> PDFStream:
    size = png_size(separated.text.width, separated.text.height)
    art = separated.art()
    is_jpeg = art.startswith(b"\xff\xd8")
    image = image_stream(size, "CMYK", "DCTDecode" if is_jpeg else "FlateDecode", art)
    if is_jpeg:
        image.dictionary["Decode"] = PDFArray([1, 0] * 4)  # a CMYK JPEG stores each ink inverted
    return image


class _Info(pdfdoc.PDFInfo):
    """Adds the two entries of PDF/X to reportlab's, which has a title, dates and `Trapped`."""

    def __init__(self, info: pdfdoc.PDFInfo) -> None:
        vars(self).update(vars(info))

    def format(self, document: Any) -> bytes:
        claim = b"<< /GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)"
        return claim + bytes(super().format(document)).removeprefix(b"<<")
