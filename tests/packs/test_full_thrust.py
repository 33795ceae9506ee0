"""The pack that we ship. Each expected figure is worked out from the design rules."""

import pytest
from pypdf import PdfReader
from readback import page_texts, text_of
from samples import ROOT, SAMPLES
from soundness import checked_pieces

import playaids


def ship(fleet_of, keys):
    return fleet_of(f"{{game: full-thrust, name: A, {keys}}}").ships[0].as_json()


def test_the_worked_hull(fleet_of):
    found = ship(fleet_of, "mass: 64, hull: 19, thrust: 4")
    assert (found["hull_rows"], found["crew_factors"]) == ([5, 5, 5, 4], 4)
    assert found["crew_boxes"] == [5, 10, 15, 19]


def test_a_light_hull_has_a_star_for_each_party(fleet_of):
    """Mass 84 gives 5 parties. Every fourth of 16 boxes would be only 4 stars (ruling 6)."""
    assert ship(fleet_of, "mass: 84, hull: 16, thrust: 4")["crew_boxes"] == [3, 6, 9, 12, 16]


def test_a_small_hull_has_no_empty_row_and_a_merchant_has_fewer_crew(fleet_of):
    assert ship(fleet_of, "mass: 6, hull: 2, thrust: 4")["hull_rows"] == [1, 1]
    assert ship(fleet_of, "mass: 120, hull: 12, thrust: 2, merchant: yes")["crew_boxes"] == [
        4,
        8,
        12,
    ]


@pytest.mark.parametrize(
    "keys, mass, points",
    [
        ("armour: 3", 3, 6),
        ("screens: 1", 3, 9),  # 2.5 rounds up
        ("screens: 2", 6, 18),  # 5, but at least 3 a level
        ("fire_controls: 1, adfc: 1, pds: 1", 4, 15),
        ("hangars: 1, salvos: 2, holds: 5", 18, 39),
        ("ftl: no", -5, -10),
        ("weapons: 2 class 1 beams", 2, 6),
        ("weapons: {weapon: class 2 beam, arcs: [FP, F, FS]}", 2, 6),
        ("weapons: {weapon: class 2 beam, arcs: all}", 3, 9),
        ("weapons: {weapon: class 3 beam, arcs: ap fp f}", 6, 18),
        ("weapons: {weapon: class 4 beam, arcs: [F, FS]}", 10, 30),
        ("weapons: {weapon: pulse torpedo, arcs: [FP, F]}", 5, 15),
        ("weapons: [salvo launcher, salvo rack, submunition pack]", 8, 24),
    ],
)
def test_each_part(fleet_of, keys, mass, points):
    """Bare, she has 5 hull, a drive of 8 (from 7.5) and an FTL drive of 5."""
    found = ship(fleet_of, f"mass: 50, hull: 5, thrust: 3, {keys}")
    assert (found["mass_used"], found["points"]) == (18 + mass, 50 + 2 * 18 + points)


@pytest.mark.parametrize(
    "keys, words",
    [
        ("hull: 40", "uses 53 mass"),
        ("hull: 4", "under 10%"),
        ("hull: 5, damage: 6", "has lost 6"),
        ("hull: 5, weapons: class 3 beam", "no arc"),
        ("hull: 5, weapons: {weapon: class 2 beam, arcs: [F, A, FS]}", "class 2 beam with"),
        ("hull: 5, weapons: {weapon: pulse torpedo, arcs: all}", "pulse torpedo with"),
    ],
)
def test_what_the_rules_forbid(fleet_of, keys, words):
    with pytest.raises(playaids.FleetError, match=words):
        ship(fleet_of, f"mass: 50, thrust: 3, {keys}")


def test_the_tracker_gives_thresholds_and_dice_by_range(sample):
    text = text_of(sample("halcyon-reach", "trackers"))
    assert "lost on 6 Systems lost on 5+ Systems lost on 4+ Destroyed" in text
    assert "12″ 24″ 36″ Class 2 beam 2 1 – Class 3 beam 3 2 1" in text
    assert "6″ 12″ 18″ 24″ 30″ Pulse torpedo hits on 2+ 3+ 4+ 5+ 6 Class 2 beam 2 2 1 1 –" in text
    assert "6″ 12″ 18″ Class 1 beam 1 1 – Submunition pack 3† 2† 1†" in text
    assert f"Total {371 + 238 + 112 + 2 * 34}" in text
    assert "Jon Tuffley" in text


SCOUT = "name: Dot, mass: 6, hull: 2, thrust: 4, fire_controls: 1, weapons: class 1 beam"
DREADNOUGHT = """name: Anvil, mass: 300, hull: 92, armour: 20, thrust: 2, screens: 2,
    fire_controls: 5, adfc: 1, pds: 8, hangars: 2, salvos: 6, weapons: [
    {weapon: class 4 beam, arcs: F}, {weapon: class 3 beam, arcs: ap fp f, count: 2},
    {weapon: class 3 beam, arcs: f fs as, count: 2}, {weapon: class 2 beam, arcs: all, count: 2},
    {weapon: pulse torpedo, arcs: F}, 4 class 1 beam, 2 salvo launcher, submunition pack]"""


def fleet(*ships):
    return "{game: full-thrust, ships: [" + ", ".join(f"{{{each}}}" for each in ships) + "]}"


@pytest.mark.parametrize("size", [None, "tarot"])
@pytest.mark.parametrize(
    "keys, boxes",
    [
        (SCOUT, 2 + 1 + 1 + 1 + 2),  # hull, beam, fire control, FTL and drive
        # Hull and armour; weapons, of which one fires once; defences; hangars; magazine; drives.
        (DREADNOUGHT, 112 + (15 + 1) + (5 + 1 + 8 + 2) + 2 * (1 + 6) + (1 + 6) + 3),
    ],
    ids=["scout", "dreadnought"],
)
def test_every_symbol_can_be_ticked(built, keys, boxes, size):
    path = built(fleet(keys), "trackers", fillable=True, tracker_size=size)
    assert (
        sum(field.get("/FT") == "/Btn" for field in PdfReader(path).get_fields().values()) == boxes
    )


def test_weapons_stand_on_the_side_that_they_bear_to(built):
    weapons = (
        """[{weapon: class 4 beam, arcs: FS}, class 1 beam, {weapon: class 3 beam, arcs: AP}]"""
    )
    path = built(fleet(f"name: A, mass: 30, hull: 9, thrust: 3, weapons: {weapons}"), "trackers")
    assert "No. 1 3 1 4 " in text_of(path)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_six_scouts_share_a_page(built, paper):
    pages = page_texts(built(fleet(f"{SCOUT}, copies: 12"), "trackers", paper=paper))
    assert max(page.count("Destroyed") for page in pages) == 6


def test_a_display_too_large_for_a_page_continues(built):
    keys = "name: A, mass: 900, hull: 90, thrust: 1, hangars: 40, weapons: 200 class 1 beam"
    assert "Fighters 40" in text_of(built(fleet(keys), "trackers"))


def test_each_fighter_group_has_its_own_counter(built):
    carrier = "name: A, copies: 2, mass: 40, hull: 14, thrust: 2, hangars: 2"
    text = text_of(built(fleet(carrier), "counters"))
    assert all(f"Fighters {group} No. {ship}" in text for group in (1, 2) for ship in (1, 2))


def test_the_reference_has_the_turn_in_order_and_the_repair_rolls(sample):
    text = text_of(sample("halcyon-reach", "reference"))
    steps = "Orders", "initiative", "Launch", "Move", "defence", "attack", "Take turns", "Repair"
    assert sorted(steps, key=text.index) == list(steps)
    assert "parties 1 2 3 repaired on 6 5+ 4+" in text


def test_a_layout_under_templates_restyles_the_display(built, tmp_path):
    folder = tmp_path / "club" / "full-thrust" / "layouts"
    folder.mkdir(parents=True)
    (folder / "drives.yaml").write_text("text: Engines {{ thrust }}")
    assert "Engines 4" in text_of(built(fleet(SCOUT), "trackers", templates=tmp_path / "club"))


def test_its_examples_hold_and_its_pages_are_sound(run):
    assert "3 examples as expected" in run("check", "--game", "full-thrust").stdout
    assert checked_pieces(playaids.load(SAMPLES / "halcyon-reach.yaml")[0], paper="letter")


def test_no_python_knows_of_it():
    sources = (file.read_text("utf-8").lower() for file in ROOT.glob("playaids/**/*.py"))
    assert not any("thrust" in text for text in sources)
