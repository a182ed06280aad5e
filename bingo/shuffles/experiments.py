"""Larger experiments made of timings: growth with the deck, and the 2007 experiment again."""

import time
from collections.abc import Mapping
from random import Random

import numpy as np
import polars as pl

from bingo.runner import in_steps
from bingo.shuffles.algorithms import LABELS, SHUFFLES
from bingo.shuffles.forms import count_steps
from bingo.shuffles.timing import Timing, time_shuffles

SIZES = (3, 10, 30, 100, 300, 1_000, 3_000, 10_000)
# His fourth, "Array Swap", is not spelled out. It is one of the last two, so both take part.
TIMED_IN_2007 = ("random-insert", "big-array", "array-chop", "fisher-yates", "naive-swap")


def steps_by_size() -> pl.DataFrame:
    """Picks plus cards moved, for each card, at each of `SIZES`."""

    def rows(size: int) -> list[tuple[str, int, float]]:
        rng, decks = Random(size), max(1_000 // size, 1)
        counts = {
            name: sum(count_steps(name, size, rng) for _ in range(decks)) for name in SHUFFLES
        }
        return [(name, size, steps / decks / size) for name, steps in counts.items()]

    found = [row for step in in_steps(rows, SIZES) for row in step]
    return pl.DataFrame(found, ["shuffle", "size", "steps_a_card"], orient="row")


def time_by_size(mode: str, seconds: float = 2.0) -> pl.DataFrame:
    """Nanoseconds for each card, at those of `SIZES` that there is time for."""
    deadline = time.monotonic() + seconds

    def rows(size: int) -> list[tuple[str, int, float]]:
        if time.monotonic() > deadline and size > SIZES[0]:
            return []
        timings = time_shuffles(size=size, trials=9, mode=mode, seconds=seconds / len(SIZES))
        return [(name, size, 1000 * timing.median / size) for name, timing in timings.items()]

    found = [row for step in in_steps(rows, SIZES) for row in step]
    return pl.DataFrame(found, ["shuffle", "size", "nanoseconds_a_card"], orient="row")


def beside_2007(timings: Mapping[str, Timing]) -> list[dict[str, str]]:
    """Mike Pope's three observations, each beside what these timings show."""
    own = {LABELS[name]: timings[name] for name in TIMED_IN_2007}
    fastest, *_, slowest = sorted(own, key=lambda label: own[label].median)
    erratic = max(own, key=lambda label: own[label].spread)
    first = np.median([timing.first[0] / timing.median for timing in own.values()])
    ratio = own[slowest].median / own[fastest].median
    seen = (
        "There is little difference between them.",
        "The first run or two are about three times slower.",
        "Random Insert is the most erratic.",
    )
    measured = (
        f"{slowest} takes {ratio:.1f} times as long as {fastest}.",
        f"The first run takes {first:.1f} times the steady time.",
        f"{erratic} has the widest spread.",
    )
    return [{"Seen in 2007": a, "Measured here": b} for a, b in zip(seen, measured, strict=True)]
