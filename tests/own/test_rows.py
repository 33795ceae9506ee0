"""Pieces from a spreadsheet, a piece a row."""

import json
from zipfile import ZipFile

import pdfplumber
import pytest
import yaml
from jsonschema import Draft202012Validator
from readback import text_of

import playaids

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9" fill="red"/></svg>'


@pytest.fixture
def pieces(write, fleet_of):
    def pieces(aid, text, name="list.csv"):
        write(text, name)
        fleet = fleet_of(f"{aid}: {name}")
        assert fleet.warnings == ()
        return [entry.written for entry in fleet.source.own.lists[aid]]

    return pieces


@pytest.mark.parametrize(
    "text",
    [
        'title,count,To Hit,Pen.\nFog,2,"4,5",-\nGale,,,-1',
        "\ufeffOur events;;;\r\n\r\n NAME ;Count;To Hit;Pen.\r\nFog;2;4,5;-\r\n;;;\r\nGale;;;-1",
        "Title|Count|To Hit|Pen.\n---|---|---|---\nFog|2|4,5|-\nPen.|Count|Title\n-1||Gale",
        "Title\tCount\tstat: To Hit\tPen.\nFog\t2\t4,5\t-\nGale\t-\t\t-1".encode("utf-16"),
    ],
)
def test_other_columns_are_a_cards_stats_under_their_headings_as_typed(pieces, text):
    assert [(card.title, card.count, card.stats) for card in pieces("cards", text)] == [
        ("Fog", 2, (("To Hit", "4,5"), ("Pen.", "-"))),
        ("Gale", 1, (("Pen.", "-1"),)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        'Ruler,Bands (cm)\nA,"Close 10, Long 20"',
        "Ruler,Bands (cm)\nA,Close: 100 mm; Long: 20",
        "Ruler,band: Close (cm),band: Long (mm)\nA,10,200",
    ],
)
def test_a_headings_unit_is_for_each_band(write, built, text):
    write(text, "list.csv")
    printed = text_of(built("overlays: list.csv", "overlays"))
    assert "Close to 10cm" in printed and "Long to 20cm" in printed


def test_a_headings_unit_is_for_both_sides_of_a_size(pieces):
    (counter,) = pieces("counters", "Label,Size (cm)\nA,4x2")
    (plan,) = pieces("overlays", "Map,Size (cm)\nA,30 × 20")
    millimetres = [side * 25.4 / 72 for side in (*counter.size, *plan.size)]
    assert millimetres == pytest.approx([40, 20, 300, 200])


@pytest.mark.parametrize("heading", ["Name", "Title"])
def test_a_second_table_has_its_own_stats(pieces, heading):
    cards = pieces("cards", f"Name,Cost\nTotal War,1\n\n{heading},Range\nGun,3")
    assert [(card.title, *card.stats) for card in cards] == [
        ("Total War", ("Cost", "1")),
        ("Gun", ("Range", "3")),
    ]


@pytest.mark.parametrize(
    "piece",
    ["title: Gun #2", "Boat #3", "text: Take #three", "title: A\n  stats:\n    At: Ship #2"],
)
def test_words_that_a_comment_cuts_short_are_reported(fleet_of, piece):
    assert [each.code for each in fleet_of(f"cards:\n- {piece}").warnings] == ["lost-to-comment"]


@pytest.mark.parametrize("kind", ["flowRoot", "foreignObject"])
def test_an_svgs_text_that_cannot_be_drawn_is_reported(write, fleet_of, kind):
    write(DOT.replace("</svg>", f"<{kind}><p>North Quay</p></{kind}></svg>"), "a.svg")
    (warning,) = playaids.check(fleet_of("cards: [{title: A, picture: a.svg}]"))
    assert "North Quay" in warning.message


def test_a_headings_unit_is_for_a_length_that_a_formula_takes(write, built):
    write("Name,Range (cm)\nLance,15", "list.csv")
    text = "overlays: {from: list.csv, ruler: =name, bands: {Far: =range_cm}}"
    assert "Far to 15cm" in text_of(built(text, "overlays"))


@pytest.mark.parametrize(("scale", "figures"), [(1, "12/24″ +2″ 6″"), (0.5, "6/12″ +1″ 3″")])
def test_distances_in_a_layouts_stats(write, built, scale, figures):
    write("Name,Move\nRifle,6″", "list.csv")
    text = """
        cards: {from: list.csv, layout: gun, range: 12/24″, bonus: +2″}
        layouts: {gun: {parts: [{stats: {A: =range, B: =bonus, C: =move}}]}}
    """
    words = text_of(built(text, "cards", scale=scale)).split()
    assert [word for word in words if word.endswith("″")][:3] == figures.split()


@pytest.mark.parametrize(
    ("aid", "text", "count"),
    [
        ("cards", "Title,Kind,Cost\nA,Ship,1\n\nCard,Token,Free\nD,Ship,3", 3),
        ("cards", "Title,Move,Text\nA,1,Go\n\nDash,Move,Run\nD,3,Go", 3),
        ("cards", "Title,Cost\nRaid,1\nSiege,2\nTotal War,3", 3),
        ("counters", "Group,Values,Count\nMoney,1,10\n,2,10\n,3,20", 3),
        ("overlays", 'Ruler,Bands (in)\nA,"Short 3/4, Long 6"', 1),
    ],
)
def test_rows_that_only_look_like_headings_or_totals_are_pieces(pieces, aid, text, count):
    assert len(pieces(aid, text)) == count


def test_a_counters_back_and_values(pieces):
    text = "Label,Size (mm),Value 1,Value 2,Value 3,Back,back.icon,Back values\n"
    fort, gold = pieces("counters", text + "Fort,25.4,4,,0,Ruin,flag,1 2\nGold")
    assert (fort.size, fort.values) == (pytest.approx((72, 72)), ("4", "–", "0"))
    assert (fort.back.label, fort.back.icon, fort.back.values) == ("Ruin", "flag", ("1", "2"))
    assert (gold.values, gold.back) == ((), None)


def test_overlays_and_sheets(pieces, write):
    gun, pool = pieces("overlays", "Ruler,Circle,Radius (cm),Band: Close\nGun,,,8\n,Pool,2.54,")
    assert [(band.name, band.end.inches) for band in gun.bands] == [("Close", 8)]
    assert (pool.circle, pool.radius.inches) == ("Pool", 1)
    write("# Rules", "lists/rules.md")
    assert pieces("sheets", "File,Count\nrules.md,3", "lists/a.csv")[0].count == 3


def test_a_list_mixes_files_and_pieces_and_keeps_line_breaks(built, write):
    write('Title,Text,Picture\nGale,"Reef sails.\nHold on.",dot.svg', "deck/events.csv")
    write(DOT, "deck/dot.svg")
    cards = built("cards: [Fog, deck/events.csv, {title: Calm}]", "cards")
    assert text_of(cards).startswith("Fog Gale Reef sails. Hold on. Calm")
    with pdfplumber.open(cards) as pdf:
        tops = {word["text"]: word["top"] for word in pdf.pages[0].extract_words()}
    assert tops["Hold"] > tops["Reef"] + 8


def test_a_workbook_has_a_sheet_for_each_list(write, tmp_path):
    def sheet(name, *rows):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        lines = (
            f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
        )
        return f'<table:table table:name="{name}">{"".join(lines)}</table:table>'

    sheets = sheet("Cards", ["Name"], ["Fog"]) + sheet("Counters", ["Name", "Shape"], ["A", "hx"])
    spaces = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    with ZipFile(tmp_path / "game.ods", "w") as book:
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml", f"<office:document {' '.join(spaces)}>{sheets}</office:document>"
        )
    with pytest.raises(playaids.FleetError) as raised:
        playaids.load(write("cards: game.ods\ncounters: game.ods"))
    (problem,) = raised.value.problems
    assert (problem.place.sheet, problem.place.cell) == ("Counters", "B2")
    assert problem.path == ("counters", 0, 0, "shape")


@pytest.mark.parametrize(
    "aid, text, cell, code, severity",
    [
        ("cards", "Title,Count\nA,1\nB,many", "B3", "not-a-whole-number", "error"),
        ("cards", "Title,Range\nA,#REF!", "B2", "formula-error", "error"),
        ("cards", "Title,Text\nA,one, two", "C2", "too-many-cells", "error"),
        ("cards", "Title,Range,Range\nA,1,2", "C2", "given-twice", "error"),
        ("cards", "Title,Picture\nA,gone.png", "B2", "no-such-picture", "error"),
        ("cards", "Title,Number\nA,2\nB,3", "B1", "taken-as-stat", "warning"),
        ("cards", "Title,Illustration\nA,wolf", "B1", "taken-as-stat", "warning"),
        ("cards", "Title,Back label\nA,B", "B1", "taken-as-stat", "warning"),
        ("cards", "Title,軍\nA,2", "B2", "missing-glyph", "warning"),
        ("cards", "Title,Count\nA,2\nTotal,2", "A3", "totals-row", "warning"),
        ("cards", "Title,Count\nA,2\nTotal cards,2", "A3", "totals-row", "warning"),
        ("cards", "Title,Count\nA,2\nB,3\n,5", "B4", "totals-row", "warning"),
        ("cards", 'Title,Count\nA,"1,000"', "B2", "ambiguous-number", "error"),
        ("overlays", 'Ruler,Bands\nA,"6,12"', "B2", "ambiguous-number", "error"),
        ("overlays", "Ruler,Length (cm),Bands\nA,30,5; 10", "C2", "mixed-units", "warning"),
        ("cards", "Count,Title\n2,A\n3,B\n5,Total number of cards", "A4", "totals-row", "warning"),
        ("overlays", "Ruler,Bands\nA,12/24", "B2", "not-a-length", "error"),
        ("cards", "Fog,Thick\nGale,Strong", "", "no-headings", "error"),
        ("cards", "Title,Text", "", "no-pieces", "error"),
        ("cards", "", "", "no-pieces", "error"),
        ("counters", "Label,Values\nA,04/06/2000", "B2", "turned-into-date", "error"),
        ("counters", "Label,Numberd\nA,yes", "B1", "unknown-key", "error"),
        ("counters", "Label,Owner\nA,Me", "B1", "unread-column", "warning"),
        ("counters", "Gold\nLabel\nA", "A1", "row-above-headings", "warning"),
    ],
)
def test_a_mistake_names_its_cell(write, aid, text, cell, code, severity):
    file = write(text, "list.csv")
    try:
        (problem,) = playaids.load(write(f"{aid}: list.csv"))[0].warnings
    except playaids.FleetError as error:
        (problem,) = error.problems
    assert (problem.file, problem.place.cell) == (str(file), cell)
    assert (problem.code, problem.severity) == (code, severity)


@pytest.mark.parametrize(
    "name, code", [("gone.csv", "no-such-file"), ("../a.csv", "outside-folder")]
)
def test_a_spreadsheet_that_cannot_be_used_is_reported_where_it_is_named(write, name, code):
    with pytest.raises(playaids.FleetError) as raised:
        playaids.load(write(f"title: Mine\ncards: {name}"))
    assert [(each.line, each.code) for each in raised.value.problems] == [(2, code)]


def test_a_spreadsheet_of_pieces_is_not_taken_for_a_fleet(write, tmp_path):
    events = write("Title,Text\nFog,Thick", "events.csv")
    write("Name,Hull\nTern,4", "boats.csv")
    write("cards: events.csv", "game.yaml")
    assert [fleet.name for fleet in playaids.load(tmp_path)] == ["boats", "game"]
    with pytest.raises(playaids.FleetError, match=r"cards: events\.csv"):
        playaids.load(events)


def test_the_commands_work_on_a_spreadsheet_of_pieces(run, write):
    write("Title,Count\nThick Fog,2", "events.csv")
    file = write("title: Mine\ncards: events.csv\ncounters: [Gold]")
    assert run("check", file).stdout == "Mine: 2 cards, 1 counter, ready to build\n"
    assert "Thick Fog" in run("show", file).stdout
    assert json.loads(run("show", file, "--json").stdout)["fleets"][0]["pieces"] == [
        {"name": "Thick Fog", "aid": "cards", "count": 2, "id": "thick-fog"},
        {"name": "Gold", "aid": "counters", "count": 1, "id": "gold"},
    ]
    run("new", "starter.yaml", "--game", "none")
    for game in ("none", "no-quarter"):
        schema = Draft202012Validator(json.loads(run("schema", "--game", game).stdout))
        for each in (file, file.with_name("starter.yaml")):
            assert schema.is_valid(yaml.safe_load(each.read_bytes()))
        assert not schema.is_valid({"counters": [{"labl": "Gold"}]})


@pytest.fixture
def guessed(write, fleet_of):
    def guessed(aid, text):
        write(text, "list.csv")
        write(DOT, "dot.svg")
        fleet = fleet_of(f"{aid}: list.csv")
        (warning,) = fleet.warnings
        return [entry.written for entry in fleet.source.own.lists[aid]], warning.message

    return guessed


def test_usual_headings_are_taken_for_keys_in_one_warning(guessed):
    headings = "Card name,Type,Cost,Effect,Face,Amount,Designer notes,Back image,Frame"
    row = "Wolf,Beast,1,Bites.,dot.svg,4,too strong,dot.svg,frame.png"
    (card,), message = guessed("cards", f"{headings}\n{row}")
    assert (card.title, card.kind, card.text, card.count) == ("Wolf", "Beast", "Bites.", 4)
    assert (card.picture, card.back.picture) == ("dot.svg", "dot.svg")
    assert card.stats == (("Cost", "1"),)
    assert all(f'"{word}"' in message for word in headings.split(",") if word != "Cost")


def test_usual_headings_of_counters(guessed):
    (unit,), message = guessed("counters", "Unit name;qty;TODO\nGuards;3;redo")
    assert (unit.label, unit.count) == ("Guards", 3)
    assert '"TODO" is left out' in message


@pytest.mark.parametrize(
    ("heading", "value", "label"),
    [
        ("Amount", "500", "Amount"),
        ("Amount", "D6", "Amount"),
        ("Effect", "+1", "Effect"),
        ("Historical notes", "Sunk", "Historical notes"),
        ("stat: Qty", "2", "Qty"),
        ("stat: Notes", "C D", "Notes"),
        ("stat: Count", "2", "Count"),
        ("Stat: 2H", "a.png", "2H"),
    ],
)
def test_a_stat_stays_a_stat(pieces, heading, value, label):
    (card,) = pieces("cards", f"Title,{heading}\nA,{value}")
    assert (card.stats, card.count) == (((label, value),), 1)


@pytest.mark.parametrize(
    "text",
    [
        "Title,Kind,Gold\nBaron,Title,1\nCount,Title,2",
        "Name,Rank\nBaron,Title\nCount,Title",
        "Title,Range\nBaron,1\nTitle,Text\nCount,Take two.",
    ],
)
def test_only_a_row_that_repeats_the_headings_is_taken_for_them(pieces, text):
    assert [card.title for card in pieces("cards", text)] == ["Baron", "Count"]


def test_a_bad_column_is_one_message_that_offers_a_stat(write, pieces):
    rows = "".join(f"{number} Div,XX,4 6\n" for number in range(30))
    write(f"Label,Size,Values\n{rows}", "list.csv")
    with pytest.raises(playaids.FleetError) as raised:
        playaids.load(write("counters: list.csv"))
    (problem,) = raised.value.problems
    assert '"stat: Size"' in problem.hint
    assert "B11 and 20 more cells" in problem.hint
    assert pieces("counters", f"Label,stat: Size,Values\n{rows}")[0].values == ("4", "6", "XX")


def test_a_list_cannot_have_over_ten_thousand_rows(write):
    write("Label\n" + "A\n" * 10_001, "list.csv")
    with pytest.raises(playaids.FleetError, match="limit of 10,000"):
        playaids.load(write("counters: list.csv"))
