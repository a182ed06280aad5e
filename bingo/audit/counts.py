"""What is counted in a log. Counts add up, so a long log is counted a part at a time.

Games stop at a win, so balls on the cards are called more often than others even in an honest
hall. What holds under any rule for stopping is that each call is even over the balls still in the
machine. So a ball is due `1 / (balls left)` for every call that it was in the machine for.
"""

import math
from collections.abc import Iterable
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bingo._support.arrays import Floats, Ints, frozen
from bingo.audit.logs import Log
from bingo.runner import run

MAX_LISTED = 6  # the most balls for which whole orders are counted
MAX_PAIRED = 100  # the most balls for which followers are counted, when games stop early
_CHUNK_CELLS = 400_000

# A tally is three numbers, or three equal tables: hits seen, hits due, and tries.
Tally = Floats
Counts = dict[str, NDArray[Any]]


class _Calls(NamedTuple):
    """Some draws, with an entry for each call."""

    ball: Ints
    game: Ints
    place: Ints  # from 0
    length: Ints  # of its game
    when: NDArray[np.int16]  # [game, ball]: its place, or the number of balls if it never came


def count_log(log: Log) -> Counts:
    """The counts that suit this kind of log."""
    at_once = _CHUNK_CELLS // log.balls
    whole = bool((log.lengths == log.balls).all())

    def count(start: int) -> Counts:
        lengths = log.lengths[start : start + at_once]
        balls = log.calls[log.starts[start] : log.starts[start + len(lengths)]]
        if whole:
            return count_shuffles(balls.reshape(-1, log.balls))
        calls = _index(balls, lengths, log.balls)
        counts = _count_ordered(calls, lengths) if log.ordered else _count_sorted(calls, lengths)
        return counts | {"lengths": np.bincount(lengths, minlength=log.balls + 1)}

    return add_up(run(count, range(0, len(log.lengths), at_once)))


def add_up(parts: Iterable[Counts]) -> Counts:
    """The counts of several parts of a log together."""
    total: Counts = {}
    for part in parts:
        total = {name: total.get(name, 0) + counts for name, counts in part.items()}
    return total


def count_shuffles(decks: NDArray[Any]) -> Counts:
    """Count whole shuffles, given as [shuffle, place]."""
    games, size = decks.shape
    rows, places = decks.astype(np.intp) * size, np.arange(size)
    when = np.empty((games, size), np.int16)
    when.ravel()[decks + np.arange(games)[:, None] * size] = places
    cells = {"positions": rows + places, "follows": rows[:, :-1] + decks[:, 1:]}
    counts: Counts = {
        name: np.bincount(cell.ravel(), minlength=size**2).reshape(size, size)
        for name, cell in cells.items()
    }
    counts["lengths"] = np.bincount([size]) * games
    counts["rises"] = np.array(np.count_nonzero(when > np.roll(when, 1, axis=1)))
    counts["same_place"] = np.array([np.count_nonzero(decks[1:] == decks[:-1]), games - 1])
    if size <= MAX_LISTED:
        counts["orders"] = np.bincount(order_numbers(decks), minlength=math.factorial(size))
    return counts


@cache
def all_orders(size: int) -> Ints:
    """Every order of a small deck, in dictionary order."""
    return frozen(np.array(list(permutations(range(size)))))


def order_numbers(decks: NDArray[Any]) -> Ints:
    """Each deck's place in `all_orders`."""
    size = decks.shape[-1]
    digits = size ** np.arange(size)[::-1]
    return np.asarray(np.searchsorted(all_orders(size) @ digits, decks @ digits))


def due_after(balls: int) -> Floats:
    """What a ball is due once it has been in the machine for 0, 1, 2... calls."""
    return np.concatenate([[0], np.cumsum(1 / np.arange(balls, 0, -1))])


def _index(calls: NDArray[np.int16], lengths: Ints, balls: int) -> _Calls:
    ball, game = calls.astype(np.int64), np.repeat(np.arange(len(lengths)), lengths)
    place = np.arange(len(ball)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    when = np.full((len(lengths), balls), balls, np.int16)
    when[game, ball] = place
    return _Calls(ball, game, place, lengths[game], when)


def _count_ordered(calls: _Calls, lengths: Ints) -> Counts:
    ball, game, place, length, when = calls
    balls = when.shape[1]
    due = due_after(balls)

    def tally(came: NDArray[Any], since: Any, length: Ints) -> Tally:
        """For balls that are watched from call `since` until they come or their game ends."""
        until = np.minimum(came + 1, length)
        since = np.minimum(since, until)
        seen = np.count_nonzero((came >= since) & (came < length) & (until > since))
        return np.array([seen, (due[until] - due[since]).sum(), (until - since).sum()])

    each = [
        np.bincount(ball, minlength=balls),
        due[lengths].sum() - np.bincount(ball, due[length] - due[place + 1], balls),
        lengths.sum() - np.bincount(ball, length - place - 1, balls),
    ]
    before = slice(len(ball) - lengths[-1])  # the calls of every game that has a next one
    next_game, old_place = game[before] + 1, place[before]
    again, next_length = when[next_game, ball[before]], lengths[next_game]
    carried = tally(again, 0, next_length)
    carried[2] = lengths[1:].sum()  # a call is one try, however many balls are watched
    step = tally(when[game, (ball + 1) % balls], place + 1, length)
    step[2] = len(ball) - len(lengths)
    possible = (again >= old_place) & (old_place < next_length)
    same = [(again == old_place).sum(), (possible / (balls - old_place)).sum(), possible.sum()]
    counts = {"ball": np.array(each), "step": step, "carried": carried, "same": np.array(same)}
    if balls <= MAX_PAIRED:
        counts["pairs"] = _count_pairs(calls)
    return counts


def _count_pairs(calls: _Calls) -> Tally:
    """[ball, the ball called straight after it]."""
    balls = calls.when.shape[1]
    led = np.flatnonzero(calls.place + 1 < calls.length)
    led = led[np.argsort(calls.ball[led].astype(np.uint8), kind="stable")]
    leader, place = calls.ball[led], calls.place[led].astype(np.int16)
    pairs = np.zeros((3, balls, balls))
    pairs[0].flat = np.bincount(leader * balls + calls.ball[led + 1], minlength=balls**2)
    weights = np.array([1 / (balls - 1 - place), np.ones(len(led))], np.float32)
    game, edges = calls.game[led], np.searchsorted(leader, np.arange(balls + 1))
    for ball in range(balls):
        own = slice(edges[ball], edges[ball + 1])
        left = calls.when.take(game[own], axis=0) > place[own, None]
        pairs[1:, ball] = weights[:, own] @ left.astype(np.float32)
    return pairs


def _count_sorted(calls: _Calls, lengths: Ints) -> Counts:
    """The two sums here are hits seen, hits due and their variance, given the draws' lengths."""
    ball, game, _, _, when = calls
    n, k = when.shape[1], lengths.astype(float)
    before = slice(len(ball) - lengths[-1])
    pairs, gaps = k * (k - 1), (n - k) * (n - k - 1)
    neighbours = [
        np.count_nonzero(when[game, (ball + 1) % n] < n),
        pairs.sum() / (n - 1),
        (pairs * gaps).sum() / ((n - 1) ** 2 * (n - 2)),
    ]
    spread = k * (n - k)
    shared = [
        np.count_nonzero(when[game[before] + 1, ball[before]] < n),
        (k[1:] * k[:-1]).sum() / n,
        (spread[1:] * spread[:-1]).sum() / (n**2 * (n - 1)),
    ]
    seen = np.bincount(ball, minlength=n)
    return {"seen": seen, "neighbours": np.array(neighbours), "shared": np.array(shared)}
