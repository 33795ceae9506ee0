"""Printing to a console or a file that cannot take every character."""

import codecs
import io
import sys

_PLAIN = {"″": '"', "≤": "<=", "−": "-", "–": "-", "×": "x", "÷": "/", "·": "-", "\u00a0": " "}
_PLAIN |= {"½": ".5", "¼": ".25", "¾": ".75", "°": " deg"}


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN.get(each) or ascii(each)[1:-1] for each in lacking), error.end


def tolerate_any_encoding() -> None:
    """Our own symbols become their plain likenesses, and any other character an escape."""
    codecs.register_error("playaids", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="playaids")
