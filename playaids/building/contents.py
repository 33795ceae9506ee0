"""What a project's kit contains: a job for each file, with the pieces that the options choose."""

from collections.abc import Sequence
from functools import cached_property, partial

from playaids.building.choosing import Choice, Listed, listing, paired
from playaids.building.job import Job
from playaids.building.making import Made, game_pieces, joined, listed_names, listed_pieces
from playaids.building.setup import Setup
from playaids.games.aid import Aid
from playaids.games.fleet import AnyFleet
from playaids.language import ENGLISH
from playaids.options import Options
from playaids.project import Project


class Contents:
    def __init__(self, project: Project, given: Options, others: Sequence[AnyFleet] = ()) -> None:
        """`given` has the options of the build. `others` has the fleets that this one may face."""
        self.project, self.given, self.others = project, given, others
        self._battle = None
        if project.battle:
            from playaids.building.battles import Battle

            self._battle = Battle(project, given)
            self.setup = self._battle.setup
        else:
            self.setup = Setup(project, given.over(project.source.print))
        self.options = self.setup.options

    def changed(self, **options: object) -> "Contents":
        """The same project, with these options given to the build."""
        return Contents(self.project, self.given.model_copy(update=options), self.others)

    def jobs(self) -> list[Job]:
        """Gives a job for each file. Outside a battle, each makes its pieces when it needs them."""
        if not self._battle:
            return [Job(aid, self.setup, partial(self._make, aid)) for aid in self.aids]
        return self._battle.jobs([(aid, self._kept(aid, made)) for aid, made in self._battle.made])

    @cached_property
    def listed(self) -> list[Listed]:
        """Lists every piece, before any is chosen by name."""
        listed: list[Listed] = []
        for aid, made in self._battle.made if self._battle else self._of_the_game.values():
            listed += dict.fromkeys(each for each, _ in listing(aid.name, made.pieces))
            if not self._battle:
                listed += dict.fromkeys(listed_names(self.setup, aid, self.setup.press(aid.title)))
        return listed

    @cached_property
    def names(self) -> dict[Listed, Listed]:
        """Each piece, under its printed name and under its English one."""
        names = {each: each for each in self.listed}
        if self.setup.language is ENGLISH:
            return names
        english = self.changed(language=ENGLISH.code, templates=None)
        return paired(english.listed, self.listed) | names

    @property
    def aids(self) -> list[Aid]:
        return list(filter(self.options.wants, self.project.aids))

    @cached_property
    def _choice(self) -> Choice | None:
        only, without = self.options.piece, self.options.without
        return Choice.of(self.names, only, without) if only or without else None

    @cached_property
    def _of_the_game(self) -> dict[str, tuple[Aid, Made]]:
        """Keeps the game's pieces, whose names are known only once they are made."""
        return {aid.name: (aid, self._game_pieces(aid)) for aid in self.aids}

    @cached_property
    def rivals(self) -> list[AnyFleet]:
        return [
            other
            for other in self.others
            if other.source is not self.project.source and other.game is self.project.game
        ]

    def _game_pieces(self, aid: Aid) -> Made:
        return game_pieces(self.setup, aid, self.setup.press(aid.title), self.rivals)

    def _make(self, aid: Aid) -> Made:
        press = self.setup.press(aid.title)
        if not self._choice:
            return joined([self._game_pieces(aid), listed_pieces(self.setup, aid, press)])
        ids = {each.id for each in self._choice.wanted if each.aid == aid.name}
        _, of_the_game = self._of_the_game[aid.name]
        return self._kept(aid, joined([of_the_game, listed_pieces(self.setup, aid, press, ids)]))

    def _kept(self, aid: Aid, made: Made) -> Made:
        if not self._choice:
            return made
        return made._replace(pieces=self._choice.from_aid(aid.name, made.pieces))
