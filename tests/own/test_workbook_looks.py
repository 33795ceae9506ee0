"""Pieces print what a workbook's cells show."""

import io
from datetime import date
from zipfile import ZipFile

import openpyxl
import pdfplumber
import pytest
from odf import draw, opendocument, style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from openpyxl.styles import Font
from openpyxl.xml.constants import PKG_REL_NS, REL_NS
from PIL import Image
from readback import text_of

from playaids.reading.spreadsheet.records import read_records


def png(colour):
    Image.new("RGB", (600, 400), colour).save(data := io.BytesIO(), "png")
    return data.getvalue()


@pytest.fixture
def xlsx(tmp_path):
    def xlsx(rows, change):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        change(book.active)
        book.save(tmp_path / "list.xlsx")
        return tmp_path / "list.xlsx"

    return xlsx


def cells(file, name):
    return [row.cells[name] for row in read_records(file, []).rows]


def test_a_cell_that_is_merged_across_two_stats_is_reported(xlsx, fleet_of):
    xlsx([["Title", "Attack", "Defence"], ["A", 3, None]], lambda sheet: sheet.merge_cells("B2:C2"))
    (warning,) = fleet_of("cards: list.xlsx").warnings
    assert (warning.code, warning.place.cell) == ("merged-cell", "B2")


def test_a_formula_takes_the_unit_that_a_cell_shows(xlsx, built):
    xlsx(
        [["Name", "Range"], ["A", 15]],
        lambda sheet: setattr(sheet["B2"], "number_format", '0" cm"'),
    )
    text = "overlays: {from: list.xlsx, ruler: =name, bands: {Far: =range}}"
    assert "Far to 15cm" in text_of(built(text, "overlays"))


def test_a_catalogues_number_counts_in_full(xlsx, write, fleet_of, tmp_path):
    xlsx([["Name", "Cost"], ["Gun", 2.5]], lambda sheet: setattr(sheet["B2"], "number_format", "0"))
    keys = "ship: {guns: {list: gun}}\nequipment: {gun: {catalogue: list.xlsx}}"
    write(f"format: 1\n{keys}\nfigures: {{points: sum(guns.cost)}}", "pack/game.yaml")
    (tmp_path / "list.xlsx").rename(tmp_path / "pack/list.xlsx")
    assert fleet_of("game: ./pack\nships: [{name: A, guns: 4 gun}]").ships[0].points == 10


def test_a_date_that_a_layout_prints_is_reported(xlsx, fleet_of):
    day = date(2027, 1, 2)
    xlsx([["Name", "Damage", "Edited"], ["A", day, day], ["B", day, day]], lambda sheet: None)
    warnings = fleet_of("cards: {from: list.xlsx, title: =name, text: =damage}").warnings
    assert [each.place.cell for each in warnings if each.code == "stored-as-date"] == ["B2"]


def test_a_stat_prints_as_its_cell_shows_it_and_a_count_is_exact(xlsx, built):
    shown = [
        (-1, "+0;-0;0", "-1"),
        (2, "+0;-0;0", "+2"),
        (2 / 3, "0.0", "0.7"),
        (1 / 6, "0%", "17%"),
        (0.5, "# ?/?", "1/2"),
        (7, "000", "007"),
        (12, '0" cm"', "12 cm"),
    ]

    def change(sheet):
        for row, (_, code, _) in enumerate(shown, start=2):
            sheet.cell(row, 2).number_format = code
        sheet["C2"].number_format = "0.00"

    xlsx([["Title", "Move", "Count"], *(["Scout", each[0], 1] for each in shown)], change)
    printed = text_of(built("cards: list.xlsx", "cards"))
    assert printed.count("Scout") == len(shown)
    assert all(f" {each[2]} " in printed for each in shown)


def test_a_counters_value_is_shown_and_its_size_is_exact(xlsx, fleet_of):
    def change(sheet):
        sheet["B2"].number_format, sheet["C2"].number_format = "+0", "0"

    xlsx([["Label", "Value 1", "Size"], ["Fort", 2, 0.75]], change)
    (fort,) = fleet_of("counters: list.xlsx").source.own.lists["counters"]
    assert (fort.written.values, fort.written.size) == (("+2",), (54, 54))


def test_styles_become_tags_that_leave_typed_markdown_alone(xlsx):
    struck, bold = InlineFont(strike=True), InlineFont(b=True)
    parts = CellRichText("Pay 2*", TextBlock(struck, "three "), TextBlock(bold, "two"), ".")

    def change(sheet):
        sheet["B3"].font = Font(i=True)

    file = xlsx([["Title", "Text"], ["A", parts], ["B", "- Row\n- 1 Sail"]], change)
    assert [cell.markdown for cell in cells(file, "text")] == [
        "Pay 2*<s>three</s> <b>two</b>.",
        "- <i>Row</i>  \n<i>- 1 Sail</i>",
    ]


def test_struck_titles_and_stats_do_not_print(xlsx, fleet_of, built):
    def change(sheet):
        sheet["A2"].font = sheet["B3"].font = Font(strike=True)

    changed = CellRichText(TextBlock(InlineFont(strike=True), "33"), " 44")
    xlsx([["Title", "Cost"], ["Fog", 11], ["Gale", 22], ["Calm", changed]], change)
    warnings = fleet_of("cards: list.xlsx").warnings
    assert [(each.place.cell, each.code) for each in warnings] == [
        ("A2", "struck-out"),
        ("B3", "struck-out"),
    ]
    words = set(text_of(built("cards: list.xlsx", "cards")).split())
    assert words & {"Fog", "Gale", "Calm", "11", "22", "33", "44"} == {"Gale", "Calm", "44"}


def test_a_picture_belongs_to_the_row_that_it_lies_on(xlsx, built):
    def change(sheet):
        sheet.add_image(SheetImage(io.BytesIO(png("red"))), "B2")
        sheet.row_dimensions[3].height = 60
        start = AnchorMarker(col=1, row=2, rowOff=58 * 12_700)  # two points above row 4
        size = XDRPositiveSize2D(700_000, 700_000)
        sheet.add_image(SheetImage(io.BytesIO(png("blue"))), OneCellAnchor(start, size))

    file = xlsx([["Title", "Picture"], ["Fog"], ["Gale"], ["Calm"]], change)
    assert [cell.picture for cell in cells(file, "picture")] == [png("red"), None, png("blue")]
    with pdfplumber.open(built("cards: list.xlsx", "cards")) as pdf:
        assert len(pdf.pages[0].images) == 2


def test_a_picture_that_is_placed_in_a_cell(xlsx):
    file = xlsx([["Title", "Art"], ["Fog", "#VALUE!"]], lambda sheet: None)
    with ZipFile(file) as old:
        parts = {name: old.read(name).replace(b't="e"', b't="e" vm="1"') for name in old.namelist()}
    parts |= {
        "xl/metadata.xml": '<m><futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk>'
        '</futureMetadata><valueMetadata><bk><rc v="0"/></bk></valueMetadata></m>',
        "xl/richData/rdrichvalue.xml": '<d><rv s="0"><v>0</v><v>5</v></rv></d>',
        "xl/richData/rdrichvaluestructure.xml": "<d><s>"
        '<k n="_rvRel:LocalImageIdentifier"/></s></d>',
        "xl/richData/richValueRel.xml": f'<d xmlns:r="{REL_NS}"><rel r:id="a"/></d>',
        "xl/richData/_rels/richValueRel.xml.rels": f'<Relationships xmlns="{PKG_REL_NS}">'
        f'<Relationship Id="a" Type="{REL_NS}/image" Target="../media/1.png"/></Relationships>',
        "xl/media/1.png": png("red"),
    }
    with ZipFile(file, "w") as new:
        for name, part in parts.items():
            new.writestr(name, part)
    assert [(cell.text, cell.picture) for cell in cells(file, "art")] == [("", png("red"))]


def test_an_ods_file_has_styles_and_pictures_too(tmp_path):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, family, properties in [
        ("bold", "table-cell", {"fontweight": "bold"}),
        ("cut", "text", {"textlinethroughtype": "single", "fontweight": "normal"}),
    ]:
        book.automaticstyles.addElement(own := style.Style(name=name, family=family))
        own.addElement(style.TextProperties(**properties))
    book.spreadsheet.addElement(sheet := table.Table(name="Cards"))
    sheet.addElement(table.TableColumn(defaultcellstylename="bold"))
    for words in ("Text", "Pay "):
        sheet.addElement(row := table.TableRow())
        row.addElement(cell := table.TableCell(valuetype="string"))
        cell.addElement(paragraph := text.P(text=words))
    paragraph.addElement(text.Span(stylename="cut", text="three"))
    cell.addElement(frame := draw.Frame(width="2cm", height="2cm"))
    frame.addElement(draw.Image(href=book.addPicture("Pictures/a.png", "image/png", png("red"))))
    book.save(file := tmp_path / "list.ods")
    (cell,) = cells(file, "text")
    assert (cell.markdown, cell.picture) == ("<b>Pay</b> <s>three</s>", png("red"))


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Read me", [["Print on thick card."]]),
        ("Notes", [["Title", "My game"], ["Version", 2]]),
        ("Totals", [["Counters", 2], ["Dice", 1]]),
    ],
)
def test_a_sheet_of_notes_is_a_warning(xlsx, fleet_of, name, rows):
    def change(sheet):
        notes = sheet.parent.create_sheet(name)
        for row in rows:
            notes.append(row)

    xlsx([["Label", "Count"], ["Fire", 2]], change)
    fleet = fleet_of("counters: list.xlsx")
    assert fleet.source.own.summary == "2 counters"
    assert [(each.place.sheet, each.code) for each in fleet.warnings] == [(name, "unread-sheet")]


def test_styled_words_are_printed_in_their_style(xlsx, built):
    bold, italic = InlineFont(b=True), InlineFont(i=True)
    parts = CellRichText("Pay 2*", TextBlock(bold, "two"), " ", TextBlock(italic, "gold\\"), ".")
    xlsx([["Title", "Text"], ["Toll", parts]], lambda sheet: None)
    cards = built("cards: list.xlsx", "cards")
    assert "Pay 2*two gold\\." in text_of(cards)
    with pdfplumber.open(cards) as pdf:
        words = pdf.pages[0].extract_words(extra_attrs=["fontname"])
    fonts = {word["text"]: word["fontname"] for word in words}
    assert len({fonts["Pay"], fonts["two"], fonts["gold\\"]}) == 3
