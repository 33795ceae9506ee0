"""Fills in the files of a game's wording, with a user's files in place of ours."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any

from jinja2 import Template

from playaids.drawing.photo import Photo
from playaids.drawing.photo_bounds import PhotoError
from playaids.drawing.shapes import Font
from playaids.language import ENGLISH, Language
from playaids.layout.markdown import Contents, TooComplex, contents_of
from playaids.reading.problems import Place, Problem, error_at
from playaids.wording import costs
from playaids.wording.environment import ENVIRONMENT, compiled, template_of
from playaids.wording.evaluation import Evaluation, current
from playaids.wording.folders import CAPTIONS, Folder, source, template_files
from playaids.wording.functions import PACK_NAMES
from playaids.wording.letters import missing_letters
from playaids.wording.paragraphs import paragraphs, translated
from playaids.wording.pictures import Photos, blank_picture, picture_path, unusable_picture
from playaids.wording.repeatable import ordered
from playaids.wording.values import FormulaError

_MOST_WARNINGS = 1_000


class Wording:
    """A file in a user's folder replaces ours of that name; a caption replaces only itself."""

    def __init__(
        self,
        folder: Path | Folder,
        facts: Mapping[str, object],
        distance: Callable[[Any], str],
        users: Folder | None = None,
        fonts: Sequence[Font] = (),
        language: Language = ENGLISH,
    ) -> None:
        """A game pack gives a `Folder`, which is trusted no more than a user's.

        `fonts` have the characters that ours lack.
        """
        self._is_pack = isinstance(folder, Folder)
        if isinstance(folder, Path):
            folder = Folder(folder.resolve(), template_files(folder))
        self._game, self._users = folder, users or Folder(folder.root)
        self.ours, self.files = folder.files, folder.files | self._users.files
        self._trusts_ours = not (self._is_pack or language.has_strangers_tags)
        self._names = {**PACK_NAMES, **facts} if self._is_pack else _ordered(facts)
        self._distance, self._fonts, self._language = distance, fonts, language
        self._photos = Photos()
        self._templates: dict[tuple[Path, bool], Template] = {}
        self._parts: dict[Path, int] = {}
        self._start()

    def _start(self) -> None:
        self.credits: list[str] = []
        """The credits that the aid owes for its icons."""
        self.warnings = [*self._game.warnings, *self._users.warnings]
        self._used: set[str] = set()
        self._budget = costs.Budget()

    def fresh(self) -> "Wording":
        """Gives a copy for making one aid, which has used no file and has its own budget."""
        other = copy(self)
        other._start()
        return other

    def names(self, folder: str) -> list[str]:
        """Lists the files of a folder, in order."""
        return sorted(name for name in self.files if name.startswith(f"{folder}/"))

    def added(self, folder: str) -> list[str]:
        """Lists the user's own files in a folder that the aid has not used yet."""
        return [name for name in self.names(folder) if name not in (*self.ours, *self._used)]

    def markdown(self, name: str, values: Mapping[str, object]) -> str:
        with self._located(name):
            with (evaluation := self._evaluation(name)):
                text = ENVIRONMENT.get_template(name).render(_ordered(values))
            if evaluation.budget:
                self._check(text, evaluation.untrusted)
            return text

    def caption(self, name: str, values: Mapping[str, object]) -> str:
        with self._located(CAPTIONS):
            with (evaluation := self._evaluation(name)):
                template = ENVIRONMENT.get_template(CAPTIONS)
                if name not in template.blocks:
                    evaluation.budget = None
                    template = self._template(CAPTIONS, self.ours[CAPTIONS])
                try:
                    text = "".join(template.blocks[name](template.new_context(_ordered(values))))
                except Exception:
                    ENVIRONMENT.handle_exception()  # the same error, with Jinja2's traceback
            if evaluation.budget:
                for address in self._check(text, evaluation.untrusted).pictures:
                    cause = "cannot be drawn in a caption"
                    self._warn(unusable_picture(address, self.files[CAPTIONS], cause))
            return text.strip()

    def pictures(self, name: str) -> Callable[[str], Photo | None]:
        """Gives a function that opens a picture of this file, or warns that it cannot."""

        def opened(address: str) -> Photo | None:
            file, home = self.files[name], self._users if name in self._users.files else self._game
            try:
                photo = self._photos.at(picture_path(address, file, home.root))
            except PhotoError as error:
                self._warn(unusable_picture(address, file, str(error)))
                return None
            if photo.is_blank or photo.is_white:
                self._warn(blank_picture(address, file))
            return photo

        return opened

    def _evaluation(self, name: str) -> Evaluation:
        """Starts with no budget. Loading a file that we do not trust sets one."""
        if name in self._used:
            self._budget.extend()
        self._used.add(name)
        return Evaluation(self._distance, None, self._is_pack, self._load)

    def _load(self, name: str) -> Template | None:
        return self._template(name, self.files[name]) if name in self.files else None

    def _template(self, name: str, file: Path) -> Template:
        if not (self._trusts_ours and file == self.ours.get(name)):
            current().budget = self._budget
            current().untrusted.append(file)
        is_metered = current().budget is not None
        if (file, is_metered) not in self._templates:
            code, parts = compiled(self._source(name, file), str(file), is_metered)
            self._parts[file] = max(parts, self._parts.get(file, 0))
            costs.check_parts(sum(self._parts.values()))
            self._templates[file, is_metered] = template_of(code, self._names)
        return self._templates[file, is_metered]

    def _source(self, name: str, file: Path) -> str:
        """In a user's copy of one of our files, what is still as we wrote it is translated too."""
        if self._language is ENGLISH or name not in self.ours:
            return source(file)
        stock = {*paragraphs(source(self.ours[name])), *self._language.earlier_wording}
        translate = self._language.catalogue.gettext
        return translated(source(file), lambda part: translate(part) if part in stock else part)

    def _check(self, text: str, files: list[Path]) -> Contents:
        """Holds a stranger's text to its limits, and warns of letters that cannot be printed."""
        costs.check_length(text)
        contents = contents_of(text)
        self._budget.pay_for_text(max(len(text), len(contents.text)), contents)
        if not contents.text.isascii():
            for problem in missing_letters(contents.text, files, self._fonts):
                self._warn(problem)
        return contents

    def _warn(self, problem: Problem) -> None:
        if len(self.warnings) < _MOST_WARNINGS and problem not in self.warnings:
            self.warnings.append(problem)

    @contextmanager
    def _located(self, name: str) -> Iterator[None]:
        """Reports a template's mistake as a `FleetError`, at its file and line."""
        try:
            yield
        except (FormulaError, TooComplex) as error:
            fault = error if isinstance(error, FormulaError) else costs.LimitError(str(error))
            place = _place(error.__cause__ or error) or Place(str(self.files.get(name, name)))
            hint = fault.hint
            if not (hint or self._is_pack) and Path(place.file) in self._users.files.values():
                hint = "Fix this, or delete the file to get our wording back."
            code = "template-limit" if isinstance(fault, costs.LimitError) else "template-error"
            raise error_at(place, f"in a template: {fault}", hint, code=code) from error


def _ordered(values: Mapping[str, object]) -> dict[str, object]:
    return {name: ordered(value) for name, value in values.items()}


def _place(error: BaseException) -> Place | None:
    """Finds a template's file and line in the traceback, where Jinja2 puts them."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename.endswith(".md"):
            number, lines = frame.lineno or 1, source(Path(frame.filename)).splitlines()
            return Place(frame.filename, number, 1, "".join(lines[number - 1 : number]))
    return None
