import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from samples import SAMPLES

from playaids.games import installed_games


@pytest.fixture
def faults(run):
    def faults(text):
        fleet = yaml.safe_load(text)
        game = fleet.get("game", "no-quarter") if isinstance(fleet, dict) else "no-quarter"
        schema = json.loads(run("schema", "--game", game).stdout)
        Draft202012Validator.check_schema(schema)
        return [error.message for error in Draft202012Validator(schema).iter_errors(fleet)]

    return faults


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.yaml")), ids=lambda file: file.stem)
def test_it_accepts_every_sample(faults, file):
    assert faults(file.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "{name: 007, hull: 12 in, colour: navy, guns: none}",
        "[{name: A, hull: 12, guns: {bow: {cannon: 2}}, crew: {name: Tar}}]",
        "{print: {paper: 210x280mm, format: [pdf, svg]}, ships: [{name: A, hull: 4}]}",
    ],
)
def test_it_accepts_each_shape_of_file(faults, text):
    assert faults(text) == []


@pytest.mark.parametrize(
    "text, words",
    [
        ("{name: A, hull: 12, hul: 3}", "'hul' was unexpected"),
        ("{ships: [{name: A}]}", "'hull' is a required property"),
        ("{ships: [{name: A, hull: 9, command: 11}]}", "greater than the maximum of 10"),
        ("{print: {papper: a4}, ships: []}", "'papper' was unexpected"),
    ],
)
def test_it_rejects_what_check_would(faults, text, words):
    assert [words in fault for fault in faults(text)] == [True]


def test_it_offers_weapons_and_help(run):
    definitions = json.loads(run("schema").stdout)["$defs"]
    assert "trebuchet" in definitions["Guns"]["properties"]["bow"]["examples"]
    assert "waterline" in definitions["ship"]["properties"]["hull"]["description"]


@pytest.mark.parametrize("game", installed_games())
def test_new_links_its_starter_to_a_schema_that_accepts_it(run, faults, tmp_path, game):
    assert run("new", "fleets/mine.yaml", "--game", game).exit_code == 0
    starter = (tmp_path / "fleets/mine.yaml").read_text("utf-8")
    linked = starter.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    printed = run("schema", "--game", game).stdout
    assert json.loads((tmp_path / "fleets" / linked).read_text()) == json.loads(printed)
    assert faults(starter) == []
