"""Turns a kit's jobs into the files of each format, with advice on what to do with them.

A writer is imported only when its format is asked for. Most files are made only as they are
read, so that a build never holds them all.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from playaids import progress
from playaids.building.contents import Contents
from playaids.building.decks import extra_warnings, is_extra, size_warnings
from playaids.building.digests import kit_digest
from playaids.building.job import Job
from playaids.building.room import check_sheet_count, fitting
from playaids.drawing.theme import Ink
from playaids.imposition.sides import Sides
from playaids.language import say, speaking
from playaids.numerals import counted
from playaids.pieces.piece import Form, Piece
from playaids.reading.problems import FleetError, Problem, has_errors, quoted


class Output(NamedTuple):
    """One line of the build's listing. Without a name, it only carries warnings."""

    name: str = ""
    """Its aid and its format, such as `trackers.svg`."""
    files: Iterable[tuple[str, bytes | Iterator[bytes]]] = ()
    """A large file comes in parts, which are made when they are read."""
    size: str = ""
    use: str = ""
    warnings: tuple[Problem, ...] = ()
    sheets: int = 0
    """How many sheets of paper it adds to the kit."""


@dataclass
class Outputs:
    kit: Contents
    folder: Path
    """Where the files will lie. Tabletop Simulator's file is named after it."""

    def __iter__(self) -> Iterator[Output]:
        project, options, jobs = self.kit.project, self.kit.options, self.kit.jobs()
        if options.profile and "pod" not in options.format:
            message = "the profile is not used, because it is only for the format pod"
            hint = "Add --format pod. All other files are RGB."
            yield Output(
                warnings=(Problem(project.place, message, hint, "warning", code="unused-profile"),)
            )
        needs_all = options.combine or {"cut", "tts"}.intersection(options.format)
        shares = [jobs] if needs_all else [[job] for job in jobs]
        sheets = 0
        for output in chain.from_iterable(map(self._make, shares)):
            sheets += output.sheets
            check_sheet_count(sheets, len(project.ships), quoted(project.name))
            yield output

    def _make(self, jobs: Sequence[Job]) -> Iterator[Output]:
        """Makes the files of some jobs, which need no other job."""
        options, project = self.kit.options, self.kit.project
        of_an_aid = {"pdf": self._pdf, "svg": self._svg, "png": self._png, "pod": self._pod}
        of_the_kit = {"cut": self._cut, "tts": self._tts}
        if options.combine:
            del of_an_aid["pdf"]
            of_the_kit["pdf"] = self._combined
        jobs = [replace(job) for job in jobs]  # copies, so that their pieces are let go
        if has_errors(problems := [each for job in jobs for each in job.made.warnings]):
            raise FleetError(dict.fromkeys(problems))
        sheets = sum(len(job.plans) for job in jobs)
        check_sheet_count(sheets, len(project.ships), quoted(project.name))
        yield Output(sheets=sheets)
        for job in jobs:
            progress.making(job.aid.name)
            for name in filter(of_an_aid.__contains__, options.format):
                yield from of_an_aid[name](job)
        for name in filter(of_the_kit.__contains__, options.format):
            progress.making(name)
            yield from of_the_kit[name](jobs)
        yield Output(warnings=tuple(warning for job in jobs for warning in job.warnings))

    def _pdf(self, job: Job) -> Iterator[Output]:
        from playaids.writers.pdf import pdf_parts

        if pages := job.press.pages(job.plans):
            data = pdf_parts(
                pages,
                job.press.footer.title,
                job.press.footer.credit,
                fillable=self.kit.options.fillable,
                duplex=job.flip_edge,
                language=job.language.code,
            )
            name = f"{job.aid.name}.pdf"
            yield Output(name, [(name, data)], counted(len(pages), "page"), job.use)

    def _svg(self, job: Job) -> Iterator[Output]:
        from playaids.writers.svg import Lettering, write_svg

        lettering = Lettering.EDITABLE if self.kit.options.svg_text else Lettering.REUSED
        pages = job.press.pages(job.plans)
        svgs = (write_svg(page, job.page_title(n), lettering) for n, page in enumerate(pages, 1))
        files = progress.counting("writing pages", svgs, len(pages))
        return _a_file_a_page(job, "svg", files, len(pages))

    def _png(self, job: Job) -> Iterator[Output]:
        from playaids.writers.png import write_pngs

        pages = job.press.pages(job.plans)
        return _a_file_a_page(job, "png", write_pngs(pages), len(pages))

    def _pod(self, job: Job) -> Iterator[Output]:
        from playaids.writers.pod import Deck

        if not (cards := _needed(job, Form.CARD)):
            return
        aid, footer, profile = job.aid.name, job.press.footer, self.kit.options.profile
        extras = [card for card in cards if is_extra(card, job)]
        deck, apart = (
            Deck(some, footer.title, footer.credit, job.language.code, profile)
            for some in ([card for card in cards if not is_extra(card, job)], extras)
        )
        size, stem = counted(len(deck.cards), "card"), f"pod/{aid}"
        use = f"for a card printer, in {'PDF/X-1a' if profile else 'RGB'}"
        yield Output(f"{aid}.pod", deck.fronts_first(stem), size, f"{use}: fronts first")
        use = "for DriveThruCards, in PDF/X-1a" if profile else use
        yield Output(f"{aid}-backs-first.pdf", deck.backs_first(stem), size, f"{use}: backs first")
        # This is given even if it has no files, so that those of an earlier build are set aside.
        stem = f"pod/extra/{aid}"
        yield Output(
            f"{aid}-extra.pod",
            chain(apart.fronts_first(stem), apart.backs_first(stem)),
            counted(len(apart.cards), "card"),
            "not part of the deck: the rest of each card that continues",
            (*size_warnings(cards, job), *extra_warnings(extras, job, "in pod/extra/")),
        )

    def _combined(self, jobs: Sequence[Job]) -> Iterator[Output]:
        from playaids.building.combining import combined, flip_edge
        from playaids.writers.pdf import pdf_parts

        if printed := [job for job in jobs if job.plans]:
            setup, (pages, bookmarks) = self.kit.setup, combined(printed)
            with speaking(setup.language):
                title = say("{fleet}: the whole kit", fleet=setup.name)
            data = pdf_parts(
                pages,
                title,
                _credit(printed),
                bookmarks=bookmarks,
                fillable=self.kit.options.fillable,
                duplex=flip_edge(printed),
                language=setup.language.code,
            )
            size = counted(len(pages), "page")
            yield Output("kit.pdf", [("kit.pdf", data)], size, "as its first page says")

    def _cut(self, jobs: Sequence[Job]) -> Iterator[Output]:
        """A laser has no inks, bleed or second side, so its pieces are made afresh.

        Cards lie where they are printed, so that a machine can cut a printed sheet.
        """
        from playaids.building.laser import cards_as_printed, named, pictures_warning
        from playaids.writers.cut import write_cut

        sides = self.kit.options.sides if self.kit.options.sides.is_duplex else Sides.SINGLE
        engraved: list[Piece] = []
        to_cut = {job.aid.name for job in jobs if {p.form for p in job.pieces} - {Form.SHEET}}
        afresh = self.kit.changed(ink=Ink.SAVER, sides=sides).jobs()
        for job in (job for job in afresh if job.aid.name in to_cut):
            laser = replace(job.press, sides=Sides.SINGLE, bleed=0, stocks={}, is_laser=True)
            cards = [piece for piece in job.pieces if piece.form is Form.CARD]
            others = _needed(job, Form.COUNTER, Form.OVERLAY)
            engraved += [*cards, *others]
            with fitting(f"the {job.aid.name}"):
                plans = cards_as_printed(job) if cards else []
                plans += laser.plans([named(piece, job.setup.theme) for piece in others])
            footer, paper = job.press.footer, job.press.paper[:2]
            files = (
                (
                    f"cut/{job.aid.name}-{number:02}.svg",
                    write_cut(plan.placements, paper, footer.title, footer.credit),
                )
                for number, plan in enumerate(progress.counting("tracing", plans, len(plans)), 1)
            )
            if plans:
                size, use = counted(len(plans), "sheet"), "for a laser: engrave black, then cut red"
                yield Output(f"{job.aid.name}.cut", files, size, use)
        yield Output(warnings=pictures_warning(engraved, self.kit.project.place))

    def _tts(self, jobs: Sequence[Job]) -> Iterator[Output]:
        from playaids.writers.tts import NOWHERE, write_tts

        pieces: list[Piece] = []
        extras: list[Piece] = []
        warnings: list[Problem] = []
        for job in jobs:
            pieces += [piece for piece in _needed(job, *Form) if not is_extra(piece, job)]
            own = [piece for piece in _needed(job, Form.CARD) if is_extra(piece, job)]
            extras += own
            warnings += extra_warnings(own, job, "beside it in Tabletop Simulator")
        if pieces:
            folder, shared = self.folder / "tts", self.kit.options.tts_url
            # The game keeps the first image that it finds at an address, so each kit has its own.
            base, title = shared or NOWHERE + kit_digest(self.kit)[:8], self.kit.setup.name
            count, files = write_tts(pieces, title, folder, base, _credit(jobs), extras)
            use = "for Tabletop Simulator: .json to its Saved Objects, and images to Mods/Images"
            if shared:
                use = f"for Tabletop Simulator: share the .json, and put the images at {shared}"
            files = ((f"tts/{name}", data) for name, data in files)
            yield Output("tts", files, counted(count, "file"), use, (*warnings,))


def _a_file_a_page(job: Job, suffix: str, pages: Iterable[bytes], count: int) -> Iterator[Output]:
    if count:
        aid = job.aid.name
        files = ((f"{aid}-{n:02}.{suffix}", data) for n, data in enumerate(pages, start=1))
        yield Output(f"{aid}.{suffix}", files, counted(count, "page"), job.use)


def _credit(jobs: Iterable[Job]) -> str:
    return " · ".join(dict.fromkeys(credit for job in jobs for credit in job.credits))


def _needed(job: Job, *forms: Form) -> list[Piece]:
    """Lists a job's pieces of these forms, without those that only fill up a page."""
    return [
        piece for piece in job.pieces if piece.form in forms and piece.count and not piece.is_spare
    ]
