"""The parts of a tracker that say what she can do and what state she is in."""

from collections.abc import Iterable, Iterator

from playaids.games.no_quarter.aids.common import NavalKit
from playaids.games.no_quarter.rules import boarding
from playaids.games.no_quarter.rules.skill import CAPTAINS_REROLLS, SkillTest
from playaids.games.no_quarter.vessel import Vessel
from playaids.layout.block import Block
from playaids.layout.stacks import Column, Grid, Panel, Row
from playaids.layout.text import Paragraph, Run
from playaids.layout.track import Track
from playaids.numerals import at_most, signed
from playaids.pieces.boxes import labelled, ticks
from playaids.pieces.parts import section, write_in
from playaids.units import Inches

_LABEL = 62.0


def tests_section(kit: NavalKit, tests: Iterable[SkillTest]) -> Block:
    theme = kit.theme

    def chip(test: SkillTest) -> Block:
        modifier = f"CO {signed(test.modifier)}" if test.modifier else "CO"
        name = Column([Paragraph(test.title, theme.strong), Paragraph(modifier, theme.small)])
        target: Block = write_in(theme, 19, 16, "right")
        if test.target is not None:
            target = Paragraph(at_most(test.target), theme.figure, "right")
        row = Row([name, target], [None, target.widths()[1]], valign="middle")
        return Panel(row, stroke=theme.hairline, padding=(4.5, 2))

    chips = Grid([chip(test) for test in tests], least=72, gap=4)
    return section(theme, "Tests", kit.runs("tests"), chips)


def state_section(kit: NavalKit, lines: int, move: Inches | None, can_dive: bool = False) -> Block:
    theme = kit.theme
    line_boxes = ticks(theme, lines)
    line_boxes.group = lines
    rows = [
        labelled(theme, "Lines", line_boxes),
        kit.caption("secured", theme.small, lines=lines, move=move and boarding.freed_move(move)),
        labelled(theme, "Rudder damaged", ticks(theme, 1)),
        labelled(theme, "Re-roll used", ticks(theme, CAPTAINS_REROLLS)),
        labelled(theme, "Submerged", ticks(theme, 1)) if can_dive else None,
    ]
    return section(theme, "State", [], Column(rows, gap=2))


def fittings_section(kit: NavalKit, ship: Vessel) -> Block | None:
    rows = list(_fittings(kit, ship))
    return section(kit.theme, "Fitted with", [], Column(rows, gap=3)) if rows else None


def _fittings(kit: NavalKit, ship: Vessel) -> Iterator[Block]:
    theme = kit.theme
    quiet = theme.body.but(colour=theme.muted)
    if ship.submersible:
        words = kit.caption("submersible", quiet, boat=ship.submersible)
        yield Row([Paragraph("Ram", theme.strong), words], [_LABEL - 40, None], gap=2)
    stores = {
        "Depth charges": ship.depth_charges,
        "Aircraft": ship.aircraft,
        "Ramps": ship.ramps,
        "Barrel bombs": ship.barrel_bombs,
    }
    for label, count in stores.items():
        if count:
            words = kit.caption(label.lower().replace(" ", "_"), quiet)
            yield _explained(kit, label, ticks(theme, count), words)
    for model, count in ship.wetjacks:
        for copy in range(1, count + 1):
            name = f"{model.name} {copy}" if count > 1 else model.name
            title = [Run(f"{name}  ", theme.strong), *kit.runs("wetjack", quiet)]
            wounds = ticks(theme, model.w or 1, is_round=True)
            yield _explained(kit, "Wetjack wounds", wounds, Paragraph(title, quiet))
    if crew := [f"{count} × {model.name}" for model, count in ship.models if not model.is_wetjack]:
        names = Paragraph(", ".join(crew), theme.body)
        yield Row([Paragraph("Crew models", theme.strong), names], [_LABEL, None], gap=2)


def _explained(kit: NavalKit, label: str, track: Track, words: Block) -> Block:
    """Boxes with a few words: beside a short track, and under a long one."""
    boxes = labelled(kit.theme, label, track, _LABEL)
    if len(track.boxes) > 10:
        return Column([boxes, words], gap=1)
    return Row([boxes, words], [boxes.widths()[1], None], gap=6, valign="middle")
