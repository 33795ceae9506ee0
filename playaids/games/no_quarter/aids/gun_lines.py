"""The gunnery section of a tracker: a line for each weapon, with the shot worked out."""

from collections.abc import Iterator, Mapping

from playaids.games.no_quarter.aids.common import (
    NavalKit,
    band_cells,
    on_ra,
    rolls_text,
    save_text,
    special_rules,
)
from playaids.games.no_quarter.rules import gunnery
from playaids.games.no_quarter.rules.gunnery import SMALL_BOAT, STERN_RAKE, WOOD
from playaids.games.no_quarter.rules.weapons import Weapon
from playaids.layout.block import Block
from playaids.layout.stacks import Column
from playaids.layout.text import Paragraph, Run
from playaids.numerals import at_most, listed
from playaids.pieces.parts import Cell, section, table

_HEAD = ("", "Close", "Medium", "Long", "Her save", "Damage", "Solid shot", "Grape", "Rake or T")


def gunnery_section(
    kit: NavalKit, guns: Mapping[Weapon, int], codes: Mapping[Weapon, str]
) -> Block:
    """A count of 0 leaves the number of guns off the line."""
    rows = [_line(kit, gun, count, codes[gun]) for gun, count in guns.items()]
    lines = Column([table(kit.theme, _HEAD, rows), Column(_notes(kit, list(guns)))], gap=2)
    return section(kit.theme, "Gunnery", kit.runs("gunnery"), lines)


def _line(kit: NavalKit, gun: Weapon, count: int, code: str) -> list[Cell]:
    theme, house = kit.theme, kit.fleet.rules.house
    name = [Run(f"{code}\u00a0\u00a0", theme.bold.but(colour=theme.accent))]
    name.append(Run(gun.name, theme.strong))
    name += [Run(f" ×{count}", theme.body)] if count else []
    name += [Run(f", {gun.burst}\u00a0rolls", theme.body)] if gun.burst > 1 else []
    if gun.is_main_gun:
        hits = [at_most(roll) for roll in gunnery.hit_rolls(gun, house)]
        plain, raking = gunnery.effect(gun), gunnery.effect(gun, STERN_RAKE)
        effects = [
            f"{plain.structure} structure",
            f"{plain.crew} crew",
            f"{raking.structure} and {raking.crew} crew",
        ]
    else:
        hits = on_ra(gun)
        effects = [f"{gunnery.HEAVY_GUN_DAMAGE} to a boat", "–", "–"]
    bands = band_cells(kit, gun, hits)
    save = save_text(gunnery.save_roll(gun, WOOD).value)
    damage = at_most(gunnery.damage_roll(gun.strength, WOOD.toughness).value)
    return [name, *bands, [Run(save, theme.bold)], [Run(damage, theme.bold)], *effects]


def _notes(kit: NavalKit, guns: list[Weapon]) -> Iterator[Block]:
    theme, house = kit.theme, kit.fleet.rules.house
    quiet = theme.body.but(colour=theme.muted)
    alike: dict[tuple[tuple[int, ...], ...], list[str]] = {}
    for gun in guns:
        if gun.is_main_gun:
            rolls = (
                (gunnery.broadside_roll(gun, house),),
                *(gunnery.hit_rolls(gun, house, aspect) for aspect in gunnery.ASPECTS[1:]),
                gunnery.hit_rolls(gun, house, target=SMALL_BOAT),
            )
            alike.setdefault(rolls, []).append(gun.name)
    for each, names in alike.items():
        texts = map(rolls_text, each)
        values = dict(zip(("broadside", "rake", "tee", "small"), texts, strict=True))
        whose = [Run(f"{listed(names)}: ", theme.strong)] if len(alike) > 1 else []
        yield Paragraph([*whose, *kit.runs("other_shots", quiet, **values)], quiet)
    if not all(gun.is_main_gun for gun in guns):
        yield kit.caption("heavy_guns", quiet)
    for gun in guns:
        if runs := special_rules(kit, gun):
            yield Paragraph([Run(f"{gun.name}: ", theme.strong), *runs], theme.body)
