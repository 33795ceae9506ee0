"""Kerning, symbols, typefaces and line breaks, as the finished PDF has them."""

import random
import re
from io import BytesIO
from string import ascii_letters

import pdfplumber
import pypdfium2
import pytest
from pypdf import PdfReader
from small_fonts import small_font

from playaids.drawing import fonts
from playaids.drawing.fonts import Edge, Family
from playaids.drawing.icon import Icon, solid
from playaids.drawing.page import Page
from playaids.drawing.theme import Theme
from playaids.layout.text import Paragraph, Run
from playaids.writers.pdf import write_pdf

THEME = Theme("#000000")
BODY = THEME.body.but(10)
SQUARE = Icon(solid("M 0 0 L 100 0 L 100 100 L 0 100 Z"))


def pdf_of(text, style=BODY, width=580):
    laid = Paragraph(text, style).whole(width)
    return write_pdf([Page(600, laid.height + 20, laid.shapes)], "")


def page_of(data):
    return pdfplumber.open(BytesIO(data)).pages[0]


def lines_of(text, width, style=BODY):
    return page_of(pdf_of(text, style, width)).extract_text().split("\n")


def copies(data):
    """The words that each of three readers copies."""
    return [
        PdfReader(BytesIO(data)).pages[0].extract_text().split(),
        page_of(data).extract_text(x_tolerance=1).split(),
        pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range().split(),
    ]


def picture_of(text, style):
    return pypdfium2.PdfDocument(pdf_of(text, style))[0].render(scale=2).to_pil().convert("RGB")


def test_letters_are_kerned():
    apart = sum(page_of(pdf_of(each, THEME.title)).chars[0]["width"] for each in "AVATAR")
    assert page_of(pdf_of("AVATAR", THEME.title)).chars[-1]["x1"] < 0.93 * apart


@pytest.mark.parametrize("style", [BODY, THEME.title, THEME.aside, THEME.heading])
def test_kerning_and_ligatures_do_not_change_what_is_copied(style):
    chance = random.Random(1)
    words = ["".join(chance.choices(ascii_letters + ".,()/'”17", k=6)) for _ in range(150)]
    words += ["AVATAR", "office", "staff", "aft", "P.", "L”", "(f)", "7.", "Y-A"]
    assert copies(pdf_of(" ".join(words), style)) == [words] * 3


def test_symbols_need_no_font_of_the_users():
    typed = "♠♥♦♣♤♡♢♧ ★☆ ⚀⚁⚂⚃⚄⚅ ←↑→↓↔⇒ ⚓⚔ ☠⚡✓✗●■▲ ⚔\ufe0f ♥\ufe0e"
    assert copies(pdf_of(typed)) == [typed.split()] * 3
    assert not fonts.unprintable(typed)


def test_full_width_digits_print_as_digits():
    assert lines_of("１２ guns", 200) == ["12 guns"]


@pytest.mark.parametrize("number", ["1,000", "2-5", "1/2", "-1", "1d6*10", "75", "12″", "1 1/2"])
def test_a_number_is_never_split(number):
    assert lines_of(number, 3) == [number]
    assert lines_of(f"ab{number}xy", 3) == ["a", "b", number, "x", "y"]
    assert Paragraph(number, BODY).widths()[0] == pytest.approx(BODY.width(number))


def test_a_line_breaks_at_a_soft_hyphen_and_a_zero_width_space():
    assert lines_of("a broad\u00adside", 40) == ["a broad-", "side"]
    assert lines_of("a broad\u00adside", 90) == ["a broadside"]
    assert lines_of("a broad\u200bside", 40) == ["a broad", "side"]
    assert lines_of("man-of-war", 40) == ["man-of-", "war"]


def test_japanese_breaks_between_characters_but_not_before_a_stop_or_in_a_latin_word():
    for width in range(25, 60, 5):
        lines = Paragraph("丸丸「丸丸」丸。丸Tern丸丸、丸", BODY).slices(width)
        texts = ["".join(shape.text for shape in line.shapes) for line in lines]
        assert len(texts) > 1 and any("Tern" in text for text in texts)
        assert not any(re.search("^[」。、]|「$", text) for text in texts)


def test_a_picture_is_as_high_as_the_text_and_stays_with_its_number():
    page = page_of(pdf_of([Run("Pay 2", BODY), Run("coin", BODY, SQUARE)], width=28))
    (square,) = page.rects + page.curves
    assert page.extract_text() == "Pay\n2"
    assert (square["x0"], square["height"]) == pytest.approx((page.chars[-1]["x1"], 10), abs=0.01)


def test_one_short_leftward_line_lies_on_the_right():
    assert max(char["x1"] for char in page_of(pdf_of("שלום", width=200)).chars) == pytest.approx(
        200, abs=0.5
    )


def test_a_figure_stays_before_a_leftward_name_in_the_same_style():
    chars = page_of(pdf_of([Run("1 ", BODY), Run("שלום עולם", BODY)], width=200)).chars
    assert min(chars, key=lambda char: char["x0"])["text"] == "1"


def test_an_edge_is_drawn_and_the_words_are_copied_once():
    style = BODY.but(30)._replace(edge=Edge("#ff0000", 2))
    assert copies(pdf_of("Tern", style)) == [["Tern"]] * 3
    assert {(255, 0, 0), (0x16, 0x22, 0x2E)} <= {
        c for _, c in picture_of("Tern", style).getcolors(9999)
    }


def test_a_family_is_sorted_by_its_own_tables():
    files = [fonts.SERIF.replace("Bold", name) for name in ("BoldIt", "Regular", "It", "Bold")]
    theme = Theme("#000000", text=Family.of(files))
    looks = (False, False), (True, False), (False, True), (True, True)
    runs = [Run("a", theme.emphasised(theme.body, *look)) for look in looks]
    names = [
        char["fontname"].partition("+SourceSerifPro-")[2] for char in page_of(pdf_of(runs)).chars
    ]
    assert names == ["Regular", "Bold", "It", "BoldIt"]


def test_a_missing_bold_or_italic_is_imitated(tmp_path):
    small_font(is_cff=True).save(tmp_path / "block.otf")
    style = THEME.in_family(BODY, Family.of([tmp_path / "block.otf"]))
    styles = style, THEME.emphasised(style, bold=True), THEME.emphasised(style, italic=True)
    assert len({picture_of("丸", each).tobytes() for each in styles}) == 3
    for each in styles:
        assert copies(pdf_of("丸 x", each)) == [["丸", "x"]] * 3


def test_any_text_keeps_every_letter_at_any_width():
    chance = random.Random(2)
    signs = [*"aAVf1/2-, \n.(שלب丸。♥", "\u0301", "\u00ad", "\u200b", "\u200d", "\u200f", "\ufe0f"]
    for _ in range(40):
        styles = chance.choices([BODY, THEME.heading, THEME.title], k=3)
        runs = [Run("".join(chance.choices(signs, k=chance.randrange(9))), s) for s in styles]
        typed = "".join(run.text for run in runs)
        runs.insert(chance.randrange(4), Run("coin", BODY, SQUARE))
        printed = page_of(pdf_of(runs, width=chance.choice([5, 30, 500]))).extract_text()
        assert all(printed.count(each) == typed.count(each) for each in "aAVf12/שלب♥"), typed
