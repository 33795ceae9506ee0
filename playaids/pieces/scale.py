"""Turns a distance in the rules into one on the table. Every such distance goes through here."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from playaids.language import say
from playaids.numerals import die, numeral
from playaids.reading.typed_values import Distance, Distances, typed_number
from playaids.units import CM_PER_INCH, INCH, MM, MM_PER_INCH

_NUMBER = (
    r"(?:(?:\d+[ -])?(?:1/2|[12]/3|[13]/4|[1357]/8|(?:1?[135]|[79])/16)(?![\d/])"
    r"|(?:\d+ ?)?[¼-¾⅐-⅞]|\d+(?:[.,]\d+)*|\.\d+)"
)
"""Only a ruler's fractions count as one number. `12/24″` is two distances."""
_BETWEEN = rf"(?<=[Bb]etween ){_NUMBER} and {_NUMBER}"
_IN_A_LIST = rf"{_NUMBER}(?:, {_NUMBER}){{1,8}},? (?:and|or) {_NUMBER}"
_LENGTHS = rf"{_BETWEEN}|{_IN_A_LIST}|{_NUMBER}(?:(?: ?[-–—] ?|/| to | or |\+| \+ ){_NUMBER})*"
_INCH_MARK = r"""(?: ?″|["”]|'')"""
_CENTIMETRE_MARK = r"[ \u00a0]?cm\b"
_QUOTATION = r"""(?<![^\s(\[])["“][^"“”]*\d["”](?![^"“”]*[^\d\s"“”(]["”])"""
"""Words in quotes that end in a digit, as in `"Roll 6"`. Their last quote is no inch mark."""


@dataclass(frozen=True)
class Scale:
    factor: Fraction = Fraction(1)
    is_metric: bool = False
    """Whether each of the rules' inches is read as a centimetre."""
    rules_are_metric: bool = False
    """Whether the rules measure in centimetres. An inch is then a true inch."""

    def for_rules_in(self, unit: str) -> "Scale":
        return Scale(self.factor, is_metric=True, rules_are_metric=True) if unit == "cm" else self

    @property
    def unit(self) -> float:
        """The points between numbered marks on a ruler."""
        return 10 * MM if self.is_metric else INCH

    def points(self, distance: int | Fraction) -> float:
        return float(distance * self.factor) * self.unit

    def measure(self, distance: int | Fraction) -> Fraction:
        """Gives what a ruler reads. Scaling makes odd fractions, which are given to a hundredth."""
        exact = distance * self.factor
        is_plain = self.factor == 1 or exact.denominator in (3, 8)
        return exact if is_plain else round(exact, 2)

    def text(self, distance: int | Fraction | str) -> str:
        """Prints a distance with its unit. It may be a roll of the dice, such as `D10`."""
        if isinstance(distance, Distances):
            marked = re.sub(" ?in$", "″", distance)
            return self.within(marked) if self.changes_distances else str(distance)
        if isinstance(distance, Distance) and distance.metric_unit:
            return self._in_its_own_unit(distance)
        if isinstance(distance, Distance) and self.rules_are_metric:
            distance = distance.inches * CM_PER_INCH
        if isinstance(distance, str) and self.factor != 1:
            return f"{distance}\u00a0×\u00a0{self.text(1)}"
        length = distance if isinstance(distance, str) else numeral(self.measure(distance))
        return self._with_unit(length)

    def _with_unit(self, length: str) -> str:
        return say("{length}cm", length=length) if self.is_metric else f"{length}″"

    def _in_its_own_unit(self, distance: Distance) -> str:
        if self.factor == 1:
            return distance.typed
        millimetres = 10 if "c" in distance.metric_unit.lower() else 1
        return (
            numeral(self.measure(distance.inches * MM_PER_INCH / millimetres))
            + distance.metric_unit
        )

    def within(self, text: str) -> str:
        """Scales each distance in a text, such as `1½″`, `6-12″`, `2D6+1″` or `12"`."""
        if not self.changes_distances:
            return text
        if self.rules_are_metric:
            return self._within(Scale(self.factor).within(text), _CENTIMETRE_MARK)
        return self._within(text, _INCH_MARK)

    @property
    def changes_distances(self) -> bool:
        return self.factor != 1 or self.is_metric != self.rules_are_metric

    def _within(self, text: str, mark: str) -> str:
        dice = rf"(?<![A-Za-z])\d*(?i:D|{re.escape(die(''))})\d+"
        roll = rf"(?:\d+ ?\+ ?)?{dice}(?: ?[-+−] ?(?:{dice}|\d+))*"
        distance = rf"(?<!\d)(?<!\d['′])(?:(?P<roll>{roll})|(?P<lengths>{_LENGTHS})){mark}"
        no_length = rf"{dice}|\ba \d(?= or )"  # as in "D6 or 6″" and "on a 6 or 4″ away"
        pattern = f"(?P<quoted>{_QUOTATION})|{distance}|{no_length}"
        return re.sub(pattern, partial(self._found, mark), text)

    def _found(self, mark: str, found: re.Match[str]) -> str:
        if roll := found["roll"]:
            is_a_sum = re.search("[-+−]", roll) and self.factor != 1
            return self.text(f"({roll})" if is_a_sum else roll)
        if lengths := found["lengths"]:
            return self._with_unit(re.sub(_NUMBER, self._number, lengths))
        return self._within(found[0][:-1], mark) + found[0][-1] if found["quoted"] else found[0]

    def _number(self, found: re.Match[str]) -> str:
        number = typed_number(found[0])
        return found[0] if number is None or self.factor == 1 else numeral(self.measure(number))

    @property
    def inches(self) -> str:
        """What the rules' inches have become, as in "move that many inches"."""
        return self.units if self.factor == 1 else say("steps of {length}", length=self.text(1))

    @property
    def units(self) -> str:
        """What a ruler is numbered in."""
        return say("centimetres") if self.is_metric else say("inches")

    @property
    def note(self) -> str:
        """For the foot of each page, unless distances are the rulebook's own."""
        if not self.changes_distances:
            return ""
        if self.rules_are_metric:
            return say("each centimetre of the rules is {length}", length=self.text(1))
        return say("each inch of the rules is {length}", length=self.text(1))
