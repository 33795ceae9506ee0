"""Opens a pack's folder as a `Game`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

from playaids.games.aid import PRINT_ON, Aid
from playaids.games.game import Game
from playaids.games.kit import Kit
from playaids.identifiers import slug
from playaids.language import say
from playaids.own.laying import KEYS, NUMBERS
from playaids.own.recipes import Recipe, read_recipe
from playaids.packs.classes import Classes
from playaids.packs.definition import FORMAT, UNITS, Pack
from playaids.packs.finding import shipped_packs
from playaids.packs.layouts import HEAD, PackFiles, pack_library
from playaids.packs.likely_mistakes import likely_mistakes, misplaced_names
from playaids.packs.names import check_names
from playaids.packs.rulebook import Rulebook
from playaids.packs.ship import PackRules, PackShip
from playaids.packs.sources import Sources, nodes_in, with_key
from playaids.packs.starting import starter_file, starter_of
from playaids.parts.faces import GIVEN
from playaids.parts.fields import with_places
from playaids.parts.formulas import Formulas, unknown_names
from playaids.parts.library import LAYOUTS, Library
from playaids.pieces.piece import Piece
from playaids.reading.faults import Invalid
from playaids.reading.files import PACK_FILE, read_text_file
from playaids.reading.nodes import Node
from playaids.reading.problems import FleetError, Place, Problem, has_errors, quoted
from playaids.reading.report import Report
from playaids.reading.spelling import match
from playaids.reading.typed_values import lengths_in
from playaids.reading.yaml.source import read_yaml
from playaids.wording import Folder
from playaids.wording.folders import pack_folder
from playaids.wording.paragraphs import said_in

CHARACTERS, VALUES = 1_000_000, 20_000
"""The limits of a `game.yaml`. The values of its classes are not counted."""
_KEYS = {"tables", "fleet", "ship", "equipment"}
"""A mistake in these would cause false ones in the rules that are built on them."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PackGame(Game[PackRules, PackShip]):
    book: Rulebook
    node: Node
    """The whole `game.yaml`, as it was typed."""
    warnings: tuple[Problem, ...]
    layouts: Library
    files: PackFiles

    def library(self) -> Library:
        return self.layouts

    @property
    def pack_folder(self) -> Path | None:
        return None if self.templates in shipped_packs().values() else self.templates

    @property
    def pack_files(self) -> list[Path]:
        return list(self.files.seen)

    def wording(self) -> Folder:
        folder = pack_folder(self.templates)
        folder.warnings += self.warnings
        return folder

    def starter_text(self, home: Path) -> str:
        return starter_of(self.templates, self.node, self.named_from(home))


def _texts(book: Rulebook, *titles: str) -> list[str]:
    """Lists, for translators, the texts of a pack's `game.yaml` and layouts."""
    pack, formulas = book.pack, book.formulas
    catalogues = [each.catalogue for each in pack.equipment.values()]
    keys = [*pack.ship.values(), *pack.fleet.values()]
    keys += [key for each in pack.equipment.values() for key in each.keys.values()]
    choices = [key.choices for key in keys if isinstance(key.choices, list)]
    values = [*pack.tables.values(), *choices, *(list(each) for each in catalogues)]
    values += [list(entry.values()) for each in catalogues for entry in each.values() if entry]
    values.append(list(book.classes.entries))
    said = (text for each in formulas.parsed for text in said_in(each.source))
    words = (word for word in _words_in(values) if re.search("[a-z]{2}", word))
    return [*titles, *(text.source for text in formulas.printed), *said, *words]


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield str(value)
    elif isinstance(value, list | dict):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words_in(each)


def open_pack(folder: Path) -> PackGame:
    """Opens a pack, or raises `FleetError`. Fleets share it until one of its files changes."""
    problems: list[Problem] = []
    file = _relative_to_here(folder / PACK_FILE)
    key = folder, file, read_text_file(file, problems), tuple(problems)
    if _game(*key).files.have_changed():
        _game.cache_clear()
    return _game(*key)


def _relative_to_here(file: Path) -> Path:
    here = Path.cwd().resolve()
    return file.relative_to(here) if file.is_relative_to(here) else file


@lru_cache(maxsize=16)
def _game(folder: Path, file: Path, text: str, of_the_text: tuple[Problem, ...]) -> PackGame:
    problems, units = list(of_the_text), "in"
    node = _document(file, text, problems)
    with suppress(Invalid):  # it is reported with the other keys
        units = UNITS.read(node.text_at("units"))
    with lengths_in(units):
        return _read(folder, file, node, problems)


def _read(folder: Path, file: Path, node: Node, problems: list[Problem]) -> PackGame:
    files = PackFiles(file, folder.resolve(), roots=())
    for path in (folder / LAYOUTS, *folder.glob(f"{LAYOUTS}/*.yaml")):
        files.remember(path)
    sources = Sources(files, problems)
    listed = node.child("classes")
    classes = Classes(sources.entries(listed, "class") if listed else {}, files)
    node = sources.with_catalogues(with_places(_without_classes(node)))
    has_all_files = not has_errors(problems)
    formulas, report = Formulas(problems), Report(node, "the pack", problems)
    pack = report.validate(Pack, formulas)
    if pack is None:
        raise _refusal(problems)
    known = check_names(pack, report)
    formulas.nouns = {
        name: noun
        for name, key in pack.ship.items()
        if key.equipment and (noun := match(key.equipment, pack.equipment))
    }
    recipes = {
        aid: list(_recipes(node, aid, formulas)) for aid in ("cards", "counters", "overlays")
    }
    book = None
    has_bad_names = any(problem.code == "bad-name" for problem in problems)
    if has_all_files and not (report.faulty & _KEYS or has_bad_names):
        try:
            book = Rulebook(pack, classes, formulas, report)
        except FleetError as error:
            problems += error.problems
    library, of_layouts = pack_library(pack, folder, files, report, formulas)
    known |= {*HEAD, "picture", *GIVEN, *formulas.loop_names, *of_layouts}
    if extras := [each.extras for own in recipes.values() for each in own if each.extras]:
        known |= {*KEYS, *NUMBERS, "style", "shape"}
        known |= {name for sides in extras for keys in sides.values() for name in keys}
    problems += unknown_names(formulas.parsed, known, "the pack has nothing")
    problems += misplaced_names(
        pack, {*pack.tables, *pack.fleet, *pack.ship, *pack.figures, *pack.equipment}
    )
    if book:
        problems += likely_mistakes(pack, classes.entries, formulas)
    if book is None or has_errors(problems):
        raise _refusal(problems)
    has = {**recipes, "trackers": pack.tracker or pack.roster, "reference": True}
    title = pack.title or folder.name
    return PackGame(
        name=slug(folder.name) or "pack",
        title=title,
        credit=pack.credit or title,
        colour=pack.colour,
        emblem=pack.emblem,
        fleet_definition=book.fleet_definition,
        ship_definition=book.ship_definition,
        derive_rules=book.derive_rules,
        derive_ship=book.derive_ship,
        check_fleet=book.check_fleet,
        units=pack.units,
        aids=[
            Aid(aid, partial(_make, book, aid, recipes.get(aid, ())), print_on)
            for aid, print_on in PRINT_ON.items()
            if has.get(aid)
        ],
        templates=folder,
        facts=lambda rules: {**pack.tables, **rules.values, "catalogue": book.catalogue(rules)},
        texts=partial(_texts, book, title, pack.credit or title),
        starter=starter_file(folder),
        book=book,
        node=node,
        warnings=tuple(problems),
        layouts=library,
        files=files,
    )


def _document(file: Path, text: str, problems: list[Problem]) -> Node:
    def refusal(place: Place, message: str, hint: str, code: str) -> FleetError:
        return FleetError([*problems, Problem(place, message, hint, code=code)])

    nodes = read_yaml(text.encode(), str(file), problems) if len(text) <= CHARACTERS else None
    if nodes is None or any(
        next(islice(nodes_in(_without_classes(n)), VALUES, None), None) for n in nodes
    ):
        message = f"the pack is over the limit of {CHARACTERS:,} characters or {VALUES:,} values"
        raise refusal(
            Place(str(file)), message, "Move its classes and catalogues to files.", "over-limit"
        )
    if len(nodes) > 1:
        raise refusal(nodes[1].place, "a pack is one document", 'Delete the "---".', "not-a-pack")
    version = nodes[0].child("format") if nodes else None
    if version is None:
        hint = f"Start the file with:\nformat: {FORMAT}"
        raise refusal(Place(str(file)), "the pack does not give its format", hint, "missing-key")
    if version.value != str(FORMAT):
        message = f"this playaids reads packs of format {FORMAT}, not {quoted(version.value)}"
        raise refusal(version.place, message, "A newer playaids may read it.", "newer-format")
    return nodes[0]


def _without_classes(pack: Node) -> Node:
    """Leaves only a sign that there are classes, since they are many and are read when needed."""
    listed = pack.child("classes")
    return (
        with_key(pack, "classes", listed._replace(value="yes")) if listed and listed.value else pack
    )


def _recipes(node: Node, aid: str, formulas: Formulas) -> Iterator[Recipe]:
    listed = node.child(aid)
    for index, item in enumerate(listed.items() if listed else ()):
        report = Report(item, f"{aid.removesuffix('s')} {index + 1}", formulas.problems)
        if recipe := read_recipe(aid, item, report, formulas):
            yield recipe


def _refusal(problems: list[Problem]) -> FleetError:
    return FleetError(sorted(dict.fromkeys(problems), key=lambda each: each.place[:3]))


def _make(
    book: Rulebook, aid: str, recipes: Sequence[Recipe], kit: Kit[PackRules, PackShip]
) -> list[Piece]:
    """Makes one aid. The imports are here so that loading a fleet stays fast."""
    from playaids.packs.aids.context import AidContext
    from playaids.packs.aids.pieces import pieces
    from playaids.packs.aids.trackers import trackers
    from playaids.pieces.reference import reference_pages

    if aid == "reference":
        return reference_pages(
            kit, say(kit.fleet.game.title), say("Quick reference"), kit.topics("reference")
        )
    context = AidContext(book, kit)
    with lengths_in(book.pack.units):
        return trackers(context) if aid == "trackers" else pieces(context, aid, recipes)
