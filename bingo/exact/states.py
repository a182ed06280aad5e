"""Many cards. They share the draw, so they are not independent; but they are once it is fixed
how many balls of each pool have been called. Those counts are a state.

States are worked out a slice at a time, one for each count of the first column, to save memory.
"""

import math
from collections.abc import Iterator
from functools import reduce
from threading import Lock
from time import monotonic
from typing import Any, NamedTuple

import numpy as np

from bingo._support.arrays import Floats, Ints
from bingo.exact.marks import binomials, count_marks, marked_chances
from bingo.games import Game
from bingo.patterns import Pattern, named_patterns
from bingo.runner import report_progress

_MOST_STATES, _MOST_IN_SLICE = 10**7, 400_000
_MOST_KEPT = 16**5  # 75-ball's states: any more are worked out anew each time
_CACHE_BYTES = 50 * 2**20  # the planner needs the named patterns of 75- and 80-ball
_LARGE_BYTES, _CLOSED_SECONDS = 4 * 2**20, 60
_BLOCK = 2**16
_CERTAIN = 800.0  # exp(-800) is 0, as a float


class States(NamedTuple):
    """Some states. Those with equal keys can be merged."""

    keys: Ints  # the bits of -`log_waiting`, but with `calls` in the last byte
    chance: Floats  # of the state, given its number of calls
    wins_next: Floats  # the state's chance times the chance that one card wins on the next ball
    won_last: Floats  # the same, for the ball that led here

    @property
    def calls(self) -> Ints:
        """How many balls have been called."""
        return self.keys & 255

    @property
    def log_waiting(self) -> Floats:
        """The log of the chance that one card has not won."""
        return -(self.keys & ~255).view(np.float64)

    @property
    def nbytes(self) -> int:
        """The memory that they take."""
        return sum(values.nbytes for values in self)


_kept: dict[tuple[Game, Pattern], States] = {}  # the last used comes last
_closed_until = -math.inf
_preparing, _streaming = Lock(), Lock()  # visitors take turns, so that their memory does not add up


def count_states(game: Game) -> int:
    """How many states a game has."""
    return math.prod(size + 1 for size in game.pools)


def states_fit(game: Game) -> bool:
    """Whether the states can be added up in modest memory, and in about a second."""
    return count_states(game) <= min(_MOST_IN_SLICE * (game.pools[0] + 1), _MOST_STATES)


def states_are_kept(game: Game) -> bool:
    """Whether the states are few enough to cache, which makes every answer but the first quick."""
    return count_states(game) <= _MOST_KEPT


def state_blocks(game: Game, pattern: Pattern) -> Iterator[States]:
    """All of a pattern's states, a few at a time."""
    may_keep = count_states(game) <= _BLOCK or monotonic() > _closed_until
    if states_are_kept(game) and (may_keep or (game, pattern) in _kept):
        states = _cached(game, pattern)
        for start in range(0, len(states.keys), _BLOCK):
            yield States(*(values[start : start + _BLOCK] for values in states))  # type: ignore[arg-type]
        return
    while not _streaming.acquire(timeout=0.2):
        report_progress(0)
    try:
        for done, part in enumerate(_slices(game, pattern)):
            report_progress(done / (game.pools[0] + 1))
            yield part
    finally:
        _streaming.release()


def drop_large_states() -> None:
    """Free about half of the cache, and add only small games to it for a while."""
    global _closed_until
    _closed_until = monotonic() + _CLOSED_SECONDS
    if _preparing.acquire(blocking=False):  # no page should wait for this
        for key in [key for key, states in _kept.items() if states.nbytes > _LARGE_BYTES]:
            del _kept[key]
        _preparing.release()


def log_waiting(waiting: Floats, won: Floats) -> Floats:
    """The log of `waiting`, from whichever of the two chances has its digits."""
    with np.errstate(divide="ignore"):
        return np.where(won < 0.5, np.log1p(-np.minimum(won, 0.5)), np.log(waiting))


def _cached(game: Game, pattern: Pattern) -> States:
    with _preparing:
        states = _kept.pop((game, pattern), None) or _joined(map(_merged, _slices(game, pattern)))
        _kept[game, pattern] = states
        while sum(each.nbytes for each in _kept.values()) > _CACHE_BYTES:
            del _kept[_next_to_drop()]
        return states


def _next_to_drop() -> tuple[Game, Pattern]:
    """The oldest, but named patterns last: the planner would lose each just before its turn."""
    return min(list(_kept)[:-1], key=lambda key: key[1].name in named_patterns(key[0]))


def _joined(slices: Iterator[States]) -> States:
    """Merged slices as one, still in the order of their keys."""
    whole: list[Any] = list(next(slices))
    for part in slices:
        places = np.searchsorted(whole[0], part.keys)
        known = whole[0].take(places, mode="clip") == part.keys
        for at, values in enumerate(part):  # one array at a time, so that only one is held twice
            if at:
                whole[at][places[known]] += values[known]
            whole[at] = np.insert(whole[at], places[~known], values[~known])
    return States(*whole)


def _slices(game: Game, pattern: Pattern) -> Iterator[States]:
    counts, pools = np.stack(count_marks(game, pattern, len(game.pools) > 1)), game.pools
    if count_states(game) <= _BLOCK:  # one slice will do: put an empty column in front
        counts, pools = counts[:, None], (0, *pools)
    first, *others = pools
    tables = list(map(marked_chances, pools, [length - 1 for length in counts.shape[1:]]))
    other_calls = reduce(np.add.outer, [np.arange(size + 1, dtype=np.uint8) for size in others])
    other_ways = reduce(np.multiply.outer, map(binomials, others))

    def one_card(called: int) -> Floats:
        """[waiting or won, called in each other column...]"""
        chances = np.tensordot(counts, tables[0][called], (1, 0))
        for table in tables[1:]:
            chances = np.tensordot(chances, table, (1, 1))
        return chances

    card, arriving = one_card(0), np.zeros(other_ways.shape)
    for called in range(first + 1):
        calls = other_calls + np.uint8(called)
        chance = other_ways * (math.comb(first, called) / binomials(game.balls))[calls]
        per_ball_left = chance / np.maximum(game.balls - calls, 1)
        following = one_card(min(called + 1, first))
        won_last = arriving
        arriving = _gain(card, following) * per_ball_left * (first - called)
        wins_next = arriving.copy()
        for axis, size in enumerate(others):
            before, after = ((slice(None),) * axis + (part,) for part in (np.s_[:-1], np.s_[1:]))
            balls_left = np.arange(size, 0, -1).reshape(-1, *[1] * (len(others) - 1 - axis))
            flow = _gain(card[:, *before], card[:, *after]) * per_ball_left[before] * balls_left
            wins_next[before] += flow
            won_last[after] += flow
        # Rounding has spoiled a log's last digits, so they can give way to the calls.
        logs = np.minimum(np.abs(log_waiting(*card)), _CERTAIN)
        keys = ((logs.view(np.int64) + 128) & ~255 | calls).ravel()
        yield States(keys, chance.ravel(), wins_next.ravel(), won_last.ravel())
        card = following


def _gain(before: Floats, after: Floats) -> Floats:
    """How much likelier a card is to have won. Of its two chances, the one nearer 0 is used."""
    gain: Floats = np.where(after[1] < 0.5, after[1] - before[1], before[0] - after[0])
    return np.maximum(gain, 0)


def _merged(states: States) -> States:
    keys, *weights = states
    order = np.argsort(keys)
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    return States(keys[order[starts]], *(np.add.reduceat(each[order], starts) for each in weights))
