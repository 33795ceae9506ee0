"""Times whole `playaids check` processes past each limit, and below them.

python benchmarks/limits.py [WORD]      with WORD, only the rows that have it
"""

import os
import struct
import subprocess
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

TERN = "name: Tern\nhull: 9\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def bomb(first: str, level: str) -> str:
    """Nine levels, each of which repeats the one before nine times."""
    aliases = (", ".join([f"*a{number}"] * 9) for number in range(9))
    rest = (f"a{number}: &a{number} {level % each}\n" for number, each in enumerate(aliases, 1))
    return f"a0: &a0 {first}\n{''.join(rest)}"


def ships(count: int, keys: str = "hull: 12, guns: {port: 2 cannon}", start: str = "- ") -> str:
    return "".join(f"{start}{{name: Ship {number}, {keys}}}\n" for number in range(count))


def png(side: int) -> str:
    """Written row by row: a child process starts with its parent's peak memory."""
    packer = zlib.compressobj(1)
    rows = b"".join(packer.compress(bytes(1 + 3 * side)) for _ in range(side)) + packer.flush()
    chunks = (b"IHDR" + struct.pack(">2I5B", side, side, 8, 2, 0, 0, 0), b"IDAT" + rows, b"IEND")
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    Path("art.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
    return TERN + "picture: art.png"


def svg(body: str) -> str:
    Path("art.svg").write_text(SVG.format(body))
    return TERN + "emblem: art.svg"


def svg_bomb() -> str:
    uses = (f'<use href="#a{number}"/>' * 9 for number in range(9))
    groups = (f'<g id="a{number}">{each}</g>' for number, each in enumerate(uses, 1))
    return svg('<rect id="a0" width="1" height="1"/>' + "".join(groups))


def pipe(name: str) -> Path:
    os.mkfifo(name)
    return Path(name)


WORK: dict[str, Callable[[], str | Path]] = {
    "one ship, for comparison": lambda: TERN,
    "past: a file of 11 MB": lambda: "#" * 11_000_000,
    "past: nested a million deep": lambda: "[" * 1_000_000,
    "past: an alias bomb": partial(bomb, "[x]", "[%s]"),
    "past: a merge bomb": partial(bomb, "{x: y}", "{<<: [%s]}"),
    "past: a million values on one line": lambda: f"[{'ab,' * 1_000_001}]",
    "past: a million values on their own lines": lambda: "- ab\n" * 1_000_001,
    "past: 20,000 ships through copies": partial(ships, 40, "hull: 9, copies: 500"),
    "past: 10,001 ships in a list": partial(ships, 10_001),
    "past: 100,000 ships in a list": partial(ships, 100_000),
    "past: 10,001 ships in documents": partial(ships, 10_001, start="---\n"),
    "past: 100,000 ships in 20 lists": lambda: f"---\n{ships(5_000)}" * 20,
    "past: 21 fleets of 500 ships": partial(ships, 21, "hull: 9, copies: 500, fleet: A", "---\n"),
    "past: notes of 9 MB": lambda: f"{TERN}notes: {'ab ' * 3_000_000}",
    "past: a hull of 9 MB": lambda: f"name: Tern\nhull: {'1 ' * 4_500_000}",
    "past: a gun list of 9 MB": lambda: f"{TERN}guns:\n  bow: {'cannon, ' * 1_100_000}",
    "past: a picture of 101 megapixels": partial(png, 10_050),
    "past: an SVG of 20 MB": lambda: svg("<g/>" * 5_000_000),
    "past: an SVG that repeats itself": svg_bomb,
    "past: a device as the file": lambda: Path("/dev/zero"),
    "past: a pipe as the file": partial(pipe, "pipe.yaml"),
    "past: a pipe as a picture": lambda: f"{TERN}picture: {pipe('pipe.png')}",
    "below: 9 million empty lines": lambda: TERN + "\n" * 9_000_000,
    "below: a picture of 100 megapixels": partial(png, 10_000),
    "below: 1,000 ships": partial(ships, 1_000),
    "below: 10,000 ships": partial(ships, 10_000),
    "below: 1,000 fleets": partial(ships, 1_000, "hull: 9, fleet: A", "---\n"),
    "below: 10,000 fleets": partial(ships, 10_000, "hull: 9, fleet: A", "---\n"),
    "below: 1,000 errors": partial(ships, 500, "hull: 9, comand: 8, guns: {bow: canon}"),
    "below: 10,000 errors": partial(ships, 5_000, "hull: 9, comand: 8, guns: {bow: canon}"),
    "below: 1,000 errors in one ship": lambda: TERN + "".join(f"k{n}: 1\n" for n in range(1_000)),
    "below: 10,000 errors in one ship": lambda: TERN + "".join(f"k{n}: 1\n" for n in range(10_000)),
}


def measure(file: Path) -> str:
    """Needs a Unix, for `wait4`."""
    start = time.perf_counter()
    with Path("said.txt").open("w+", encoding="utf-8") as said:
        command = [sys.executable, "-m", "playaids", "check", str(file)]
        process = subprocess.Popen(command, stdout=said, stderr=said)
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            if time.perf_counter() - start > 30:
                process.kill()
            time.sleep(0.01)
        process.returncode = os.waitstatus_to_exitcode(ended[1])
        said.seek(0)
        message = said.readline().strip().rpartition("error: ")[2][-70:] or "stopped"
    seconds, usage = time.perf_counter() - start, ended[2]
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    processor = usage.ru_utime + usage.ru_stime
    return f"{seconds:.1f} s | {processor:.1f} s | {megabytes:.0f} MB | {message}"


def main(word: str) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| input | time | processor time | peak memory | it says |\n|---|---|---|---|---|")
    for name in filter(lambda name: word in name, WORK):
        with TemporaryDirectory() as folder, chdir(folder):
            file = WORK[name]()
            if isinstance(file, str):
                Path("fleet.yaml").write_text(file, encoding="utf-8")
                file = Path("fleet.yaml")
            print(f"| {name} | {measure(file)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "")
