"""What a build hands over to be saved, and what it gets back."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from playaids.reading.problems import Problem


class Label(NamedTuple):
    """Says whose kit this is, and what it was made from."""

    folder: PurePath
    """The wanted folder within the output: `file`, or `file/fleet` for a file of several fleets."""
    owners: tuple[Path, ...]
    """The input file, or each fleet file of a battle. A game's general set has none."""
    input: str
    """A digest of the contents of every input file, and of our version."""
    reading: str
    """A digest of the choices that change what pieces say: scale, language, wording and look."""
    is_reprint: bool = False
    """The build was given `--ship`, `--piece` or `--without`."""
    narrowed: frozenset[str] = frozenset()
    """The groups that usually hold several aids, and now hold only some of them."""
    siblings: frozenset[str] = frozenset()
    """For a file of several fleets, the last part of each fleet's `folder`. With these, the kit
    of a fleet that has left the file can be moved to `outdated/`."""
    enemies: str = ""
    """A digest of the fleets that it is built against, if there are any."""


class Group(NamedTuple):
    """One aid in one format, such as all of `trackers-NN.svg`."""

    name: str
    files: Iterable[tuple[str, bytes | Iterator[bytes]]]
    """Each file's name within the folder, such as `pod/a.png`, and its contents or their parts."""


def in_parts(data: bytes | Iterator[bytes]) -> Iterable[bytes]:
    """Gives the parts of a file, whether it is made whole or a part at a time."""
    return [data] if isinstance(data, bytes) else data


class Saved(NamedTuple):
    paths: dict[str, tuple[Path, ...]]
    """The files that were written, by the name of their group."""
    warnings: tuple[Problem, ...]
