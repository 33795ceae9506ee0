"""Reads a picture's file: first its header, and later its pixels, at the size that is needed.

Only the pixels are passed on, so nothing else in the file can reach the output.
"""

import math
import os
import struct
import sys
import warnings
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Protocol, TypeVar, cast

from playaids import progress
from playaids.drawing.file_digests import digest_of
from playaids.drawing.photo_bounds import Bounds, PhotoError, unreadable
from playaids.drawing.shapes import WHOLE, Drawing, Part, Picture, Point
from playaids.drawing.spool import Kept, keep
from playaids.drawing.svg_paths import paths_size
from playaids.drawing.threads import in_threads
from playaids.tracebacks import is_raised_in
from playaids.units import INCH

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")
R = TypeVar("R")

DPI = 300
LONGEST_SIDE = 24 * DPI
_SCREEN_DPI = 97
"""Cameras and paint programs write 72 or 96 dpi when nobody has chosen a size."""
_THUMBNAIL_SIDE = 240
_NEAR_ENOUGH = 1.2
"""A JPEG that its decoder has reduced so nearly is not worth reducing again."""
_PNG_BYTES_AN_INCH = 100_000
"""A PNG that needs more for each inch of its length is a photograph, which JPEG suits."""
_SMALL, _SMALL_IF_CLEAR, _TAIL = 32_000, 1_000_000, 64_000
"""These are numbers of bytes."""
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)
_UNSAFE_FORMATS = {"EPS", "IPTC", "WMF"}
"""Pillow hands these to Ghostscript or to Windows. IPTC can wrap the others."""
_DAMAGE = (
    EOFError,
    MemoryError,
    LookupError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
    struct.error,
)
"""Pillow's readers raise these for a damaged file, as well as `OSError`."""


class Mention(Protocol):
    """The place at which a user's file names a picture."""

    def error(self, cause: str) -> Exception: ...


@dataclass(frozen=True)
class PictureFile:
    """Files with the same bytes are equal.

    A user's template can see a picture, so this has no methods, and gives no `Path`.
    """

    digest: bytes
    size: tuple[int, int]
    """Its width and height in pixels, when upright. An SVG has as many as are ever printed."""
    is_svg: bool
    is_opaque: bool
    may_be_blank: bool = field(compare=False)
    true_size: Point | None = field(compare=False)
    """Its width and height in points, from an SVG's real units or another picture's dpi."""
    lacking: str = field(compare=False)
    """The letters of an SVG's text that our fonts do not have."""
    paths: Drawing | None = field(compare=False, repr=False)
    """An SVG as our own shapes, if they can show it exactly."""
    mention: Mention | None = field(compare=False, repr=False)
    _source: Path | bytes = field(compare=False, repr=False)
    _most: Bounds = field(repr=False)
    _kept: dict[object, Kept] = field(default_factory=dict, compare=False, repr=False)
    """What has been made from its pixels, so that they are not decoded again."""


def read_header(source: Path | bytes, most: Bounds, mention: Mention | None) -> PictureFile:
    """Finds a picture's size and checks its limits, but does not decode it."""
    if isinstance(source, bytes):
        is_svg = source.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
    else:
        source, is_svg = source.absolute(), source.suffix.lower() in (".svg", ".svgz")
    with _reading(most), stream(source) as data:
        origin = mention, source, most
        if is_svg:
            from playaids.drawing.svg_geometry import real_size
            from playaids.drawing.svg_photo import lacking_letters, read_svg, svg_size
            from playaids.drawing.svg_vector import as_paths

            svg = read_svg(data, most)
            size = svg_size(svg, LONGEST_SIDE, most)
            stated, lacking = real_size(svg), lacking_letters(svg)
            paths = as_paths(svg, *paths_size(size))
            is_opaque, may_be_blank = False, True
        else:
            image = _open(data, most)
            length = data.seek(0, os.SEEK_END)
            data.seek(max(0, length - _TAIL))
            tail = data.read()
            size, is_opaque = _upright_size(image, tail), not image.has_transparency_data
            may_be_blank = _may_be_blank(length, tail, is_opaque)
            stated, lacking, paths = _size_by_dpi(image, size), "", None
        digest = digest_of(source)
    return PictureFile(
        digest, size, is_svg, is_opaque, may_be_blank, stated, lacking, paths, *origin
    )


def _size_by_dpi(image: "Image", size: tuple[int, int]) -> Point | None:
    with suppress(TypeError, ValueError):  # a picture with a damaged dpi can still be printed
        across, down = map(float, image.info.get("dpi", (0, 0)))
        if _SCREEN_DPI < across < math.inf and abs(across - down) < 0.5:
            # A PNG stores whole dots for each metre, so 300 dpi comes back as 299.9994.
            dpi = round(across) if abs(across - round(across)) < 0.02 else across
            return size[0] / dpi * INCH, size[1] / dpi * INCH
    return None


def stream(source: Path | bytes) -> BinaryIO:
    return BytesIO(source) if isinstance(source, bytes) else source.open("rb")


def contents(file: PictureFile) -> bytes:
    with stream(file._source) as data:
        return data.read()


def _upright_size(image: "Image", tail: bytes) -> tuple[int, int]:
    from PIL.Image import Image

    if image.format == "TIFF":  # Pillow has turned it already
        return image.size
    # A PNG's own method decodes the pixels, to see whether the orientation comes after them.
    may_follow = b"eXIf" in tail or b"Raw profile type exif" in tail
    exif = Image.getexif(image) if image.format == "PNG" and not may_follow else image.getexif()
    return (image.height, image.width) if exif.get(_ORIENTATION) in _SIDEWAYS else image.size


def _may_be_blank(length: int, tail: bytes, is_opaque: bool) -> bool:
    """The file of a blank picture is small, or its bytes repeat. A photograph's is neither."""
    small = _SMALL if is_opaque else _SMALL_IF_CLEAR
    sample = tail[-8000:]
    return length < small or len(zlib.compress(sample, 1)) < len(sample) / 2


def pixels(file: PictureFile, side: float, part: Part = WHOLE) -> "Image":
    """Decodes a part of a picture, upright and in sRGB. It raises `PhotoError` if it cannot.

    The part is reduced until its longer side has about `side` pixels, but is never enlarged.
    """
    return _decoded(file, side, part)[0]


@lru_cache(maxsize=16)
def thumbnail(file: PictureFile) -> "Image":
    """Gives a small copy, which is enough to judge a picture's colours. Do not change it."""
    return pixels(file, _THUMBNAIL_SIDE).convert("RGBA")


def edge_pixel(file: PictureFile) -> bytes:
    """Finds the commonest red, green, blue and alpha at a picture's edge."""
    from PIL.Image import Resampling

    if "edge" not in file._kept:
        small = thumbnail(file).resize((24, 24), Resampling.NEAREST)
        rim = ((x, y) for x in range(24) for y in range(24) if {x, y} & {0, 23})
        found = [cast("tuple[int, ...]", small.getpixel(spot)) for spot in rim]
        file._kept["edge"] = keep(bytes(max(found, key=found.count)))
    return file._kept["edge"]()


def prepare_edges(files: Collection[PictureFile]) -> None:
    """Finds many edges at once. Any damage is reported later, when that edge is asked for."""

    def prepare(file: PictureFile) -> None:
        with suppress(PhotoError):
            edge_pixel(file)

    _on_all_cores("reading pictures", prepare, files)


@contextmanager
def reporting(file: PictureFile) -> Iterator[None]:
    """Reports damage that is found after loading at the place that names the picture."""
    try:
        yield
    except PhotoError as error:
        if file.mention:
            raise file.mention.error(str(error)) from None
        raise


def encoded(picture: Picture) -> bytes:
    """Gives a PNG or a JPEG with the pixels that the picture's printed size needs."""
    return _kept(picture)()


def _kept(picture: Picture) -> Kept:
    file, width, height, part, is_grey = picture
    side = min(LONGEST_SIDE, math.ceil(max(width, height) / INCH * DPI - 1e-6))
    key = side, part, is_grey
    if key not in file._kept:
        with reporting(file):
            image, is_jpeg = _decoded(file, side, part)
        file._kept[key] = keep(_encode(in_greys(image) if is_grey else image, is_jpeg))
    return file._kept[key]


def all_encoded(pictures: Collection[Picture]) -> list[Kept]:
    return _on_all_cores("reducing pictures", _kept, pictures)


def _on_all_cores(name: str, work: Callable[[T], R], items: Collection[T]) -> list[R]:
    # The threads share one list of warning filters, so only this thread can put it back.
    with _quietly():
        return list(progress.counting(name, in_threads(work, items), len(items)))


def in_greys(image: "Image") -> "Image":
    return image.convert("LA" if image.mode == "RGBA" else "L")


def _decoded(file: PictureFile, side: float, part: Part) -> "tuple[Image, bool]":
    """Gives the pixels, and says whether they come from a JPEG."""
    from PIL import ImageOps

    across, down = file.size[0] * part.width, file.size[1] * part.height
    scale = min(1, side / max(across, down))
    whole_side = max(file.size) * scale
    with _reading(file._most), _unchanged(file) as data:
        if file.is_svg:
            from playaids.drawing.svg_photo import draw_svg, read_svg

            image = draw_svg(read_svg(data, file._most), max(1, round(whole_side)), file._most)
        else:
            image = _open(data, file._most)
            image.draft("RGB", _rounded(image.width * scale, image.height * scale))
            drafted = max(image.size)
            if drafted < min(max(file.size), whole_side * _NEAR_ENOUGH, LONGEST_SIDE):
                scale = drafted / max(file.size)
        is_jpeg = image.format in ("JPEG", "MPO")
        ImageOps.exif_transpose(image, in_place=True)
        image = _reduced(image, part, _rounded(across * scale, down * scale))
    image.info.clear()
    return image, is_jpeg


def _rounded(width: float, height: float) -> tuple[int, int]:
    return max(1, round(width)), max(1, round(height))


def _unchanged(file: PictureFile) -> BinaryIO:
    changed = PhotoError("has changed since it was first read")
    if isinstance(file._source, Path) and not file._source.is_file():
        raise changed
    if digest_of(file._source) != file.digest:
        raise changed
    return stream(file._source)


@contextmanager
def _quietly() -> Iterator[None]:
    from PIL import Image

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # about damage that Pillow can pass over
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        yield


@contextmanager
def _reading(most: Bounds) -> Iterator[None]:
    """Reports a damaged picture as a `PhotoError`. Any other failure is ours, and passes."""
    from PIL import Image

    try:
        with _quietly():
            yield
    except Image.DecompressionBombError:
        raise most.too_large() from None
    except OSError:
        raise unreadable() from None
    except _DAMAGE as error:
        if is_raised_in(error, "PIL") or is_raised_in(error, "pillow_heif"):
            raise unreadable() from None
        raise


def _open(data: BinaryIO, most: Bounds) -> "Image":
    from PIL import Image

    start = data.read(12)
    if start[4:10] in (b"ftyphe", b"ftypmi", b"ftypms"):
        try:
            from pillow_heif import register_heif_opener
        except ImportError:
            needs = "needs the package pillow-heif: install that, or save the picture as a JPEG"
            if sys.platform == "emscripten":
                needs = "the web page cannot read those: save the picture as a JPEG"
            raise PhotoError(f"is a HEIC picture, and {needs}") from None
        register_heif_opener()
    if start.startswith((b"\xff\xd8", b"\x89PNG")):
        formats = ["JPEG", "PNG"]  # it takes time to load the readers of all the others
    else:
        Image.init()
        formats = [each for each in Image.ID if each not in _UNSAFE_FORMATS]
    image = Image.open(data, formats=formats)
    most.check_pixels(image.width * image.height)
    return image


def _reduced(image: "Image", part: Part, size: tuple[int, int]) -> "Image":
    """Crops and reduces a picture, and converts it to RGB, or to RGBA if any of it is clear."""
    from PIL.Image import Resampling

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    elif image.mode == "F":
        image = image.point(lambda level: level * 255).convert("L")
    colours = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB")
    mode = "RGBA" if image.has_transparency_data else colours
    image = image if image.mode == mode else image.convert(mode)
    across, down = _rounded(image.width * part.width, image.height * part.height)
    left = min(round(image.width * part.left), image.width - across)
    top = min(round(image.height * part.top), image.height - down)
    if across <= size[0] + 1 and down <= size[1] + 1:  # one pixel is not worth the blur
        size = across, down
    # After `draft` there is little left to reduce, and the quicker filter is as sharp.
    method = Resampling.HAMMING if across < 2 * size[0] else Resampling.BICUBIC
    image = image.resize(size, method, (left, top, left + across, top + down), reducing_gap=2)
    flat = _in_srgb(image if mode == colours else image.convert(colours), profile)
    if mode == "RGBA" and (alpha := image.getchannel("A")).getextrema() != (255, 255):
        flat.putalpha(alpha)
    return flat


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    if profile:
        from PIL import ImageCms

        # A damaged profile is passed over, as viewers do.
        with suppress(ImageCms.PyCMSError):
            srgb, theirs = ImageCms.createProfile("sRGB"), BytesIO(profile)
            image = ImageCms.profileToProfile(image, theirs, srgb, outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")


def _encode(image: "Image", is_jpeg: bool) -> bytes:
    if not is_jpeg:
        image.save(png := BytesIO(), "PNG", compress_level=4)
        if image.has_transparency_data or png.tell() <= _PNG_BYTES_AN_INCH * max(image.size) / DPI:
            return png.getvalue()
    # A drawing's coloured edges would blur if neighbouring pixels shared their colour.
    image.save(jpeg := BytesIO(), "JPEG", quality=90, subsampling="4:2:0" if is_jpeg else "4:4:4")
    return jpeg.getvalue()
