"""`--font` prints the characters that our fonts lack."""

import re

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from readback import pages_of

CORNERS = [(0, 0), (0, 700), (1000, 700), (1000, 0)]


@pytest.fixture
def build(write, run, tmp_path):
    """With a font whose one character, 丸, is a solid block."""
    pen = TTGlyphPen(None)
    pen.moveTo(CORNERS[0])
    for corner in CORNERS[1:]:
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "block"])
    font.setupCharacterMap({ord("丸"): "block"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (1000, 0), "block": (1000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Block", "styleName": "Regular", "psName": "Block"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(tmp_path / "block.ttf")
    write("name: Tern\nhull: 9\nnotes: Called 丸")

    def build(*options):
        result = run("build", "fleet.yaml", "--only", "trackers", "--font", "block.ttf", *options)
        assert (result.exit_code, result.stderr) == (0, "")
        return next((tmp_path / "output" / "fleet").glob("trackers*"))

    return build


def test_without_it_the_character_and_the_cure_are_named(build, run):
    said = run("check", "fleet.yaml").stderr
    assert "our fonts lack 丸 (U+4E38)" in said and "--font" in said


def test_in_a_pdf(build):
    path = build()
    (char,) = (char for char in pages_of(path)[0].chars if char["text"] == "丸")
    page = pypdfium2.PdfDocument(path)[0].render(scale=2).to_pil().convert("L")
    assert "Block" in char["fontname"]
    assert page.getpixel((char["x0"] + char["x1"], char["top"] + char["bottom"])) < 128


def test_in_an_svg_as_outlines(build):
    paths = re.findall(r' d="([^"]*)"', build("--format", "svg").read_text("utf-8"))
    assert any({"700", "1000"} == set(re.findall(r"[1-9]\d*", path)) for path in paths)


def test_in_an_svg_as_text(build):
    svg = build("--format", "svg", "--svg-text").read_text("utf-8")
    assert re.search('<text [^>]*font-family="[^"]*Block[^>]*>丸<', svg)
