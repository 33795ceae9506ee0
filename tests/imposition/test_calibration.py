import pytest
from readback import MM, marks_of, pages_of


def teeth(pdf, page, is_upright):
    """Where along the top edge's vernier, or the left edge's, each tooth stands."""
    lines = [
        m
        for m in marks_of(pdf)
        if m.page == page and m.sides == pytest.approx((0, 4 * MM), abs=0.01)
    ]
    lines = [line for line in lines if (line.height > line.width) == is_upright]
    edge = min(line.top if is_upright else line.left for line in lines)
    return [m for m in lines if (m.top if is_upright else m.left) == pytest.approx(edge)]


def label(pdf, tooth, is_upright):
    def is_beside(word):
        x, y = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
        along, out = (
            (x - tooth.left, y - tooth.bottom) if is_upright else (y - tooth.top, x - tooth.right)
        )
        return abs(along) < 3 and 0 < out < 15

    (word,) = filter(is_beside, pages_of(pdf)[1].extract_words(x_tolerance=1))
    return float(word["text"].replace("−", "-"))


@pytest.mark.parametrize("paper, given", [("a4", "0,0"), ("letter", "0.4,-1"), ("a5", "0,0")])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("drift", [(0, 0), (0.6, -0.4), (-1.6, 1.8)])
def test_the_tooth_that_lines_up_names_the_offset_that_undoes_the_drift(
    run, tmp_path, paper, given, flip, drift
):
    assert run("calibrate", "--paper", paper, f"--back-offset={given}").exit_code == 0
    pdf = tmp_path / "output/calibration.pdf"
    page, _ = pages_of(pdf)
    for axis, is_upright in enumerate((True, False)):
        fronts = [tooth[1 + axis] for tooth in teeth(pdf, 1, is_upright)]
        if is_upright == (flip == "long"):
            fronts = [(page.width, page.height)[axis] - front for front in fronts]
        meeting = [
            tooth
            for tooth in teeth(pdf, 2, is_upright)
            if any(abs(tooth[1 + axis] + drift[axis] * MM - front) < 0.05 * MM for front in fronts)
        ]
        assert [label(pdf, tooth, is_upright) for tooth in meeting] == [-drift[axis]]


def test_its_rulers_are_true(run, tmp_path):
    run("calibrate", "-o", "here")
    marks = marks_of(tmp_path / "here/calibration.pdf")
    lengths = sorted(
        m.sides[1] for m in marks if m.page == 1 and not m.sides[0] and m.sides[1] > 100
    )
    assert lengths == pytest.approx([5 * 72, 130 * MM, 210 * MM], abs=0.01)
