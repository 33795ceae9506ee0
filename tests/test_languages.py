"""Sheets in other languages: our catalogues, a user's own, and a made-up longer language."""

import re
from fractions import Fraction

import pseudo
import pypdfium2
import pytest
from catalogues import FOLDERS, labels, texts
from readback import text_of
from samples import BATTLE_SAMPLE, OWN_SAMPLE, ROOT, fleets_of
from soundness import checked_pieces

import playaids
from playaids.drawing.shapes import Text, leaves
from playaids.editor.bench import Bench, View
from playaids.editor.preview import preview
from playaids.games.no_quarter.armoury import listed_weapons
from playaids.language import say_count, say_list, speaking
from playaids.numerals import numeral
from playaids.project import Project
from playaids.reading.problems import FleetError
from playaids.wording.catalogues import LABELS, as_file, language_of, read_catalogue
from playaids.wording.paragraphs import variables

SHIPPED = sorted(file for name in FOLDERS for file in (ROOT / "templates" / name).glob("*.po"))
FLEET = """
game: quickfire
fleet: Fire
ships:
  - name: Splash
    size: 3
    armour: {heavy: 2, light: 1}
    gunnery: {heavy: 3, light: 2}
    rof: {heavy: 2, light: 3}
    speed: 8
"""
ODD_FLEET = """
fleet: Zz
house_rules:
  rounding: nearest
  skill_modifiers: examples
  weapon_range_modifiers: true
  one_always_hits: true
  blast_is: diameter
  wetjack_limits: false
weapons:
  - {name: Mortar, strength: 7}
  - {name: Halberd, rules: Qq.}
  - {name: Xx, like: bolt thrower, burst: 2}
  - {name: Yy, like: cannon, blast: 1, rules: Qq., core_rules: Ww}
ships:
  - name: Aa
    hull: 17.3
    captain: Bb Cc
    damage: 30
    crew_lost: 5
    rudder_damaged: true
    guns: {each_side: [3 mortar, 2 rockets], turret: Yy, stern: Xx}
    crew: [{name: Dd, count: 2, w: 2, rules: Qq., weapons: [halberd, blunderbuss]}]
    wetjacks: [{name: Ee, count: 2, weapons: [rockets]}]
  - {name: Ff, hull: 8, submersible: cutter, guns: {bow: 2 catapult}, guns_lost: {bow: catapult}}
  - {name: Gg, hull: 3, submersible: recon i, guns: {turret: organ gun}}
"""
"""No Quarter's words that its samples do not print."""
STOPPED = 'msgid "Stopped"\nmsgstr "Adrift"\n'


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def left_in_english(fleet, options):
    """On its pieces, once they have been found sound and whole."""
    pieces = [piece for aid in checked_pieces(fleet, **options).values() for piece in aid]
    shapes = (shape for each in pieces for shape, _ in leaves((*each.front, *(each.back or ()))))
    return pseudo.untranslated([shape.text for shape in shapes if isinstance(shape, Text)], fleet)


@pytest.fixture
def counters(run, write, tmp_path):
    """Builds a fleet's counters with a user's catalogue, and gives the result and their text."""

    def counters(catalogue, *options, code="en", aid="counters"):
        write(catalogue, f"club/quickfire/{code}.po")
        usual = "--only", aid, "--templates", "club", "--lang", code
        result = run("build", write(FLEET), *usual, *options)
        pdf = next(tmp_path.glob(f"output/fleet/**/{aid}.pdf"), None)
        return result, text_of(pdf).upper() if pdf else ""

    return counters


@pytest.mark.parametrize("game", ["fields-of-war", "flagrant-coasts", "quickfire"])
def test_a_game_in_a_longer_language_is_sound_and_has_no_english(game, tmp_path):
    for fleet in fleets_of(game):
        options = pseudo.write_catalogue(fleet.game, tmp_path)
        assert left_in_english(fleet, options) == []


def test_a_pack_in_a_longer_language_has_no_english(run, tmp_path):
    run("new-game", "gunboats")
    for fleet in (*playaids.load("gunboats"), playaids.game_set("./gunboats")):
        options = pseudo.write_catalogue(fleet.game, tmp_path / "club")
        assert left_in_english(fleet, options) == []


def typed_in(fleet):
    """What its owner wrote to be printed, but not the keys or the listed weapons' names."""
    own = [each for each in fleet.rules.weapons if each.id not in listed_weapons()]
    texts = [fleet.name, *(f"{each.name} {each.rules}" for each in own)]
    for ship in fleet.ships:
        texts += [ship.name, ship.notes, ship.captain or ""]
        texts += [model.name for model, _ in ship.models]
    return "" if fleet.is_game_set else " ".join(texts)


@pytest.mark.parametrize("number", range(3))
def test_no_quarter_in_a_longer_language_has_no_english_and_no_broken_word(number, tmp_path):
    fleet = fleets_of("no-quarter")[number]
    options = pseudo.write_catalogue(fleet.game, tmp_path)
    usual = "trackers,cards,counters,overlays,reference"
    aids = checked_pieces(
        fleet, only=usual if fleet.is_game_set else f"{usual},hulls,matchup", **options
    )
    pieces = [piece for aid in aids.values() for piece in aid]
    steam_cannon = "SC"
    assert pseudo.strange_words(pieces, options, f"{typed_in(fleet)} {steam_cannon}") == []


def test_no_quarters_rarer_words_in_a_longer_language(fleet_of, tmp_path):
    fleet = fleet_of(ODD_FLEET)
    options = pseudo.write_catalogue(fleet.game, tmp_path)
    aids = checked_pieces(
        fleet, only="trackers,cards,reference,answers,matchup", scale="cm", **options
    )
    pieces = [piece for aid in aids.values() for piece in aid]
    typed = " ".join([typed_in(fleet), "Qq Ww X Y", *fleet.rules.house.changed])
    assert pseudo.strange_words(pieces, options, typed) == []


def test_a_no_quarter_battle_in_a_longer_language(run, tmp_path):
    fleets = playaids.load(BATTLE_SAMPLE)
    pseudo.write_catalogue(fleets[0].game, tmp_path / "club")
    result = run("build", BATTLE_SAMPLE, "--templates", "club", "--lang", pseudo.CODE)
    assert (result.exit_code, result.stderr) == (0, "")
    printed = [text_of(pdf) for pdf in (tmp_path / "output").rglob("*.pdf")]
    sides = fleets[0].battle.sides
    typed = " ".join(
        [*map(typed_in, sides), *(f.read_text("utf-8") for f in fleets[0].source.named)]
    )
    assert printed
    assert [
        w for w in pseudo.untranslated(printed, fleets[0]) if w.upper() not in f"{typed} SC".upper()
    ] == []


def test_a_listed_weapons_note_is_translated_around_its_numbers(built, write, tmp_path):
    write(
        'msgid "Reaches {first}. Takes both hands, so no shield."\nmsgstr "Arriva a {first}."\n',
        "club/no-quarter/it.po",
    )
    fleet = "weapons: [{name: halberd, rules: Cuts 2″ ropes.}]\n"
    fleet += "ships: [{name: A, hull: 9, crew: [{name: B, weapons: halberd}]}]"
    pdf = built(fleet, "cards", templates=tmp_path / "club", language="it", scale="cm")
    assert "Arriva a 1cm. Cuts 2″ ropes." in " ".join(text_of(pdf).split())


def test_own_pieces_in_a_longer_language(tmp_path):
    (fleet,) = playaids.load(OWN_SAMPLE)
    options = pseudo.write_catalogue(fleet.game, tmp_path)
    typed = " ".join(file.read_text("utf-8") for file in fleet.source.named).upper()
    left = left_in_english(fleet, options)
    assert [word for word in left if word.upper() not in typed] == []


def test_a_combined_battle_in_a_longer_language(run, write, tmp_path):
    one, other = write(FLEET, "one.yaml"), write(FLEET.replace("Fire", "Water"), "other.yaml")
    (fleet,) = playaids.load(one)
    pseudo.write_catalogue(fleet.game, tmp_path / "club")
    options = "--templates", "club", "--lang", pseudo.CODE, "--scale", "cm", "--sides", "duplex"
    result = run("build", one, other, "--battle", "--combine", *options)
    assert (result.exit_code, result.stderr) == (0, "")
    kit = tmp_path / "output" / "battle" / "kit.pdf"
    document = pypdfium2.PdfDocument(kit)
    bookmarks = [each.get_title() for each in document.get_toc()]
    words = [text_of(kit), *bookmarks, *map(document.get_metadata_value, ("Title", "Subject"))]
    assert pseudo.untranslated(words, fleet) in (["Water"], ["WATER", "Water"])
    assert re.search(rb"/Lang ?\(eo\)", kit.read_bytes())


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_list_of_labels_is_up_to_date(folder):
    kept = (ROOT / "templates" / folder / LABELS).read_text("utf-8")
    assert kept == as_file(labels(folder)).decode(), "Run: python tests/catalogues.py"


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_our_translation_is_of_todays_english(file):
    def keys(catalogue):
        return {(tuple(forms(each.id)), each.context) for each in catalogue if each.id}

    catalogue = read_catalogue(file)
    assert keys(catalogue) == keys(texts(file.parent.name))
    assert not catalogue.obsolete
    for message in (each for each in catalogue if each.id):
        english, ours = (" ".join(forms(each)) for each in (message.id, message.string))
        assert all(forms(message.string)), english
        assert not message.fuzzy, english
        assert variables(ours) == variables(english), english
        assert numbers(ours) <= numbers(english), english


def numbers(text):
    """Those in tags count too, but not the codes of characters."""
    plain = re.sub(r"&#\d+;", "", text)
    return {
        *re.findall(r"\d+", plain),
        *(f"typed {n}" for n in re.findall(r"\d+", re.sub(r"(?s)\{[{%].*?[}%]\}", " ", plain))),
    }


def test_a_game_that_lacks_the_language_is_in_english_with_one_warning(run, write, tmp_path):
    options = "build", write(FLEET), "--only", "counters,trackers"
    result = run(*options, "--lang", "de", "-o", "german")
    run(*options, "-o", "english")
    assert result.stderr.count("warning") == 1
    assert 'no translation into "de"' in result.stderr
    for name in ("counters.pdf", "trackers.pdf"):
        german, english = (tmp_path / each / "fleet" / name for each in ("german", "english"))
        assert german.read_bytes() == english.read_bytes()


@pytest.mark.parametrize(
    "catalogue",
    [
        STOPPED,
        STOPPED.replace("Stopped", "STOPPED"),
        STOPPED.replace("\n", "\r\n").encode("utf-8-sig"),
        STOPPED.encode("utf-16"),
        f'msgid "Stopped"\nmsgstr ""\n\n{STOPPED}',
    ],
)
def test_one_label_is_changed(counters, catalogue):
    result, text = counters(catalogue)
    assert result.stderr == ""
    assert "ADRIFT" in text
    assert "STOPPED" not in text


def test_a_label_that_we_lack_gets_a_hint(counters):
    result, _ = counters(STOPPED.replace("Stopped", "Stoped"))
    assert "en.po:1" in result.stderr
    assert 'Did you mean "Stopped"?' in result.stderr


def test_a_user_adds_a_language_and_their_own_text_stays(run, counters, tmp_path):
    run("templates", "club", "--game", "quickfire", "--lang", "it")
    catalogue = (tmp_path / "club/quickfire/it.po").read_text("utf-8")
    for english, italian in (("Fire", "Incendio"), ("Splash", "Spruzzo")):
        catalogue = catalogue.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{italian}"')
    result, text = counters(catalogue, code="it")
    assert all(word in text for word in ("INCENDIO", "SPRUZZO", "SPLASH", "FIRE · COUNTERS"))
    assert result.stderr.count('some texts have no translation into "it"') == 1


def test_a_translation_that_drops_a_number_is_reported(write, fleet_of, tmp_path):
    write('msgid "Structure {total}"\nmsgstr "Hull"\n', "club/no-quarter/en.po")
    fleet = fleet_of("{name: Fox, hull: 9}")
    (warning,) = playaids.check(fleet, only="trackers", templates=tmp_path / "club")
    assert (warning.code, warning.line) == ("lost-variable", 1)


@pytest.mark.parametrize("line", ["msgstr Adrift", 'msgstr "Adrift', "msgstr “Adrift”", "Adrift"])
def test_a_broken_catalogue_gets_an_error_at_its_line(counters, line):
    result, text = counters(f'# Ours\nmsgid "Stopped"\n{line}\n')
    assert (result.exit_code, text) == (1, "")
    assert "en.po:3" in result.stderr


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("{{ ''.__class__.__mro__ }}", "wrong-variable"),
        ("{% for n in range(10 ** 9) %}{% endfor %}", "wrong-variable"),
        ("{{ 9 ** (9 ** 99) }}", "template-limit"),
        ("{{ 'x' * 10 ** 12 }}", "template-limit"),
    ],
)
def test_a_formula_in_a_catalogue_is_held_to_the_limits(built, write, tmp_path, formula, code):
    write(f'msgid "HEAVY ROF"\nmsgstr "{formula}"\n', "club/quickfire/en.po")
    with pytest.raises(FleetError) as error:
        built(FLEET, "trackers", templates=tmp_path / "club")
    assert error.value.problems[0].code == code


def test_a_label_cannot_reach_into_its_values(counters):
    _, text = counters('msgid "No. {number}"\nmsgstr "{number.real}"\n')
    assert "{NUMBER.REAL}" in text.replace(" ", "")


def test_one_file_of_wording_is_copied(run, tmp_path):
    run("templates", "club", "captions.md", "--game", "quickfire")
    assert list((tmp_path / "club").rglob("*.*")) == [tmp_path / "club/quickfire/captions.md"]


@pytest.mark.parametrize(
    ("typed", "given"),
    [("print: {language: it}", {}), ("print: {lang: IT}", {}), ("", {"language": "it"})],
)
def test_the_ways_to_choose_a_language(built, write, tmp_path, typed, given):
    write(STOPPED, "club/quickfire/it.po")
    pdf = built(FLEET + typed, "counters", templates=tmp_path / "club", **given)
    assert "ADRIFT" in text_of(pdf).upper()
    assert re.search(rb"/Lang ?\(it\)", pdf.read_bytes())


def test_the_editor_lists_the_languages_that_the_game_has(fleet_of, write):
    write(STOPPED, "club/quickfire/it.po")
    project = Project.of(fleet_of(FLEET + "print: {templates: club}"))
    shown = preview(Bench(project.source.file), project, View(aid="counters", language="it"))
    assert (shown["choices"]["language"], shown["language"]) == (["en", "it"], "it")
    assert "adrift" in shown["svg"].lower()


def test_decimal_marks_lists_and_plurals(write):
    entry = 'msgid "{count} die"\nmsgid_plural "{count} dice"\nmsgstr[0] "dé"\nmsgstr[1] "dés"\n'
    with speaking(language_of("fr", [read_catalogue(write(entry, "fr.po"))], [])):
        assert numeral(Fraction(6, 5)) == "1,2"
        assert (say_list("abc"), say_list("ab", "or")) == ("a, b et c", "a ou b")
        assert [say_count("{count} die", "{count} dice", n) for n in (0, 1, 2)] == [
            "dé",
            "dé",
            "dés",
        ]
    assert numeral(Fraction(6, 5)) == "1.2"


@pytest.mark.parametrize("name", ["Heavy battery", "Grossi calibri", "heavy-battery"])
def test_a_piece_is_chosen_by_its_name_in_either_language(counters, name):
    catalogue = 'msgid "Heavy battery"\nmsgstr "Grossi calibri"\n'
    _, text = counters(catalogue, "--piece", name, code="it", aid="cards")
    assert "GROSSI CALIBRI" in text
    assert text.count("ROLL TO FIRE") == 1


def test_an_english_name_that_is_no_identifier_chooses_a_piece(counters):
    _, text = counters('msgid "heavy"\nmsgstr "grossi"\n', "--without", "heavy Splash", code="it")
    assert "LIGHT" in text
    assert "GROSSI" not in text


@pytest.mark.parametrize("flag", ["--lang", "--language"])
def test_the_flag_has_the_name_of_the_key_too(run, tmp_path, flag):
    run("build", "--game", "no-quarter", "--only", "counters", flag, "de", "-o", tmp_path)
    assert "ABGEFEUERT" in text_of(next(tmp_path.rglob("counters.pdf"))).upper()
    run("templates", tmp_path / "club", "--game", "no-quarter", flag, "it")
    assert (tmp_path / "club/no-quarter/it.po").is_file()


def test_wording_that_was_copied_from_an_earlier_release_is_still_translated(
    built, write, tmp_path
):
    copied = (
        "# Order of play\n\nThe side with fewer vessels may choose to start each turn; "
        "if level, roll. *Our ruling:* spare vessels act last.\n"
    )
    write(copied, "club/no-quarter/reference/01-order-of-play.md")
    pdf = built("name: Tern\nhull: 10", "reference", templates=tmp_path / "club", language="de")
    assert "Wer weniger Schiffe hat, darf jede Runde beginnen" in " ".join(text_of(pdf).split())
