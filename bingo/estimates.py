"""Numbers that know their own error, and distributions over whole numbers."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from bingo._support.arrays import Floats, Ints

__all__ = ["Distribution", "Estimate"]

Z95 = float(special.ndtri(0.975))


@dataclass(frozen=True)
class Estimate:
    """A value with its standard error and 95% interval. With no trials, the value is NaN."""

    value: float
    error: float
    low: float
    high: float
    exact: bool = False

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def times(self, factor: float) -> "Estimate":
        """The same estimate in other units."""
        scaled = (factor * part for part in (self.value, self.error, self.low, self.high))
        value, error, low, high = scaled
        return Estimate(value, error, low, high, self.exact)

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference from an independent estimate."""
        return normal(self.value - other.value, math.hypot(self.error, other.error))


UNKNOWN = Estimate(math.nan, math.nan, math.nan, math.nan)


def exactly(value: float) -> Estimate:
    """A value that was calculated, not simulated."""
    return Estimate(float(value), 0.0, float(value), float(value), exact=True)


def normal(value: float, error: float) -> Estimate:
    """A value whose error is normally distributed."""
    value, error = float(value), float(error)
    return Estimate(value, error, value - Z95 * error, value + Z95 * error)


def proportion(hits: float, trials: float) -> Estimate:
    """A rate with its Clopper-Pearson interval, which holds for rare events too."""
    if trials == 0:
        return UNKNOWN
    rate, misses = hits / trials, trials - hits
    low = special.betaincinv(hits, misses + 1, 0.025) if hits else 0.0
    high = special.betaincinv(hits + 1, misses, 0.975) if misses else 1.0
    return Estimate(float(rate), math.sqrt(rate * (1 - rate) / trials), float(low), float(high))


def mean_of(total: float, squares: float, trials: float) -> Estimate:
    """A mean with its t interval, from the sum and the sum of squares."""
    if trials == 0:
        return UNKNOWN
    mean = float(total / trials)
    if trials == 1:
        return Estimate(mean, math.inf, -math.inf, math.inf)
    error = math.sqrt(max(squares / trials - mean**2, 0) / (trials - 1))
    margin = float(special.stdtrit(trials - 1, 0.975)) * error
    return Estimate(mean, error, mean - margin, mean + margin)


@dataclass(frozen=True, eq=False)
class Distribution:
    """The chance `pmf[k]` of each whole number k: exact, or as seen in some number of trials."""

    pmf: Floats
    trials: int | None = None

    @classmethod
    def from_counts(cls, counts: Ints) -> "Distribution":
        """The distribution seen in a histogram."""
        trials = int(counts.sum())
        return cls(counts / trials, trials)

    @property
    def cdf(self) -> Floats:
        """`cdf[k]` is the chance of k or less."""
        running = np.cumsum(self.pmf)
        return np.asarray(running / running[-1])

    @property
    def mean(self) -> Estimate:
        """The mean."""
        mean = self._moment(1)
        if self.trials is None:
            return exactly(mean)
        return mean_of(mean * self.trials, self._moment(2) * self.trials, self.trials)

    @property
    def variance(self) -> Estimate:
        """The variance; of trials, the unbiased sample variance."""
        mean = self._moment(1)
        spread = self._moment(2, about=mean)
        if self.trials is None:
            return exactly(spread)
        if self.trials == 1:
            return UNKNOWN
        error = math.sqrt(max(self._moment(4, about=mean) - spread**2, 0) / self.trials)
        return normal(spread * self.trials / (self.trials - 1), error)

    @property
    def sd(self) -> Estimate:
        """The standard deviation."""
        variance = self.variance
        sd = math.sqrt(variance.value)
        if variance.exact:
            return exactly(sd)
        return normal(sd, variance.error / (2 * sd) if sd else 0.0)

    def chance(self, low: int, high: int | None = None) -> Estimate:
        """The chance of a value from `low` to `high`, or of `low` or more."""
        share = min(float(self.pmf[low : None if high is None else high + 1].sum()), 1.0)
        if self.trials is None:
            return exactly(share)
        return proportion(round(share * self.trials), self.trials)

    def quantile(self, share: float) -> int:
        """The first value whose cdf reaches `share`."""
        return int(np.searchsorted(self.cdf, share * (1 - 1e-12)))

    def _moment(self, power: int, about: float = 0.0) -> float:
        return float((self.pmf * (np.arange(len(self.pmf)) - about) ** power).sum())
