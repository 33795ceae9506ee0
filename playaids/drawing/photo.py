"""A user's picture, made fit to embed: upright, no larger than print needs, PNG or JPEG."""

import re
import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playaids.drawing.shapes import Group, Picture, at

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 1200
"""Pixels: 300 dpi for a picture four inches wide."""


class PhotoError(Exception):
    """Its text follows the name of the file."""


class Photo(NamedTuple):
    data: bytes
    aspect: float
    """Width over height."""

    def draw(self, x: float, y: float, width: float, height: float) -> Group:
        """As large as fits the box at (x, y), and in the middle of it."""
        wide = min(width, height * self.aspect)
        high = wide / self.aspect
        picture = Picture(self.data, wide, high)
        return at(x + (width - wide) / 2, y + (height - high) / 2, [picture])

    def in_greys(self) -> "Photo":
        from PIL import Image

        with Image.open(BytesIO(self.data)) as image:
            file = BytesIO()
            image.convert("LA" if image.mode == "RGBA" else "L").save(file, image.format)
        return self._replace(data=file.getvalue())


def open_photo(path: Path, most_pixels: int) -> Photo:
    """Only the pixels are kept, so nothing else in the file can reach the output."""
    from PIL import Image, ImageOps

    too_large = PhotoError(f"is over the limit of {most_pixels // 10**6} megapixels")
    try:
        with warnings.catch_warnings(action="ignore"), _open(path) as source:
            if source.width * source.height > most_pixels:
                raise too_large
            is_jpeg = source.format in ("JPEG", "MPO")
            source.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
            image = ImageOps.exif_transpose(source)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise PhotoError("is not a PNG, JPEG or SVG picture that can be read") from None
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.info.clear()
    file = BytesIO()
    image.save(file, "JPEG" if is_jpeg else "PNG", quality=90)
    return Photo(file.getvalue(), image.width / image.height)


def _open(path: Path) -> "Image":
    from PIL import Image

    if path.suffix.lower() == ".svg":
        return _render_svg(path)
    return Image.open(path, formats=("PNG", "JPEG"))


def _render_svg(path: Path) -> "Image":
    from xml.etree import ElementTree

    import pypdfium2
    from reportlab.graphics import renderPDF
    from svglib.svglib import svg2rlg

    root = ElementTree.parse(path).getroot()
    if root.tag.rpartition("}")[2] != "svg":
        raise ValueError(path)
    for element in root.iter():
        for attribute, target in element.attrib.items():
            is_link = attribute.endswith("href") and not element.tag.endswith("}a")
            if is_link and not re.match("#|data:image/(png|jpeg);base64,", target):
                raise PhotoError("links to another file: embed that in the SVG")
    try:
        drawing = svg2rlg(BytesIO(ElementTree.tostring(root)))
        assert drawing
        page = pypdfium2.PdfDocument(renderPDF.drawToString(drawing))[0]
        scale = _LONGEST_SIDE / max(page.get_size())
        image: Image = page.render(scale=scale, fill_color=(255, 255, 255, 0)).to_pil()
    except Exception as error:  # svglib has no error of its own for a drawing that it cannot read
        raise ValueError(path) from error
    return image
