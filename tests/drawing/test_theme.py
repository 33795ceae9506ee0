import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaids.drawing import fonts
from playaids.drawing.colours import contrast
from playaids.drawing.font_file import font_file
from playaids.drawing.theme import Theme


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@given(st.binary(min_size=3, max_size=3))
def test_any_fleet_colour_gives_readable_text(rgb):
    theme = Theme(f"#{rgb.hex()}")
    assert contrast(theme.accent, theme.paper) >= 4.5
    assert contrast(theme.accent, theme.tint) >= 4
    assert contrast(theme.on_solid, theme.solid) >= 4.5
    assert all(contrast(theme.ink, tint) >= 7 for tint in theme.tints)


def test_the_letters_that_are_taken_on_trust_are_all_in_the_fonts():
    letters = [chr(code) for code in range(0x20, 0x180) if chr(code).isprintable()]
    trusted = set(letters[:-1])
    assert "ż" in trusted and not fonts.unprintable("".join(trusted))
    for file in (fonts.REGULAR, fonts.SEMIBOLD, fonts.BOLD):
        assert trusted <= font_file(file).characters
