"""Putting finished files on disk."""

import os
from collections.abc import Mapping
from pathlib import Path


def write_files(files: Mapping[Path, bytes]) -> None:
    """Each appears whole or not at all, and none replaces an earlier one until all are written.

    An `OSError` names the file that was asked for, not its draft.
    """
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.part") for path in files}
    started = []
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            started.append(draft)
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        error.filename = path
        raise
    finally:
        for draft in started:
            draft.unlink(missing_ok=True)
