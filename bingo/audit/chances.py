"""How often luck alone strays as far as a count did. These hold for short logs too."""

import math
from typing import Any

import numpy as np
from scipy import special

from bingo._support.arrays import Floats
from bingo.audit.counts import Tally

_SHORTLIST = 12


def tails(tally: Tally) -> tuple[Floats, Floats]:
    """The chances of so few hits or fewer, and of so many or more.

    These are binomial. Where the tries' chances differ, the true tails are thinner (Hoeffding).
    """
    seen, due, tries = tally
    rate = np.clip(due / np.maximum(tries, 1e-9), 0, 1)
    misses = np.maximum(tries - seen, 0)
    few = np.where(misses > 0, special.betaincc(seen + 1, np.maximum(misses, 1e-9), rate), 1)
    many = np.where(seen > 0, special.betainc(np.maximum(seen, 1e-9), misses + 1, rate), 1)
    return few, many


def surprise(tally: Tally) -> Floats:
    """Roughly how many standard errors each count is from its due. It is quick, and never caps."""
    seen, due, tries = tally
    misses = np.maximum(tries - seen, 0), np.maximum(tries - due, 1e-9)
    deviance = special.rel_entr(seen, due) + special.rel_entr(*misses)
    return np.asarray(np.sqrt(2 * np.maximum(deviance, 0)))


def most_extreme(tally: Tally) -> tuple[int, float]:
    """The oddest of many counts, and the chance that luck takes any of them so far out."""
    flat = tally.reshape(3, -1)
    oddest = np.argsort(-surprise(flat), kind="stable")[:_SHORTLIST]
    chances = np.minimum(*tails(flat[:, oddest]))
    candidates = max(int(np.count_nonzero(flat[1])), 1)
    return int(oddest[chances.argmin()]), min(2 * candidates * float(chances.min()), 1.0)


def straying_chance(seen: Any, due: Any, variance: Any) -> Floats:
    """The chance that a count of known variance strays so far either way.

    Each side gets a Poisson count's long tail, the most skew that a sum of yes-or-no tries has.
    """
    variance = np.maximum(variance, 1e-9)
    gap = np.maximum(np.abs(seen - due) - 1e-6, 0)
    return np.asarray(np.minimum(2 * special.gammainc(variance + gap, variance), 1))


def rare_hits(seen: Any, due: Any) -> Tally:
    """A tally for a Poisson count."""
    seen, due = np.broadcast_arrays(seen, due)
    return np.array([seen, due, 1e4 * (seen + due)], float)


def scatter_chance(excess: float, freedom: float, due: float) -> float:
    """The chance that a chi-square statistic is `excess` above its mean.

    With little `due` in each cell, the statistic moves in steps and has a longer tail than the
    chi-square curve. So this takes off half a step, and uses the curve that has the true skew.
    """
    shrink = 1 + 1 / (2 * due)
    matched = freedom / shrink**2
    return float(special.chdtrc(matched, max(matched + (excess - 1 / due) / shrink, 0)))


def unevenness(excess: float, observations: float) -> float:
    """The root mean square departure from fair, as a share, with the noise taken out."""
    return math.sqrt(max(excess, 0) / observations)
