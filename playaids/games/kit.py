"""All that an aid is made from: the fleet, the wording, and the sizes and colours to use."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from playaids.drawing.fonts import Align, Style
from playaids.games.fleet import Fleet, R, S
from playaids.layout import prose
from playaids.layout.block import Block
from playaids.layout.text import Paragraph, Run
from playaids.pieces.spec import Spec
from playaids.wording import Wording


@dataclass(frozen=True, eq=False)
class Kit(Spec, Generic[R, S]):
    fleet: Fleet[R, S]
    rivals: Sequence[Fleet[R, S]]
    """The other fleets of this game in the same run."""
    wording: Wording

    def runs(self, name: str, style: Style | None = None, /, **values: object) -> list[Run]:
        """A block of `captions.md`, as styled text."""
        markdown = self.wording.caption(name, values)
        return prose.inline(markdown, style or self.theme.aside, self.theme)

    def caption(
        self, name: str, style: Style | None = None, align: Align = "left", /, **values: object
    ) -> Paragraph:
        style = style or self.theme.aside
        return Paragraph(self.runs(name, style, **values), style, align)

    def words(self, name: str, /, **values: object) -> str:
        """A block of `captions.md`, as plain text."""
        return "".join(run.text for run in self.runs(name, None, **values))

    def house_note(self, keys: Iterable[str], align: Align = "left") -> Block | None:
        """Says which of these rulings the fleet has changed, each in its caption `house_<key>`."""
        style = self.theme.strong.but(colour=self.theme.accent)
        changed = [key for key in keys if key in self.fleet.game.changed_rulings(self.fleet.rules)]
        if not changed:
            return None
        runs = [Run("House rule:" if len(changed) == 1 else "House rules:", style)]
        for key in changed:
            runs += [Run(" ", style), *self.runs(f"house_{key}", style)]
        return Paragraph(runs, style, align)

    def topic(
        self, file: str, diagrams: Mapping[str, Block] | None = None, /, **values: object
    ) -> prose.Topic:
        """Its name is that of its file, without the number that puts it in order."""
        name = file.rpartition("/")[2].removesuffix(".md").lstrip("0123456789-")
        return prose.topic(name, self.wording.markdown(file, values), diagrams or {})

    def topics(self, folder: str, diagrams: Mapping[str, Block] | None = None) -> list[prose.Topic]:
        """Each file of the folder, in order, unless it has nothing to say to this fleet."""
        topics = (self.topic(file, diagrams) for file in self.wording.names(folder))
        return [topic for topic in topics if topic.nodes]
