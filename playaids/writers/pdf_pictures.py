"""Puts pictures in a PDF. Each is stored once, with the pixels that its largest use needs."""

import struct
import zlib
from collections.abc import Callable
from io import BytesIO
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObject, PDFStream
from reportlab.pdfgen.canvas import Canvas

from playaids.drawing.picture_file import all_encoded
from playaids.drawing.shapes import Picture
from playaids.drawing.spool import Kept
from playaids.writers.numbers import number

_COLOUR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_PNG_SIGNATURE = 8
"""The number of bytes before a PNG's first chunk."""


class Pictures:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._names: dict[Picture, str] = {}
        self._largest: dict[str, Picture] = {}

    def draw(self, picture: Picture) -> str:
        """Gives the operators that draw it."""
        name = self._names.setdefault(picture._replace(width=0, height=0), f"P{len(self._names)}")
        if name not in self._largest or picture.width > self._largest[name].width:
            self._largest[name] = picture
        width, height = number(picture.width), number(picture.height)
        return f"q {width} 0 0 {height} 0 {number(-picture.height)} cm /FormXob.{name} Do Q"

    def finish(self) -> None:
        """Decodes and stores the pictures. It is called once, after the last page."""
        if not self._largest:
            return
        for name, kept in zip(self._largest, all_encoded(self._largest.values()), strict=True):
            self.canvas._doc.addForm(name, Late(_stream, kept))  # type: ignore[attr-defined]


class Late(PDFObject):
    """A stream that is made only as it is written, so that a PDF never holds all its pictures."""

    __RefOnly__ = True

    def __init__(self, make: Callable[[Any], PDFStream], source: object) -> None:
        self.make, self.source = make, source

    def format(self, document: Any) -> bytes:
        return bytes(self.make(self.source).format(document))


def _stream(kept: Kept) -> PDFStream:
    from PIL import Image

    data = kept()
    image = Image.open(BytesIO(data), formats=["JPEG", "PNG"])
    mode = image.mode.removesuffix("A")
    if image.format == "JPEG":
        return image_stream(image.size, mode, "DCTDecode", data)
    if image.mode == mode:
        stream = image_stream(image.size, mode, "FlateDecode", _png_rows(data))
        rows = {"Predictor": 15, "Colors": len(mode), "Columns": image.width}
        stream.dictionary["DecodeParms"] = PDFDictionary(rows)
        return stream
    colours = zlib.compress(image.convert(mode).tobytes(), 4)
    stream = image_stream(image.size, mode, "FlateDecode", colours)
    alpha = zlib.compress(image.getchannel("A").tobytes(), 4)
    stream.dictionary["SMask"] = image_stream(image.size, "L", "FlateDecode", alpha)
    return stream


def _png_rows(png: bytes) -> bytes:
    """Gives a PNG's compressed rows, which a PDF can hold as they are."""
    rows, start = [], _PNG_SIGNATURE
    while start < len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind == b"IDAT":
            rows.append(png[start + 8 : start + 8 + length])
        start += 8 + length + 4  # a chunk ends with a checksum
    return b"".join(rows)


def image_stream(size: tuple[int, int], mode: str, encoding: str, data: bytes) -> PDFStream:
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": size[0],
        "Height": size[1],
        "BitsPerComponent": 8,
        "ColorSpace": PDFName(_COLOUR_SPACES[mode]),
        "Filter": PDFName(encoding),
    }
    return PDFStream(PDFDictionary(entries), data)
