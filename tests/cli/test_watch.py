import os
import subprocess
import sys
from threading import Timer

import pytest
from readback import text_of


def test_it_builds_on_each_save_and_outlives_a_bad_one(write, tmp_path):
    fleet = write("{name: First, hull: 9}")
    command = [
        sys.executable,
        "-u",
        "-m",
        "playaids",
        "build",
        fleet,
        "--watch",
        "--only",
        "trackers",
    ]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        give_up = Timer(60, process.kill)
        give_up.start()

        def wait_for(words):
            assert any(words in line for line in process.stdout), words

        try:
            wait_for("Watching")
            assert "First" in text_of(tmp_path / "output/fleet/trackers.pdf")
            fleet.write_text("{name: First, hull: nine}")
            wait_for("is not a length")
            write("{name: Second, hull: 9}", "saved.tmp").replace(fleet)
            wait_for("trackers.pdf")
            assert "Second" in text_of(tmp_path / "output/fleet/trackers.pdf")
        finally:
            give_up.cancel()
            process.kill()


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_long_build_shows_progress_only_in_a_terminal(write, tmp_path):
    fleet = write("{name: Boat, hull: 3, copies: 30}")
    command = [sys.executable, "-m", "playaids", "build", fleet, "--only", "counters"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stderr == b""
    screen, terminal = os.openpty()
    subprocess.run(
        command, cwd=tmp_path, stderr=terminal, check=True, env={**os.environ, "TERM": "xterm"}
    )
    assert b"Building" in os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
