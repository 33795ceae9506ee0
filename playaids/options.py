"""The options that shape a build: the same on the command line, in Python and under `print:`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field, ValidationInfo, model_validator

from playaids.drawing.shapes import Point
from playaids.drawing.theme import Ink
from playaids.errors import OptionError
from playaids.games.aid import Aid
from playaids.imposition.paper import PAPERS, Paper
from playaids.imposition.sides import Sides
from playaids.imposition.stock import Stock
from playaids.pieces.scale import Scale
from playaids.pieces.settings import CARD_SIZES, Size
from playaids.project import CARD, FIRST_PAGE, PAPER, Project
from playaids.reading.definition import Definition
from playaids.reading.faults import Invalid
from playaids.reading.nodes import Node
from playaids.reading.numbers import read_length, read_number
from playaids.reading.paths import path_below, unreadable
from playaids.reading.problems import Place, Problem, quoted
from playaids.reading.report import Report
from playaids.reading.schema_fields import SEVERAL_VALUES, TEXT, Parsed, one_of, tally_of
from playaids.reading.sizes import read_side, read_size
from playaids.reading.spelling import match, suggestion
from playaids.reading.values import Flag, Many, Name, choice, parsed, read_choice, scalar
from playaids.stock_options import read_card_size, read_stock
from playaids.units import INCH, MM

ALL_AIDS = "all"
_LANGUAGES = {
    name: code
    for code, *names in (
        ("en", "English"),
        ("de", "German", "Deutsch"),
        ("fr", "French", "Français"),
    )
    for name in (code, *names)
}
FORMATS = ("pdf", "svg", "png", "cut", "tts", "pod")


def _words(value: object) -> tuple[str, ...]:
    """From a list, from `pdf,svg`, or from both at once."""
    items = value if isinstance(value, list) else [value]
    words = (word.strip() for item in items for word in re.split("[,;]", scalar(item)))
    found = tuple(dict.fromkeys(word for word in words if word))
    if not found:
        raise Invalid(
            "names nothing", "Give one name, or several with commas between.", code="empty-list"
        )
    return found


def _formats(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(read_choice(word, FORMATS) for word in _words(value)))


def _length(least: float, most: float) -> Parsed:
    return parsed(lambda text: read_size(text, least, most))


def _paper(text: str) -> Paper:
    if name := match(text.lower().removeprefix("us"), PAPERS):
        return PAPERS[name]
    typed = re.fullmatch(r"(\d.*?) ?[x×] ?(\d[\d.,/ ]*)(.*)", text.lower())
    if not typed:
        hint = f"{suggestion(text, PAPERS)} Or give a size, such as 210x280mm."
        raise Invalid(f"cannot be {quoted(text)}", hint, code="unknown-choice")
    last = typed[2] + typed[3]
    height = read_size(last, 100, 1200)
    width = read_size(typed[1], 100, 1200, typed[3].strip() or "mm")
    return Paper(width, height, is_us=not read_length(last, "mm").is_metric)


def _offset(value: object) -> Point:
    parts = (
        value if isinstance(value, list) else re.split(r" *[,;] *| +(?=[-+−.\d])", scalar(value))
    )
    if len(parts) != 2:
        raise Invalid(
            "needs two lengths", "Give mm right and down, as in 0.4,-1.2", code="wrong-count"
        )
    right, down = (read_size(scalar(part), -10, 10) for part in parts)
    return right, down


def _scale(text: str) -> Scale:
    if match(text, ("cm", "centimetres", "centimeters")):
        return Scale(is_metric=True)
    factor = read_number(text.removesuffix("%"))
    if factor is not None and text.endswith("%"):
        factor /= 100
    if factor is None or not Fraction(1, 4) <= factor <= 4:
        raise Invalid(
            f"cannot be {quoted(text)}", "Give a number from 0.25 to 4, or cm.", code="out-of-range"
        )
    return Scale(factor)


def _path(check: Callable[[Path], None]) -> Parsed:
    """Under `print:` the context is the fleet file's folder, and the path must stay inside it."""

    def read(value: object, info: ValidationInfo) -> Path:
        path = path_below(scalar(value), info.context)
        try:
            check(path)
        except OSError as error:
            raise unreadable(scalar(value), error) from None
        return path

    return Parsed(read, TEXT, takes_context=True)


def _check_templates(path: Path) -> None:
    if not path.is_dir():
        raise Invalid(
            f"{quoted(path.name)} is not a folder",
            "playaids templates DIR makes one.",
            code="not-a-folder",
        )


def _check_profile(path: Path) -> None:
    from playaids.writers.profiles import check_profile

    if cause := check_profile(path):
        hint = "Give the CMYK profile that your printer asks for, as an .icc or .icm file."
        raise Invalid(f"{quoted(path.name)} {cause}", hint, code="unusable-profile")


def _check_font(path: Path) -> None:
    from playaids.drawing.family import file_and_name, users_fonts
    from playaids.drawing.font_file import FontError

    if not file_and_name(path)[0].is_file():
        hint = "Give the path of a font file, not the name of an installed font."
        raise Invalid(f"{quoted(path.name)} is not there", hint, code="no-such-file")
    try:
        users_fonts([path])
    except FontError as error:
        raise Invalid(error.message, error.hint, code="unusable-font") from None


def _language(text: str) -> str:
    """A code such as `de` or `pt_BR`."""
    if name := match(text, _LANGUAGES):
        return _LANGUAGES[name]
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(text.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        hint = "Give a language's code, such as en, de or fr."
        raise Invalid(f"cannot be {quoted(text)}", hint, code="unknown-choice") from None


def _web_address(text: str) -> str:
    if not re.fullmatch(r"(?i)https?://[^\s/?#]+[^?#]*", text):
        hint = "Give the web address of a folder, such as https://example.org/my-game/"
        raise Invalid(f"cannot be {quoted(text)}", hint, code="not-an-address")
    return text


class Options(Definition):
    only: Annotated[tuple[str, ...], Parsed(_words, SEVERAL_VALUES)] = Field(
        (), description="The aids."
    )
    ship: Many[Name] = Field((), description="Only these ships, and only what they need.")
    piece: Many[Name] = Field((), description="Only these pieces.")
    without: Many[Name] = Field((), description="All but these pieces.")
    format: Annotated[
        tuple[str, ...], Parsed(_formats, tally_of(lambda: FORMATS, counted=False))
    ] = ("pdf",)
    paper: Annotated[Paper, parsed(_paper, one_of(PAPERS))] = PAPERS["a4"]
    margin: Annotated[float, _length(0, 100)] = 6.35 * MM
    ink: Annotated[Ink, choice(Ink)] = Ink.COLOUR
    sides: Annotated[Sides, choice(Sides)] = Sides.AUTO
    back_offset: Annotated[Point, Parsed(_offset, SEVERAL_VALUES)] = (0, 0)
    bleed: Annotated[float, _length(0, 10)] = 0
    card_size: Annotated[Size, parsed(read_card_size, one_of(CARD_SIZES))] = CARD_SIZES["poker"]
    tracker_size: Annotated[Size, parsed(read_card_size, one_of(CARD_SIZES))] | None = None
    counter_size: Annotated[float, parsed(lambda text: read_side(text, 10, 75))] = 0.75 * INCH
    card_stock: Annotated[Stock, Parsed(read_stock, SEVERAL_VALUES)] | None = None
    counter_stock: Annotated[Stock, Parsed(read_stock, SEVERAL_VALUES)] | None = None
    scale: Annotated[Scale, parsed(_scale)] = Scale()
    language: Annotated[str, parsed(_language, one_of(("en", "de", "fr")))] = "en"
    combine: Flag = False
    svg_text: Flag = False
    fillable: Flag = False
    tts_url: Annotated[str, parsed(_web_address)] | None = Field(
        None,
        description="The web address of the folder that will hold Tabletop Simulator's images.",
    )
    profile: Annotated[Path, _path(_check_profile)] | None = Field(
        None, description="With pod, the printer's CMYK profile, as an .icc file."
    )
    templates: Annotated[Path, _path(_check_templates)] | None = None
    font: Many[Annotated[Path, _path(_check_font)]] = Field(
        (), description="Font files for the characters that our fonts do not have."
    )

    mistaken_keys: ClassVar = {
        "root": "An input file cannot set it. Give --root, or in Python give root to load."
    }

    @model_validator(mode="before")
    @classmethod
    def _as_on_the_command_line(cls, typed: Any) -> Any:
        if (
            isinstance(typed, dict)
            and (key := match("lang", typed))
            and not match("language", typed)
        ):
            return {"language" if each == key else each: value for each, value in typed.items()}
        return typed

    @property
    def given(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in sorted(self.model_fields_set)}

    @property
    def only_in_battle(self) -> tuple[str, ...]:
        """`only`, without the names of a battle's two files."""
        return tuple(name for name in self.only if not match(name, (PAPER, CARD)))

    def wants(self, aid: Aid) -> bool:
        if not self.only:
            return aid.by_default
        return bool(match(aid.name, self.only) or match(ALL_AIDS, self.only))

    def unknown_names(self, projects: Sequence[Project]) -> Iterator[tuple[str, str, str]]:
        """For each aid or ship that none of the projects has: its option, a message and a hint."""
        aids = dict.fromkeys(aid.name for project in projects for aid in project.aids)
        if any(project.battle for project in projects):
            aids |= dict.fromkeys((PAPER, CARD, FIRST_PAGE))
        for name in self.only:
            if not match(name, [*aids, ALL_AIDS]):
                yield "only", f"no aid called {quoted(name)}", suggestion(name, aids)
        ships = [ship for project in projects for ship in project.ships]
        for name in self.ship:
            if not any(ship.is_called(name) for ship in ships):
                names = [ship.name for ship in ships[:40]]
                hint = suggestion(name, names) if ships else "There are no ships here."
                yield "ship", f"no ship called {quoted(name)}", hint

    def check_names(self, projects: Sequence[Project]) -> None:
        for _, message, hint in self.unknown_names(projects):
            raise OptionError(f"there is {message}. {hint}")

    def over(self, others: Mapping[str, object]) -> "Options":
        """Adds the options that are not given here. A piece named here is never left out."""
        if self.piece:
            others = {key: value for key, value in others.items() if key != "without"}
        return self.model_copy(update={**others, **self.given})


class _BuildReport(Report):
    def subject(self, owner: str, key: str) -> str:
        """An option's name says enough."""
        return key


def read_options(given: Mapping[str, object]) -> Options:
    problems: list[Problem] = []
    options = _BuildReport(_node(given), "build", problems).validate(Options)
    if problems or options is None:
        lines = (f"{each.message}. {each.hint}" for each in problems)
        raise OptionError("\n".join(lines))
    return options


def _node(value: object) -> Node:
    """A Python value as if it had been typed."""
    nowhere = Place("")
    if isinstance(value, Mapping):
        return Node({str(key): _node(item) for key, item in value.items()}, nowhere)
    if isinstance(value, list | tuple | set | frozenset):
        return Node([_node(item) for item in value] or None, nowhere)
    return Node(None if value is None else str(value), nowhere)
