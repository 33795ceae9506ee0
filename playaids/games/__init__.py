"""The games: for each, what a user may write, its rules as pure functions, and its aids.

The modules here say what every game has in common. A game is found through the entry-point
group `playaids.games`, and only imported when a fleet names it.
"""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playaids.games.game import AnyGame

DEFAULT_GAME = "no-quarter"


@cache
def installed_games() -> dict[str, EntryPoint]:
    return {point.name: point for point in sorted(entry_points(group="playaids.games"))}


def game_named(name: str) -> "AnyGame":
    game: AnyGame = installed_games()[name].load()
    return game
