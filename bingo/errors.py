"""The one error that bad input raises, and the checks that raise it."""

from collections.abc import Collection
from numbers import Integral

__all__ = ["InputError"]

MAX_GAMES = 10**11
MAX_CARDS = 100_000
MAX_RNG = 2**32 - 1
DEFAULT_RNG = 1


class InputError(ValueError):
    """Input that cannot be used. The message is one line, written for whoever gave the input."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, cut to fit in a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[: limit + 1])
    text = text.replace('"', "'")
    return f'"{text[:limit]}…"' if len(text) > limit else f'"{text}"'


def check_count(name: str, value: object, low: int, high: int) -> int:
    """The value, if it is a whole number in the range."""
    if isinstance(value, Integral) and low <= int(value) <= high:
        return int(value)
    raise InputError(
        f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}."
    )


def check_choice(name: str, value: str, options: Collection[str]) -> str:
    """The value, if it is one of the options."""
    if value in options:
        return value
    raise InputError(f"{name} must be one of {', '.join(options)}, not {quoted(value)}.")


def check_run(games: int, rng: int) -> None:
    """Check the two settings that every simulation has."""
    check_count("games", games, 1, MAX_GAMES)
    check_count("rng", rng, 0, MAX_RNG)
