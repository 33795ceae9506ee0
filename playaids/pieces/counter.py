"""A counter, square or wider: an icon over a word or two, on one side or both."""

from typing import Literal, NamedTuple

from playaids.drawing.fonts import SMALLEST
from playaids.drawing.icon import Icon
from playaids.drawing.outlines import rectangle
from playaids.drawing.shapes import Drawing, Group, Path, Shape, at
from playaids.layout.block import first_fit
from playaids.layout.flow import DoesNotFit
from playaids.layout.stacks import Column
from playaids.layout.text import Fitted
from playaids.pieces.piece import Form, Piece
from playaids.pieces.spec import Spec


class Face(NamedTuple):
    icon: Icon | None
    """None leaves a space to write on in its place."""
    label: str
    tone: Literal["solid", "tint", "plain"] = "plain"
    owner: tuple[str, ...] = ()
    """Whose it is: a name, then something shorter for when the name cannot fit."""


def counter(
    spec: Spec, front: Face, back: Face | None = None, count: int = 1, span: int = 1
) -> Piece:
    """It is as wide as `span` square counters."""
    name = " ".join([front.label, *front.owner[:1]])
    faces = _face(spec, front, span), _face(spec, back, span) if back else None
    return Piece(name, Form.COUNTER, span * spec.counter, spec.counter, *faces, count=count)


def _face(spec: Spec, face: Face, span: int) -> Drawing:
    theme, size = spec.theme, spec.counter
    ground, ink = {
        "solid": (theme.solid, theme.on_solid),
        "tint": (theme.tint, theme.accent),
        "plain": (theme.paper, theme.accent),
    }[face.tone]
    words = theme.on_solid if face.tone == "solid" else theme.ink
    edge = size / 14
    width, height = span * size - 2 * edge, size - 2 * edge
    style = theme.bold.but(max(SMALLEST, size / 7.5), words)._replace(leading=1.08)
    label = Fitted(face.label.upper(), style, SMALLEST, lines=2, align="centre")
    owner = style._replace(fonts=theme.strong.fonts)
    choices = [
        Column([label, Fitted(name, owner, SMALLEST, align="centre")]) for name in face.owner
    ]
    text = first_fit(choices or [label], width, height * 0.7)
    if not text.shapes:
        raise DoesNotFit(f'The counter "{face.label}"')
    picture = min(height - text.height - 1.5 * edge, size * 0.46 if face.icon else size)
    top = (size - picture - edge - text.height) / 2
    art: Shape = Path(
        rectangle(1.5 * edge, top, width - edge, picture, 2), theme.paper, theme.muted
    )
    if face.icon:
        art = face.icon.draw(
            size * 0.17, top, size * (span - 1) + size * 0.66, picture, ink, ground
        )
    shapes = (
        Path(rectangle(0, 0, span * size, size), ground),
        art,
        at(edge, top + picture + edge, text.shapes),
    )
    return (Group(shapes, repeated=True),)
