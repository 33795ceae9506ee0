"""Saves a kit, or a single sheet, in its folder."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from playaids.disk.choosing import REPRINT, folder_for, former_kits, without_number
from playaids.disk.label import Group, Label, Saved
from playaids.disk.ledger import Ledger, Record, digest, file_digest
from playaids.disk.swapping import signals_held, swap_in, turn, writing
from playaids.disk.tidying import Tidying
from playaids.reading.problems import Problem


def save_kit(output: Path, label: Label, make: Callable[[Path], Iterable[Group]]) -> Saved:
    """Saves all the files that `make` gives, or none. `make` is told which folder they will be in.

    Builds that could want the same folder take turns. All others run side by side.
    """
    name = "".join(label.folder.parts[:1])
    key = digest(ascii(without_number(name).casefold()).encode())[:8]
    with ExitStack() as last, turn(output, key):
        with writing(output):
            folder = folder_for(output, label)
        if _would_replace_whole(Ledger(folder), label):
            label = label._replace(is_reprint=True)
        home = folder / REPRINT if label.is_reprint else folder
        with swap_in(folder, key) as swap:
            new: dict[Path, Record] = {}
            paths: dict[str, tuple[Path, ...]] = {}
            for group in make(home):
                kind = "part" if label.is_reprint or group.name in label.narrowed else "whole"
                for file, data in group.files:
                    path = home / file
                    draft = swap.arriving[path] = swap.stage(path, data)
                    with writing(path):
                        held = file_digest(draft)
                    new[path] = Record(
                        held, group.name, label.input, label.reading, kind, label.enemies
                    )
                paths[group.name] = tuple(path for path in new if new[path].group == group.name)

            last.enter_context(signals_held())
            with writing(folder), swap.undo:
                warnings = []
                for ledger in former_kits(output, folder, label):
                    former = Tidying(ledger, swap)
                    former.run({}, lambda _, old: old.kind != "alone" and old.input != label.input)
                    warnings += former.warnings
                own = Tidying(Ledger(folder), swap)
                if new or own.records:
                    own.ledger.claim(label)
                    own.run(new, partial(_is_outdated, label, folder, new, paths))
                swap.finish()
    return Saved(paths, (*warnings, *own.warnings))


def save_file(path: Path, data: bytes) -> list[Problem]:
    """Saves a file that belongs to no kit, with the same care for the user's edits."""
    with turn(path.parent, "sheet"), signals_held(), swap_in(path.parent, "sheet") as swap:
        swap.arriving[path] = swap.stage(path, data)
        with writing(path), swap.undo:
            tidying = Tidying(Ledger(path.parent), swap)
            tidying.run({path: Record(digest(data), kind="alone")}, lambda *_: False)
            swap.finish()
    return tidying.warnings


def _would_replace_whole(ledger: Ledger, label: Label) -> bool:
    return bool(label.narrowed) and any(
        old.group in label.narrowed and old.kind == "whole" and old.matches(label)
        for old in ledger.records().values()
    )


def _is_outdated(
    label: Label,
    folder: Path,
    new: dict[Path, Record],
    groups: Iterable[str],
    path: Path,
    old: Record,
) -> bool:
    """Says whether a file of ours goes to `outdated/`. If not, it stays or is simply replaced."""
    is_reprint = path.is_relative_to(folder / REPRINT)
    if path in new:
        # A file with only some of the parts may lack parts that the old file had.
        if new[path].kind != "part" or new[path].digest == old.digest:
            return False
        return is_reprint or old.kind == "whole" or old.matches(label)
    if old.kind == "alone":
        return False
    if label.is_reprint and not is_reprint:
        return old.input != label.input
    is_left_over = is_reprint == label.is_reprint and old.group in groups
    return is_left_over or not old.matches(label)
