"""Input files in, projects out.

A file's nodes are sorted into drafts, one for each project. `deriving` checks each draft against
its game's definition and derives its ships. `folders` gives each project of one build a folder.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from os import PathLike
from pathlib import Path, PurePath
from typing import NamedTuple

from playaids.drawing.family import users_fonts
from playaids.drawing.fonts import unprintable
from playaids.drawing.shapes import Font
from playaids.errors import OptionError
from playaids.game_finder import game_named
from playaids.games import LIST_GAME, NO_GAME
from playaids.games.fleet import AnyFleet, Fleet
from playaids.games.livery import Livery
from playaids.games.source import Source
from playaids.loading.battle_definition import is_battle
from playaids.loading.deriving import check_size, derive_project
from playaids.loading.drafts import Draft, game_address
from playaids.loading.file_drafts import file_drafts, in_order
from playaids.loading.folders import with_folders
from playaids.loading.key_paths import with_paths
from playaids.loading.own_pieces import FleetFiles
from playaids.memory import seldom_collecting
from playaids.numerals import listed
from playaids.options import Options, read_options
from playaids.project import Loaded, Project, all_told_apart
from playaids.reading.faults import Invalid
from playaids.reading.files import (
    PACK_FILE,
    fleet_files,
    has_list_suffix,
    has_sheet_suffix,
    is_pack,
)
from playaids.reading.nodes import Node
from playaids.reading.paths import allowing
from playaids.reading.problems import FleetError, Place, Problem, error_at, has_errors
from playaids.reading.report import Report
from playaids.reading.spelling import match
from playaids.reading.typed_values import lengths_in

_Path = str | PathLike[str]
_Fonts = _Path | Sequence[_Path]


class _File(NamedTuple):
    projects: list[Project]
    problems: tuple[Problem, ...]
    named: set[Path]
    """The files that it names, even if it has errors."""


def load(*paths: _Path, font: _Fonts | None = None, root: _Path | None = None) -> list[Loaded]:
    """Returns the fleets in these files and folders. Raises `FleetError` with every problem.

    A battle, or a file of own pieces, is returned as a project, which `build` takes too. The
    characters of `font`, which is a file or a list of files, raise no warning. The files may also
    use what lies in the folder `root`.
    """
    with allowing(root), seldom_collecting():
        return [project.fleet or project for project in load_projects(paths, font)]


def load_projects(paths: Iterable[_Path], font: _Fonts | None = None) -> list[Project]:
    options = read_options({"font": font}) if font else Options.model_construct()
    problems: list[Problem] = []
    return _unless_errors(_load_files(paths, options, problems), problems)


def load_text(text: str, file: Path) -> list[Project]:
    """Loads this YAML as if the file held it."""
    return _unless_errors({file: _load_file(file, Options.model_construct(), text)}, [])


def files_named(*paths: _Path) -> set[Path]:
    """Lists the files that these input files name, even if some are faulty."""
    loaded = _load_files(paths, Options.model_construct(), [])
    return {file for each in loaded.values() for file in each.named}


def game_set(name: _Path) -> AnyFleet:
    """Returns a fleet of no ships, whose kit is the game's general set. `name` may be a pack."""
    try:
        game = game_named(match(str(name), [NO_GAME, LIST_GAME]) or game_address(str(name), None))
    except Invalid as fault:
        raise OptionError(f"{fault.message}. {fault.hint}") from None
    rules = game.derive_rules(game.fleet_definition(), Report(Node({}, Place("")), "", []))
    livery, source = Livery(game.colour, game.emblem), Source(folder=PurePath(game.name))
    return Fleet(game.title, game, rules, (), livery, source)


def input_files(path: Path) -> list[Path]:
    """Lists the fleet files at a path. A pack's classes and catalogues are none."""
    of_a_pack = game_named(str(path.resolve())).pack_files if is_pack(path / PACK_FILE) else ()
    return fleet_files(path, {file.resolve() for file in of_a_pack})


def _load_files(
    paths: Iterable[_Path], options: Options, problems: list[Problem]
) -> dict[Path, _File]:
    """A spreadsheet or a list that another of the files names is a part of that file."""
    files: dict[Path, Path] = {}
    for path in paths:
        try:
            for file in input_files(Path(path)):
                files.setdefault(file.absolute(), file)
        except FleetError as error:
            problems += error.problems
    loaded: dict[Path, _File] = {}
    named: set[str] = set()
    for file in sorted(files.values(), key=_may_be_named):
        if not (_may_be_named(file) and os.path.realpath(file) in named):
            loaded[file] = _load_file(file, options)
            named |= {os.path.realpath(each) for each in loaded[file].named if _may_be_named(each)}
    return {file: loaded[file] for file in files.values() if file in loaded}


def _may_be_named(file: Path) -> bool:
    return has_sheet_suffix(file) or has_list_suffix(file)


def _unless_errors(loaded: dict[Path, _File], others: list[Problem]) -> list[Project]:
    problems = [*others, *(problem for each in loaded.values() for problem in each.problems)]
    if has_errors(problems):
        raise FleetError(problems)
    by_file = {file: each.projects for file, each in loaded.items()}
    return all_told_apart(list(with_folders(by_file)))


def _load_file(
    file: Path, options: Options, text: str | None = None, is_side: bool = False
) -> _File:
    problems: list[Problem] = []
    found: list[Draft] = []
    projects, digest = [], ""
    named: set[Path] = set()
    try:
        found = file_drafts(file, problems, text)
        digest = sha256(file.read_bytes()).hexdigest() if text is None else ""
        check_size(found)
        if is_side and (inner := next((each for each in found if is_battle(each.head)), None)):
            message = "this is a battle, so it cannot be a side"
            hint = "Name its fleets' own files."
            raise error_at(inner.head.place, message, hint, code="not-a-battle")
        fleets = (each for each in found if each.game.name not in (NO_GAME, LIST_GAME))
        if is_side and (empty := next((each for each in fleets if not each.ships), None)):
            message, hint = "this side has no ships", 'List them under "ships:".'
            raise error_at(empty.head.place, message, hint, code="no-ships")
        home = file.absolute().parent
        projects = [
            _project(draft, FleetFiles(file, home, named=named), options, problems)
            for draft in found
        ]
    except FleetError as error:
        problems += error.problems
    shown, others = tuple(in_order(with_paths(problems, found))), tuple(sorted(named))
    projects = [
        each.changed(
            source=replace(each.source, file=file, digest=digest, named=others, warnings=shown)
        )
        for each in projects
    ]
    return _File(projects, shown, named)


def _project(draft: Draft, files: FleetFiles, options: Options, problems: list[Problem]) -> Project:
    def load_side(file: Path) -> list[Project]:
        side = _load_file(file, options, is_side=True)
        problems.extend(side.problems)
        files.named |= side.named
        return side.projects

    if is_battle(draft.head):
        from playaids.loading.battles import derive_battle

        project = derive_battle(draft, files, problems, load_side)
    else:
        with lengths_in(draft.game.units):
            project = derive_project(draft, files, problems)
    if (node := draft.head.child("print")) and node.value:
        project = _with_print(project, node, files.home, problems)
    for source in project.sources:
        options = options.over(source.print)
    nodes = draft.head, *draft.ships, *(node for own in files.sources.values() for node in own)
    library = project.source.own.library
    own = [family.regular for family in library.assets.fonts.values()] if library else []
    problems += _missing_glyphs(nodes, [*users_fonts(options.font), *own])
    return project


def _with_print(project: Project, node: Node, home: Path, problems: list[Problem]) -> Project:
    report = Report(node, "print", problems, ("print",))
    own = report.validate(Options, context=home) or Options()
    for key, message, hint in own.unknown_names([project]):
        report.error(
            key,
            f"asks for something that does not exist: the fleet has {message}",
            hint,
            code="unknown-name",
        )
    nodes = {key: node.child(key) or node.child("lang") or node for key in own.given}
    typed = dict(sorted(nodes.items(), key=lambda each: each[1].place.line))
    return project.changed(source=replace(project.source, print=own.given, typed_print=typed))


def _missing_glyphs(nodes: Iterable[Node], users: Sequence[Font]) -> Iterator[Problem]:
    for text, at in (each for node in nodes for each in node.texts()):
        if not text.isascii() and (lacking := unprintable(text, users)):
            names = listed(f"{letter} (U+{ord(letter):04X})" for letter in lacking[:8])
            place, message = at.place_of(lacking[0]), f"our fonts lack {names}"
            hint = "Each will print as an empty box. Give --font a font that has them."
            yield Problem(
                place, message, hint, "warning", code="missing-glyph", value_place=at.place
            )
