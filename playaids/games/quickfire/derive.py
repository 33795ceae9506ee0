"""From what was written to a fleet's rules and its warships."""

from collections.abc import Iterator
from dataclasses import replace

from playaids.games.figure import Figure
from playaids.games.quickfire.checks import check_house_rules, check_warship
from playaids.games.quickfire.definition import (
    QuickfireFleetDefinition,
    RofDefinition,
    WarshipDefinition,
)
from playaids.games.quickfire.rules import damage, gunnery, ranging
from playaids.games.quickfire.rules.house import HouseRules, Ranges
from playaids.games.quickfire.warship import Battery, Warship
from playaids.reading.report import Report


def derive_house_rules(written: QuickfireFleetDefinition, report: Report) -> HouseRules:
    options = written.house_rules
    if options is None:
        return HouseRules()
    given = options.stated()
    given["ranges"] = Ranges(**dict(options.ranges or {}))
    house = HouseRules(**given)
    check_house_rules(house, options, report)
    return house


def derive_warship(written: WarshipDefinition, house: HouseRules, report: Report) -> Warship:
    rof = written.rof or RofDefinition()
    speed = damage.speed_boxes(written.speed.boxes)
    torpedoes = damage.torpedo_rating(written.torpedoes, written.warheads_landed)
    targets = gunnery.most_light_targets(written.gunnery.light, house)
    splits = gunnery.splits(written.gunnery.light, house)
    ship = Warship(
        size=written.size,
        heavy_armour=written.armour.heavy,
        light_armour=written.armour.light,
        heavy=Battery("heavy", written.gunnery.heavy, rof.heavy),
        light=Battery("light", written.gunnery.light, rof.light),
        open_barbettes=written.open_barbettes,
        torpedoes=torpedoes.value,
        warheads_landed=written.warheads_landed,
        boat_guns=written.boat_guns,
        repair_dice=written.repair_dice,
        speed_boxes=speed.value,
        protected_waterline=written.protected_waterline or written.speed.is_protected,
        most_light_targets=targets.value,
        light_splits=tuple(each.value for each in splits),
    )
    check_warship(ship, written, report)
    in_action = filter(None, _in_action(ship, house))
    return replace(ship, figures=(speed, torpedoes, targets, *splits, *in_action))


def _in_action(ship: Warship, house: HouseRules) -> Iterator[Figure[object] | None]:
    """What `--explain` adds: how she fires, and what hits would do to her."""
    for battery in ship.batteries:
        for band in ranging.error_bands(battery.rof, house):
            name = f"{battery.kind.capitalize()} battery, {band.words}, fires on up to"
            yield replace(ranging.firing_roll(battery.rof, band.modifier), name=name)
    yield ranging.ranging_reach(house)
    yield gunnery.boat_gun_modifier(ship.size, house)
    if ship.batteries:
        yield damage.light_g_hits(ship.rof, ship.light.rof + 1)
    yield damage.torpedo_list(ship.rof, damage.LIST_AT, house)
    yield damage.sinking_hits(house)
