import pytest
from readback import text_of

FLEET = "{name: A, hull: 12, guns: {bow: cannon}}"


def test_it_copies_the_wording_out_and_never_overwrites(run, tmp_path):
    assert run("templates", "club", "--game", "no-quarter").exit_code == 0
    card = tmp_path / "club/no-quarter/cards/1-broadside.md"
    assert card.read_text("utf-8").startswith("# Broadside")
    card.write_text("# Ours")
    assert "already there" in run("templates", "club").stdout
    assert card.read_text() == "# Ours"


def test_a_club_can_reword_a_card_or_a_caption_and_add_its_own(run, write, tmp_path):
    write("# Broadside\n\nGive them a whiff.", "club/no-quarter/cards/1-broadside.md")
    write("\ufeff# Fog\r\n\r\nSee {{ 12 | distance }}.", "club/no-quarter/cards/fog.md")
    write("{% block tests %}roll low{% endblock %}", "club/no-quarter/captions.md")
    assert run("build", write(FLEET), "--templates", "club", "--scale", "0.5").exit_code == 0
    cards = text_of(tmp_path / "output/fleet/cards.pdf")
    assert "Give them a whiff." in cards
    assert cards.count("Fog RULE See 6″.") == 1
    trackers = text_of(tmp_path / "output/fleet/trackers.pdf")
    assert "TESTS roll low" in trackers
    assert "her owner picks the casualties" in trackers


@pytest.mark.parametrize(
    "file, text, cause",
    [
        ("cards/fog.md", "# Fog\n\n{{ nothing }}", "'nothing' is undefined"),
        ("cards/fog.md", "# Fog\n\n{% if %}", "Expected an expression"),
        ("cards/fog.md", "# Fog\n\n{{ 1 / 0 }}", "division by zero"),
        ("cards/fog.md", "# Fog\n\n{{ ''.__class__ }}", "unsafe"),
        ("cards/fog.md", "# Fog\n\n{% include '../../fleet.yaml' %}", "fleet.yaml"),
        ("captions.md", "\n\n{% block tests %}{{ nothing }}{% endblock %}", "undefined"),
    ],
)
def test_a_fault_in_a_template_names_its_file_and_line(run, write, tmp_path, file, text, cause):
    path = write(text, f"club/no-quarter/{file}")
    result = run("build", write(FLEET), "--templates", "club")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{path}:3:1: error: in a template:")
    assert cause in result.stderr.splitlines()[0]
    assert not (tmp_path / "output").exists()
