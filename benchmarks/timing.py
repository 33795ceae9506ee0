"""Measures whole processes, taking turns, so that a busy moment falls on all of them alike."""

import os
import statistics
import subprocess
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Job(NamedTuple):
    command: tuple[str | Path, ...]
    folder: Path
    """Where it runs and leaves its PDFs."""
    patience: float | None = None
    """It is dropped if its warm-up takes more seconds than this."""


class Result(NamedTuple):
    seconds: float
    peak_bytes: int
    file_bytes: int


def race(jobs: Mapping[str, Job], runs: int) -> dict[str, Result]:
    """One warm-up, the timed runs, and one more for memory, since watching slows a process."""
    finishers = {name: job for name, job in jobs.items() if _warms_up(job)}
    rounds = [{name: _seconds(job) for name, job in finishers.items()} for _ in range(runs)]
    return {
        name: Result(
            statistics.median(times[name] for times in rounds),
            _peak_bytes(job),
            sum(pdf.stat().st_size for pdf in job.folder.rglob("*.pdf")),
        )
        for name, job in finishers.items()
    }


def _start(job: Job) -> subprocess.Popen[bytes]:
    """At home in the folder above its own: protograf finds fonts there, and caches their list."""
    environment = {**os.environ, "HOME": str(job.folder.parent)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    job.folder.mkdir(exist_ok=True)
    with (job.folder / "log.txt").open("wb") as log:
        return subprocess.Popen(
            job.command, cwd=job.folder, env=environment, stdout=log, stderr=log
        )


def _finish(job: Job, process: subprocess.Popen[bytes], patience: float | None = None) -> None:
    if process.wait(patience):
        log = (job.folder / "log.txt").read_text("utf-8", "replace")
        raise SystemExit(f"{' '.join(map(str, job.command))} failed:\n{log}")


def _warms_up(job: Job) -> bool:
    with _start(job) as process:
        try:
            _finish(job, process, job.patience)
        except subprocess.TimeoutExpired:
            process.kill()
            return False
    return True


def _seconds(job: Job) -> float:
    start = time.perf_counter()
    _finish(job, _start(job))
    return time.perf_counter() - start


def _peak_bytes(job: Job) -> int:
    process = _start(job)
    root, peak = psutil.Process(process.pid), 0
    while process.poll() is None:
        with suppress(psutil.Error):  # a process ended as we looked
            peak = max(peak, _tree_bytes(root))
        time.sleep(0.005)
    _finish(job, process)
    return peak


def _tree_bytes(root: psutil.Process) -> int:
    """Resident memory, in which a page that forked workers share counts once."""
    tree = [each.memory_full_info() for each in (root, *root.children(recursive=True))]
    return int(max(sum(each.pss for each in tree), *(each.rss for each in tree)))
