"""A fleet in, its kit out: the pipeline from aids to pieces to pages to files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from playaids.drawing.emblems import EMBLEMS
from playaids.drawing.page import Page
from playaids.drawing.theme import Theme
from playaids.games.fleet import AnyFleet
from playaids.games.game import Aid
from playaids.games.kit import Kit
from playaids.imposition.footer import SHORTEST, Footer
from playaids.imposition.press import Press
from playaids.layout.flow import DoesNotFit
from playaids.options import OptionError, Options, read_options
from playaids.pieces.spec import Scale, Size
from playaids.reading.problems import quoted
from playaids.reading.spelling import match, suggestion
from playaids.units import INCH, MM
from playaids.wording import Wording
from playaids.writers.files import write_files


class BuildError(Exception):
    """The kit could not be laid out or written."""


class Written(NamedTuple):
    """One aid in one format."""

    paths: tuple[Path, ...]
    pages: int
    print_on: str


class Job(NamedTuple):
    """One aid of one fleet, ready to make."""

    aid: Aid
    kit: Kit[Any, Any]
    press: Press

    def pages(self) -> list[Page]:
        try:
            return self.press.pages(self.aid.make(self.kit))
        except DoesNotFit as error:
            what = f"{str(error) or 'Part'} of the {self.aid.name} of {quoted(self.kit.fleet.name)}"
            advice = "Choose a larger --paper or a smaller --margin."
            raise BuildError(f"{what} does not fit the page. {advice}") from None


def build(
    fleet: AnyFleet,
    output: str | PathLike[str] = "output",
    *,
    against: Iterable[AnyFleet] = (),
    **options: object,
) -> list[Path]:
    """Writes the fleet's kit into its own folder within `output`, and returns the paths.

    The options are those of the command line, such as `paper="letter"` or `format="pdf,svg"`.
    `against` gives the enemy for `only="matchup"`.
    """
    kit = build_kits([fleet], Path(output), read_options(options), list(against))
    return [path for written in kit for path in written.paths]


def build_kits(
    fleets: Sequence[AnyFleet], output: Path, options: Options, against: Sequence[AnyFleet] = ()
) -> Iterator[Written]:
    """Each fleet's kit in turn. A kit's files are all made before any is written."""
    _check_names(fleets, options)
    for fleet in fleets:
        rivals = [each for each in (*fleets, *against) if each is not fleet]
        files: dict[Path, bytes] = {}
        kit = []
        for job in jobs(fleet, options, rivals):
            pages = job.pages()
            for file_format in options.format if pages else ():
                made = _files(job, pages, file_format, output / fleet.folder)
                files |= made
                kit.append(Written(tuple(made), len(pages), job.aid.print_on))
        try:
            write_files(files)
        except OSError as error:
            advice = "Choose another folder with -o."
            if isinstance(error, PermissionError):
                advice = "If it is open in a viewer, close it; or choose another folder with -o."
            raise BuildError(f"cannot write {error.filename}: {error.strerror}. {advice}") from None
        yield from kit


def jobs(fleet: AnyFleet, options: Options, rivals: Sequence[AnyFleet] = ()) -> Iterator[Job]:
    game = fleet.game
    if options.ship:
        ships = (s for s in fleet.ships if any(_is_called(s.name, name) for name in options.ship))
        fleet = replace(fleet, ships=tuple(ships))
        if not fleet.ships:
            return
    theme, scale = Theme(fleet.colour), Scale()
    wording = Wording(
        game.templates, {**game.facts(fleet.rules), "inches": scale.inches}, scale.text
    )
    for aid in game.aids:
        if match(aid.name, options.only) if options.only else aid.by_default:
            title = f"{fleet.name} · {aid.name.replace('-', ' ').capitalize()}"
            footer = Footer(theme, title, game.credit, options.paper.is_us)
            press = Press(options.paper, options.margin, footer)
            if press.printable.width < SHORTEST + 30 * MM:
                least = round((SHORTEST + 30 * MM) / MM)
                advice = "Choose a larger --paper or a smaller --margin."
                raise BuildError(f"The margins must leave {least} mm across the page. {advice}")
            kit = Kit(
                theme=theme,
                emblem=EMBLEMS[fleet.emblem] if isinstance(fleet.emblem, str) else fleet.emblem,
                scale=scale,
                sheet=Size(press.room.width, press.room.height),
                card=Size(2.5 * INCH, 3.5 * INCH),
                counter=0.75 * INCH,
                fleet=fleet,
                rivals=[rival for rival in rivals if rival.game is game],
                wording=wording,
            )
            yield Job(aid, kit, press)


def _is_called(name: str, asked: str) -> bool:
    """`Longboat` also calls up `Longboat 1` and `Longboat 2`."""
    own, wanted = (" ".join(each.replace("’", "'").casefold().split()) for each in (name, asked))
    return wanted in (own, re.sub(r" \d+$", "", own))


def _check_names(fleets: Sequence[AnyFleet], options: Options) -> None:
    aids = dict.fromkeys(aid.name for fleet in fleets for aid in fleet.game.aids)
    for name in options.only:
        if not match(name, aids):
            raise OptionError(f"there is no aid called {quoted(name)}. {suggestion(name, aids)}")
    ships = [ship.name for fleet in fleets for ship in fleet.ships]
    for name in options.ship:
        if not any(_is_called(ship, name) for ship in ships):
            hint = suggestion(name, ships[:40]) if ships else "A game's own set has no ships."
            raise OptionError(f"there is no ship called {quoted(name)}. {hint}")


def _files(job: Job, pages: list[Page], file_format: str, folder: Path) -> dict[Path, bytes]:
    name, footer = job.aid.name, job.press.footer
    if file_format == "pdf":
        from playaids.writers.pdf import write_pdf

        return {folder / f"{name}.pdf": write_pdf(pages, footer.title, footer.credit)}
    from playaids.writers.svg import write_svg

    return {
        folder / f"{name}-{number:02}.svg": write_svg(page, f"{footer.title} · page {number}")
        for number, page in enumerate(pages, start=1)
    }
