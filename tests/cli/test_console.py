import os
import subprocess
import sys


def test_a_console_that_is_not_utf_8_gets_plain_symbols(write):
    command = [sys.executable, "-m", "playaids", "show", write("{name: Żak, hull: 12, command: 8}")]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    for expected in (rb"\u017bak", b'22"', b"<=7"):
        assert expected in printed
