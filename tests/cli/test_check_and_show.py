import json

import pytest
from samples import SAMPLES


def test_check_writes_nothing(run, tmp_path):
    result = run("check", SAMPLES / "crimson-tide.yaml", SAMPLES / "iron-deeps.yaml")
    assert (result.exit_code, result.stderr, list(tmp_path.iterdir())) == (0, "", [])
    assert "Crimson Tide: 6 ships" in result.stdout and "Iron Deeps: 4 ships" in result.stdout


@pytest.mark.parametrize("command", ["build", "check", "show", "odds"])
@pytest.mark.parametrize("typed", ["flet.yaml", "fleet.yml", "fleet"])
def test_a_mistyped_file_name(write, run, command, typed):
    write("name: Tern\nhull: 9")
    result = run(command, typed)
    assert result.exit_code == 1
    assert result.stderr == f'{typed}: error: there is no such file\n  Did you mean "fleet.yaml"?\n'


def test_show_json(run):
    (fleet,) = json.loads(run("show", SAMPLES / "crimson-tide.yaml", "--json").stdout)["fleets"]
    sea_wolf = {
        "name": "Sea Wolf",
        "hull": 12,
        "class": 4,
        "move": 22,
        "turn_after": 6,
        "structure": 48,
        "crew": {"deck": 16, "nest": 4, "below": 24},
        "main_guns": 8,
        "gun_cells": [6, 11, 16, 22, 27, 32, 38, 43],
        "tests": {"broadside": 7, "hard_about": 7, "club_haul": 6, "ram": 8, "repair": 7},
    }
    assert (fleet["name"], fleet["game"]) == ("Crimson Tide", "no-quarter")
    assert {key: fleet["ships"][0][key] for key in sea_wolf} == sea_wolf
    assert fleet["ships"][-1]["turn_after"] is None


def test_a_warning_stays_out_of_the_json(write, run):
    result = run("show", write("name: Tern\nhull: 16"), "--json")
    assert json.loads(result.stdout)["fleets"][0]["ships"][0]["class"] == 5
    assert "warning" in result.stderr


def test_the_table_has_a_row_a_ship_with_her_name_as_typed(write, run):
    table = run("show", write("name: '[red]Tern[/]'\nhull: 9.5\ncommand: 8")).stdout
    assert "[red]Tern[/] 3 Sloop 9½″ 23½″ 4¾″ 29 13/3/19 0 broadside ≤7" in " ".join(table.split())
