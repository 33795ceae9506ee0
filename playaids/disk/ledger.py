"""The hidden file that says whose kit a folder holds, and which of its files we wrote."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from playaids.disk.label import Label

LEDGER = ".playaids.json"
_DAMAGED = OSError, ValueError, TypeError, KeyError, AttributeError, RuntimeError


class Record(NamedTuple):
    """Describes a file that we wrote. Versions 1 and 2 of the ledger have only the digest."""

    digest: str
    group: str = ""
    input: str = ""
    reading: str = ""
    kind: str = "whole"
    """It is `part` for a reprint or a narrowed group, and `alone` for a file of no kit."""
    enemies: str = ""

    def matches(self, label: Label) -> bool:
        """A build with no enemies says nothing about those of an earlier build."""
        faces_others = self.enemies and label.enemies not in ("", self.enemies)
        return (self.input, self.reading) == (label.input, label.reading) and not faces_others


class Ledger:
    def __init__(self, folder: Path) -> None:
        """Reads the folder's ledger. Whatever cannot be read counts as absent."""
        self.folder = folder
        self.owners: list[Path] | None = None
        """This is None if nobody has claimed the folder."""
        self.input = ""
        self._stored = {}
        with suppress(*_DAMAGED):
            stored = json.loads((folder / LEDGER).read_bytes())
            self._stored = dict(stored.get("files", {}))
            if "fleet file" in stored:  # versions 1 and 2
                stored["owners"] = filter(None, [stored["fleet file"]])
            self.owners = [(folder.resolve() / way).resolve() for way in stored["owners"]]
            self.input = stored["input"]

    def records(self) -> dict[Path, Record]:
        """Gives the records of the files that are still there, and lie inside the folder."""
        found = {}
        for name, stored in self._stored.items():
            with suppress(*_DAMAGED):
                path = self.folder / name
                real_name = path.resolve().relative_to(self.folder.resolve()).as_posix()
                if real_name == name and path.is_file() and ".playaids" not in name:
                    fields = {"digest": stored} if isinstance(stored, str) else stored
                    found[path] = Record(**{key: str(value) for key, value in fields.items()})
        return found

    def belongs_to(self, label: Label) -> bool:
        if self.owners is None:
            return False
        return set(map(_identity, self.owners)) == set(map(_identity, label.owners))

    def has_moved_to(self, label: Label) -> bool:
        """Says whether the label's files are this folder's owners, in a new place."""
        if not self.owners or len(self.owners) != len(label.owners) or self.input != label.input:
            return False
        present = {_identity(owner) for owner in self.owners if os.path.lexists(owner)}
        return present <= set(map(_identity, label.owners))

    def is_open_to(self, label: Label) -> bool:
        return self.owners is None or self.belongs_to(label) or self.has_moved_to(label)

    def claim(self, label: Label) -> None:
        self.owners = [owner.resolve() for owner in label.owners]
        self.input = label.input

    def as_bytes(self, records: dict[Path, Record]) -> bytes:
        files = {
            path.relative_to(self.folder).as_posix(): record._asdict()
            for path, record in records.items()
        }
        stored = {"version": 3, "files": files}
        if self.owners is not None:
            stored |= {"owners": sorted(map(self._way_to, self.owners)), "input": self.input}
        return json.dumps(stored, indent=1, sort_keys=True).encode()

    def _way_to(self, owner: Path) -> str:
        """Gives a relative path, so that a project can be moved together with its kits."""
        if owner.drive != self.folder.resolve().drive:
            return str(owner)
        return Path(os.path.relpath(owner, self.folder.resolve())).as_posix()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _identity(file: Path) -> object:
    """Gives the same value for each name of a file, also where the case of a name is ignored."""
    with suppress(OSError):
        status = file.stat()
        if status.st_ino:  # some network drives do not number their files
            return status.st_dev, status.st_ino
    return file.resolve()
