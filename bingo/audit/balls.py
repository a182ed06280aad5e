"""Each ball against its due, and how large a fault in one ball a log could miss."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special

from bingo._support.arrays import Floats, Ints
from bingo.audit.chances import most_extreme, surprise, tails
from bingo.audit.counts import Counts, Tally, due_after

CATCH_RATE = 0.8  # a fault counts as within reach if this share of such logs would show it
_WEIGHTS = 1 + np.geomspace(1e-5, 100, 400)


@dataclass(frozen=True, eq=False)
class BallCounts:
    """`rates` is the range of a ball's fair chance a draw, for a sorted log, and else None."""

    tally: Tally
    lengths: Ints  # how many draws had 0, 1, 2... calls
    rates: tuple[float, float] | None = None

    @classmethod
    def of(cls, counts: Counts) -> "BallCounts":
        """From the counts of any kind of log."""
        lengths = counts["lengths"]
        balls, draws = len(lengths) - 1, lengths.sum()
        if "ball" in counts:
            return cls(counts["ball"], lengths)
        if "positions" in counts:
            # The last ball of a shuffle has no choice, so that call is left out.
            stays = np.minimum(np.arange(1, balls + 1), balls - 1)
            gains = np.array([np.arange(balls) < balls - 1, due_after(balls)[stays], stays])
            return cls(gains @ counts["positions"].T, lengths)
        rate = float(lengths @ np.arange(balls + 1) / draws / balls)
        tally = np.array(np.broadcast_arrays(counts["seen"], rate * draws, draws), float)
        return cls(tally, lengths, (rate, rate) if is_fixed(lengths) else _rate_limits(lengths))

    @property
    def whole(self) -> bool:
        """Whether every draw holds every ball."""
        return bool(self.lengths[-1] == self.lengths.sum())

    @property
    def exact_due(self) -> bool:
        """False if the due is only known to lie in a range."""
        return self.rates is None or self.rates[0] == self.rates[1]

    @cached_property
    def oddest(self) -> tuple[int, float]:
        """The ball furthest from its due, and the chance that some ball is so far out."""
        return most_extreme(self._lenient(self.tally))

    def scatter_chance(self) -> float:
        """The chance of so much scatter over all the balls, from each one's mid-p normal score."""
        few, many = tails(self.tally)
        smaller, larger = np.minimum(few, many), np.maximum(few, many)
        scores = special.ndtri(np.clip((smaller + 1 - larger) / 2, smaller / 2, 0.5))
        balls = len(scores)
        return float(special.chdtrc(balls - 1, (scores**2).sum() * (balls - 1) / balls))

    def band(self, level: float) -> tuple[Floats, Floats]:
        """The counts that each ball can reach before `oddest` has a chance under `level`."""
        _, due, tries = self.tally
        low, high = self.rates or (due / tries, due / tries)
        tail = level / 2 / len(due)
        least = np.where((1 - low) ** tries < tail, special.bdtrik(tail, tries, low), 0)
        most = np.where(high**tries < tail, special.bdtrik(1 - tail, tries, high) + 1, tries)
        return least, np.minimum(most, tries)

    def reach(self, level: float) -> tuple[float | None, bool]:
        """The least weight of one heavy ball that would be caught, and whether a lost ball is."""
        balls = len(self.lengths) - 1
        running = (self.lengths.sum() - np.cumsum(self.lengths))[: balls - 1]
        left, weights = np.arange(balls, 1, -1), np.append(0, _WEIGHTS)[:, None]
        comes = weights / (weights + left - 1)
        waiting = running * np.cumprod(np.insert(1 - comes[:, :-1], 0, 1, axis=1), axis=1)
        tally = np.array([waiting * comes, waiting / left, waiting]).sum(axis=2)
        if self.rates:
            tally[1:] = self.tally[1:, :1]
        tally = self._lenient(tally)
        tail = level / 2 / balls
        lost = bool(tails(tally[:, 0])[0] < tail)
        tally[0] = np.maximum(tally[0] - 0.5, tally[1])  # counts are whole, which costs half a hit
        caught = surprise(tally)[1:] > special.ndtri(CATCH_RATE) - special.ndtri(tail)
        return (float(_WEIGHTS[caught.argmax()]) if caught.any() else None), lost

    def _lenient(self, tally: Tally) -> Tally:
        """Where the due is a range, each count is held to the nearest point of it."""
        if self.rates is None:
            return tally.copy()
        seen, _, tries = tally
        return np.array([seen, np.clip(seen, self.rates[0] * tries, self.rates[1] * tries), tries])


def is_fixed(lengths: Ints) -> bool:
    """Whether draws have a set length, but for a few slips. Wins never fall so evenly."""
    return bool(lengths.max() >= 0.95 * lengths.sum())


def _rate_limits(lengths: Ints) -> tuple[float, float]:
    """The least and the most often that any rule for stopping can have a fair ball called.

    One stops the games that lack the ball first, and the other those that have it.
    """
    balls, shares = len(lengths) - 1, lengths / lengths.sum()
    lacking, called, running = np.ones(2), np.zeros(2), 1.0
    for call in range(balls):
        running -= shares[call]
        lacking = np.clip(lacking - [shares[call], 0], 0, max(running, 0))
        called += lacking / (balls - call)
        lacking -= lacking / (balls - call)
    return float(called[0]), float(called[1])
