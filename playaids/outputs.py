"""A fleet's jobs in; the files of each format out, with what to do with them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playaids.drawing.page import Page
from playaids.drawing.theme import Ink
from playaids.games.fleet import AnyFleet
from playaids.imposition.sides import Sides
from playaids.jobs import Job, fitting, jobs
from playaids.numerals import counted
from playaids.options import Options
from playaids.pieces.piece import Form, Piece


class Output(NamedTuple):
    """One line of the build's listing."""

    files: dict[Path, bytes]
    size: str
    use: str


@dataclass
class Outputs:
    """Each format is a method of its name, which imports its writer only when it is used."""

    fleet: AnyFleet
    options: Options
    run: Sequence[AnyFleet]
    folder: Path

    def __post_init__(self) -> None:
        self.jobs = list(jobs(self.fleet, self.options, self.run))

    def __iter__(self) -> Iterator[Output]:
        for name in self.options.format:
            yield from getattr(self, name)()

    def pdf(self) -> Iterator[Output]:
        from playaids.writers.pdf import write_pdf

        fillable = self.options.fillable
        if self.options.combine and (made := [job for job in self.jobs if job.plans]):
            from playaids.combining import combined

            pages, bookmarks = combined(made, self.options)
            edge = next((job.flip_edge for job in made if job.flip_edge), None)
            title, credit = f"{self.fleet.name}: the whole kit", self.fleet.game.credit
            data = write_pdf(
                pages, title, credit, bookmarks=bookmarks, fillable=fillable, duplex=edge
            )
            use = "as its first page says"
            yield Output({self.folder / "kit.pdf": data}, counted(len(pages), "page"), use)
            return
        for job in self.jobs:
            if pages := job.press.pages(job.plans):
                title, credit = job.press.footer.title, job.press.footer.credit
                data = write_pdf(pages, title, credit, fillable=fillable, duplex=job.flip_edge)
                files = {self.folder / f"{job.aid.name}.pdf": data}
                yield Output(files, counted(len(pages), "page"), job.use)

    def svg(self) -> Iterator[Output]:
        from playaids.writers.svg import write_svg

        def write(pages: list[Page], title: str) -> list[bytes]:
            return [
                write_svg(page, f"{title} · page {number}", self.options.svg_text)
                for number, page in enumerate(pages, start=1)
            ]

        return self._a_file_a_page("svg", write)

    def png(self) -> Iterator[Output]:
        from playaids.writers.png import write_pngs

        return self._a_file_a_page("png", lambda pages, _: write_pngs(pages))

    def pod(self) -> Iterator[Output]:
        from playaids.writers.pod import write_pod

        for job in self.jobs:
            if cards := _needed(job, Form.CARD):
                files = write_pod(cards, job.aid.name, job.press.footer.title, job.kit.credit)
                size = counted(sum(card.count for card in cards), "card")
                yield Output(self._within("pod", files), size, "for a card printer")

    def cut(self) -> Iterator[Output]:
        """A laser has no inks, bleed or second side, so its pieces are made afresh."""
        from playaids.writers.cut import write_cut

        plain = self.options.model_copy(
            update={"ink": Ink.SAVER, "sides": Sides.SINGLE, "bleed": 0}
        )
        for job in jobs(self.fleet, plain, self.run):
            with fitting(f"the {job.aid.name}"):
                plans = job.press.plans(_needed(job, Form.COUNTER, Form.OVERLAY))
            files = {
                f"{job.aid.name}-{number:02}.svg": write_cut(
                    plan.placements, job.press.paper[:2], job.press.footer.title
                )
                for number, plan in enumerate(plans, start=1)
            }
            if files:
                use = "for a laser: engrave black, then cut red"
                yield Output(self._within("cut", files), counted(len(files), "sheet"), use)

    def tts(self) -> Iterator[Output]:
        from playaids.writers.tts import write_tts

        forms = Form.CARD, Form.COUNTER, Form.SHEET
        if pieces := [piece for job in self.jobs for piece in _needed(job, *forms)]:
            files = write_tts(pieces, self.fleet.name, self.folder / "tts")
            use = "for Tabletop Simulator: copy the .json into its Saved Objects"
            yield Output(self._within("tts", files), counted(len(files), "file"), use)

    def _a_file_a_page(
        self, suffix: str, write: Callable[[list[Page], str], list[bytes]]
    ) -> Iterator[Output]:
        for job in self.jobs:
            if pages := job.press.pages(job.plans):
                made = enumerate(write(pages, job.press.footer.title), start=1)
                files = {self.folder / f"{job.aid.name}-{n:02}.{suffix}": data for n, data in made}
                yield Output(files, counted(len(pages), "page"), job.use)

    def _within(self, name: str, files: dict[str, bytes]) -> dict[Path, bytes]:
        return {self.folder / name / file: data for file, data in files.items()}


def _needed(job: Job, *forms: Form) -> list[Piece]:
    """Its pieces of these forms, without those that only fill up a page."""
    return [
        piece for piece in job.pieces if piece.form in forms and piece.count and not piece.is_spare
    ]
