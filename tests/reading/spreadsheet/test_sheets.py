"""CSV files: what reads the same as YAML, and each bad input beside its message."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from readback import text_of

import playaids

SHEETS = Path(__file__).parent / "sheets"
WOLF = "name: Sea Wolf\nhull: 12.5\nguns: {each_side: 4 cannon}\n"
GUNBOAT = "game,name,size,gunnery,boat guns,speed,{}\nquickfire,Wasp,1,BG,1,12,{}"


@pytest.fixture
def shown(run, write):
    def shown(text, name="fleet.csv"):
        result = run("show", write(text, name), "--json")
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return shown


@pytest.fixture
def told(run, write):
    def told(text, name="f.csv"):
        result = run("check", write(text, name).name)
        return result.stderr.strip()

    return told


@pytest.mark.parametrize(
    "text",
    [
        "name,hull,each side\nSea Wolf,12.5,4 cannon",
        'name,hull,guns.each_side\r\nSea Wolf,"12,5",4 cannon\r\n',
        "Name;Hull;Each Side\rSea Wolf;12,5;4 cannon\r",
        "name\thull\teach side\nSea Wolf\t12½\t4 cannon",
        'name|hull|each side guns\nSea Wolf|12.5"|4 cannon',
        "\ufeffsep=;\nname;hull;each side\nSea Wolf;12,5;4 cannon",
        "name\thull\teach side\nSea Wolf\t12.5\t4 cannon".encode("utf-16"),
        "Wolves, and others, too\n\n;name;;hull;each side\n;;;;\n;Sea Wolf;;12,5;4 cannon\n;;;;",
        'Ship, Hull (in), Each side:, Bow\n"Sea Wolf", "1.25E+01", 4 cannon, -',
        "```csv\nname,hull,each side\n,-,---\nSea Wolf,12.5,4 cannon\n```",
        "name,hull,each side.cannon\nSea Wolf,12.5,4",
        "Name:,Ann\nname,hull,each side,painted\nSea Wolf,12.5,4 cannon,",
        "name,hull,each side\nSea Wolf,12.5,4 cannon\n" + ",,\n" * 1_000_000,
    ],
    ids=lambda text: repr(text[:40]),
)
def test_reads_the_same_as_yaml(shown, text):
    assert shown(text.encode() if isinstance(text, str) else text) == shown(WOLF, "fleet.yaml")


def test_a_unit_in_the_heading_is_for_bare_numbers(shown):
    assert shown("name,hull (cm)\nA,30\nB,9 in") == shown("name,hull\nA,30 cm\nB,9")


def test_lists_are_numbered(shown):
    keys = "name count armour power courage move"
    headings = ",".join(f"crew.{n}.{key}" for n in (7, 2) for key in keys.split())
    sheet = f"""Game: fields-of-war
name,propulsion,ranged weapons,steering power,{headings}
A,masts,1,2,Mate,1,3,4,8,5,Hand,9,1,2,5,7"""
    assert shown(sheet) == shown(
        """
        {game: fields-of-war, name: A, propulsion: masts, ranged_weapons: 1, steering_power: 2,
         crew: [{name: Hand, count: 9, armour: 1, power: 2, courage: 5, move: 7},
                {name: Mate, count: 1, armour: 3, power: 4, courage: 8, move: 5}]}""",
        "fleet.yaml",
    )


@pytest.mark.parametrize("game", ["no-quarter", "quickfire", "fields-of-war", "flagrant-coasts"])
def test_each_game_has_a_sample(game):
    (fleet,) = playaids.load(SHEETS / f"{game}.csv")
    assert (fleet.game.name, fleet.warnings) == (game, ())


def test_rows_are_sorted_into_fleets(write, tmp_path):
    text = """\
        fleet,game,color,name,hull,size,armour,gunnery,speed,print.paper
        Reds,,red,007,12,,,,,letter
        ,,,No,9,,,,,
        Blues,quickfire,,Wasp,,1,1/2,BG,12,
        reds,no quarter,,12-Jan,4,,,,,
        Blues,,navy,Gnat,,1,1/2,BG,12,
    """
    fleets = playaids.load(write(text, "all.CSV"))
    assert [(f.name, f.game.name, f.colour, [s.name for s in f.ships]) for f in fleets] == [
        ("Reds", "no-quarter", "#ff0000", ["007", "No", "12-Jan"]),
        ("Blues", "quickfire", "#000080", ["Wasp", "Gnat"]),
    ]
    (path,) = playaids.build(fleets[0], tmp_path / "output", only="trackers")
    with pdfplumber.open(path) as pdf:
        assert sorted(pdf.pages[0].mediabox[2:]) == [8.5 * 72, 11 * 72]


def test_colour_sorts_rows_that_name_no_fleet(write):
    fleets = playaids.load(write("colour,name,hull\nred,A,4\nblue,B,4\nRed,C,4", "f.csv"))
    assert [[ship.name for ship in fleet.ships] for fleet in fleets] == [["A", "C"], ["B"]]


def test_an_accent_is_the_same_however_it_is_typed(write):
    (fleet,) = playaids.load(write("fleet,name,hull\nRe\u0301,A,4\nR\u00e9,B,4", "f.csv"))
    assert len(fleet.ships) == 2


@pytest.mark.parametrize("text", ["name\thull\r\nÆgir\t12.5\r\n", "name:\tÆgir\nhull:\t12.5"])
def test_a_txt_file_is_a_table_or_yaml(shown, text):
    assert shown(text.encode("utf-16"), "f.txt") == shown("name: Ægir\nhull: 12.5", "f.yaml")


def test_a_folder_skips_lock_files(write):
    write(b"\x05owner", "~$a.xlsx")
    assert len(playaids.load(write("name\thull\nA\t4", "a.TSV").parent)) == 1


def test_openpyxl_is_only_imported_for_a_workbook():
    code = "import sys, playaids; playaids.load(sys.argv[1]); print(*sys.modules)"
    command = [sys.executable, "-c", code, SHEETS / "no-quarter.csv"]
    assert b"openpyxl" not in subprocess.check_output(command)


@pytest.mark.parametrize(
    "typed", ["12-Jan", "Jan-12", "12. Mai", "1-févr.", "2-Jan-26", "01/02/2026", "12.05.2026"]
)
def test_a_date_is_named(told, typed):
    assert told(f"name,hull\nA,{typed}") == (
        f'f.csv:B2: error: the spreadsheet has turned hull into a date, "{typed}"\n'
        "  It does that to values such as 1/2 and 12.5. "
        "Format the column as Text, then type the value again."
    )


@pytest.mark.parametrize(
    ("text", "message", "hint"),
    [
        ("name,hull,port\nA,9,4 canon", 'C2: error: A has no weapon called "canon"', '"cannon"?'),
        ("name,hull\nA,", "B2: error: A has no hull", 'Give it in the column for "hull".'),
        ("name,hull\nA,305", "B2: error: A: hull 305 is over the limit", "Write 305 mm"),
        ("name,hull\n,8\nA,9", "A2: error: row 2 has no name", "Name her, or delete the row."),
        ("name,hull\n,cm\nA,9", 'B2: error: this row has units such as "cm"', "(cm)"),
        ("name,hull,copies\n" + "A,4,500\n" * 21, "over the limit of 10,000 ships", "split"),
        ("name,hull\nA,9\nA,8", "A3: error: A has the same name as the ship on row 2", "column"),
        ("name,hull\nA,#REF!", "B2: error: hull contains the spreadsheet's error #REF!", "formula"),
        ("name,hull\nA,12,5", "C2: error: this row has 3 cells, but the row of", '"12,5"'),
        ("name,hull,command\nA,12,5,", "D2: warning: this row has 4 cells", '"12,5"'),
        ("name,hull,\nA,9,x", "C2: warning: this column has no heading", "in row 1"),
        ("name,hull,comand\nA,9,8", 'no key called "comand"', 'Did you mean "command"?'),
        ("name,hull,left\nA,9,cannon", "C1: warning: ", 'Did you mean "port"?'),
        ("name,hull,crew.1.nme\nA,9,B", "C1: error: ", 'Did you mean "crew.1.name"?'),
        ("name,hull,painted\nA,9,yes", "C1: warning: ", "so this column is not read"),
        ("No,name,hull\n1,A,9", "A1: warning: ", 'head the column "notes"'),
        ("name,hull,Paint\nA,9,red", "C1: warning: ", "so this column is not read"),
        ("name,hull,Commander\nA,9,Ann", "C1: warning: ", "so this column is not read"),
        ("name,hull,Qty\nA,9,3", "C1: warning: ", 'Did you mean "copies"?'),
        ("Name,Length,Cannons\nA,9,8", 'called "Length" or "Cannons"', 'under "each_side"'),
        ("name,hull,Hull\nA,9,8", "C2: error: hull is already given in cell B2", "Keep one"),
        ("name,hull,guns\nA,9,4 cannon", "C2: error: A: guns need a facing", "such as guns.port"),
        ("name,hull,crew\nA,9,40", "C2: error: A: crew takes a list", "such as crew.1.name"),
        ("name,hull,crew.1.name,crew.1.t\nA,9,,4", "C2: error: A has an entry under crew", "name"),
        ("name,hull\nA,9\nTotal,9", "A3: warning: this row is taken for totals", "rename her"),
        (",(cm)\nname,hull\nA,30", 'B1: error: "(cm)" is above the headings', "hull (cm)"),
        ("Notes: Hold.\nname,hull\nA,9", 'A1: warning: "Notes" is above the headings', "a column"),
        ("A,9\nname,hull\nB,9", "A1: warning: this row is above the headings", "move it below"),
        ("name,hull,game\nA,9,quikfire", "C2: error: there is no game called", '"quickfire"?'),
        (
            "fleet,colour,name,hull\nX,red,A,9\nX,blue,B,9",
            "B3: error: colour is already given in cell B2",
            'there it is "red"',
        ),
        (
            "name,size,armour,gunnery,speed\nWasp,1,1/2,BG,12",
            "A1: error: these headings are for Advanced Quickfire, but no game is named",
            'Add a "game" column that says quickfire.',
        ),
        (GUNBOAT.format("armour", "9-4"), "G2: error: Wasp: armour needs a heavy", "armour.heavy"),
        (
            GUNBOAT.format("armour,heavy", "1/2,9"),
            'H1: error: the heading "heavy" could mean more than one key',
            'Write "armour.heavy", "gunnery.heavy" or "rof.heavy".',
        ),
        ('name,hull\n"A,9\nB,8', "error: row 2 has a quote that does not close", "double those"),
        ("name,hull\nIbáñez,9".encode("cp1252"), "warning: this is not UTF-8", '"CSV UTF-8"'),
        ("name,hull\nA\0,9", "is the control code U+0000", "Delete it"),
        ("A,9\nB,8", "f.csv: error: there is no row of headings", 'a row with "name"'),
        ("name,hull\n", "there are no ships below the headings", "Give each a row."),
        ("fleet,name,hull\nX,,", "A2: error: this fleet has no ships", "with her name"),
        ("", "f.csv: error: the file has no ships", "a row of headings"),
    ],
)
def test_problem(told, text, message, hint):
    said = told(text)
    assert message in said
    assert hint in said
    assert said.count(": error: ") + said.count(": warning: ") == 1


def test_an_old_workbook_is_told_how_to_save(told):
    assert told(b"\xd0\xcf", "f.xls").endswith("Save or export it as .xlsx, .ods or .csv.")


@pytest.mark.parametrize(
    ("row", "times", "limit"),
    [
        ("A,9\n", 10_001, "10,000 ships"),
        ("A\n", 900_000, "10,000 ships"),
        ("A,", 4_000_000, "1,000,000 values"),
        ("A,", 1_001, "1,000 columns"),
        ("A,9\n", 2_600_000, "10 MB"),
    ],
)
def test_limit(told, row, times, limit):
    assert f"over the limit of {limit}" in told(("name,hull\n" + row * times).encode())


@pytest.mark.parametrize(
    "above",
    [
        "Fleet: Reds\nhouse_rules.rounding: down\nDate: 2 May",
        "Colour:,,Fleet:,Reds\nhouse_rules.rounding: down",
        "Fleet: Reds,house_rules.rounding: down",
        "Fleet:,Reds,house_rules.rounding:,down",
    ],
)
def test_any_key_of_the_fleet_may_stand_above_the_headings(shown, above):
    typed = "fleet: Reds\nhouse_rules: {rounding: down}\nships: [{name: Wolf, hull: 10.4}]"
    assert shown(f"{above}\nname,hull\nWolf,10.4") == shown(typed, "fleet.yaml")


def test_a_dash_means_no(write):
    """Mass 20, a hull of 12 points and a drive of 8 come to 40. An FTL drive would add 4."""
    file = write("game,name,mass,hull,thrust,holds,ftl\nfull-thrust,B,20,6,4,10,-", "a.csv")
    assert playaids.load(file)[0].ships[0].points == 40


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("game,name,profile,crew required,crew,sail,ram,ram hit\n{},B,{},2,{},-,-,-", "a.csv"),
        (
            "game: {}\nname: B\nprofile: {}\ncrew_required: 2\ncrew: {}\nmove: 5/6/-\nmelee: 5/-/-",
            "a.yaml",
        ),
    ],
)
def test_a_dash_takes_away_a_profiles_sail_and_ram(run, write, text, name):
    file = write(text.format("flagrant-coasts", "noos galley", "2 footmen"), name)
    assert run("show", file).stdout.split("Noos Galley")[1].split()[:4] == [
        "5+/–/–",
        "5+",
        "6″",
        "–",
    ]


def test_a_headings_unit_is_for_each_of_three_ranges(write, tmp_path):
    """25.4, 50.8 and 76.2 cm are 10, 20 and 30 inches."""
    head = "name,hull,bow,weapons.1.name,weapons.1.like,weapons.1.ranges (cm)"
    file = write(f"{head}\nA,9,1 long,long,cannon,25.4/50.8/76.2", "a.csv")
    (cards,) = playaids.build(playaids.load(file), tmp_path, piece="long")
    assert re.search(r"10″.*20″.*30″", text_of(cards))
