"""Reads a user's SVG, and draws it as pixels. No link to a file may reach resvg."""

import gzip
import math
import re
import zlib
from base64 import b64decode, b64encode
from functools import cache
from io import BytesIO
from typing import BinaryIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, iterparse, tostring

from PIL import Image

from playaids.drawing import fonts
from playaids.drawing.photo_bounds import Bounds, PhotoError, unreadable
from playaids.drawing.resvg_worker import rasterised
from playaids.drawing.svg_geometry import name_of, page_size, view_box

_SVG = "{http://www.w3.org/2000/svg}"


def read_svg(file: BinaryIO, most: Bounds) -> Element:
    """Reads an SVG that is within the bounds, and leaves no link to a file and no entity in it."""
    try:
        return _read_svg(file, most)
    # These come from bad gzip, XML, encodings and base64, and from an element that uses itself.
    except (OSError, EOFError, zlib.error, ParseError, LookupError, ValueError, RecursionError):
        raise unreadable() from None


def _read_svg(file: BinaryIO, most: Bounds) -> Element:
    is_zipped = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    data = (gzip.GzipFile(fileobj=file) if is_zipped else file).read(most.svg_bytes + 1)
    if len(data) > most.svg_bytes:
        raise PhotoError(f"is over the limit of {most.svg_bytes // 10**6} MB for an SVG")
    too_many = PhotoError(f"is over the limit of {most.svg_elements:,} elements for an SVG")
    elements: list[Element] = []
    for _, element in iterparse(BytesIO(data), events=("start",)):
        elements.append(element)
        if len(elements) > most.svg_elements:
            raise too_many
    if name_of(elements[0]) != "svg":
        raise unreadable()
    if _drawn(elements) > most.svg_elements:
        raise too_many
    _seal_links(elements, most)
    if elements[0].tag != f"{_SVG}svg":
        for element in elements:
            element.tag = _SVG + name_of(element)
    return elements[0]


def lacking_letters(svg: Element) -> str:
    """Gives those that our fonts lack, or else any text of a kind that resvg does not draw."""
    words = "".join(part for text in svg.iter(f"{_SVG}text") for part in text.itertext())
    undrawn = (
        " ".join(" ".join(each.itertext()).split())
        for holder in svg.iter()
        for each in holder
        if name_of(each) in ("flowRoot", "foreignObject") and name_of(holder) != "switch"
    )
    return "".join(fonts.unprintable(words)) or next(filter(None, undrawn), "")


def svg_size(svg: Element, side: int, most: Bounds) -> tuple[int, int]:
    """Gives its size in pixels, if the longer side has `side`. Some SVGs state no size."""
    width, height = page_size(svg) or draw_svg(svg, 1200, most).size
    if not math.isfinite(width + height):
        raise unreadable()
    longer = max(width, height)
    return max(1, round(width / longer * side)), max(1, round(height / longer * side))


def draw_svg(svg: Element, side: int, most: Bounds) -> Image.Image:
    png = rasterised(tostring(_enlarged(svg)), min(side, math.isqrt(most.pixels)), most.svg_seconds)
    return Image.open(BytesIO(png), formats=["PNG"])


def _enlarged(svg: Element) -> Element:
    """resvg rounds the size to whole pixels before it scales, which distorts a small drawing."""
    large = Element(svg.tag, {k: v for k, v in svg.items() if k not in ("width", "height")})
    large.extend(svg)
    if page := page_size(svg):
        large.set("viewBox", " ".join(map(str, view_box(svg) or (0, 0, *page))))
        large.set("width", str(10_000 * page[0] / max(page)))
        large.set("height", str(10_000 * page[1] / max(page)))
    return large


def _drawn(elements: list[Element]) -> int:
    """Counts the elements, where a reference counts as all that it repeats."""
    by_id: dict[str, list[Element]] = {}
    for element in elements:
        by_id.setdefault(element.get("id", ""), []).append(element)

    @cache
    def size(element: Element) -> int:
        names = [target[1:] for target in _links(element).values() if target.startswith("#")]
        names += re.findall(r"""url\(['" ]*+#([^'" )]+)""", " ".join(element.attrib.values()))
        repeated = (each for name in names if name for each in by_id.get(name, ()))
        return 1 + sum(map(size, (*element, *repeated)))

    return size(elements[0])


def _links(element: Element) -> dict[str, str]:
    """Gives what an element draws from, by attribute. A hyperlink draws nothing."""
    if name_of(element) == "a":
        return {}
    return {name: target for name, target in element.items() if name.endswith("href")}


def _seal_links(elements: list[Element], most: Bounds) -> None:
    """Leaves no link that resvg could take for a path, and no picture that it would misread."""
    pixels = 0
    for element in elements:
        for name, target in _links(element).items():
            if start := re.match(r"data:[^,]*;base64,", target):
                file = BytesIO(b64decode(unquote(target[start.end() :])))
                image = Image.open(file, formats=("PNG", "JPEG", "GIF", "WEBP"))
                pixels += image.width * image.height
                most.check_pixels(pixels)
                if image.mode == "CMYK":
                    image.convert("RGB").save(file := BytesIO(), "JPEG", quality=95)
                kind = "jpeg" if image.format == "MPO" else str(image.format).lower()
                element.set(name, f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}")
            elif not target.startswith("#"):
                raise PhotoError("links to another file: embed that in the SVG")
            elif name_of(element) in ("image", "feImage") and re.search(r"[./\\]", target):
                del element.attrib[name]
