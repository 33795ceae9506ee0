"""Opens the files that an input names, but none outside the folders that it may use."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from playaids.drawing.icon import Icon
from playaids.drawing.photo import Photo
from playaids.parts.pictures import embedded_photo, named_photo
from playaids.reading.faults import Invalid
from playaids.reading.paths import allowed_roots, path_below
from playaids.reading.problems import quoted
from playaids.reading.report import Report, Where
from playaids.reading.spelling import match


@dataclass
class Files:
    file: Path
    """The file from whose folder paths start."""
    home: Path
    """The folder that they must stay in."""
    roots: tuple[Path, ...] = field(default_factory=allowed_roots)
    """Other folders that they may lead to."""
    outer: tuple[Path, ...] = ()
    """The files that led to `file`. A path that leads nowhere is tried from their folders too."""
    photos: dict[Path, Photo] = field(default_factory=dict)
    icons: dict[str, Icon | Photo] = field(default_factory=dict)
    """The input's own icons, by name."""
    named: set[Path] = field(default_factory=set)
    """Every file that was named, even one that is missing or faulty."""
    cwd: Path = field(default_factory=Path.cwd)
    """A program may change its working folder between loading a file and building it."""

    def beside(self, file: str | Path) -> Self:
        """Gives the same files, for the paths that another file gives."""
        return replace(self, file=Path(file), outer=(self.file, *self.outer))

    def picture(self, typed: str, report: Report, where: Where) -> Photo | None:
        if data := report.node.reach([where] if isinstance(where, str | int) else where).picture:
            return embedded_photo(typed, data, report, where)
        path = self.path(typed, report, where)
        return named_photo(typed, path, report, where, self.photos) if path else None

    def icon(self, typed: str, report: Report, where: Where) -> Icon | Photo | None:
        """Finds an icon by its name, or opens a picture to use as one."""
        from playaids.drawing.icon_library import icon_hint, icon_named

        if self.icons and (own := match(typed, self.icons)):
            return self.icons[own]
        if "." in typed or report.node.picture:
            photo = self.picture(typed, report, where)
            return photo and (photo.vector or photo)
        if icon := icon_named(typed):
            return icon
        message = f"has no icon called {quoted(typed)}"
        report.error(where, message, icon_hint(typed), code="unknown-icon")
        return None

    def has(self, typed: str, report: Report) -> bool:
        """Says whether a name leads to a file that may be used. It reports nothing."""
        path = "." in typed and self.path(typed, Report(report.node, report.who, []), ())
        return bool(path and os.path.isfile(path))  # noqa: PTH113 (as below)

    def source(self, typed: str, report: Report, where: Where) -> Path | None:
        """Finds a file that must exist, or reports why it cannot be used."""
        path = self.path(typed, report, where)
        if path and not os.path.isfile(path):  # noqa: PTH113 (it is false for a name that is too long)
            message = f"names {quoted(typed)}, which does not exist"
            report.error(where, message, f"It was looked for at {path}.", code="no-such-file")
            return None
        return path

    def path(self, typed: str, report: Report, where: Where) -> Path | None:
        allowed, faults = [], []
        start = Path() if Path.cwd() == self.cwd else self.cwd
        for file in dict.fromkeys(start / each for each in (self.file, *self.outer)):
            try:
                path_below(typed, self.home, file.absolute().parent, self.roots)
                allowed.append(file.parent / typed.replace("\\", "/"))
            except Invalid as fault:
                faults.append(fault)
        if not allowed:
            message = f"cannot be used: {faults[0].message}"
            report.error(where, message, faults[0].hint, code=faults[0].code)
            return None
        path = next(filter(os.path.lexists, allowed), allowed[0]) if allowed[1:] else allowed[0]
        self.named.add(path)
        return path
