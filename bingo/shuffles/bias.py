"""Is a shuffle fair? Three chi-square tests, and one verdict over them."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import special

from bingo._support.arrays import Floats, Ints
from bingo._support.phrases import rough_percent
from bingo.compiled.rng import stream, words_used
from bingo.errors import DEFAULT_RNG, MAX_GAMES, MAX_RNG, check_count
from bingo.estimates import UNKNOWN, Estimate, mean_of
from bingo.runner import in_steps, run
from bingo.shuffles.algorithms import LABELS, MAX_PASSES, REFERENCE, check_shuffle, is_uniform
from bingo.shuffles.forms import compiled, new_decks
from bingo.shuffles.theory import MAX_LISTED, order_numbers

DEFAULT_TRIALS = 10_000
MAX_TESTED = 100  # the largest deck that is tested for bias
FALSE_ALARMS = 0.01
_CHUNK_WORK = 300_000


class Test(NamedTuple):
    """One test's result."""

    name: str
    p_value: float
    bias: float  # how far a typical chance is from fair, as a share of it, with noise taken out


@dataclass(frozen=True, eq=False)
class Trials:
    """What came of shuffling ordered decks. The tables are empty where the deck is too large."""

    name: str
    size: int
    trials: int
    picks: Estimate  # in a pass; unknown for NumPy
    positions: Ints  # [card, place]
    follows: Ints  # [card, the card straight after it]
    orders: Ints  # for each of `all_orders`

    @cached_property
    def tests(self) -> list[Test]:
        """The tests that suit this deck and this many trials."""
        if self.size > MAX_TESTED:
            return []
        tests = [self._position_test(), self._follow_test()]
        if 0 < 5 * len(self.orders) <= self.trials:
            fair = self.trials / len(self.orders)
            statistic = ((self.orders - fair) ** 2).sum() / fair
            tests.append(_test("order", statistic, len(self.orders) - 1, self.trials))
        return tests

    @property
    def biased(self) -> bool | None:
        """The verdict at 99%, with the 1% shared between the tests. None if there are none."""
        tests = self.tests
        return any(test.p_value < FALSE_ALARMS / len(tests) for test in tests) if tests else None

    @property
    def bias(self) -> float:
        """The size of the bias, by the test with the strongest evidence."""
        return min(self.tests, key=lambda test: (test.p_value, -test.bias)).bias

    @property
    def verdict(self) -> str:
        """The verdict in words."""
        if self.biased is None:
            return f"not tested above {MAX_TESTED} cards"
        if self.biased and is_uniform(self.name):
            return "biased by the test, but a false alarm: it is uniform by proof"
        if self.biased:
            return f"biased: odds off by {rough_percent(self.bias)}"
        return f"no bias found in {self.trials:,} shuffles"

    def summary(self) -> dict[str, object]:
        """The figures under their JSON keys."""
        return {
            "trials": self.trials,
            "mean_picks": self.picks.value,
            "biased": self.biased,
            "p_values": {test.name: test.p_value for test in self.tests},
        }

    def times_fair(self, table: str) -> Floats:
        """`positions` or `follows` over a fair shuffle's counts. No card follows itself."""
        ratios = getattr(self, table) * self.size / self.trials
        if table == "follows":
            np.fill_diagonal(ratios, np.nan)
        return np.asarray(ratios)

    def _position_test(self) -> Test:
        # Rows and columns each have a fixed sum, which takes away freedom and widens the rest.
        size, fair = self.size, self.trials / self.size
        statistic = ((self.positions - fair) ** 2).sum() / fair * (size - 1) / size
        return _test("position", statistic, (size - 1) ** 2, self.trials * (size - 1))

    def _follow_test(self) -> Test:
        # Less its row and column sums, the table splits into a symmetric and a skew part. Under a
        # uniform shuffle each has one variance, so scaling by those gives a true chi-square.
        size, others = self.size, 1 - np.eye(self.size)
        excess = (self.follows - self.trials / size) * others
        even, skew = (excess + excess.T) / 2, (excess - excess.T) / 2
        even -= np.add.outer(even.sum(1), even.sum(1)) * others / (size - 2)
        skew -= np.subtract.outer(skew.sum(1), skew.sum(1)) / size
        squares = (even**2).sum() + (skew**2).sum() * (size - 1) / (size + 1)
        statistic = squares * size / self.trials
        return _test("follower", statistic, size**2 - 3 * size + 1, self.trials * (size - 1))


def run_trials(
    name: str, size: int = 52, trials: int = DEFAULT_TRIALS, passes: int = 1, rng: int = DEFAULT_RNG
) -> Trials:
    """Shuffle so many ordered decks, and count where the cards land."""
    check_shuffle(name, size, passes)
    check_count("trials", trials, 1, MAX_GAMES)
    check_count("rng", rng, 0, MAX_RNG)
    shuffle, at_once = compiled(name), max(int(_CHUNK_WORK / trial_work(size, passes)), 1)
    side = size if size <= MAX_TESTED else 0
    listed = math.factorial(size) if size <= MAX_LISTED else 0

    def count(start: int) -> Floats:
        decks = new_decks(min(at_once, trials - start), size)
        first = stream("shuffle", rng, start)  # all algorithms get the same random numbers
        used = words_used(np.concatenate([first, shuffle(decks, passes, first.copy())])).astype(
            float
        )
        parts = [np.array([used.sum(), (used**2).sum()])]
        if side:
            pairs = decks * size + np.arange(size), decks[:, :-1] * size + decks[:, 1:]
            parts += [np.bincount(pair.ravel(), minlength=size**2) for pair in pairs]
        if listed:
            parts.append(np.bincount(order_numbers(decks), minlength=listed))
        return np.concatenate(parts)

    total = np.asarray(sum(run(count, range(0, trials, at_once))))
    picks = UNKNOWN if name == REFERENCE else mean_of(total[0], total[1], trials).times(1 / passes)
    tables, orders = np.split(total[2:].astype(np.int64), [2 * side**2])
    positions, follows = tables.reshape(2, side, side)
    return Trials(name, size, trials, picks, positions, follows, orders)


def run_all(size: int, trials: int, passes: int, rng: int) -> dict[str, Trials]:
    """The same trials for every shuffle."""
    results = in_steps(lambda name: run_trials(name, size, trials, passes, rng), list(LABELS))
    return {result.name: result for result in results}


def bias_by_passes(name: str, size: int, trials: int, rng: int) -> list[tuple[float, bool | None]]:
    """The size of the bias, and the verdict, after 1, 2, 3... passes."""
    results = in_steps(lambda n: run_trials(name, size, trials, n, rng), range(1, MAX_PASSES + 1))
    return [(result.bias, result.biased) for result in results]


def usual_trials(size: int, passes: int) -> int:
    """The default number of trials. A deck too large to test needs only enough to count picks."""
    return DEFAULT_TRIALS if size <= MAX_TESTED else max(int(2e6 / trial_work(size, passes)), 5)


def trial_work(size: int, passes: int) -> float:
    """Roughly the cards handled in a trial. The slowest shuffles grow faster than the deck."""
    return passes * size * max(1, math.sqrt(size / 52))


def _test(name: str, statistic: float, freedom: int, observations: int) -> Test:
    bias = math.sqrt(max(statistic - freedom, 0) / observations)
    return Test(name, float(special.chdtrc(freedom, statistic)), bias)
