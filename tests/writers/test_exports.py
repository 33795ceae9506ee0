"""The formats for other tools, each read back."""

import json
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

import playaids
from playaids.drawing.outlines import rectangle
from playaids.drawing.shapes import Path as Drawn
from playaids.pieces.piece import Form, Piece
from playaids.writers.tts import write_tts

SVG = "{http://www.w3.org/2000/svg}"
SHIP = "{colour: '#a4232b', name: A, hull: 12, guns: {bow: 3 cannon}}"


@pytest.fixture
def export(fleet_of, tmp_path):
    return lambda **options: playaids.build(fleet_of(SHIP), tmp_path, **options)


@pytest.mark.parametrize("paper, size", [("a4", (2480, 3508)), ("letter", (2550, 3300))])
def test_png_pages_are_300_dpi_and_say_so(export, paper, size):
    (path,) = export(format="png", only="trackers", paper=paper)
    with Image.open(path) as image:
        assert (path.name, image.size) == ("trackers-01.png", size)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize("size, pixels", [("poker", (825, 1125)), ("tarot", (900, 1500))])
def test_pod_gives_each_face_with_bleed_and_keeps_text_in_the_safe_zone(export, size, pixels):
    pdf, *faces = export(format="pod", card_size=size)
    assert [face.name for face in faces[:2]] == ["cards-001-front.png", "cards-001-back.png"]
    assert {Image.open(face).size for face in faces} == {pixels}
    assert Image.open(faces[1]).getpixel((0, 0)) == (0xA4, 0x23, 0x2B)
    width, height = (side * 72 / 300 for side in pixels)
    pages = PdfReader(pdf).pages
    assert len(pages) == len(faces) == 2 * 8
    for page in pages:
        assert list(page.bleedbox) == list(page.mediabox) == [0, 0, width, height]
        assert list(page.trimbox) == [9, 9, width - 9, height - 9]
    with pdfplumber.open(pdf) as document:
        for char in document.chars:
            assert 18 <= char["x0"] < char["x1"] <= width - 18
            assert 18 <= char["top"] < char["bottom"] <= height - 18
    assert b"PDFX" not in pdf.read_bytes()


def points(path):
    numbers = list(map(float, re.findall(r"-?[\d.]+", path.get("d"))))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def layers(file):
    root = ElementTree.parse(file).getroot()
    assert (root.get("width"), root.get("viewBox")) == ("210mm", "0 0 210 297")
    assert {e.tag.removeprefix(SVG) for e in root.iter()} == {"svg", "title", "defs", "g", "path"}
    assert not any(element.get("transform") for element in root.iter())
    engrave, cut = root.findall(f"{SVG}g")
    assert (engrave.get("id"), cut.get("id")) == ("engrave", "cut")
    assert {(path.get("fill"), path.get("stroke")) for path in engrave} == {("#000000", None)}
    assert {(path.get("fill"), path.get("stroke")) for path in cut} == {("none", "#ff0000")}
    return engrave, cut


def test_a_laser_cuts_each_shared_edge_of_the_counters_once(export):
    (file,) = export(format="cut", only="counters")
    cuts = [points(path) for path in layers(file)[1]]
    for (a, b), (c, d) in combinations(cuts, 2):
        for level, along in ((0, 1), (1, 0)):
            if a[level] == b[level] and abs(c[level] - a[level]) + abs(d[level] - a[level]) < 0.1:
                assert b[along] <= c[along] or d[along] <= a[along]
    # 3 Fired, 3 Reloading, 3 Gun Out, 4 lines and 5 others lie in rows of 10 and 8.
    edges = (10 + 10 + 8) + (11 + 9)
    length = sum(abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in cuts)
    assert length == pytest.approx(edges * 19.05, abs=0.1)


def test_a_laser_cuts_a_true_blast_template(export):
    outlines = [points(p) for f in export(format="cut", only="overlays") for p in layers(f)[1]]
    sizes = [[max(axis) - min(axis) for axis in zip(*each, strict=True)] for each in outlines]
    assert pytest.approx([101.6, 101.6], abs=0.01) in sizes


def test_tts_gives_a_saved_object_whose_images_are_there(export):
    saved, *images = export(format="tts", only="trackers,cards,counters")
    deck, *others = json.loads(saved.read_text())["ObjectStates"]
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [c["CardID"] for c in deck["ContainedObjects"]] == [*range(100, 108)]
    (fired,) = (bag for bag in others if bag["Nickname"] == "Fired")
    assert [tile["Name"] for tile in fired["ContainedObjects"]] == ["Custom_Tile"] * 3
    faces = fired["ContainedObjects"][0]["CustomImage"]
    assert faces["ImageURL"] != faces["ImageSecondaryURL"]
    addresses = set(re.findall(r'"file:///(.*?)"', saved.read_text()))
    assert {Path(address).name for address in addresses} == {image.name for image in images}
    assert addresses == {image.as_posix().lstrip("/") for image in images}


def test_a_large_deck_takes_several_sheets_with_each_card_in_its_place(tmp_path):
    def card(number):
        face = (Drawn(rectangle(0, 0, 180, 252), f"#{3 * number:02x}0000"),)
        return Piece(str(number), Form.CARD, 180, 252, face, face)

    for name, data in write_tts(list(map(card, range(73))), "Deck", tmp_path / "tts").items():
        (tmp_path / name).write_bytes(data)
    (deck,) = json.loads(next(tmp_path.glob("*.json")).read_text())["ObjectStates"]
    assert [(s["NumWidth"], s["NumHeight"]) for s in deck["CustomDeck"].values()] == [
        (10, 7),
        (3, 2),
    ]
    sheets = {
        n: Image.open(tmp_path / Path(s["FaceURL"]).name) for n, s in deck["CustomDeck"].items()
    }
    assert max(max(image.size) for image in sheets.values()) <= 4096
    for each in deck["ContainedObjects"]:
        number, place = divmod(each["CardID"], 100)
        sheet, image = deck["CustomDeck"][str(number)], sheets[str(number)]
        row, column = divmod(place, sheet["NumWidth"])
        x = (column + 0.5) * image.width / sheet["NumWidth"]
        y = (row + 0.5) * image.height / sheet["NumHeight"]
        assert image.getpixel((x, y)) == (3 * int(each["Nickname"]), 0, 0)


def test_svg_text_stays_editable(export):
    (file,) = export(format="svg", only="trackers", svg_text=True)
    texts = {text.text: text for text in ElementTree.parse(file).iter(f"{SVG}text")}
    assert "Source Serif Pro" in texts["A"].get("font-family")
    assert texts["12″"].get("font-weight") == "700"


def test_a_fillable_tracker_has_a_field_on_each_box_and_prints_the_same(export):
    import pypdfium2

    def picture(path):
        document = pypdfium2.PdfDocument(path.read_bytes())
        document.init_forms()
        return document[0].render().to_pil().convert("L")

    plain = picture(export(only="trackers")[0])
    (pdf,) = export(only="trackers", fillable=True)
    reader = PdfReader(pdf)
    # Structure, crew, guns, lines, rudder and re-roll.
    assert len(reader.get_fields()) == 48 + 44 + 3 + 4 + 1 + 1
    with pdfplumber.open(pdf) as document:
        drawn = document.pages[0].rects + document.pages[0].curves
        for field in reader.pages[0]["/Annots"]:
            box = pytest.approx(list(map(float, field["/Rect"])), abs=0.02)
            assert any([mark[edge] for edge in ("x0", "y0", "x1", "y1")] == box for mark in drawn)
    assert ImageChops.difference(plain, picture(pdf)).getbbox() is None
