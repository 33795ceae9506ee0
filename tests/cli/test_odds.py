import json

import pytest

WOLF = "{name: Wolf, hull: 12, command: 8, guns: {each_side: 4 cannon}}"
TERN = "{name: Tern, hull: 4, guns: {bow: mortar}}"


@pytest.mark.parametrize(
    ("files", "pairs"),
    [
        ([WOLF, TERN], {("Wolf", "Tern")}),
        ([TERN, WOLF], {("Tern", "Wolf")}),
        (
            [f"[{WOLF}, {TERN}]"],
            {("Wolf", "Wolf"), ("Wolf", "Tern"), ("Tern", "Wolf"), ("Tern", "Tern")},
        ),
    ],
)
def test_the_first_fleet_fires_on_the_second_or_on_itself(write, run, files, pairs):
    paths = [write(text, f"{number}.yaml") for number, text in enumerate(files)]
    shots = json.loads(run("odds", *paths, "--json").stdout)["shots"]
    assert {(shot["attacker"], shot["target"]) for shot in shots} == pairs
    assert len(shots) == 6 * len(pairs)


def test_the_tables(write, run):
    text = " ".join(run("odds", write(WOLF)).stdout.split())
    assert "Cannon Wolf 36% 24% 12% 50% 30% 24% 4, raking 5" in text
    assert "Wolf Wolf 7.4 0% 0%" in text  # 4 guns × 4 structure × 288/625; 32 cannot sink 48
    assert "What these odds leave out" in text


def test_an_unarmed_fleet_is_told_why_it_has_no_odds(write, run):
    result = run("odds", write("name: Tern\nhull: 9"))
    assert result.exit_code == 0 and result.stdout.startswith("There are no odds to give")
