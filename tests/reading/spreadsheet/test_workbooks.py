"""Workbooks, which the tests write with openpyxl and odfpy."""

import io
import json
import random
import zipfile
from datetime import date, time

import openpyxl
import pytest
from odf import opendocument, table, text
from openpyxl.reader.excel import ExcelReader
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS

import playaids

FORMATS = pytest.mark.parametrize("suffix", ["xlsx", "ods"])
WOLF = [["name", "hull"], ["Sea Wolf", 12]]


def xlsx(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods_cell(value):
    if value is None:
        return table.TableCell()
    if isinstance(value, bool):
        return table.TableCell(valuetype="boolean", booleanvalue=value)
    if isinstance(value, date):
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    if isinstance(value, time):
        return table.TableCell(valuetype="time", timevalue=value.strftime("PT%HH%MM%SS"))
    if not isinstance(value, str):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


def ods(sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row or [None]:
                line.addElement(ods_cell(value))
    book.write(data := io.BytesIO())
    return data.getvalue()


def edited(data, *changes):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w", 8) as new:
        parts = {name: old.read(name) for name in old.namelist()}
        for before, after in changes:
            assert any(before.encode() in part for part in parts.values())
            parts = {k: part.replace(before.encode(), after.encode()) for k, part in parts.items()}
        for name, part in parts.items():
            new.writestr(name, part)
    return packed.getvalue()


def book(suffix, **sheets):
    return {"xlsx": xlsx, "ods": ods}[suffix](sheets)


@pytest.fixture
def told(run, write):
    return lambda data, suffix: run("check", write(data, f"f.{suffix}").name).stderr


@FORMATS
def test_reads_the_same_as_yaml(run, write, suffix):
    rows = [
        ["My fleet"],
        [],
        [None, "Name", None, "Hull", "Command", "Very small", "Port"],
        [None, "007", None, 12.1 + 0.2, 8, True, "4 cannon"],
        [],
        [None, 1805, None, 9, None, False],
    ]
    yaml = """
        - {name: 007, hull: 12.3, command: 8, very_small: true, guns: {port: 4 cannon}}
        - {name: 1805, hull: 9, very_small: false}"""
    sheet = run("show", write(book(suffix, One=rows, Two=[]), f"fleet.{suffix.upper()}"), "--json")
    assert (sheet.stdout, sheet.stderr) == (run("show", write(yaml), "--json").stdout, "")


@FORMATS
def test_each_sheet_is_a_fleet(write, suffix):
    data = book(suffix, Reds=WOLF, Notes=[["Buy glue"]], Blues=WOLF)
    reds, blues = playaids.load(write(data, f"f.{suffix}"))
    assert (reds.name, blues.name) == ("Reds", "Blues")
    (warning,) = reds.warnings
    assert "Notes: warning: there is no row of headings, so this sheet is not read" in str(warning)


@FORMATS
@pytest.mark.parametrize(
    ("ship", "expected"),
    [
        (
            ["A", date(2026, 1, 12)],
            'C4: error: the spreadsheet has turned hull into a date, "2026-01-12"',
        ),
        (["A", time(1, 30)], 'C4: error: the spreadsheet has turned hull into a time, "1:30"'),
        ([time(1, 30), 9], 'B4: warning: name is stored as a date or time, and is read as "1:30"'),
        (["A", "#DIV/0!"], "C4: error: hull contains the spreadsheet's error #DIV/0!"),
        (["A", 305], "C4: error: A: hull 305 is over the limit of 120 inches"),
    ],
)
def test_a_problem_names_the_sheet_and_cell(told, suffix, ship, expected):
    rows = [[], [], [None, "name", "hull"], [None, *ship]]
    said = told(book(suffix, **{"Red ships": rows}), suffix).strip().splitlines()
    assert said[:-1] == [f'f.{suffix}:"Red ships"!{expected}']


def test_a_formula_needs_its_result(told):
    said = told(book("xlsx", S=[["name", "hull", "command"], ["A", 9, "=4+4"]]), "xlsx")
    assert "S!C2: error: command is a formula whose result was not saved" in said


def test_an_error_as_libreoffice_writes_it(told):
    data = book("ods", S=[["name", "hull", "command"], ["A", 9, "#REF!"]])
    data = edited(data, ('"string"><text:p>#', '"string" office:string-value=""><text:p>#'))
    assert "S!C2: error: command contains the spreadsheet's error #REF!" in told(data, "ods")


def test_a_comment_is_no_part_of_its_cell(write):
    note = "<office:annotation><text:p>Repaint</text:p></office:annotation><text:p>Sea"
    (fleet,) = playaids.load(write(edited(ods({"S": WOLF}), ("<text:p>Sea", note)), "f.ods"))
    assert fleet.ships[0].name == "Sea Wolf"


def test_a_hidden_sheet_is_named(told):
    data = xlsx({"S": WOLF, "Old": WOLF}, lambda b: setattr(b["Old"], "sheet_state", "hidden"))
    assert "f.xlsx:Old: warning: this sheet is hidden, so is not read" in told(data, "xlsx")


@FORMATS
def test_a_merged_cell_belongs_to_each_row(told, suffix):
    sheets = {"S": [*WOLF, ["Red Tern", None]]}
    if suffix == "xlsx":
        data = xlsx(sheets, lambda book: book["S"].merge_cells("B2:B3"))
    else:
        data = edited(ods(sheets), ('value="12"', 'value="12" table:number-rows-spanned="2"'))
    assert told(data, suffix) == ""


@FORMATS
def test_a_damaged_file(told, suffix):
    whole = book(suffix, S=WOLF)
    cut = edited(whole, ("</sheetData>" if suffix == "xlsx" else "</table:table>", ""))
    for data in (whole[:200], cut, b"name,hull\nA,9", b"\xd0\xcf\x11\xe0" + bytes(600)):
        assert "cannot be opened as a spreadsheet" in told(data, suffix)


def test_the_empty_rows_that_libreoffice_adds_do_not_count(told):
    rest = (
        '<table:table-row table:number-rows-repeated="1048574">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>'
    )
    assert told(edited(ods({"S": WOLF}), ("</table:table>", rest)), "ods") == ""


ROWS = '<table:table-row table:number-rows-repeated="{}">'


@pytest.mark.parametrize(
    ("suffix", "before", "after", "limit"),
    [
        ("xlsx", 'r="B2"', lambda: 'r="XFD1048576"', "1,000,000 values"),
        ("xlsx", "</sheetData>", lambda: " " * 41_000_000 + "</sheetData>", "40 MB"),
        ("xlsx", "</sheetData>", lambda: "<row/>" * 2_000_000 + "</sheetData>", "1,000,000 values"),
        ("ods", "<table:table-row>", lambda: ROWS.format(10**9), "1,000,000 values"),
        ("ods", "<table:table-row>", lambda: ROWS.format(100_000), "10,000 ships"),
        ("ods", "Sea Wolf", lambda: '<text:s text:c="2000000000"/>', "20 million characters"),
        (
            "ods",
            'value="12"',
            lambda: 'value="12" table:number-columns-repeated="900000000"',
            "1,000,000 values",
        ),
    ],
)
def test_a_small_file_that_expands_is_refused(told, suffix, before, after, limit):
    data = edited(book(suffix, S=WOLF), (before, after()))
    assert len(data) < 100_000
    assert f"over the limit of {limit}" in told(data, suffix)


def test_a_long_text_shared_by_many_cells_is_refused(told):
    cells = '<row><c t="s"><v>0</v></c></row>' * 5_000
    listed = f'<Override PartName="/xl/texts.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    edits = ("</sheetData>", f"{cells}</sheetData>"), ("</Types>", listed)
    data = io.BytesIO(edited(book("xlsx", S=WOLF), *edits))
    with zipfile.ZipFile(data, "a") as archive:
        texts = f'<sst xmlns="{SHEET_MAIN_NS}"><si><t>{"x" * 10**6}</t></si></sst>'
        archive.writestr("xl/texts.xml", texts)
    assert "over the limit of 20 million characters" in told(data.getvalue(), "xlsx")


def looking(suffix, rows, change, *edits):
    """`change` dresses an .xlsx sheet, and `edits` do the same to an .ods one."""
    if suffix == "xlsx":
        return xlsx({"Empty": [], "S": rows}, lambda book: change(book["S"]))
    return edited(ods({"Empty": [], "S": rows}), *edits)


def formatted(suffix, rows, cell, code, number, shown):
    edit = (f'value="{number}"/>', f'value="{number}"><text:p>{shown}</text:p></table:table-cell>')
    return looking(suffix, rows, lambda sheet: setattr(sheet[cell], "number_format", code), edit)


@pytest.fixture
def ship_in(run, write):
    def ship_in(data, suffix):
        result = run("show", write(data, f"f.{suffix}").name, "--json")
        return json.loads(result.stdout)["fleets"][0]["ships"][0], result.stderr

    return ship_in


@FORMATS
@pytest.mark.parametrize(
    ("code", "shown", "inches"),
    [
        ('0 "cm"', "25 cm", 10),
        (r"0.0\ \m\m", "25.4 mm", 1),
        ('General" cm";-0', "25.4 cm", 10),
        (r"0\"", '25"', 25.4),
        ("000", "025", 25.4),
    ],
)
def test_a_unit_in_a_number_format(ship_in, suffix, code, shown, inches):
    data = formatted(suffix, [["name", "hull"], ["A", 25.4]], "B2", code, 25.4, shown)
    ship, said = ship_in(data, suffix)
    assert (ship["hull"], said) == (inches, "")


@FORMATS
@pytest.mark.parametrize("heading", ["hull", "hull (cm)"])
@pytest.mark.parametrize("unit", [" ft", "'", " m"])
def test_a_length_in_another_unit_is_refused(told, suffix, heading, unit):
    rows = [["name", heading], ["A", 12]]
    said = told(formatted(suffix, rows, "B2", f'0"{unit}"', 12, f"12{unit}"), suffix)
    assert "S!B2: error:" in said and f'"12{unit}" is not a length' in said
    assert "warning" not in said


@FORMATS
@pytest.mark.parametrize("unit", [" ft", " pips"])
def test_another_unit_on_a_plain_number_names_the_cell(told, suffix, unit):
    rows = [["name", "hull", "command"], ["A", 12, 7]]
    said = told(formatted(suffix, rows, "C2", f'0"{unit}"', 7, f"7{unit}"), suffix)
    assert f'S!C2: warning: command shows "7{unit}", but is read as 7' in said
    assert "error" not in said


@FORMATS
@pytest.mark.parametrize(("code", "shown"), [("000", "007"), ('"U-"00', "U-07"), ("0-00", "0-07")])
def test_a_name_is_what_its_cell_shows(ship_in, suffix, code, shown):
    data = formatted(suffix, [["name", "hull"], [7, 9]], "A2", code, 7, shown)
    assert ship_in(data, suffix)[0]["name"] == shown


def merged(suffix, headings, value):
    start = f'"string"><text:p>{value}'
    edit = (start, start.replace(">", ' table:number-columns-spanned="2">', 1))
    rows = [["name", "hull", *headings], ["A", 12, value, None]]
    return looking(suffix, rows, lambda sheet: sheet.merge_cells("C2:D2"), edit)


@FORMATS
def test_a_cell_merged_across_both_sides_arms_both(ship_in, suffix):
    typed = b"name,hull,port,starboard\nA,12,4 cannon,4 cannon"
    data = merged(suffix, ["port", "starboard"], "4 cannon")
    assert ship_in(data, suffix) == ship_in(typed, "csv")


@FORMATS
def test_a_cell_merged_across_other_keys_is_named(told, suffix):
    said = told(merged(suffix, ["captain", "command"], "Flint"), suffix)
    assert "S!C2: warning: this cell is merged across captain and command" in said


@FORMATS
def test_hidden_rows_and_columns_are_named(write, suffix):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True

    row = '<table:table-row{}><table:table-cell office:value-type="string"><text:p>{}'
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    edits = [
        (row.format("", "Tern"), row.format(' table:visibility="filter"', "Tern")),
        (row.format("", "name"), columns + row.format("", "name")),
    ]
    data = looking(suffix, [*WOLF, ["Tern", 9]], hide, *edits)
    (fleet,) = playaids.load(write(data, f"f.{suffix}"))
    assert len(fleet.ships) == 2
    assert [(each.place.cell, each.message) for each in fleet.warnings] == [
        ("B1", "column B is hidden, but is still read"),
        ("A3", "row 3 is hidden, but is still read"),
    ]


def test_an_ods_file_needs_no_mimetype(told):
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(ods({"S": WOLF}))) as old, zipfile.ZipFile(data, "w") as new:
        for name in set(old.namelist()) - {"mimetype"}:
            new.writestr(name, old.read(name))
    assert told(data.getvalue(), "ods") == ""


@FORMATS
def test_a_merged_cell_hides_the_old_values_under_it(write, suffix):
    rows = [*WOLF, ["Red Tern", 9], ["Gull", 7]]
    if suffix == "xlsx":
        merge = '</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
        edit = ("</sheetData>", merge)
    else:
        edit = ('value="12"', 'value="12" table:number-rows-spanned="2"')
    (fleet,) = playaids.load(write(edited(book(suffix, S=rows), edit), f"f.{suffix}"))
    assert [ship.hull for ship in fleet.ships] == [12, 12, 7]


@pytest.mark.parametrize(
    "added",
    [
        '<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>',
        '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>',
        '<autoFilter ref="A1:B2"><filterColumn colId="0"><customFilters>'
        '<customFilter operator="notEqual" val=" "/></customFilters></filterColumn></autoFilter>',
    ],
)
def test_a_vast_range_or_a_filter_does_no_harm(told, added):
    data = edited(book("xlsx", S=WOLF), ("</sheetData>", f"</sheetData>{added}"))
    assert told(data, "xlsx") == ""


@pytest.mark.parametrize(
    "edits",
    [
        [("</fills>", "<fill/></fills>")],
        [
            (SHEET_MAIN_NS, "http://purl.oclc.org/ooxml/spreadsheetml/main"),
            (REL_NS, "http://purl.oclc.org/ooxml/officeDocument/relationships"),
        ],
    ],
    ids=["an empty fill", "Strict Open XML"],
)
def test_a_file_that_excel_opens_is_read(ship_in, edits):
    assert ship_in(edited(book("xlsx", S=WOLF), *edits), "xlsx")[0]["hull"] == 12


@pytest.mark.parametrize(
    ("suffix", "stored"), [("xlsx", "Sea_x0020_Wolf"), ("ods", "Sea<text:s/><text:a>Wo</text:a>lf")]
)
def test_text_is_read_as_it_is_shown(ship_in, suffix, stored):
    data = edited(book(suffix, S=WOLF), ("Sea Wolf", stored))
    assert ship_in(data, suffix)[0]["name"] == "Sea Wolf"


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ('table:formula="of:=4+4"/>', "is a formula whose result was not saved"),
        (
            'office:value="0"><text:p>#DIV/0!</text:p></table:table-cell>',
            "contains the spreadsheet's error #DIV/0!",
        ),
    ],
)
def test_an_ods_formula_that_gave_no_number(told, cell, expected):
    data = book("ods", S=[["name", "hull", "command"], ["A", 9, None]])
    data = edited(data, ("<table:table-cell/>", f"<table:table-cell {cell}"))
    assert f"S!C2: error: command {expected}" in told(data, "ods")


def test_a_hidden_ods_sheet_is_named(told):
    style = (
        '<office:automatic-styles><style:style style:name="off" style:family="table">'
        '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
    )
    edits = ("<office:body>", f"{style}<office:body>"), ('"Old"', '"Old" table:style-name="off"')
    said = told(edited(ods({"S": WOLF, "Old": WOLF}), *edits), "ods")
    assert "f.ods:Old: warning: this sheet is hidden, so is not read" in said


@FORMATS
def test_any_damage_is_reported_as_a_problem_of_the_file(write, suffix):
    whole, chance = book(suffix, S=WOLF), random.Random(1)
    for _ in range(60):
        data = bytearray(whole)
        data[chance.randrange(len(data))] ^= 0xFF
        try:
            (fleet,) = playaids.load(write(bytes(data), f"f.{suffix}"))
        except playaids.FleetError as error:
            assert [each.code for each in error.problems] in (["damaged-workbook"], ["over-limit"])
        else:
            assert [(ship.name, ship.hull) for ship in fleet.ships] == [("Sea Wolf", 12)]


@pytest.mark.parametrize(
    ("before", "after"),
    [('sheetId="1"', 'sheetId="x"'), ("<v>12", "<v>x"), ('r="B2"', 'r="2"'), ("sheet1.xml", "x")],
)
def test_xml_that_breaks_the_format_is_damage(told, before, after):
    said = told(edited(book("xlsx", S=WOLF), (before, after)), "xlsx")
    assert "cannot be opened as a spreadsheet" in said


def test_a_change_in_the_library_is_not_blamed_on_the_file(run, write, monkeypatch):
    monkeypatch.delenv("PLAYAIDS_DEBUG")
    monkeypatch.setattr(ExcelReader, "read_strings", lambda self, new_argument: None)
    said = run("check", write(book("xlsx", S=WOLF), "f.xlsx")).stderr
    assert "your file is not the cause" in said
