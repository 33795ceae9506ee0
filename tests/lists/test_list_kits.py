"""The kit of a list has all that the list has. The tests read the finished PDFs."""

import random
import re
from collections import Counter

import pypdf
import pytest
from PIL import Image
from readback import page_texts, pages_of, squeezed, text_of
from rosters import as_json, as_xml, costs, pick, profile, roster, rule, zipped
from samples import SAMPLES

import playaids

SAMPLE = SAMPLES / "lists/ember-patrol.ros"


@pytest.fixture
def kit(write, tmp_path):
    """Builds a list, or a fleet file that dresses it, and gives each PDF by its aid."""

    def kit(keys, dressing=None, **options):
        path = write(zipped(as_xml(keys)), "list.rosz")
        path = write(f"list: list.rosz\n{dressing}") if dressing else path
        files = playaids.build(playaids.load(path), tmp_path / "output", **options)
        return {file.stem: file for file in files}

    return kit


def body(name, **values):
    return [profile(name, "Unit", Move=6, **values)]


def boxes_in(path):
    fields = pypdf.PdfReader(path).get_fields() or {}
    return sum(field.get("/FT") == "/Btn" for field in fields.values())


def random_unit(dice, n):
    """Gives a unit, and the texts that its tracker must have, in order."""
    hull, speed, size = dice.randint(2, 30), dice.randint(2, 19), dice.choice([1, 1, 2, 4])
    guns = [(f"Gun{n}{x}", dice.randint(5, 60), dice.randint(1, 9)) for x in "abc"[: n % 3 + 1]]
    each, extra = dice.randint(10, 200), dice.randint(1, 20)
    ship = pick(
        f"Class{n}x",
        number=size,
        pts=each * size,
        profiles=[profile(f"Class{n}x", "Ship", Hull=hull, Speed=speed)],
        rules=[rule(f"Trait{n % 3}x", f"Effect number {n % 3} applies.")],
        selections=[
            pick(name, "upgrade", size, profiles=[profile(name, "Gun", Range=reach, Dice=count)])
            for name, reach, count in guns
        ],
    )
    choices = [ship, pick(f"Refit{n}x", "upgrade", pts=extra)]
    unit = pick(f"Class{n}x", "unit", customName=f"Name{n}x", selections=choices)
    points = each * size + extra
    rows = [f"{name}{reach}{count}" for name, reach, count in guns]
    texts = [
        f"Class{n}x",
        f"{points}pts",
        f"{hull}Hull{speed}Speed",
        *rows,
        f"Refit{n}x[{extra}pts]",
    ]
    return unit, points, size, hull * size, texts


@pytest.mark.parametrize("seed, paper", [(1, "a4"), (2, "letter")])
def test_every_unit_profile_and_total_is_printed(kit, seed, paper):
    dice = random.Random(seed)
    units, points, sizes, boxes, texts = zip(*(random_unit(dice, n) for n in range(8)), strict=True)
    files = kit(roster(*units, costs=costs(pts=sum(points))), paper=paper, fillable=True)
    printed = squeezed(text_of(files["trackers"]))
    assert f"Total:{sum(points)}pts" in printed
    for n in range(8):
        assert f"{n + 1}·Name{n}xClass{n}x{sizes[n]}{points[n]}" in printed
        tracker = printed.partition(f"Name{n}xNo.{n + 1}")[2].partition("xNo.")[0]
        assert [text for text in texts[n] if text not in tracker] == []
    assert boxes_in(files["trackers"]) == sum(boxes)
    assert len(re.findall(r"\dx", text_of(files["counters"]))) == sum(sizes)
    reference = text_of(files["reference"])
    assert [reference.count(f"Effect number {n} applies.") for n in range(3)] == [1, 1, 1]


def test_nothing_at_any_level_is_dropped(kit):
    secret = {**profile("Veiled", "Unit", Move="Mveiled"), "hidden": True}
    lamp = pick(
        "Lamp",
        "upgrade",
        customName="Glim",
        customNotes="Polished daily",
        categories=[{"name": "Brasswork", "rules": [rule("Shiny", "Never rusts")]}],
        profiles=[profile("Beam", "Signal", Reach="Rfar", Use="word " * 60 + "Lastword"), secret],
        rules=[{**rule("Bright", "Seen afar"), "page": "37", "publicationId": "b"}],
    )
    ship = pick("Sloop", pts=20, profiles=body("Sloop", Hull=3), selections=[lamp])
    inner = {"name": "Reserve", "customName": "Latecomers", "selections": [ship]}
    choice = pick("Doctrine", "upgrade", selections=[pick("Cautious", "upgrade")])
    choice["costs"] = costs(Favours=-2)
    force = {
        "forces": [inner],
        "rules": [rule("Convoy", "Stay close")],
        "profiles": [profile("Weather", "Season", Wind="Wgale", Sea="Srough")],
        "categories": [{"name": "Vanguard"}],
        "customNotes": "Sails at dawn",
    }
    whole = roster(
        choice,
        force=force,
        costs=costs(pts=20, Favours=-2),
        costLimits=costs(pts=750, Favours=-1),
        customNotes="League night",
        rules=[rule("Truce", "No ramming")],
        publications=[{"id": "b", "name": "Almanac"}],
    )
    files = kit(whole)
    trackers, reference = text_of(files["trackers"]), text_of(files["reference"])
    on_trackers = "Glim (Lamp)|Polished daily|Brasswork|Beam|Latecomers (Reserve)|Cautious"
    on_trackers += "|Weather Wgale Srough|Vanguard|Sails at dawn|League night|Limit: 750 pts"
    on_trackers += "|2 Favours · 20 pts|Cinder Seas|Lantern League"
    assert [each for each in on_trackers.split("|") if each not in trackers] == []
    in_reference = [
        "Rfar",
        "Never rusts",
        "Lastword",
        "Seen afar",
        "Almanac, p. 37",
        "Stay close",
        "No ramming",
        "Mveiled",
    ]
    assert [each for each in in_reference if each not in reference] == []
    assert "Mveiled" not in trackers


STAGES = [
    profile(f"Tank [{n}] ({left} left)", "Unit", W=wounds)
    for n, left, wounds in [(2, "4-6", "N/A"), (1, "7-12", 12), (3, "1-3", "1-3")]
]
CHIEF = pick("Chief", profiles=body("Chief", W=3))
MORTAR = pick("Mortar", "upgrade", profiles=[profile("Mortar", "Weapon", Range=48, Dice=1)])
SQUADS = {
    "on the unit": ([pick("Archer", number=4), CHIEF], body("Archer", W=2), 4 * 2 + 3),
    "on an upgrade beside": (
        [pick("Archer", "upgrade", profiles=body("Archer", W=2)), pick("Archer w/ bow", number=5)],
        [],
        5 * 2,
    ),
    "on an upgrade below": (
        [pick("Bowman", number=3, selections=[pick("A", "upgrade", profiles=body("A", W=2))])],
        [],
        3 * 2,
    ),
    "on another model": ([CHIEF, pick("Chief with horn", number=2)], [], 3 * 3),
    "in blocks": ([pick("10 Archers", "upgrade", 2)], body("Archer", Wounds=1), 20),
    "a number in a name": ([pick("74 Gun Ship")], body("74 Gun Ship", Hull=9), 9),
    "an admiral aboard": ([CHIEF, pick("Admiral")], [], 3),
    "stages of damage": ([], STAGES, 12),
    "stages on upgrades": (
        [pick("Tank", selections=[pick("Stage", "upgrade", profiles=[each]) for each in STAGES])],
        [],
        12,
    ),
    "a table of stages": (
        [],
        [*body("Tank", W=9), *(profile(w, "Damage", W=w, M=3) for w in ("1-3", "4-6", "7+"))],
        9,
    ),
    "numbered types": (
        [pick("Type 1", number=2), pick("Type 2")],
        [*body("Type 1", Hull=3), *body("Type 2", Hull=8)],
        2 * 3 + 8,
    ),
    "in a block with another name": (
        [pick("6 Snufflers", "unit", pts=70)],
        body("Shuffler", Wounds=2),
        12,
    ),
    "in a block with more words": ([pick("5 Riders", "upgrade")], body("Wolf Rider", W=3), 15),
    "reinforced, which the builder has counted": (
        [pick("10 Archers", "upgrade", pts=50), pick("Reinforced", "upgrade", pts=50)],
        body("Archer", W=2),
        20,
    ),
    "added in words": (
        [
            pick("5 Archers", "upgrade", pts=50),
            pick("Levy", "upgrade", 2, 30, rules=[rule("Levy", "Add 3 models to this unit.")]),
            pick("Spell", "upgrade", rules=[rule("Summon", "Add 3 models to a friendly unit.")]),
        ],
        body("Archer", W=2),
        (5 + 2 * 3) * 2,
    ),
    "added in words and as models": (
        [
            pick("Archer", number=5),
            pick("Add 2 models", "upgrade", pts=20, selections=[pick("Archer", number=2)]),
        ],
        body("Archer", W=2),
        (5 + 2) * 2,
    ),
    "stated in words": (
        [],
        [*body("Gang", W=2), profile("Gang", "Ability", Text="This unit consists of 7 models.")],
        14,
    ),
    "on a block": ([pick("5 Riders", profiles=body("Rider", W=3))], [], 15),
    "on upgrades with equipment": (
        [pick("Archer", "upgrade", 4), pick("Archer w/ horn", "upgrade")],
        body("Archer", W=2),
        10,
    ),
    "named like its weapon": (
        [pick("Mortar", selections=[MORTAR]), MORTAR],
        body("Mortar", W=5),
        5,
    ),
    "classes that differ in a number": (
        [pick("Type 42 destroyer", number=2), pick("Type 45 destroyer")],
        [*body("Type 42", Hull=8), *body("Type 45", Hull=12)],
        8 + 8 + 12,
    ),
    "named for its guns": ([pick("74 Gun Ship"), pick("25 pdr")], body("Hulk", Hull=3), 3 + 3),
    "named for its rate": ([pick("74 Guns"), pick("40 ft Launch")], body("Hulk", Hull=3), 3 + 3),
    "a class in its profile's name": (
        [pick("Type 42")],
        [*body("Type 42 Destroyer", Hull=4), *body("Type 45 Destroyer", Hull=7)],
        4,
    ),
    "a block of guns": ([pick("3 Gun Drones (Veteran)")], body("Drone", W=2), 6),
    "a ship's marines": (
        [
            pick(
                "Brig",
                profiles=body("Brig", Hull=5),
                pts=80,
                selections=[pick("10 Brig marines", "upgrade", pts=20)],
            )
        ],
        [],
        5,
    ),
    "an entry for each model": ([CHIEF] * 30, [], 90),
    "two states": ([], [profile("Ram", "Ship", Speed="7/6", Armour="6/5", Hull="3/5")], 3 + 5),
    "a threshold": ([], body("Ram", Hull="12/4", Crew="9/3", Armour=4), 12),
    "a plus": ([], body("Giant", Wounds="12+"), 12),
    "a star": ([], body("Giant", Wounds="*"), 0),
    "shields": ([], body("Frigate", Hull_Value=4, Front_Shield_Value=2, Rear_Shield_Value=1), 7),
    "a weapon's hits": ([], [*body("Raft", Hits=2), profile("Gun", "Weapon", Hits=5, Arc=1)], 2),
}


@pytest.mark.parametrize("shape", SQUADS)
def test_each_model_gets_its_boxes_wherever_its_profile_is(kit, shape):
    models, profiles, boxes = SQUADS[shape]
    squad = pick("Squad", "unit", selections=models, profiles=profiles)
    assert boxes_in(kit(roster(squad), only="trackers", fillable=True)["trackers"]) == boxes


@pytest.mark.parametrize("tracks, boxes", [("[hull, Crew]", 4 + 7), ("Crew", 7), ("[]", 0)])
def test_tracks_corrects_the_guess(kit, tmp_path, tracks, boxes):
    keys = roster(pick("Sloop", profiles=body("Sloop", Hull=4, Crew=7)))
    files = kit(keys, f"tracks: {tracks}", only="trackers", fillable=True)
    assert boxes_in(files["trackers"]) == boxes
    assert playaids.load(tmp_path / "fleet.yaml")[0].warnings == ()


def test_weapons_are_counted_for_each_ship_and_never_summed_over_a_mixed_unit(kit):
    def guns(name, number):
        return pick(name, "upgrade", number, profiles=[profile(name, "Weapon", Range=9, Dice=1)])

    boats = pick("Boat", number=3, profiles=body("Boat", Hull=2), selections=[guns("Swivel", 6)])
    chief = {**CHIEF, "selections": [guns("Rifle", 1)]}
    squad = pick(
        "Squad", "unit", selections=[chief, pick("Chief's man", number=4), guns("Rifle", 1)]
    )
    printed = text_of(kit(roster(boats, squad), only="trackers")["trackers"])
    assert "on each one Range Dice 2× Swivel 9 1" in printed
    assert "Range Dice Rifle 9 1" in printed


def test_ships_that_are_alike_are_gathered_and_each_weapon_keeps_its_arcs(kit):
    gun = pick("Gun", "upgrade", profiles=[profile("Gun", "Weapon", System="Gun", Range=9, Dice=2)])
    guns = [{**gun, "categories": [{"name": arc}]} for arc in ("Fore", "Aft")]
    ship = pick("Ram", pts=7, profiles=body("Ram", Hull=2), selections=guns)
    printed = text_of(kit(roster(pick("Pack", "unit", selections=[ship] * 3)))["trackers"])
    assert squeezed("on each one System Range Dice 2× Gun 9 2") in squeezed(printed)
    assert squeezed("3× Ram [21 pts]: 3× Gun [Fore], 3× Gun [Aft]") in squeezed(printed)


def test_each_flight_of_a_wing_gets_a_counter(kit):
    wing = pick("Wing", "unit", selections=[pick("Gull", "unit", 3), pick("Tern", "unit", 2)])
    printed = text_of(kit(roster(wing), only="counters")["counters"])
    assert (printed.count("Gull"), printed.count("Tern")) == (3, 2)


@pytest.mark.parametrize("game, warnings", [("Cinder Seas", 0), ("Frost Skies", 1)])
def test_a_battle_of_two_games_warns(write, run, game, warnings):
    write(as_xml(roster(pick("Sloop"), name="Red")), "red.ros")
    write(as_xml(roster(pick("Kite"), name="Blue", gameSystemName=game)), "blue.ros")
    said = run("check", write("fleets: [red.ros, blue.ros]")).stderr
    assert said.count('different games: "Cinder Seas" and "Frost Skies"') == warnings


def test_the_guess_is_said_once(run):
    assert run("check", SAMPLE).stderr.count('the boxes are for "Hull", which is a guess') == 1


def test_a_total_that_differs_from_the_entries_is_printed_with_their_sum(kit, tmp_path):
    files = kit(roster(pick("Sloop", pts=20), costs=costs(pts=25)), only="trackers")
    assert "Total: 25 pts The entries add up to 20 pts" in text_of(files["trackers"])
    assert "totals-differ" in [w.code for w in playaids.load(tmp_path / "list.rosz")[0].warnings]


@pytest.mark.parametrize(
    ("scale", "figures", "words"),
    [
        ("50%", "3 10″+ 2-6 15cm 8 2", 'Scouts 2″ Move 3″, or 1½″ with "Ward 5+".'),
        ("cm", "6 20cm+ 4-12 30cm 8 2", 'Scouts 4cm Move 6cm, or 3cm with "Ward 5+".'),
    ],
)
def test_distances_follow_the_scale(kit, scale, figures, words):
    values = {"M": 6, "Dash": '20+"', "Range (cm)": "4-12", "Blast": "30 cm", "Range Dice": 8}
    gun = profile('15" guns', "Weapon", **values, **{"Move (hexes)": 2})
    scouts = rule('Scouts 4"', 'Move 6", or 3 inches with "Ward 5+".')
    ship = pick("Sloop", profiles=[*body("Sloop", Hull=4), gun], rules=[scouts])
    files = kit(roster(ship), "ships: [{name: Sloop, notes: Ours.}]", scale=scale, fillable=True)
    assert squeezed(f'15" guns {figures}') in squeezed(text_of(files["trackers"]))
    assert "Ours." in text_of(files["trackers"]) and boxes_in(files["trackers"]) == 4
    assert squeezed(words) in squeezed(text_of(files["reference"]))


def test_text_stays_text(kit):
    odd = '=1+1 {{7*7}} <b>x</b> :anchor: _a_ *b* ![p](p.png) 2**3 &amp; 12"'
    ship = pick(
        odd,
        customNotes=odd,
        profiles=[*body("Sloop", Hull=2, Note=odd), profile(odd, "Weapon", Range=3, Dice=odd)],
        rules=[rule("Marks", f"{odd}\n# Only a **^^Hero^^** or ^^Mage^^ may **run**.")],
    )
    files = kit(roster(ship), only="all")
    # The roster has it once. The tracker has the name, the note, a weapon, its value and notes.
    printed = Counter(text_of(files["trackers"]).split())
    assert {printed[word] for word in odd.split()} == {6}
    for aid in ("reference", "rule-cards"):
        assert squeezed(f"{odd} # Only a Hero or Mage may run.") in squeezed(text_of(files[aid]))


@pytest.mark.parametrize("options", [{}, {"tracker_size": "poker"}])
def test_very_wide_profiles_and_very_long_texts_are_whole(kit, options):
    wide = {f"Column{n}": f"v{n}v" for n in range(30)}
    guns = profile("Battery", "Weapon", **{key: f"g{value}" for key, value in wide.items()})
    words = [f"w{n}w" for n in range(2500)]
    ship = pick("Leviathan " * 12, profiles=[*body("L", Hull=200, **wide), guns])
    files = kit(roster({**ship, "rules": [rule("Saga", " ".join(words))]}), **options)
    printed = Counter(text_of(files["trackers"]).split())
    assert all(printed[value] == printed[f"g{value}"] == 1 for value in wide.values())
    assert {*words} <= {*text_of(files["reference"]).split()}


def test_rules_with_one_long_text_share_it_as_far_as_a_card_has_room_for_their_names(kit):
    names = [f"Blast of size {n}" for n in range(10, 40)]
    ship = pick("Sloop", rules=[rule(name, "Roll again. " * 20 + "Finis") for name in names])
    printed = text_of(kit(roster(ship), only="rule-cards")["rule-cards"])
    assert [name for name in names if squeezed(name) not in squeezed(printed)] == []
    assert printed.count("Finis") == 6  # five names of 16 letters fill a title of 100


def test_small_units_share_a_page(sample_kit):
    (page,) = page_texts(sample_kit(only="trackers"))
    assert all(f"No. {number} " in page for number in (1, 2, 3, 4))


@pytest.fixture
def sample_kit(tmp_path):
    return lambda **options: playaids.build(playaids.load(SAMPLE), tmp_path, **options)[0]


def test_a_reprint_has_only_the_unit_that_is_named_by_its_class(sample_kit):
    printed = text_of(sample_kit(only="trackers", ship="bellows cruiser"))
    assert ("Second Wind" in printed, "Unquenched" in printed) == (True, False)


@pytest.mark.parametrize("code, words", [("de", "Summe: 500 pts"), ("fr", "Total : 500 pts")])
def test_our_words_are_translated(sample_kit, code, words):
    assert words in text_of(sample_kit(only="trackers", language=code))


@pytest.mark.parametrize("aid, layout", [("trackers", "tracker"), ("reference", "rule")])
def test_a_layout_restyles_it(sample_kit, write, tmp_path, aid, layout):
    write(f"extends: {layout}\nparts: ['Club {{{{ name }}}}']", f"club/lists/layouts/{layout}.yaml")
    printed = text_of(sample_kit(only=aid, templates=tmp_path / "club"))
    assert ("Club Unquenched" if aid == "trackers" else "Club Iron Prow") in printed


def test_a_fleet_file_adds_a_picture_notes_and_own_pieces(kit, tmp_path):
    Image.new("RGB", (600, 400), "teal").save(tmp_path / "sloop.png")
    dressing = "ships: [{name: Sloop 2, picture: sloop.png, notes: Leaky}]\ncards: [{title: Fog}]"
    files = kit(roster(pick("Sloop"), pick("Sloop")), dressing)
    assert "Leaky" in text_of(files["trackers"]).partition("No. 2")[2]
    assert sum(len(page.images) for page in pages_of(files["trackers"])) == 1
    assert "Fog" in text_of(files["cards"])


def test_two_lists_make_a_battle_with_each_rule_once(write, tmp_path):
    def side(name, points):
        ship = pick(f"{name}ship", pts=points, rules=[rule("Swift", "Moves twice")])
        return roster(ship, name=name, force={"rules": [rule("Creed", f"{name} never flees")]})

    write(as_xml(side("Red", 111)), "red.ros")
    write(as_json(side("Blue", 222)), "blue.json")
    write("list: blue.json\ncolour: navy", "blue.yaml")
    battle = playaids.load(write("fleets: [red.ros, blue.yaml]"))
    printed = text_of(playaids.build(battle, tmp_path / "output")[0])
    once = ["Moves twice", "Red never flees", "Blue never flees", "Total: 111", "Total: 222"]
    assert [printed.count(each) for each in once] == [1] * 5
