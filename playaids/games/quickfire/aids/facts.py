"""What the templates may refer to."""

from collections.abc import Mapping
from fractions import Fraction

from playaids.games.quickfire.rules import damage, gunnery, ranging
from playaids.games.quickfire.rules.house import METHOD_B_READINGS, HouseRules
from playaids.wording import constants


def facts(house: HouseRules) -> Mapping[str, object]:
    reach = ranging.ranging_reach(house)
    return {
        **constants(damage, gunnery, ranging),
        "house": house,
        "method_b_readings": METHOD_B_READINGS,
        "mile": ranging.mile(house),
        "ranging_reach": reach and reach.value,
        "error_bands": lambda rof: ranging.error_bands(rof, house),
        "boat_gun_modifier": lambda size: gunnery.boat_gun_modifier(Fraction(size), house).value,
        "sinking_hits": damage.sinking_hits(house).value,
    }
