"""What is typed into a field changes as few characters as it can, and loses nothing."""

import random
import re

import pytest
from samples import FLEET_SAMPLES, OWN_SAMPLE

from playaids.editor.bench import Bench
from playaids.editor.document import Document, Edit
from playaids.editor.form import form_values, schema_of
from playaids.editor.form_edits import edited
from playaids.editor.form_words import in_form, without_flags
from playaids.editor.preview import ships_called
from playaids.editor.shown import reading
from playaids.errors import OptionError

FLEET = """\
weapons:
  - {name: Ball and Chain, like: cannon}
  - {name: Long Tom, like: ball and chain}
ships:
  - name: 'Widow'
    hull: 18
    guns:
      each_side:
        - 6 cannon        # lower deck
        # - 1 carronade   (lost)
        - Swivel Guns x2
      bow: mortar and 2 Ball and Chain, volley gun
      stern: {Cannons: 2, ball and chain: 1}
    notes: |   # read aloud
      Flagship.
      Carries the pay chest.
cards:
  - title: Fog
    stats: {Range: 12″,  Turns: D3}
    text: >
      No ship may fire
      beyond 12″.
  - events.csv
overlays: {dial: Wind, points: [N,  E,  S]}
"""
SHIP = ["ships", 0]
SIDE, BOW, STERN = ([*SHIP, "guns", facing] for facing in ("each_side", "bow", "stern"))


def changed(text, op, path, value=None):
    return edited(Document(text), Edit(op=op, path=path, value=value)).text


def guns(count, name):
    return {"count": count, "name": name}


@pytest.mark.parametrize(
    "op, path, value, old, new",
    [
        ("entry", [*SIDE, 0], guns("7", "cannon"), "6 cannon", "7 cannon"),
        ("entry", [*SIDE, 1], guns("3", "swivel gun"), "Guns x2", "Guns x3"),
        ("entry", [*SIDE, 0], guns("6", "mortar"), "6 cannon", "6 mortar"),
        ("entry", [*SIDE, 2], guns("1", "mortar"), "x2\n", "x2\n        - 1 mortar\n"),
        ("entry", [*SIDE, 0], None, "        - 6 cannon        # lower deck\n", ""),
        ("entry", [*BOW, 2], guns("4", "volley gun"), ", volley", ", 4 volley"),
        ("entry", [*BOW, 2], None, ", volley gun", ""),
        ("entry", [*BOW, 0], None, "mortar and ", ""),
        ("entry", [*BOW, 1], guns("3", "Ball and Chain"), "2 Ball", "3 Ball"),
        ("entry", [*STERN, 0], guns("5", "cannon"), "Cannons: 2", "Cannons: 5"),
        ("entry", [*STERN, 0], guns("2", "mortar"), "Cannons: 2", "mortar: 2"),
        (
            "entry",
            [*STERN, 2],
            guns("1", "cannon"),
            "{Cannons: 2, ball and chain: 1}",
            "[2 cannon, Ball and Chain, cannon]",
        ),
        ("type", [*SHIP, "name"], "Widow II", "'Widow'", "'Widow II'"),
        ("type", [*SHIP, "name"], "Widow's", "'Widow'", "Widow's"),
        ("type", [*SHIP, "notes"], "Flagship.\nCarries the war chest.", "pay", "war"),
        (
            "type",
            [*SHIP, "notes"],
            "Flagship.\nCarries the pay chest.\n\n# 2",
            "chest.",
            "chest.\n\n      # 2",
        ),
        ("type", ["cards", 0, "text"], "No ship may fire beyond 9″.", "12″.", "9″."),
        ("type", ["cards", 0, "stats"], [["Range", "12″"], ["Turns", "D6"]], "D3", "D6"),
        ("type", ["cards", 1], "more.csv", "events.csv", "more.csv"),
        ("type", ["overlays", 0, "points"], "[N, E, S, W]", "S]", "S, W]"),
    ],
)
def test_one_change(op, path, value, old, new):
    expected = FLEET.replace(old, new, 1)
    if path[0] == "overlays":  # a lone item becomes a list of one
        expected = expected.replace("{dial", "[{dial").replace("W]}", "W]}]")
    assert changed(FLEET, op, path, value) == expected


def test_the_language_keeps_the_spelling_of_its_key():
    assert changed("print: {lang: de}", "type", ["print", "language"], "fr") == "print: {lang: fr}"


def test_the_form_shows_each_value_whole():
    document = Document(FLEET)
    values = form_values(document.fleet, schema_of(document), document.fleet)
    assert [each["name"] for each in values["ships"][0]["guns"]["bow"]] == [
        "mortar",
        "Ball and Chain",
        "volley gun",
    ]
    assert values["cards"][0]["stats"] == [["Range", "12″"], ["Turns", "D3"]]


def test_whatever_names_a_renamed_weapon_follows_it():
    expected = FLEET.replace("Ball and Chain", "Bar Shot").replace("ball and chain", "Bar Shot")
    assert changed(FLEET, "type", ["weapons", 0, "name"], "Bar Shot") == expected


@pytest.mark.parametrize("name", ["Cannons", "mortar", "Ball and Chain"])
def test_a_weapon_may_have_a_taken_name_for_a_while(name):
    text = first = FLEET.replace("6 cannon ", "6 cannons").replace("mortar and", "Long Tom and")
    for each in name, "Long Tom":
        text = changed(text, "type", ["weapons", 1, "name"], each)
    assert text == first


def test_a_listed_weapon_stays_aboard_when_its_change_is_renamed():
    text = "weapons: [{name: cannon, cost: 3}]\nships: [{name: A, guns: {bow: cannon}}]\n"
    assert changed(text, "type", ["weapons", 0, "name"], "X") == text.replace("cannon", "X", 1)


@pytest.mark.parametrize(
    "game, typed, path, parts",
    [
        ("flagrant-coasts", "melee: 4/-/5", ["melee"], {"board": "4", "ram": "-", "ram_hit": "5"}),
        ("quickfire", "armour: 1/2", ["armour"], {"heavy": "1/2", "light": "1/2"}),
        ("quickfire", "armour: 3-2", ["armour"], {"heavy": "3", "light": "2"}),
        (
            "full-thrust",
            "weapons: 2 class 1 beam, salvo rack",
            ["weapons", 0],
            [{"weapon": "class 1 beam", "count": "2"}, {"weapon": "salvo rack", "count": "1"}],
        ),
    ],
)
def test_a_shorthand_is_given_in_its_parts(game, typed, path, parts):
    text = changed(f"game: {game}\nname: A\n{typed}\n", "parts", [*SHIP, *path])
    assert Document(text).value_at([*SHIP, path[0]]) == parts


def test_a_shorthand_that_is_not_clear_is_kept():
    with pytest.raises(OptionError, match="not clear"):
        changed("name: A\nguns: 4 cannon\n", "parts", [*SHIP, "guns"])


TERN = "name: Tern\nhull: 9\n"
KARVI = "game: flagrant-coasts\nname: A\nprofile: karvi\ncrew_required: 1\n"


def in_the_form(text, code, folder):
    problems = reading(text, Bench(folder / "fleet.yaml"))[0]["problems"]
    return next(each["in_form"] for each in problems if each["code"] == code)


@pytest.mark.parametrize(
    "text, code, end",
    [
        ("name: Tern\nhull: 305", "out-of-range", "Write 305 mm"),
        (TERN + "rudder_damaged: maybe", "not-a-flag", "yes or no."),
        (TERN + "crew: 40", "needs-list", 'as in Marine in "Name"'),
        (KARVI, "no-crew", 'under "Crew".'),
        (TERN + "emblem: ancor", "unknown-emblem", 'any icon. Choose "Pick…" to see them all.'),
        ("counters: [{icon: ancor}]", "unknown-icon", '"anchor"? Choose "Pick…" to see them all.'),
        ("overlays: [{angle: 60}]", "missing-key", 'as in Long gun in "Ruler".'),
    ],
)
def test_a_real_hint_shows_what_the_field_takes(tmp_path, text, code, end):
    assert in_the_form(text, code, tmp_path)["hint"].endswith(end)


@pytest.mark.parametrize("text", ["ships: [{name: Tern}]", "overlays: [{circle: Pool}]"])
def test_the_form_does_not_say_how_to_type_a_key(tmp_path, text):
    assert in_the_form(text, "missing-key", tmp_path)["hint"] == ""


def test_the_form_names_no_line(tmp_path):
    shown = in_the_form("- {name: A, hull: 4}\n- {name: A, hull: 5}", "duplicate-name", tmp_path)
    assert shown["message"] == "Two ships have this name"


@pytest.mark.parametrize(
    "hint, words",
    [
        ("Give three, as in [15, 30, 45].", "Give three, as in 15, 30, 45."),
        ('Give her dice, as in "boat_guns: 2".', 'Give her dice, as in 2 in "Boat guns".'),
        ('Put "lifts: false" under house_rules.', 'Put no in "Lifts" under "House rules".'),
        ("Choose from each_side or bow.", "Choose from each_side or bow."),
        ('Give a CSS name, or "#a4232b".', "Give a CSS name, or #a4232b."),
    ],
)
def test_any_hint_loses_its_yaml(hint, words):
    assert in_form("any", "", hint, [*SHIP, "hull"])["hint"] == words


@pytest.mark.parametrize(
    "text",
    [
        "cards: [{title: A, text: ':ancor:', picture: ../a.png}]",
        "cards: [{title: A, stats: 3}]",
        TERN + "crew: [{count: 2}]",
        TERN + "game: ./regatta",
        TERN + "print: {language: xx, templates: gone}",
    ],
)
def test_the_form_speaks_of_no_command_and_no_button_that_it_lacks(tmp_path, text):
    problems = reading(text, Bench(tmp_path / "fleet.yaml"))[0]["problems"]
    words = " ".join("{message} {hint}".format(**each | each["in_form"]) for each in problems)
    assert words
    assert not re.search("playaids |--|entry|Pick…|in parts|Root", words)


def test_a_flag_is_named_by_its_field():
    words = 'Change "Paper" or "Margin" under "Print".'
    assert without_flags("Change --paper or --margin.") == words


def test_a_ship_is_not_taken_for_one_of_a_like_name(tmp_path):
    text = "- {name: Gunboat 7, hull: 4}\n- {name: Gunboat, hull: 12, copies: 2}\n"
    shown, fleet = reading(text, Bench(tmp_path / "fleet.yaml"))
    assert "structure 48" in [figure for figure, *_ in shown["figures"][1]]
    assert [ship.name for ship in ships_called(fleet, "Gunboat")] == ["Gunboat 1", "Gunboat 2"]


def shown(document):
    return form_values(document.fleet, schema_of(document), document.fleet)


def fields(schema, value, path):
    """Each one that the form has, with its value."""
    if schema.get("x-field") == "list":
        for index, item in enumerate(value or ()):
            yield from fields(schema["items"], item, [*path, index])
    elif "properties" in schema and not isinstance(value, str):
        for key in sorted(schema["properties"].keys() - {"game"}):
            yield from fields(schema["properties"][key], (value or {}).get(key), [*path, key])
    else:
        yield tuple(path), (schema, value)


def filled(document):
    found = fields(schema_of(document), shown(document), [])
    return {path: value for path, (_, value) in found if value}


@pytest.mark.parametrize("file", [*FLEET_SAMPLES, OWN_SAMPLE], ids=lambda file: file.stem)
def test_any_field_shows_what_was_typed_and_no_other_changes(file):
    dice, document = random.Random(16), Document(file.read_text("utf-8"))
    for _ in range(12):
        expected, every = filled(document), dict(fields(schema_of(document), shown(document), []))
        path = dice.choice([p for p in dice.choice([expected, every]) if p[-1] != "name"])
        schema, old = every[path]
        if schema.get("x-field") == "tally":
            index = dice.randrange(len(old or ()) + 1)
            value = guns(dice.choice("139"), dice.choice(schema["examples"]))
            expected[path] = [*(old or ())[:index], value, *(old or ())[index + 1 :]]
            edit = Edit(op="entry", path=[*path, index], value=value)
        elif schema.get("x-field") == "pairs":
            expected[path] = [*(old or ()), [dice.choice(["Speed", "a: b"]), "x, y: z"]]
            edit = Edit(op="type", path=list(path), value=expected[path])
        elif schema.get("x-field") != "set":
            expected[path] = dice.choice(["a: b", "x, y", "# z", "Ж {é}", "'", f"{old} 7".strip()])
            edit = Edit(op="type", path=list(path), value=expected[path])
        else:
            continue
        document = edited(document, edit)
        assert filled(document) == expected, edit
