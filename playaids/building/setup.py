"""What a project's aids are made with: its theme, language, wording and press."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from playaids.building.languages import SHARED, language_for
from playaids.building.room import check_least_room, sheet_size
from playaids.building.stocking import counter_sizes, stocks, with_stock
from playaids.drawing.family import users_fonts
from playaids.drawing.icon_library import icon_called
from playaids.drawing.shapes import UsersFont
from playaids.drawing.theme import Theme
from playaids.game_finder import installed_games
from playaids.games import LIST_GAME, NO_GAME
from playaids.games.game import own_templates
from playaids.imposition.footer import Footer
from playaids.imposition.press import Press
from playaids.language import Language, say, speaking
from playaids.options import Options
from playaids.parts.context import Context
from playaids.parts.library import Library, shelf_in
from playaids.parts.settings import WordedSettings
from playaids.pieces.scale import Scale
from playaids.project import Project
from playaids.reading.problems import Problem
from playaids.units import INCH
from playaids.wording import Folder, Wording, users_folder

_PRINTERS_MARGIN = INCH / 8
"""A card printer needs this much bleed outside the cut, and this much free of text inside."""


@dataclass(frozen=True, eq=False)
class Setup:
    project: Project
    options: Options

    @cached_property
    def users_wording(self) -> Folder | None:
        if self.options.templates is None:
            return None
        game = self.project.game
        printed = [aid.name for aid in self.project.aids if aid.name == "cards"]
        if isinstance(game.wording(), Folder):  # a pack has a reference, even with no file in it
            printed.append("reference")
        games = [*installed_games(), LIST_GAME]
        return users_folder(self.options.templates, game.name, game.templates, games, printed)

    @cached_property
    def _language(self) -> tuple[Language, list[Problem]]:
        project = self.project
        return language_for(project.game, self.options.language, self.users_wording, project.place)

    @property
    def language(self) -> Language:
        return self._language[0]

    @property
    def language_warnings(self) -> list[Problem]:
        return self._language[1]

    @cached_property
    def _fonts(self) -> list[UsersFont]:
        return users_fonts(self.options.font)

    @cached_property
    def theme(self) -> Theme:
        title, text = map(self.library.assets.fonts.get, ("title", "text"))
        return Theme(self.project.colour, self.options.ink, self._fonts, title, text)

    @cached_property
    def library(self) -> Library:
        """The file's own layouts win over those of `templates`, and those over the game's."""
        library = self.project.source.own.library or self.project.game.library()
        users = self.users_wording
        if users and users.layouts:
            return library.with_templates(users.root, list(map(shelf_in, users.layouts)))
        return library

    @cached_property
    def name(self) -> str:
        """The project's name as it is printed. A general set has its game's title."""
        fleet = self.project.fleet
        is_games_own = fleet and fleet.is_game_set and fleet.name == fleet.game.title
        return self.said(self.project.game.title) if is_games_own else self.project.name

    @cached_property
    def game_credit(self) -> str:
        return self.said(self.project.game.credit)

    @cached_property
    def emblem_credit(self) -> str:
        emblem = self.project.livery.emblem
        return self.said(icon_called(emblem).credit) if isinstance(emblem, str) else ""

    @property
    def scale(self) -> Scale:
        return self.options.scale.for_rules_in(self.project.game.units)

    @cached_property
    def wording(self) -> Wording:
        game, fleet, scale = self.project.game, self.project.fleet, self.scale
        with speaking(self.language):
            facts = game.facts(fleet.rules) if fleet else {}
            facts = {**facts, "inches": scale.inches, "units": scale.units}
        users = self.users_wording
        return Wording(game.wording(), facts, scale.text, users, self._fonts, self.language)

    @property
    def shared_wording(self) -> Wording:
        """The wording of the pages that belong to no game."""
        return Wording(own_templates(SHARED), {}, str, language=self.language)

    def said(self, english: str) -> str:
        with speaking(self.language):
            return say(english)

    def press(self, title: str, credits: Iterable[str] | None = None) -> Press:
        """`title` is in English. Without `credits`, the footer has those of the files and game."""
        options = with_stock(self.options)
        paper, own = options.paper, self.project.source.own.credit
        check_least_room(paper.within(options.margin))
        if credits is None:
            credits = (*(source.own.credit for source in self.project.sources), self.game_credit)
        credit = " · ".join(filter(None, dict.fromkeys((own, *credits, self.emblem_credit))))
        with speaking(self.language):
            title = f"{self.name} · {say(title)}"
            footer = Footer(self.theme, title, credit, paper.is_us, self.scale.note)
        return Press(
            paper,
            options.margin,
            footer,
            options.sides,
            options.bleed,
            options.back_offset,
            stocks(options),
            language=self.language,
        )

    def settings(self, press: Press, wording: Wording) -> WordedSettings:
        """The sizes and colours for pieces that this press will print."""
        livery, options = self.project.livery, with_stock(self.options)
        emblem = livery.emblem
        shows_more = "pod" in options.format or options.card_stock  # a label may be the larger
        return WordedSettings(
            theme=self.theme,
            emblem=icon_called(emblem) if isinstance(emblem, str) else self.theme.printed(emblem),
            has_emblem=self.project.game.name != NO_GAME or livery.is_emblem_stated,
            stripes=livery.stripes,
            owner=self.name,
            credit=self.game_credit,
            scale=self.scale,
            sheet=sheet_size(press),
            card=options.card_size,
            counter=options.counter_size,
            counter_sizes=counter_sizes(self.options),
            wording=wording,
            context=Context(self.library),
            tracker=options.tracker_size,
            bleed=max(options.bleed, _PRINTERS_MARGIN if shows_more else 0),
            safe_zone=_PRINTERS_MARGIN if "pod" in options.format else 0,
        )
