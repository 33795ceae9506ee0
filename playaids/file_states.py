"""Tells whether a file has changed, without reading it."""

from collections.abc import Iterable
from pathlib import Path

State = tuple[int, int] | None


def state(file: Path) -> State:
    """Returns a value that changes when the file is changed, made or deleted."""
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def states(files: Iterable[Path]) -> dict[Path, State]:
    return {file: state(file) for file in files}
