"""A sheet of pieces as SVG for a laser cutter: in millimetres, with no transforms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from playaids.drawing.outlines import line, mapped, polylines
from playaids.drawing.shapes import Matrix, Outline, Path
from playaids.pieces.piece import Piece
from playaids.units import MM
from playaids.writers.engraving import engraved
from playaids.writers.svg import write_layers

CUT, ENGRAVE = "#ff0000", "#000000"
_HAIRLINE_MM = 0.025
_TO_MM = Matrix.of(scale=1 / MM)


def write_cut(
    placed: Sequence[tuple[Piece, Matrix]], size: tuple[float, float], title: str
) -> bytes:
    """Engraving comes first, since a piece that has been cut may shift."""
    in_mm = [(piece, matrix.then(_TO_MM)) for piece, matrix in placed]
    areas = [mapped(area, matrix) for piece, matrix in in_mm for area in engraved(piece.front)]
    shaped = [mapped(piece.outline, matrix) for piece, matrix in in_mm if piece.shape]
    boxes = [mapped(piece.outline, matrix) for piece, matrix in in_mm if not piece.shape]
    layers = {
        "engrave": [Path(area, ENGRAVE) for area in areas],
        "cut": [Path(cut, None, CUT, _HAIRLINE_MM) for cut in (*shaped, *_shared_once(boxes))],
    }
    return write_layers(layers, size[0] / MM, size[1] / MM, title)


def _shared_once(boxes: list[Outline]) -> Iterator[Outline]:
    """The sides of upright rectangles, with all that touch on one line joined into one cut."""
    spans: dict[tuple[int, float], list[tuple[float, float]]] = defaultdict(list)
    for box in boxes:
        for one, other in pairwise(polylines(box)[0]):
            along = int(abs(one[0] - other[0]) < abs(one[1] - other[1]))
            start, end = sorted((one[along], other[along]))
            spans[along, round(one[1 - along] + 1e-6, 3)].append((start, end))
    for (along, level), parts in sorted(spans.items()):
        runs: list[list[float]] = []
        for start, end in sorted(parts):
            if runs and start <= runs[-1][1] + 0.001:
                runs[-1][1] = max(runs[-1][1], end)
            else:
                runs.append([start, end])
        for run in runs:
            yield line(*((level, at) if along else (at, level) for at in run))
