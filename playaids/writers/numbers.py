"""Numbers as both file formats write them."""

from functools import lru_cache


@lru_cache(maxsize=20_000)
def number(value: float, places: int = 3) -> str:
    """Rounded, with no exponent, trailing zero or negative zero."""
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")
