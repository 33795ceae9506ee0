"""A pack may measure in centimetres."""

import pytest
from readback import MM, cut_lines, pages_of, text_of

import playaids

PACK = """format: 1
title: T
units: cm
tables: {boost: 50mm, old: 10in, base: 25mm}
ship: {speed: {kind: length, max: 30cm}}
figures: {top: {formula: speed + boost + 1, kind: length}}
tracker:
  stats: {Top: =top}
  parts:
    - text: "Is {{ speed }} {{ boost }} {{ old }} {{ 6 | distance }} {{ speed > 19 }} 8cm 4″."
    - table: {Best: =top}
counters: [{label: A, size: base}]
"""


@pytest.fixture
def built(write, fleet_of, tmp_path):
    def built(pack, aid, keys="speed: 20", **options):
        write(pack, "t/game.yaml")
        fleet = fleet_of(f"game: ./t\nname: Log\n{keys}")
        return playaids.build(fleet, tmp_path / "o", only=aid, **options)[0]

    return built


@pytest.mark.parametrize(
    "scale, words, top",
    [
        (1, "20cm 50mm 25.4cm 6cm yes 8cm 4″", "26cm"),
        ("cm", "20cm 50mm 25.4cm 6cm yes 8cm 4″", "26cm"),
        (0.5, "10cm 25mm 12.7cm 3cm yes 4cm 2″", "13cm"),
    ],
)
def test_lengths_add_up_and_print_in_centimetres(built, scale, words, top):
    text = text_of(built(PACK, "trackers", scale=scale))
    assert f"Is {words}." in text and text.count(top) == 2
    assert "each inch" not in text and ("each centimetre" in text) == (scale == 0.5)


@pytest.mark.parametrize("scale", [1, 0.5])
@pytest.mark.parametrize(
    "keys, centimetres",
    [
        ("length: 12", 12),
        ("length: speed / 2", 10),
        ("length: top - 2", 24),
        ("length: 5in", 12.7),
        ("bands: {A: 10, B: 18cm, C: speed}", 20),
    ],
)
def test_a_ruler_has_its_true_length(built, keys, centimetres, scale):
    pdf = built(PACK + f"overlays: [{{each: ship, ruler: R, {keys}}}]", "overlays", scale=scale)
    (ruler,) = cut_lines(pdf, narrowest=20)
    assert ruler.sides[1] == pytest.approx(centimetres * scale * 10 * MM, abs=0.2)
    assert str(int(centimetres * scale)) in text_of(pdf).split()


def test_a_players_own_ruler_is_in_centimetres_too(built):
    pdf = built(PACK, "overlays", "speed: 9\noverlays: [{ruler: Mine, length: 15}]")
    assert cut_lines(pdf, narrowest=20)[0].sides[1] == pytest.approx(150 * MM, abs=0.2)


def test_a_counters_size_may_come_from_a_table(built, write):
    plain = built(PACK.replace("size: base", "size: 25mm"), "counters").read_bytes()
    assert built(PACK, "counters").read_bytes() == plain


def test_a_limit_is_in_centimetres(built):
    with pytest.raises(playaids.FleetError, match="from 0 to 30"):
        built(PACK, "trackers", "speed: 31")


def test_the_reference_is_in_centimetres(built, write):
    write("# A\n\nGo {{ 10 | distance }} in {{ units }}.", "t/reference/a.md")
    assert "Go 10cm in centimetres." in text_of(built(PACK, "reference"))


def test_a_metric_length_stays_metric_in_a_pack_of_inches(built):
    pack = """format: 1
title: T
ship: {speed: length}
figures: {half: {formula: speed / 2, kind: length}}
tracker: {parts: [{text: "Is {{ half }} {{ max(ships.speed) }}."}]}
"""
    assert "Is 10cm 20cm." in text_of(built(pack, "trackers", "speed: 20cm"))
    assert "Is 10″ 20." in text_of(built(pack, "trackers", "speed: 20"))


def test_a_counters_size_and_a_catalogues_bare_length_are_in_the_packs_units(built):
    pack = """
        format: 1
        units: cm
        ship: {span: length, guns: {list: gun}}
        equipment:
          gun: {catalogue: {Lance: {range: 16}}, keys: {range: {kind: length, default: 1}}}
        tracker: {parts: [{each: gun in guns, text: "Reach {{ gun.range }}"}]}
        counters: [{each: ship, label: =name, size: span / 2}]
    """
    keys = "span: 4\nguns: Lance"
    assert "Reach 8cm" in text_of(built(pack, "trackers", keys, scale=0.5))
    page = pages_of(built(pack, "counters", keys))[0]
    assert max(each["width"] for each in page.rects + page.curves) == pytest.approx(
        20 * MM, abs=0.3
    )
