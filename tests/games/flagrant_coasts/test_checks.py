import pytest

from playaids import FleetError

KARVI = "profile: karvi, crew_required: 1"
CREWED = "crew_required: 1, crew: footmen"
SOUND = f"profile: karvi, {CREWED}"


@pytest.fixture
def load(fleet_of):
    return lambda keys: fleet_of(f"{{name: Tern, game: flagrant-coasts, {keys}}}")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (f"profile: karvy, {CREWED}", 'Did you mean "karvi"?'),
        (f"profile: galley, {CREWED}", "noos galley, small galley or large galley"),
        (CREWED, "has no melee.board, move.activate, move.row, fighting_strength or toughness"),
        ("profile: karvi, crew: footmen", "has no crew_required"),
        (KARVI, "has no crew |"),
        (f"{KARVI}, crew: marines", "Write marines_small or marines_large."),
        (f"{KARVI}, crew: [fotmen]", 'no crew Group called "fotmen" | Did you mean "footmen"?'),
        (f"{KARVI}, crew: 41 footmen", "has 41 Groups, over the limit of 40"),
        (f"{SOUND}, traits: [beechable]", 'Did you mean "beachable"?'),
        (f"{SOUND}, melee: {{board: 13}}", "13 is over the limit of 12"),
        (f"{SOUND}, melee: {{ram_hit: 7}}", "7 is over the limit of 6"),
        (f"{SOUND}, melee: 4/6", 'needs 3 values, not "4/6" | Write board/ram/ram_hit'),
        (f"{SOUND}, move: {{row: 0.5}}", "0.5 is under 1 inch"),
        (f"{SOUND}, toughness: 0", "0 is less than 1"),
        (f"{SOUND}, artillery: ballista", 'needs a range and an activation for "ballista"'),
        (f"{SOUND}, artillery: {{type: ballista, range: 9}}", "under artillery with no activate"),
        (f"{SOUND}, artillery: {{type: balista, range: 9, activate: 6}}", 'mean "ballista"?'),
        (f"{SOUND}, hull: 7", 'Her hull is her "fighting_strength".'),
        (f"{SOUND}, house_rules: {{a: b}}", "has no house rules to set"),
        (f"profile: raft, {CREWED}, melee: {{ram: 6}}", "has ram but no ram_hit"),
        (f"profile: raft, {CREWED}, traits: ramming", "has the ramming trait but cannot ram"),
    ],
)
def test_each_fault_is_reported_once(load, keys, expected):
    with pytest.raises(FleetError) as caught:
        load(keys)
    (problem,) = caught.value.problems
    assert expected in f"{problem.message} | {problem.hint}"


def test_a_short_crew_is_a_warning(load):
    (warning,) = load("profile: karvi, crew_required: 2, crew: footmen").warnings
    assert warning.message == "Tern has 1 Group of the 2 that she needs"
    assert "only 4″" in warning.hint


def test_her_own_figures_replace_her_profiles(load):
    (ship,) = load(f"profile: 'Galley, Noos', {CREWED}, move: {{row: 7}}, traits: []").ships
    assert ship.profile[1:] == (5, 4, 3, 5, 7, 16, 8, 3, ())


def test_figures_may_be_typed_as_the_source_prints_them(load):
    keys = "melee: 5+ / - / -, move: 5+/6/-, fighting_strength: 2, toughness: 1"
    (ship,) = load(f"{keys}, crew_required: 1, crew: 2 small marines").ships
    assert ship.profile[1:] == (5, None, None, 5, 6, None, 2, 1, ())
    assert [group.key for group in ship.crew] == ["marines_small"] * 2


def test_the_starter_has_no_problems(run):
    run("new", "mine.yaml", "--game", "flagrant-coasts")
    result = run("check", "mine.yaml")
    assert result.exit_code == 0
    assert "warning" not in result.output
