"""Putting finished files on disk: all of them, or none."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def write_files(files: Mapping[Path, bytes]) -> None:
    """Each is written as a draft, and then takes its place. On any failure, all are put back.

    An `OSError` names the file that was asked for, not its draft.
    """
    drafts: dict[Path, Path] = {}
    earlier: dict[Path, bytes | None] = {}
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".{path.name}.{os.getpid()}.part")
            drafts[path].write_bytes(data)
            if path.is_file():
                shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            before = path.read_bytes() if path.is_file() else None
            draft.replace(path)
            earlier[path] = before
    except BaseException as error:
        if isinstance(error, OSError):
            error.filename = path
        for replaced, before in earlier.items():
            with suppress(OSError):
                _put_back(replaced, before, drafts[replaced])
        raise
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _put_back(path: Path, data: bytes | None, draft: Path) -> None:
    if data is None:
        path.unlink()
    else:
        draft.write_bytes(data)
        draft.replace(path)
