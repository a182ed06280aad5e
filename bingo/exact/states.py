"""Many cards. They share the draw, so they are not independent; but they are once it is fixed
how many balls of each column have been called. Those counts are a state."""

import math
from dataclasses import dataclass
from functools import lru_cache, reduce
from threading import Lock

import numpy as np

from bingo._support.arrays import Bytes, Floats
from bingo.exact.marks import count_marks, marked_chances
from bingo.games import Game
from bingo.patterns import Pattern, named_patterns

_preparing = Lock()  # preparing takes some 100 MB for a moment, so visitors take turns


@dataclass(frozen=True, eq=False)
class States:
    """The states in which a card may still be waiting, with equal ones merged."""

    calls: Bytes
    chance: Floats  # of the state, given its number of calls
    log_waiting: Floats  # log of the chance that one card has not won
    wins_next: Floats  # the state's chance times the chance that one card wins on the next ball
    won_last: Floats  # the same, for the ball that led here
    certain: Floats  # by calls: the chance of the states left out, where every card has won


def prepare(game: Game, pattern: Pattern) -> States:
    """A pattern's states. Named patterns are symmetric and small, so more of them are kept."""
    build = _named if pattern.name in named_patterns(game) else _custom
    with _preparing:
        return build(game, pattern)


def log_waiting(waiting: Floats, won: Floats) -> Floats:
    """The log of `waiting`, from whichever of the two chances has its digits."""
    with np.errstate(divide="ignore"):
        return np.where(won < 0.5, np.log1p(-np.minimum(won, 0.5)), np.log(waiting))


def _build(game: Game, pattern: Pattern) -> States:
    return _merged(_all_states(game, pattern))


def _all_states(game: Game, pattern: Pattern) -> States:
    sizes = game.column_sizes
    waiting, won = count_marks(game, pattern)
    for size in sizes:
        table = marked_chances(size, game.rows)
        waiting, won = (np.tensordot(side, table, (0, 1)) for side in (waiting, won))

    calls = reduce(np.add.outer, [np.arange(size + 1, dtype=np.uint8) for size in sizes])
    chance = reduce(np.multiply.outer, [_binomials(size) for size in sizes])
    chance /= _binomials(game.balls)[calls]

    wins_next, won_last = np.zeros((2, *chance.shape))
    per_ball_left = chance / np.maximum(game.balls - calls, 1)
    for column, size in enumerate(sizes):
        before, after = ((slice(None),) * column + (part,) for part in (slice(-1), slice(1, None)))
        # `won` rises as `waiting` falls: subtract the pair that is nearer 0.
        gain = np.where(
            won[after] < 0.5, won[after] - won[before], waiting[before] - waiting[after]
        )
        balls_left = np.arange(size, 0, -1).reshape(-1, *[1] * (len(sizes) - 1 - column))
        flow = np.maximum(gain, 0) * per_ball_left[before] * balls_left
        wins_next[before] += flow
        won_last[after] += flow

    del per_ball_left, gain, flow  # each is 8 MB
    alive = waiting > 0
    logs = log_waiting(waiting[alive], won[alive])
    certain = np.bincount(calls[~alive], chance[~alive], game.balls + 1).astype(float)
    return States(calls[alive], chance[alive], logs, wins_next[alive], won_last[alive], certain)


def _merged(states: States) -> States:
    # The key is the log with the calls in place of its last digits, which rounding has spoiled.
    keys = (np.abs(states.log_waiting).view(np.int64) + 128) & ~255 | states.calls
    order = np.argsort(keys)
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    chance, wins_next, won_last = (
        np.add.reduceat(values[order], starts)
        for values in (states.chance, states.wins_next, states.won_last)
    )
    calls, logs = states.calls[order[starts]], states.log_waiting[order[starts]]
    return States(calls, chance, logs, wins_next, won_last, states.certain)


def _binomials(size: int) -> Floats:
    return np.array([math.comb(size, count) for count in range(size + 1)], float)


_named = lru_cache(maxsize=32)(_build)
_custom = lru_cache(maxsize=2)(_build)
