"""How far a mean of a few games can be trusted."""

import math

import numpy as np

from bingo._support.arrays import Bytes, Floats, Ints
from bingo.errors import DEFAULT_RNG, MAX_GAMES, InputError, check_count
from bingo.estimates import Z95
from bingo.rooms import Room
from bingo.simulation.monte_carlo import Simulation, simulate

_BINS = 36
_PILOT_GAMES = 100  # fewer would judge the spread too poorly to stop on


def experiment_means(lengths: Bytes, sample: int) -> Floats:
    """The mean length of each run of `sample` games."""
    check_count("sample", sample, 1, len(lengths))
    experiments = len(lengths) // sample
    return np.asarray(lengths[: experiments * sample].reshape(experiments, sample).mean(axis=1))


def mean_histogram(lengths: Bytes, sample: int) -> dict[str, Floats | Ints]:
    """A histogram of `experiment_means`, whose bins hold equally many of the possible means."""
    totals = np.rint(experiment_means(lengths, sample) * sample).astype(int)
    width = max(math.ceil(np.ptp(totals) / _BINS), 1)
    counts = np.bincount((totals - totals.min()) // width)
    middles = totals.min() + width * np.arange(len(counts)) + (width - 1) / 2
    return {"mean_calls": middles / sample, "experiments": counts}


def margin_of_error(sd: float, games: int) -> float:
    """How far the mean of so many games strays, at most, 19 times in 20."""
    return Z95 * sd / math.sqrt(games)


def running_mean(lengths: Bytes, mean: float, sd: float) -> dict[str, Floats]:
    """The mean so far at log-spaced points, and the band that should hold it 95% of the time."""
    games = np.unique(np.geomspace(1, len(lengths), 300).round().astype(int))
    reach = np.array([margin_of_error(sd, count) for count in games])
    so_far = np.cumsum(lengths, dtype=np.int64)[games - 1] / games
    return {"games": games, "running_mean": so_far, "low": mean - reach, "high": mean + reach}


def simulate_until(
    room: Room, within: float, most_games: int = MAX_GAMES, rng: int = DEFAULT_RNG
) -> Simulation:
    """Play until the mean's 95% interval is within so many calls, or `most_games` are played.

    It stops on the standard error. The last change in the mean is no guide: that is often tiny
    by chance, long before the mean is known.
    """
    if not within >= 1e-6:
        raise InputError(f"within must be at least 0.000001 calls, not {within}.")
    games = min(_PILOT_GAMES, most_games)
    while True:
        result = simulate(room, games, rng)
        margin = result.calls.mean.margin
        if margin <= within or games == most_games:
            return result
        games = min(math.ceil(1.03 * games * (margin / within) ** 2), most_games)
