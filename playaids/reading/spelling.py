"""Matching a word however it was spelt, and guessing what a misspelt one meant."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from playaids.numerals import listed

_AMERICAN = {
    "our": "or",
    "centre": "center",
    "metre": "meter",
    "calibre": "caliber",
    "sabre": "saber",
    "grey": "gray",
    "fence": "fense",
    "draught": "draft",
    "ised": "ized",
}
_BRITISH = re.compile("|".join(_AMERICAN))


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The same for any letter case or spacing, British or American, singular or plural."""
    plain = unicodedata.normalize("NFKC", word).casefold()
    letters = re.sub(r"[\s_\-‐–—'‘’“”\u00ad\u200b\ufeff]+|(?<=[a-z])\.$", "", plain)
    letters = _BRITISH.sub(lambda british: _AMERICAN[british[0]], letters)
    return re.sub("men$", "man", re.sub("ies$", "y", letters)).rstrip("es") or letters


def match(word: str, known: Iterable[str]) -> str | None:
    folded = fold(word)
    return next((name for name in known if fold(name) == folded), None)


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_fold = {fold(name): name for name in known}
    found = get_close_matches(fold(word[:100]), by_fold, n=1, cutoff=0.65)
    return by_fold[found[0]] if found else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A hint: the nearest match, or failing that the whole choice."""
    names = list(known)
    guess = nearest(word, names)
    return f'Did you mean "{guess}"?' if guess else f"Choose from {listed(names, 'or')}."
