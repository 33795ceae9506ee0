"""Keeps encoded pictures in a temporary file, so that memory does not grow with their number."""

from collections.abc import Callable
from functools import partial
from os import SEEK_END
from tempfile import SpooledTemporaryFile
from threading import Lock
from weakref import finalize

Kept = Callable[[], bytes]
"""Reads the bytes back."""

_MOST_IN_MEMORY = 4_000_000
_FULL = 100_000_000
"""A full spool gets no more, so that it is deleted once none of its pictures is in use."""
_LOCK = Lock()


class _Spool:
    def __init__(self) -> None:
        self.file = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115 (the next line closes it)
        finalize(self, self.file.close)

    def read(self, start: int, length: int) -> bytes:
        with _LOCK:
            self.file.seek(start)
            return self.file.read(length)


_latest = _Spool()


def keep(data: bytes) -> Kept:
    global _latest
    with _LOCK:
        if _latest.file.seek(0, SEEK_END) > _FULL:
            _latest = _Spool()
        start = _latest.file.tell()
        _latest.file.write(data)
        return partial(_latest.read, start, len(data))
