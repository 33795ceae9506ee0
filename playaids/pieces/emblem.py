"""The marks that say whose a piece is, so that colour is never the only sign."""

from playaids.drawing.icon import Icon
from playaids.drawing.outlines import line
from playaids.drawing.shapes import Colour, Drawing, Path, Shape
from playaids.pieces.spec import Spec


def emblem(spec: Spec, x: float, y: float, size: float, ink: Colour, ground: Colour) -> Shape:
    if isinstance(spec.emblem, Icon):
        return spec.emblem.draw(x, y, size, size, ink, ground)
    return spec.emblem.draw(x, y, size, size)


def stripes(spec: Spec, right: float, ink: Colour, reach: float) -> Drawing:
    """Across a top right corner: they tell apart fleets of one run that have the same emblem."""
    steps = [reach * (index + 2) / (spec.stripes + 1) for index in range(spec.stripes)]
    outline = tuple(part for step in steps for part in line((right - step, 1), (right - 1, step)))
    return (Path(outline, None, ink, reach / 14),) if outline else ()
