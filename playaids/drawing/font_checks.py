"""Reads a user's font file, and refuses one that cannot be printed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.sfnt import SFNTWriter

from playaids.drawing.file_digests import digest_of
from playaids.drawing.font_file import BOLD_WEIGHT, REGULAR_WEIGHT, FontError, FontFile, font_file
from playaids.drawing.shapes import UsersFont
from playaids.optional import needing
from playaids.tracebacks import is_raised_in

_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", b"wOFF", b"wOF2")
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_COLOUR_BITMAPS = {"CBDT", "sbix"}
_BITMAPS = {"EBDT", "bdat", *_COLOUR_BITMAPS}
_ITALIC = 2
_KINDS = "Give a .ttf, .otf, .ttc, .woff or .woff2 file."


def fonts_in(path: Path, family: str = "") -> list[UsersFont]:
    """Gives a file's font, or the regular, bold and italic fonts of one family in a collection.

    Raises `FontError` unless their letters can be embedded in a document.
    """
    with _reading(path):
        digest = digest_of(path)
    return list(_checked(path, digest, family))


@cache
def _checked(path: Path, digest: bytes, family: str) -> list[UsersFont]:
    """The options, the loading and each side of a battle all ask for the same fonts."""
    with _reading(path):
        fonts = [UsersFont(str(path), digest, member) for member in _members(path, family)]
    for font in fonts:
        _check(font_file(font), path)
    return fonts


def _check(font: FontFile, path: Path) -> None:
    tables = {tag for tag in _OUTLINES | _BITMAPS if font.face.reference_table(tag).data}
    if tables & _BITMAPS and not (tables & _OUTLINES and _has_letters(font)):
        kind = "colour bitmaps" if tables & _COLOUR_BITMAPS else "bitmaps"
        hint = "Give a font of outlines. For emoji, Noto Emoji is one."
        raise _error(path, f"contains only {kind}, and no outlines to print", hint)
    if not (tables & _OUTLINES and font.characters and font.can_subset()):
        raise _damaged(path)
    flags = int.from_bytes(font.face.reference_table("OS/2").data[8:10])
    if flags & 0x000E == 0x0002 or flags & 0x0300:
        raise _error(
            path,
            "has a licence flag that forbids embedding its letters in a document",
            "Give a font that allows it, such as one of the Noto fonts.",
        )


def _has_letters(font: FontFile) -> bool:
    return any(font.steps(font.shaper.get_nominal_glyph(ord(each))) for each in font.characters)


def unpacked(path: Path, member: int) -> bytes:
    """Returns a font's file without the compression of WOFF."""
    with _reading(path):
        data = path.read_bytes()
        if not data.startswith(_SIGNATURES):
            raise _error(path, "is not a TrueType, OpenType or WOFF font", _KINDS)
        if data.startswith(b"wOF2"):
            with needing("brotli", "A WOFF2 font"):
                import brotli  # noqa: F401
        return _with_whole_tables(data, member)


def _members(path: Path, name: str) -> list[int]:
    """Finds a font by its number, or a family by its name. The default is the first family."""
    data = path.read_bytes()
    if not data.startswith(b"ttcf"):
        return [0]
    fonts = TTCollection(BytesIO(data), lazy=True).fonts
    if name.isdecimal() and 0 < int(name) <= len(fonts):
        return [int(name) - 1]
    families = [str(font["name"].getBestFamilyName()) for font in fonts]
    wanted = (name or families[0]).casefold()
    styles: dict[tuple[bool, bool], list[tuple[int, int]]] = {}
    for index in (n for n, family in enumerate(families) if family.casefold() == wanted):
        weight = getattr(fonts[index].get("OS/2"), "usWeightClass", REGULAR_WEIGHT)
        is_italic, is_bold = bool(fonts[index]["head"].macStyle & _ITALIC), weight >= 600
        distance = abs(weight - (BOLD_WEIGHT if is_bold else REGULAR_WEIGHT))
        styles.setdefault((is_italic, is_bold), []).append((distance, index))
    if not styles:
        hint = f"It has {', '.join(dict.fromkeys(families))}."
        raise _error(path, f'has no font called "{name}"', hint)
    return [min(styles[style])[1] for style in sorted(styles)]


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _error(path, f"cannot be read: {error.strerror}", _KINDS) from None
    except (ImportError, MemoryError, Warning):
        raise
    except Exception as error:  # fontTools has no one error for damage, so the origin decides
        if is_raised_in(error, "fontTools"):
            raise _damaged(path) from None
        raise


def _with_whole_tables(data: bytes, index: int) -> bytes:
    """Reads every table, since HarfBuzz would not report one that is cut short."""
    reader = TTFont(BytesIO(data), fontNumber=index, lazy=True).reader
    tables = {tag: reader[tag] for tag in list(reader.keys())}
    if not reader.flavor:
        return data
    writer = SFNTWriter(file := BytesIO(), len(tables), reader.sfntVersion)
    for tag, table in tables.items():
        writer[tag] = table
    writer.close()
    return file.getvalue()


def _damaged(path: Path) -> FontError:
    return _error(path, "is a damaged font", "Download or copy it again.")


def _error(path: Path, cause: str, hint: str) -> FontError:
    return FontError(f'"{path.name}" {cause}', hint)
