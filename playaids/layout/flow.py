"""Dealing slices into frames: the cards, columns or sheets that a block runs over."""

from collections.abc import Sequence

from playaids.layout.block import Slice, joined, total_height

_SLACK = 0.01


class DoesNotFit(Exception):
    """Something that can be neither shrunk nor split is larger than its room."""

    def __init__(
        self, what: str = "Something", options: Sequence[str] = ("--paper", "--margin")
    ) -> None:
        super().__init__(what, options)
        self.what = what
        self.options = options
        """Those that could make it fit."""


def flow(slices: Sequence[Slice], first: float, rest: float | None = None) -> list[list[Slice]]:
    """The slices of each frame, given the height of the first frame and of any others."""
    frames: list[list[Slice]] = []
    start = 0
    while start < len(slices):
        room = rest if frames and rest is not None else first
        reprise = slices[start].reprise
        frame = [reprise] if reprise and frames else []
        end = _break(slices, start, room - total_height(frame))
        frames.append([*frame, *slices[start:end]])
        start = end
    return frames


def _break(slices: Sequence[Slice], start: int, room: float) -> int:
    """Where a frame ends: at the last break that parts no kept slices, or else when full."""
    used = -slices[start].gap
    end = good = start
    while end < len(slices) and used + slices[end].gap + slices[end].height <= room + _SLACK:
        used += slices[end].gap + slices[end].height
        end += 1
        if end == len(slices) or not slices[end - 1].keep:
            good = end
    if end == start:
        raise DoesNotFit
    return good if good > start else end


def balanced(slices: Sequence[Slice], height: float, frames: int) -> list[list[Slice]]:
    """In no more frames than this, which `height` must allow, and as evenly as can be."""
    low, high = max(height / 3, *(2 * each.height for each in slices)), height
    while high - low > 2:
        middle = (low + high) / 2
        low, high = (low, middle) if len(flow(slices, middle)) <= frames else (middle, high)
    return flow(slices, high)


def filling(slices: Sequence[Slice], height: float, most: float) -> Slice:
    """The slices as one, with their gaps stretched up to `most` times, or squeezed, to fit."""
    gaps = sum(each.gap for each in slices[1:])
    stretch = 1 + (height - total_height(slices)) / gaps if gaps else 1
    return joined(slices, min(most, stretch))
