"""One card: how many sets of marked cells win, and so the chance of having won."""

import math
from functools import lru_cache

import numpy as np

from bingo._support.arrays import Floats, frozen
from bingo.games import Game
from bingo.patterns import Pattern


@lru_cache(maxsize=128)
def count_marks(game: Game, pattern: Pattern) -> Floats:
    """The number of losing and of winning mark sets, as [won, marks in each column...].

    There is a bit for every mark set, at most 2**25, so the work is the same for any pattern. A
    word holds the sets that differ in the first column, and its index spells the other columns.
    """
    rows, columns = game.rows, game.per_row
    subsets = np.arange(2**rows)

    def word_of(chosen: np.ndarray) -> np.uint32:
        return np.uint32((1 << subsets[chosen]).sum())

    wins = np.zeros(2 ** (rows * (columns - 1)), np.uint32)
    for shape in pattern.shapes():
        index, first = divmod(sum(1 << rows * (c % columns) + c // columns for c in shape), 2**rows)
        wins[index] |= word_of(subsets & first == first)
    for bit in range(rows * (columns - 1)):  # a winning set still wins with one more mark
        pairs = wins.reshape(-1, 2, 2**bit)
        pairs[:, 1] |= pairs[:, 0]

    by_size = np.bitwise_count(subsets)[:, None] == np.arange(rows + 1)
    counts = np.stack([np.bitwise_count(wins & word_of(size)) for size in by_size.T], axis=1)
    # Each pass sums one column's subsets by their size. The sums stay under 2**24, so are exact.
    totals = counts.astype(np.float32)
    for _ in range(columns - 1):
        totals = totals.reshape(2**rows, -1).T @ by_size.astype(np.float32)
    won = totals.reshape((rows + 1,) * columns).astype(float)
    won = np.moveaxis(won, 0, -1).T  # the passes took the columns last to first
    every = np.ones(())
    for _ in range(columns):
        every = np.multiply.outer(every, by_size.sum(axis=0))
    return frozen(np.stack([every - won, won]))


def marked_chances(numbers: int, cells: int) -> Floats:
    """[called, marks]: the chance that some given cells, and no others, are marked."""
    ways = [
        [math.perm(called, m) * math.perm(numbers - called, cells - m) for m in range(cells + 1)]
        for called in range(numbers + 1)
    ]
    return np.asarray(np.array(ways, float) / float(math.perm(numbers, cells)))


def one_card(game: Game, pattern: Pattern) -> tuple[Floats, Floats]:
    """The chances that one card has not won, and has, by each call. True of any valid card."""
    counts = count_marks(game, pattern)
    marks = np.indices(counts.shape[1:]).sum(axis=0).ravel()
    chances = marked_chances(game.balls, game.cells)
    waiting, won = (chances @ np.bincount(marks, side.ravel()) for side in counts)
    return waiting, won
