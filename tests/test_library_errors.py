"""A damaged file gets a clear message, but a failure of a library is never blamed on the file."""

import random
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageOps
from small_fonts import small_font

from playaids.drawing import font_checks, font_file, resvg_process, svg_vector
from playaids.drawing.photo import open_photo
from playaids.drawing.photo_bounds import Bounds, PhotoError
from playaids.drawing.resvg_worker import stop_workers

MOST = Bounds(10**6, 10**6, 1000)
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<path d="M0 0H9V9z" fill="red"/></svg>'
)


def picture(kind):
    Image.linear_gradient("L").resize((16, 16)).convert("RGB").save(file := BytesIO(), kind)
    return file.getvalue()


def font(flavor=None):
    made = small_font().font
    made.flavor = flavor
    made.save(file := BytesIO())
    return file.getvalue()


def damaged_copies(whole):
    chance = random.Random(1)
    for _ in range(25):
        yield whole[: chance.randrange(len(whole))]
        data = bytearray(whole)
        data[chance.randrange(min(len(data), 200))] ^= 0xFF
        yield bytes(data)


def needs_more_arguments(a, b, c, d, e):
    """Stands in for a function that a new release has changed."""


def fails(*arguments, **options):
    raise RuntimeError("a fault of the library")


def is_deprecated(*arguments, **options):
    warnings.warn("this will go", DeprecationWarning, stacklevel=2)


CHANGES = pytest.mark.parametrize(
    ("changed", "error"),
    [(needs_more_arguments, TypeError), (fails, RuntimeError), (is_deprecated, DeprecationWarning)],
)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "TIFF", "WEBP", "BMP", "AVIF"])
def test_a_damaged_picture_is_read_or_refused(write, kind):
    read = 0
    for data in damaged_copies(picture(kind)):
        with suppress(PhotoError):
            read += bool(open_photo(write(data, "a.png"), MOST))
    assert read < 40


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_a_damaged_font_is_read_or_refused(write, flavor):
    read = 0
    for data in damaged_copies(font(flavor)):
        with suppress(font_file.FontError):
            font_checks.fonts_in(Path(write(data, "a.ttf")))
            read += 1
    assert read < 40


@CHANGES
def test_a_change_in_pillow_is_our_failure(write, monkeypatch, changed, error):
    monkeypatch.setattr(ImageOps, "exif_transpose", changed)
    with pytest.raises(error):
        open_photo(write(picture("PNG"), "a.png"), MOST)


@CHANGES
def test_a_change_in_fonttools_is_our_failure(write, monkeypatch, changed, error):
    monkeypatch.setattr(font_checks, "TTFont", changed)
    with pytest.raises(error):
        font_checks.fonts_in(Path(write(font(), "a.ttf")))


def test_a_change_in_resvg_is_our_failure(write, monkeypatch):
    program = write("from resvg_py import no_such_name", "program.py")
    stop_workers()
    monkeypatch.setattr(resvg_process, "__file__", str(program))
    with pytest.raises(RuntimeError, match="no_such_name"):
        open_photo(write(SVG.replace("<path", "<text>A</text><path"), "a.svg"), MOST)


def test_an_svg_that_resvg_refuses_is_the_files_fault(write):
    with pytest.raises(PhotoError, match="cannot be drawn"):
        open_photo(write(SVG.replace("0 0 9 9", "0 0 1e-30 1e30"), "a.svg"), MOST)


def test_a_deprecation_is_not_lost_when_an_svg_falls_back_to_pixels(write, monkeypatch):
    monkeypatch.setattr(svg_vector, "outline_of", is_deprecated)
    with pytest.raises(DeprecationWarning):
        open_photo(write(SVG, "a.svg"), MOST)
