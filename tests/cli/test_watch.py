import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

from readback import text_of
from small_fonts import small_font


@contextmanager
def watching(fleet, aid):
    """Gives a function that waits for some words to be printed."""
    command = [sys.executable, "-u", "-m", "playaids", "build", fleet, "--watch", "--only", aid]
    with subprocess.Popen(
        command, cwd=fleet.parent, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        give_up = Timer(60, process.kill)
        give_up.start()

        def wait_for(words):
            assert any(words in line for line in process.stdout), words

        try:
            yield wait_for
        finally:
            give_up.cancel()
            process.kill()


def test_it_builds_on_each_save_and_outlives_a_bad_one(write, tmp_path):
    fleet = write("{name: First, hull: 9}")
    with watching(fleet, "trackers") as wait_for:
        wait_for("Watching")
        assert "First" in text_of(tmp_path / "output/fleet/trackers.pdf")
        fleet.write_text("{name: First, hull: nine}")
        wait_for("is not a length")
        wait_for("Watching")
        write("{name: Second, hull: 9}", "saved.tmp").replace(fleet)
        wait_for("trackers.pdf")
        assert "Second" in text_of(tmp_path / "output/fleet/trackers.pdf")


def test_it_follows_a_spreadsheet_that_is_missing_and_then_faulty(write, tmp_path):
    with watching(write("cards: deck/events.csv"), "cards") as wait_for:
        wait_for("which does not exist")
        wait_for("Watching")
        write("Title,Count\nFog,many", "deck/events.csv")
        wait_for("not a whole number")
        wait_for("Watching")
        write("Title,Count\nGale,1", "deck/events.csv")
        wait_for("cards.pdf")
        assert "Gale" in text_of(tmp_path / "output/fleet/cards.pdf")


def test_it_builds_again_when_a_label_is_changed(write, tmp_path):
    labels = 'msgid "Fired"\nmsgstr "{}"\n'
    write(labels.format("Wrecked"), "club/no-quarter/en.po")
    fleet = write("{name: Fox, hull: 9, guns: {bow: 1 cannon}, print: {templates: club}}")
    with watching(fleet, "counters") as wait_for:
        wait_for("Watching")
        write(labels.format("Silenced"), "club/no-quarter/en.po")
        wait_for("counters.pdf")
        assert "silenced" in text_of(tmp_path / "output/fleet/counters.pdf").lower()


def test_it_builds_again_when_a_layout_of_the_templates_is_changed(write, tmp_path):
    write("parts: [{text: Wrecked}]", "club/no-quarter/layouts/tracker.yaml")
    fleet = write("{name: Fox, hull: 9, print: {templates: club}}")
    with watching(fleet, "trackers") as wait_for:
        wait_for("Watching")
        write("parts: [{text: Silenced}]", "club/no-quarter/layouts/tracker.yaml")
        wait_for("trackers.pdf")
        assert "Silenced" in text_of(tmp_path / "output/fleet/trackers.pdf")


def test_it_builds_again_when_a_font_is_replaced(write, tmp_path):
    (tmp_path / "fonts").mkdir()
    small_font().save(tmp_path / "fonts/a.ttf")
    deck = write("print: {font: fonts/a.ttf}\ncards: [{title: A, text: 丸}]")
    with watching(deck, "cards") as wait_for:
        wait_for("Watching")
        small_font(is_cff=True).save(tmp_path / "fonts/saved.tmp")
        (tmp_path / "fonts/saved.tmp").replace(tmp_path / "fonts/a.ttf")
        wait_for("cards.pdf")
        assert b"CIDFontType0C" in (tmp_path / "output/fleet/cards.pdf").read_bytes()


def test_it_follows_a_folder_that_is_replaced(write, tmp_path):
    write("Title\nFog", "deck/events.csv")
    with watching(write("cards: deck/events.csv"), "cards") as wait_for:
        wait_for("Watching")
        write("Title\nGale", "new/events.csv")
        (tmp_path / "deck").rename(tmp_path / "old")
        (tmp_path / "new").rename(tmp_path / "deck")
        wait_for("cards.pdf")
        wait_for("Watching")
        write("Title\nCalm", "deck/events.csv")
        wait_for("cards.pdf")
        assert "Calm" in text_of(tmp_path / "output/fleet/cards.pdf")


def test_it_sees_wording_in_a_new_folder(write, tmp_path):
    write("", "club/no-quarter/en.po")
    with watching(write("{name: Fox, hull: 9, print: {templates: club}}"), "cards") as wait_for:
        wait_for("Watching")
        write("# Sea Fret\n\nNobody fires.", "new/fog.md")
        (tmp_path / "new").rename(tmp_path / "club/no-quarter/cards")
        wait_for("cards.pdf")
        assert "Sea Fret" in text_of(tmp_path / "output/fleet/cards.pdf")
