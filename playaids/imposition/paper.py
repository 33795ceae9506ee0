"""The paper, and the part of it that may be printed on."""

from typing import NamedTuple

from playaids.drawing.outlines import Box
from playaids.units import INCH, MM


class Paper(NamedTuple):
    width: float
    height: float
    is_us: bool = False
    """Whether its scale bar is in inches."""

    def within(self, margin: float) -> Box:
        return Box(margin, margin, self.width - margin, self.height - margin)


PAPERS = {
    "a4": Paper(210 * MM, 297 * MM),
    "letter": Paper(8.5 * INCH, 11 * INCH, is_us=True),
    "legal": Paper(8.5 * INCH, 14 * INCH, is_us=True),
    "a3": Paper(297 * MM, 420 * MM),
    "a5": Paper(148 * MM, 210 * MM),
    "tabloid": Paper(11 * INCH, 17 * INCH, is_us=True),
}
