"""The manual's examples work, and its links lead somewhere."""

import re
import shutil

import pytest
from samples import ROOT, SAMPLES

import playaids

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(language):
    return [
        pytest.param(code, id=page.name)
        for page in PAGES
        for code in re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("code", examples("yaml"))
def test_each_fleet_loads(write, code):
    assert playaids.load(write(code))[0].ships


@pytest.mark.parametrize("code", examples("python"))
def test_each_script_runs(tmp_path, monkeypatch, code):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(SAMPLES, "ship_defs")
    exec(code, {})
    assert list(tmp_path.glob("output/*/*.pdf"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
