"""Times whole playaids processes, and prints the table in docs/performance.md.

python benchmarks/kit.py [RUNS]
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

SAMPLE = str(Path(__file__).parent.parent / "ship_defs" / "crimson-tide.yaml")
WORK = {
    "`check` on the sample": ["check", SAMPLE],
    "the sample kit, five PDFs": ["build", SAMPLE],
    "the sample kit, PDF and SVG": ["build", SAMPLE, "--format", "pdf,svg"],
}


def measure(arguments: list[str], folder: str) -> tuple[float, float]:
    """Seconds, and peak resident megabytes. Needs a Unix, for `wait4`."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "playaids", *arguments]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - start, usage.ru_maxrss * bytes_a_unit / 1e6


def main(runs: int) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| work | median time | peak memory |\n|---|---|---|")
    for name, arguments in WORK.items():
        with TemporaryDirectory() as folder:
            _warm_up, *results = (measure(arguments, folder) for _ in range(runs + 1))
        seconds, megabytes = zip(*results, strict=True)
        print(f"| {name} | {statistics.median(seconds):.2f} s | {max(megabytes):.0f} MB |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 9)
