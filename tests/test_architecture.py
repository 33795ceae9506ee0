import tomllib
from importlib.metadata import entry_points

import grimp
from importlinter.cli import lint_imports
from samples import ROOT

GAMES = {point.module for point in entry_points(group="playaids.games")}


def test_the_layers_hold(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert lint_imports(no_cache=True) == 0, capsys.readouterr().out


def test_nothing_outside_a_game_imports_it():
    graph = grimp.build_graph("playaids", cache_dir=None)
    ours = GAMES & graph.modules
    assert ours
    for game in ours:
        inside = {game, *graph.find_descendants(game)}
        importers = {
            i for module in inside for i in graph.find_modules_that_directly_import(module)
        }
        assert importers <= inside


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = (file.parent.relative_to(ROOT) for file in ROOT.glob("playaids/**/__init__.py"))
    found = {".".join(folder.parts) for folder in folders}
    assert found | {"playaids.templates", "playaids.ship_defs"} == set(listed)
