"""The formats for other tools, each read back."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree
from zlib import crc32

import pdfplumber
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader
from samples import GAMES, fleets_of

import playaids
from playaids.drawing.outlines import polygon, rectangle
from playaids.drawing.shapes import Group, Matrix
from playaids.drawing.shapes import Path as Drawn
from playaids.pieces.piece import Form, Piece
from playaids.writers.cut import write_cut
from playaids.writers.png import render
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
    pdf, *faces, _ = export(format="pod", card_size=size)
    assert {Image.open(face).size for face in faces} == {pixels}
    assert Image.open(faces[1]).getpixel((0, 0)) == (0xA4, 0x23, 0x2B)
    width, height = (side * 72 / 300 for side in pixels)
    pages = PdfReader(pdf).pages
    assert len(pages) == len(faces) == 2 * 9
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
    assert {e.tag.removeprefix(SVG) for e in root.iter()} - {"desc"} == {
        "svg",
        "title",
        "defs",
        "g",
        "path",
    }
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
    # 3 Fired, 3 Reloading and 3 others lie in one row of 9.
    edges = (9 + 9) + 10
    length = sum(abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in cuts)
    assert length == pytest.approx(edges * 19.05, abs=0.1)


def test_a_laser_cuts_a_true_blast_template(fleet_of, tmp_path):
    fleet = fleet_of("{name: Gull, hull: 12, barrel_bombs: 1}")
    files = playaids.build(fleet, tmp_path, format="cut", only="overlays")
    outlines = [points(p) for f in files for p in layers(f)[1]]
    sizes = [[max(axis) - min(axis) for axis in zip(*each, strict=True)] for each in outlines]
    assert pytest.approx([101.6, 101.6], abs=0.01) in sizes


def test_tts_gives_a_saved_object_whose_images_are_there(export):
    saved, *images = export(format="tts", only="trackers,cards,counters")
    deck, *others = json.loads(saved.read_text())["ObjectStates"]
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [c["CardID"] for c in deck["ContainedObjects"]]
    (sheet,) = map(int, deck["CustomDeck"])
    assert deck["DeckIDs"] == [100 * sheet + place for place in range(9)]
    (fired,) = (bag for bag in others if bag["Nickname"] == "Fired")
    assert [tile["Name"] for tile in fired["ContainedObjects"]] == ["Custom_Tile"] * 3
    faces = fired["ContainedObjects"][0]["CustomImage"]
    assert faces["ImageURL"] != faces["ImageSecondaryURL"]
    addresses = re.findall(r'URL": "(.*?)"', saved.read_text())
    in_mods_images = {"".join(filter(str.isalnum, address)) + ".png" for address in addresses}
    assert in_mods_images == {image.name for image in images}


def test_tts_names_no_folder_and_gives_a_changed_image_a_new_address(fleet_of, tmp_path):
    def saved(label, folder, **options):
        fleet = fleet_of(f"counters: [{label}]")
        return playaids.build(fleet, tmp_path / folder, format="tts", **options)[0].read_text()

    assert tmp_path.name not in saved("Gold", "a")
    assert saved("Gold", "a") == saved("Gold", "b")
    kits = saved("Gold", "a"), saved("Lead", "a"), saved("Gold", "a", ink="mono")
    assert len({re.search(r'URL": "(.*?)"', kit)[1] for kit in kits}) == 3


@pytest.mark.parametrize("base", ["https://example.org/a%20b", "https://example.org/a%20b/"])
def test_tts_under_a_web_address_holds_no_path(base):
    face = (Drawn(rectangle(0, 0, 50, 50), "#ff0000"),)
    pieces = [Piece("A", form, 50, 50, face) for form in (Form.CARD, Form.COUNTER)]
    files = dict(write_tts(pieces, "Tide", Path("/home/secret/kit/tts"), base)[1])
    saved = files.pop("kit.json").decode()
    assert "secret" not in saved
    addresses = set(re.findall(r'URL": "(.*?)"', saved))
    assert addresses == {f"https://example.org/a%20b/{name}" for name in files}


def test_a_large_deck_takes_several_sheets_with_each_card_in_its_place(tmp_path):
    def card(number):
        face = (Drawn(rectangle(0, 0, 180, 252), f"#{3 * number:02x}0000"),)
        return Piece(str(number), Form.CARD, 180, 252, face, face)

    cards = list(map(card, range(73)))
    for name, data in write_tts(cards, "Deck", tmp_path / "tts", "https://example.org")[1]:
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


def test_pod_also_gives_each_back_before_its_front(export):
    fronts_first, *_, backs_first = export(format="pod")
    assert backs_first.name == "cards-backs-first.pdf"
    one, other = (
        [p.extract_text() for p in PdfReader(f).pages] for f in (fronts_first, backs_first)
    )
    assert (other[::2], other[1::2]) == (one[1::2], one[::2])
    assert "/Duplex" not in PdfReader(backs_first).viewer_preferences


def test_stripes_are_inside_a_cards_safe_zone(write, run):
    def lines(name):
        with pdfplumber.open(f"output/{name}/pod/cards.pdf") as document:
            return [page.lines for page in document.pages[:2]]

    files = [write("{emblem: anchor, name: A, hull: 4}", f"{name}.yaml") for name in "ab"]
    assert run("build", *files, "--format", "pod").exit_code == 0
    for plain, striped in zip(lines("a"), lines("b"), strict=True):
        assert len(striped) == len(plain) + 1
        for line in striped:  # within ⅛″ of bleed and ⅛″ more, of 198 × 270 points
            assert 19 <= line["x0"] <= line["x1"] <= 179
            assert 19 <= line["top"] <= line["bottom"] <= 251


def painted(form, width, height, front="#ff0000", back=None, **more):
    faces = [c and (Drawn(rectangle(0, 0, width, height), c),) for c in (front, back)]
    return Piece("A", form, width, height, *faces, **more)


def on_the_table(*pieces, fleet="Tide"):
    """The saved objects, and a function that opens an image by its address."""
    files = dict(write_tts(pieces, fleet, Path("kit/tts"), "https://example.org")[1])
    objects = json.loads(files["kit.json"])["ObjectStates"]
    return objects, lambda url: Image.open(BytesIO(files[url.rpartition("/")[2]]))


@pytest.mark.parametrize("inches", [(48, 0.9), (0.9, 48), (0.75, 0.75), (7, 10)])
def test_a_tile_is_landscape_and_true_to_scale(inches):
    width, height = inches
    (tile,), image = on_the_table(painted(Form.OVERLAY, width * 72, height * 72))
    across, down = image(tile["CustomImage"]["ImageURL"]).size
    depth = 2 * tile["Transform"]["scaleZ"]
    assert down <= across <= 4096
    assert [depth, depth * across / down] == pytest.approx(sorted(inches), abs=0.01)
    assert tile["Transform"]["rotY"] == (270 if height > width else 180)


def test_a_shaped_piece_is_a_token_with_its_back_as_a_second_state():
    corner = polygon((0, 0), (72, 0), (0, 72))
    (wedge,), image = on_the_table(painted(Form.COUNTER, 72, 72, back="#0000ff", shape=corner))
    states = wedge, wedge["States"]["2"]
    assert [state["Name"] for state in states] == ["Custom_Token"] * 2
    assert all("change = 1.0000 / " in state["LuaScript"] for state in states)
    front, back = (image(state["CustomImage"]["ImageURL"]) for state in states)
    assert [front.getpixel((x, 200))[3] for x in (0, 20, 280)] == [0, 255, 0]
    assert back.getpixel((20, 200))[3] == 0
    assert back.getpixel((280, 200)) == (0, 0, 255, 255)


def test_squares_hexes_and_discs_are_tiles_of_their_own_type(fleet_of, tmp_path):
    counters = [f"{{label: A, shape: {shape}, size: 1in}}" for shape in ("square", "hex", "round")]
    fleet = fleet_of(f"counters: [{', '.join(counters)}]")
    saved, *_ = playaids.build(fleet, tmp_path / "out", format="tts")
    tiles = json.loads(saved.read_bytes())["ObjectStates"]
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in tiles] == [0, 1, 2]
    assert "change = 1.1547 / " in tiles[1]["LuaScript"]  # from point to point is 2 ÷ √3


def test_a_laser_engraves_nothing_outside_a_clip_or_a_piece():
    black = Drawn(rectangle(-50, -50, 200, 200), "#000000")
    clipped = Piece("A", Form.COUNTER, 72, 72, (Group((black,), clip=rectangle(0, 0, 36, 72)),))
    spilt = Piece("B", Form.COUNTER, 72, 72, (black,), overflows=True)
    for piece, width in ((clipped, 12.7), (spilt, 25.4)):
        file = write_cut([(piece, Matrix())], (210 * 72 / 25.4, 297 * 72 / 25.4), "")
        (area,) = layers(BytesIO(file))[0]
        xs, ys = zip(*points(area), strict=True)
        assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, width, 25.4), abs=0.01)


def test_a_laser_engraves_the_name_of_a_piece_that_is_only_a_picture(fleet_of, tmp_path):
    Image.new("RGB", (500, 700), "navy").save(tmp_path / "orc.png")
    fleet = fleet_of("cards: [{picture: orc.png}]\ncounters: [{picture: orc.png}]")
    files = playaids.build(fleet, tmp_path / "out", format="cut")
    assert [w.code for w in files.warnings].count("pictures-not-engraved") == 1
    assert len(files) == 2
    for file in files:
        ys = [y for path in layers(file)[0] for _, y in points(path)]
        assert 1 < max(ys) - min(ys) < 10  # a line of letters, and not the picture's dark ground


def test_tts_has_each_overlay_whole(export):
    saved, *_ = export(format="tts", only="overlays")
    objects = json.loads(saved.read_bytes())["ObjectStates"]
    depths = [2 * each["Transform"]["scaleZ"] for each in objects]
    assert 3.5 in depths  # the radius of a fire arc


def test_each_size_of_card_has_a_deck_and_each_card_its_back():
    poker = [painted(Form.CARD, 180, 252, back=back) for back in ("#00ff00", "#0000ff")]
    small = painted(Form.CARD, 90, 126, back="#000000", count=2)
    decks, image = on_the_table(poker[0], small, poker[1])
    assert [deck["Transform"]["scaleZ"] for deck in decks] == [1, 0.5]
    (own,), (shared,) = (deck["CustomDeck"].values() for deck in decks)
    assert (own["UniqueBack"], shared["UniqueBack"]) == (True, False)
    backs = image(own["BackURL"])
    assert [backs.getpixel((x, 99)) for x in (99, 849)] == [(0, 255, 0), (0, 0, 255)]
    assert image(shared["BackURL"]).getpixel((99, 99)) == (0, 0, 0)
    assert not decks[0]["CustomDeck"].keys() & decks[1]["CustomDeck"].keys()


def test_a_fleets_deck_ids_are_its_own_and_do_not_change():
    card = painted(Form.CARD, 18, 25)
    tide, deeps = (on_the_table(card, fleet=name)[0][0]["CardID"] for name in ("Tide", "Deeps"))
    assert tide == 100 * (101 + crc32(b"kit/Tide") % 1_000_000) != deeps


def test_pages_are_drawn_while_another_drawing_is_half_done():
    pages = [painted(Form.CARD, 18, 18).page(False)] * 2
    unfinished = render(pages)
    next(unfinished)
    with ThreadPoolExecutor(4) as pool:
        drawn = pool.map(lambda _: list(render(pages))[1].getpixel((9, 9)), range(8), timeout=60)
        assert set(drawn) == {(255, 0, 0)}


def test_a_pdf_declares_its_language_and_asks_for_one_side(export):
    reader = PdfReader(export(only="trackers")[0])
    assert reader.root_object["/Lang"] == "en"
    assert reader.viewer_preferences["/Duplex"] == "/Simplex"


def test_a_check_box_is_named_for_its_ship_and_its_number(fleet_of, tmp_path):
    fleet = fleet_of("{name: St. Ölga, hull: 12, damage: 11, guns: {bow: 1 cannon}}")
    (pdf,) = playaids.build(fleet, tmp_path, only="trackers", fillable=True)
    tips = {name: field["/TU"] for name, field in PdfReader(pdf).get_fields().items()}
    assert tips["St Ölga: Structure 12"] == "St. Ölga: Structure 12"
    assert "St Ölga: Structure 11" in tips, "earlier damage can be repaired"
    assert {"St Ölga: Guns Bow 1 C", "St Ölga: State Rudder damaged"} <= tips.keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_check_box_has_its_own_name_that_tells_its_ship_and_track(game, tmp_path):
    fleet = fleets_of(game)[0]
    (pdf,) = playaids.build(fleet, tmp_path, only="trackers", fillable=True)
    boxes = [box for page in PdfReader(pdf).pages for box in page.get("/Annots", ())]
    assert len({box["/T"] for box in boxes}) == len(boxes)
    told = [box["/TU"].split(": ", 1) for box in boxes]
    assert {ship for ship, _ in told} == {ship.name for ship in fleet.ships}
    assert all(track[0].isalpha() for _, track in told)


@pytest.mark.parametrize("kind", ["pod", "tts", "cut"])
def test_every_file_with_no_footer_credits_the_icons(fleet_of, tmp_path, kind):
    fleet = fleet_of("cards: [{title: A, icon: mdi-crown}]\ncounters: [{icon: mdi-crown}]")
    paths = playaids.build(fleet, tmp_path / "out", format=kind)
    assert paths and all(b"Pictogrammers, Apache 2.0" in path.read_bytes() for path in paths)


def test_a_laser_cuts_a_battles_card_where_it_is_printed(write, tmp_path):
    """Larger counters share the sheet, and so move the card down."""
    for name in "ab":
        write(f"{{name: {name}, hull: 9}}", f"{name}.yaml")
    own = "cards: [Fog]\ncounters: [{label: Isle, size: 70mm}]"
    battle = playaids.load(write(f"battle: Bay\nfleets: [a.yaml, b.yaml]\n{own}", "bay.yaml"))
    options = {"sides": "single", "format": "pdf,cut", "piece": ["Fog", "Isle"]}
    files = {each.name: each for each in playaids.build(battle, tmp_path / "out", **options)}
    with pdfplumber.open(files["card.pdf"]) as pdf:
        (title,) = pdf.pages[0].search("Fog")
    top = min(y for path in layers(files["card-01.svg"])[1] for _, y in points(path))
    assert 0 < title["top"] * 25.4 / 72 - top < 8
