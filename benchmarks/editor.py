"""Times the editor from a keystroke to the new tracker on screen, in Chromium.

python benchmarks/editor.py [EDITS]
"""

import re
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

SAMPLE = Path(__file__).parent.parent / "ship_defs" / "crimson-tide.yaml"

TIME_ONE_EDIT = """async (hull) => {
  const [input, sheet] = ["at-ships-0-hull", "sheet"].map((id) => document.getElementById(id));
  const changes = { childList: true, subtree: true };
  const drawn = new Promise((done) => new MutationObserver(done).observe(sheet, changes));
  const start = performance.now();
  input.value = hull;
  input.dispatchEvent(new Event("input"));
  await drawn;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


@contextmanager
def sample_in_editor() -> Iterator[Page]:
    """A copy of the sample, with its first ship in the form."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "playaids", "edit", "--no-browser"]
        file = shutil.copy(SAMPLE, folder)
        with subprocess.Popen([*command, file], stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1366, "height": 768})
                page.goto(re.search(r"http\S+", server.stdout.readline())[0])
                page.get_by_role("button", name="Sea Wolf").click()
                page.wait_for_timeout(1000)
                yield page
            finally:
                server.kill()


def main(edits: int) -> None:
    with sample_in_editor() as page:
        times = [page.evaluate(TIME_ONE_EDIT, f"{10 + step / 8}") for step in range(edits)]
    print(f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, {edits} edits")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 40)
