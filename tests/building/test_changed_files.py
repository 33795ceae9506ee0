"""A process that builds again, as the editor and --watch do, prints each file as it is now."""

from itertools import count

import pytest
from PIL import Image
from readback import pages_of
from small_fonts import small_font

import playaids

PACK = "format: 1\ntitle: Trial\nship: {hull: number}\n"
SHIP = "game: ./pack\nships: [{name: Fox, hull: 3}]"


@pytest.fixture
def built(write, tmp_path):
    numbers = count()

    def built(text, aid):
        (project,) = playaids.load(write(text))
        return playaids.build(project, tmp_path / f"output-{next(numbers)}", only=aid)[0]

    return built


@pytest.mark.parametrize(
    ("text", "aid"),
    [
        ("print: {font: pack/a.ttf}\ncards: [{title: A, text: 丸}]", "cards"),
        ("fonts: {text: pack/a.ttf}\ncards: [{title: A, text: 丸}]", "cards"),
        (SHIP, "trackers"),
    ],
)
def test_a_font_that_is_replaced(built, write, tmp_path, text, aid):
    write(PACK + "fonts: {text: a.ttf}\ntracker: {parts: [{text: 丸}]}", "pack/game.yaml")
    for name in ("Early", "Late"):
        font = small_font()
        font.setupNameTable({"familyName": name, "psName": name})
        font.save(tmp_path / "pack/a.ttf")
        (char,) = (each for each in pages_of(built(text, aid))[0].chars if each["text"] == "丸")
        assert char["fontname"].endswith(name)


@pytest.mark.parametrize(
    ("text", "folder"),
    [
        ("name: Fox\nhull: 9\nprint: {templates: club}", "club/no-quarter/layouts"),
        (SHIP, "pack"),
    ],
)
def test_a_layouts_picture_that_is_replaced(built, write, tmp_path, text, folder):
    parts = "parts: [{picture: a.png, height: 20mm}]"
    write(parts, "club/no-quarter/layouts/tracker.yaml")
    write(f"{PACK}tracker: {{{parts}}}", "pack/game.yaml")
    for size in ((30, 20), (50, 10)):
        Image.new("RGB", size, "red").save(tmp_path / folder / "a.png")
        images = [each for page in pages_of(built(text, "trackers")) for each in page.images]
        assert [each["srcsize"] for each in images] == [size]


def test_a_layout_that_is_added_to_a_pack(built, write):
    write(PACK + "cards: [{title: Gale}]", "pack/game.yaml")
    assert "Added" not in pages_of(built(SHIP, "cards"))[0].extract_text()
    write("parts: [{text: Added}]", "pack/layouts/card.yaml")
    assert "Added" in pages_of(built(SHIP, "cards"))[0].extract_text()


def test_a_picture_is_found_after_the_working_folder_changes(write, tmp_path, monkeypatch):
    write("cards: [{title: A, picture: a.png}]", "here/deck.yaml")
    Image.new("RGB", (30, 20), "red").save(tmp_path / "here/a.png")
    monkeypatch.chdir(tmp_path / "here")
    deck = playaids.load("deck.yaml")
    monkeypatch.chdir(tmp_path)
    assert pages_of(playaids.build(deck, tmp_path / "output")[0])[0].images


def test_a_packs_new_picture_puts_other_files_out_of_date(write, tmp_path):
    write(PACK + "cards: [{title: A, picture: art/a.png}]", "pack/game.yaml")
    (tmp_path / "pack/art").mkdir()
    output = tmp_path / "pack/output"
    for colour, format, is_kept in (
        ("red", "svg", True),
        ("red", "pdf", True),
        ("blue", "pdf", False),
    ):
        Image.new("RGB", (900, 600), colour).save(tmp_path / "pack/art/a.png")
        playaids.build(playaids.load(write(SHIP)), output, only="cards", format=format)
        assert (output / "fleet/cards-01.svg").exists() == is_kept


def test_a_changed_enemy_puts_the_matchup_out_of_date(write, tmp_path):
    ours = playaids.load(write("{name: Fox, hull: 9, guns: {bow: 1 cannon}}"))

    def keeps_matchup(only, *hulls):
        enemies = [playaids.load(write(f"{{name: Tern, hull: {n}}}", "b.yaml"))[0] for n in hulls]
        playaids.build(ours, tmp_path / "output", only=only, against=enemies)
        return (tmp_path / "output/fleet/matchup.pdf").exists()

    assert keeps_matchup("matchup", 8) and keeps_matchup("counters", 8)
    assert keeps_matchup("counters")
    assert not keeps_matchup("counters", 20)
