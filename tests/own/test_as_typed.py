"""A user's words and numbers reach the finished PDF as they were typed, on one piece each."""

import json
import re
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader
from readback import pages_of, squeezed, text_of

import playaids


@pytest.fixture
def made(fleet_of, tmp_path):
    """Builds one list of pieces, and gives its PDF and its warnings."""

    def made(aid, *pieces, **options):
        Image.new("RGB", (900, 600), "red").save(tmp_path / "art.png")
        items = "".join(f"\n  - {json.dumps(each, ensure_ascii=False)}" for each in pieces)
        built = playaids.build(fleet_of(f"{aid}:{items}"), tmp_path / "output", **options)
        return built[0], list(built.warnings)

    return made


def words(count):
    return " ".join(f"w{number}x" for number in range(count))


def test_no_word_changes_its_case(made):
    stats = {"bilgi": 3, "straße": "A long value that needs a line of its own"}
    pdf, _ = made("cards", {"title": "pusu", "kind": "gizli", "stats": stats})
    assert text_of(pdf).startswith("pusu gizli 3 bilgi straße A long")
    assert text_of(made("counters", {"label": "5 Gds"})[0]).startswith("5 Gds")


@pytest.mark.parametrize(
    "typed", ["2-5", "1/2", "1,000", "4-6-0", "1/2-3", "-1", "(3)", "4/6/0", "1 1/2", "2,5", "4|6"]
)
def test_a_counters_values_lose_nothing(made, typed):
    pdf, warnings = made("counters", {"label": "Fort", "icon": "flag", "values": typed})
    assert text_of(pdf).startswith(f"Fort {typed} ") and not warnings


@pytest.mark.parametrize(
    "keys, printed, lost",
    [
        ({"label": "Panzergrenadier", "shape": "hex", "size": "16mm"}, "4-6", "Panzergrenadier"),
        ({"label": "Old Guard", "size": "9mm"}, "Old Guard 4-6", "the picture"),
    ],
)
def test_a_counter_gives_up_its_values_last(made, keys, printed, lost):
    pdf, (warning,) = made("counters", {"icon": "flag", "values": "4-6", **keys})
    assert text_of(pdf).startswith(printed)
    assert warning.message.startswith(f'"{lost}" does not fit')


@pytest.mark.parametrize(
    "count, sizes, picture_widths",
    [(20, (9, 10), (100, 160)), (120, (8, 8), (40, 100)), (210, (6, 7.5), (20, 35))],
)
def test_a_card_gives_up_art_and_then_type_size(made, count, sizes, picture_widths):
    pdf, warnings = made("cards", {"title": "Saga", "picture": "art.png", "text": words(count)})
    (page,) = pages_of(pdf)
    assert text_of(pdf).startswith(f"Saga {words(count)}") and not warnings
    assert sizes[0] <= round(page.chars[4]["size"], 1) <= sizes[1]
    assert picture_widths[0] <= page.images[0]["width"] <= picture_widths[1]


def test_uneven_values_fit_a_small_counter(made):
    pdf, warnings = made("counters", {"values": ["1,000", 2], "size": "10mm"})
    assert text_of(pdf).startswith("1,000 2") and not warnings


def test_a_picture_that_is_dropped_is_reported(made):
    card = {"title": "Saga", "icon": "flag", "picture": "art.png", "text": words(210)}
    pdf, (warning,) = made("cards", card)
    assert "continued" not in text_of(pdf)
    assert warning.message.startswith('"the picture" does not fit on "Saga"')


def test_a_card_that_must_continue_is_named(made):
    pdf, (warning,) = made("cards", "Fog", {"title": "Saga", "count": 2, "text": words(500)})
    assert re.findall(r"w\d+x", text_of(pdf)) == words(500).split() * 2
    assert (warning.code, warning.line) == ("card-continues", 3) and '"Saga"' in warning.message


HALVED = {
    "12″": "6″",
    "1½″": "¾″",
    "1 1/2″": "¾″",
    "2.5″": "1¼″",
    "1/2″": "¼″",
    "D6″": "D6 × ½″",
    "2d6″": "2d6 × ½″",
    "D6+2″": "(D6+2) × ½″",
    "6-12″": "3-6″",
    "6 to 12″": "3 to 6″",
    "6 or 8″": "3 or 4″",
    "a 6 and 12″": "a 6 and 6″",
    "6, 12 and 18″": "3, 6 and 9″",
    "1, 2, 24″": "1, 2, 12″",
    "3 / 12″": "3 / 6″",
    "2D6 or 8″": "2D6 or 4″",
    "a 6 or 4″": "a 6 or 2″",
    "gun 2 by 8″": "gun 2 by 4″",
    "2×8″": "2×4″",
    "6+2″": "3+1″",
    "4+ 6″": "4+ 3″",
    "12/24″": "6/12″",
    '12"': "6″",
    "12”": "6″",
    '"Roll 6" at 4"': '"Roll 6" at 2″',
    '"Go 6" now"': '"Go 3″ now"',
    "5'6\" tall": "5'6\" tall",
    "12 men": "12 men",
}


@pytest.mark.parametrize("scale", [1, 0.5])
def test_a_distance_follows_the_scale(made, scale):
    cards = [
        {"title": "Gun", "text": f"At {typed} End", "stats": {"Far": typed}} for typed in HALVED
    ]
    text = text_of(made("cards", *cards, scale=scale)[0])
    expected = HALVED if scale == 1 else HALVED.values()
    found = re.findall("Gun(.*?)FarAt(.*?)End", squeezed(text))
    assert found == [(squeezed(each), squeezed(each)) for each in expected]


@pytest.mark.parametrize(
    "aid, piece, printed",
    [
        ("cards", {"title": "5″ gun", "kind": "Aura 6″"}, "5″ gun Aura 6cm"),
        ("cards", {"title": "A", "back": {"text": "Go **6″** or *2″*."}}, "Go 6cm or 2cm."),
        ("sheets", {"text": "| a |\n|-|\n| 6-12″ |"}, "6-12cm"),
        ("counters", {"label": "A", "back": {"label": "Go 6″", "values": ["2″"]}}, "Go 6cm 2cm"),
        ("overlays", {"ruler": "Gun", "length": 20, "text": "Within 6″"}, "Within 6cm"),
    ],
)
def test_each_kind_of_piece_follows_the_scale(made, aid, piece, printed):
    assert printed in text_of(made(aid, piece, scale="cm")[0])


def test_a_distance_is_scaled_only_once(write, fleet_of, tmp_path):
    card = "{title: A, stats: {Far: =far}, text: 'Go {{ far }}.'}"
    write(f"format: 1\ntitle: T\ntables: {{far: 12in}}\ncards: [{card}]", "rafts/game.yaml")
    write(
        "---\nkind: '{{ 8 | distance }}'\n---\n# B\nGo {{ 8 | distance }} or 2″.", "club/cards/b.md"
    )
    write("---\nkind: 4″\n---\n# C\nStop.", "club/cards/c.md")
    fleet = fleet_of("{game: ./rafts, name: Log}")
    options = {"only": "cards", "scale": 0.5, "templates": tmp_path / "club"}
    (pdf,) = playaids.build(fleet, tmp_path / "output", **options)
    assert text_of(pdf).startswith("A 6″ Far Go 6″. B 4″ Go 4″ or 1″. C 2″ Stop.")


@pytest.mark.parametrize(
    "key, hint",
    [("cost", "stats"), ("number", "stats"), ("mount", "stats"), ("coutn", 'mean "count"')],
)
def test_no_hint_turns_a_stat_into_copies(fleet_of, key, hint):
    with pytest.raises(playaids.FleetError) as raised:
        fleet_of(f"cards: [{{title: Raid, {key}: 3}}]")
    assert hint in raised.value.problems[0].hint


def test_a_deck_of_many_megabytes_is_written_whole(made, tmp_path):
    chance = Random(1)
    for number in range(12):
        noise = Image.frombytes("RGB", (750, 1050), chance.randbytes(750 * 1050 * 3))
        noise.save(tmp_path / f"{number}.jpg", quality=95)
    pdf, _ = made("cards", *({"picture": f"{number}.jpg"} for number in range(12)))
    assert pdf.stat().st_size > 6_000_000
    images = [each.image for page in PdfReader(pdf, strict=True).pages for each in page.images]
    assert [image.size for image in images] == [(750, 1050)] * 12


def test_both_ends_of_a_distance_in_words_follow_the_scale(built):
    file = built("cards: [{title: A, text: Between 6 and 12″.}]", "cards", scale=0.5)
    assert "Between 3 and 6″." in text_of(file)
