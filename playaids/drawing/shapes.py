"""The four kinds of shape. A writer need know nothing else."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from playaids.drawing.picture_file import PictureFile

Colour = str
"""Always `#rrggbb`."""

Point = tuple[float, float]

Segment = tuple[str, tuple[float, ...]]
"""`M` or `L` with a point, `C` with three, or `Z` with none, as in SVG."""

Outline = tuple[Segment, ...]


class Matrix(NamedTuple):
    """An affine map, in the order that SVG and PDF use."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    @classmethod
    def of(cls, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1) -> Matrix:
        """Scale, turn about the origin, then move to (x, y)."""
        cos = round(math.cos(math.radians(angle)), 12) * scale
        sin = round(math.sin(math.radians(angle)), 12) * scale
        return cls(cos, sin, -sin, cos, x, y)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def then(self, outer: Matrix) -> Matrix:
        return Matrix(
            outer.a * self.a + outer.c * self.b,
            outer.b * self.a + outer.d * self.b,
            outer.a * self.c + outer.c * self.d,
            outer.b * self.c + outer.d * self.d,
            *outer.apply(self.x, self.y),
        )


IDENTITY = Matrix()


class Stop(NamedTuple):
    colour: Colour
    opacity: float = 1


class Gradient(NamedTuple):
    """Two or more stops between two different points. The end colours extend."""

    stops: tuple[Stop, ...]
    start: Point
    end: Point
    between: tuple[float, ...] = ()
    """Where the inner stops lie, from 0 to 1, if they are not evenly spaced."""

    @property
    def offsets(self) -> tuple[float, ...]:
        steps = len(self.stops) - 1
        return 0, *(self.between or (index / steps for index in range(1, steps))), 1

    def mapped(self, matrix: Matrix) -> Gradient:
        return self._replace(start=matrix.apply(*self.start), end=matrix.apply(*self.end))


class Path(NamedTuple):
    """An outline that is filled, or drawn with a pen, or both."""

    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 0.5
    dash: tuple[float, ...] = ()
    round_ends: bool = False
    is_tick_box: bool = False
    """A player marks it, so a fillable PDF puts a field on it."""
    opacity: float = 1
    """How much the fill hides what is under it, from 0 to 1. The stroke always hides it."""
    gradient: Gradient | None = None
    """It takes the place of `fill`, which is then a colour for writers that cannot draw it."""
    is_even_odd: bool = False
    """It is filled by the even-odd rule, and not by the non-zero rule."""
    square_ends: bool = False
    mitre: float = 0
    """Corners are sharp up to this mitre limit, and bevelled beyond it. With 0, they are round."""


class UsersFont(NamedTuple):
    """One font in a user's file. It is made bold or italic by imitation, if it must be."""

    file: str
    digest: bytes
    """A file that is replaced is another font."""
    member: int = 0
    """Which font of a collection it is."""
    is_bold: bool = False
    is_italic: bool = False


Font = str | UsersFont
"""One of our own fonts is known by its file."""

Letter = tuple[tuple[int, int, int], ...]
"""The glyphs of one sign: each one's number, and its x and y in the font's own units."""


class Cluster(NamedTuple):
    """Characters that print as one sign. `width` is at a size of 1, with kerning and tracking."""

    text: str
    width: float
    letter: Letter


@dataclass(eq=False, slots=True)
class Word:
    """Clusters from left to right, which are shaped together. `width` is at a size of 1.

    Shaping makes each one only once, so they are compared by identity, which is much quicker.
    """

    clusters: tuple[Cluster, ...]
    width: float


class Text(NamedTuple):
    """Characters from one font, in reading order, with their left end at (x, y)."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: Colour
    tracking: float
    words: tuple[Word, ...]
    """From left to right."""
    space: Word
    """What stands between each two words."""
    is_leftward: bool

    @property
    def clusters(self) -> list[Cluster]:
        return [
            cluster for word in self.words for cluster in (*self.space.clusters, *word.clusters)
        ][1:]

    @property
    def width(self) -> float:
        spaces = self.space.width * (len(self.words) - 1)
        return self.size * (spaces + sum([word.width for word in self.words]))


class Part(NamedTuple):
    """A box within a picture, in shares of the picture's width and height."""

    left: float
    top: float
    width: float
    height: float


WHOLE = Part(0, 0, 1, 1)


class Picture(NamedTuple):
    """A part of a picture, which fills the box from the origin to (width, height)."""

    file: PictureFile
    width: float
    height: float
    part: Part = WHOLE
    is_grey: bool = False


class Group(NamedTuple):
    """Shapes under one map. A writer may store those of a `repeated` group once."""

    shapes: Drawing
    matrix: Matrix = IDENTITY
    repeated: bool = False
    lost: str = ""
    """Text that belongs here and did not fit. It makes no mark, and the build reports it."""
    label: str = ""
    """What it is, such as a ship or a track. It makes no mark, and names the tick boxes in it."""
    clip: Outline | None = None
    """Nothing shows outside this outline, which has the same coordinates as the shapes."""
    note: object = None
    """What the build should know about it. It makes no mark, and it must be hashable."""


Shape = Path | Text | Picture | Group
Drawing = tuple[Shape, ...]


def at(x: float, y: float, shapes: Iterable[Shape], angle: float = 0) -> Group:
    """The shapes with their origin at (x, y), turned about it."""
    return Group(tuple(shapes), Matrix.of(x, y, angle) if angle else Matrix(1, 0, 0, 1, x, y))


def leaves(
    drawing: Drawing, matrix: Matrix = IDENTITY
) -> Iterator[tuple[Path | Text | Picture, Matrix]]:
    """Every shape that makes a mark, in painting order, with the map that places it."""
    for shape in drawing:
        if isinstance(shape, Group):
            yield from leaves(shape.shapes, shape.matrix.then(matrix))
        else:
            yield shape, matrix


def groups_in(drawing: Drawing) -> list[Group]:
    groups = [Group(drawing)]
    for group in groups:
        for shape in group.shapes:
            if type(shape) is Group:
                groups.append(shape)
    return groups


def lost_text(drawing: Drawing) -> Iterator[str]:
    return (group.lost for group in groups_in(drawing) if group.lost)
