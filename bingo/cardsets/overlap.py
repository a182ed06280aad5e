"""What a set's cards have in common: whole winning lines, and favourite numbers."""

import numpy as np
import polars as pl
from scipy import special

from bingo._support.arrays import Bytes
from bingo.games import Game
from bingo.patterns import Pattern

_MOST_SHAPES = 3_000_000  # on all cards together
_FALSE_ALARMS = 0.01


def shared_shapes(cells: Bytes, pattern: Pattern) -> list[list[int]] | None:
    """Groups of cards that can win with the very same numbers; None if that is too much to list."""
    shapes = pattern.shapes()
    if len(shapes) * len(cells) > _MOST_SHAPES:
        return None
    # A random 64-bit tag for each number makes the sum of tags a fingerprint of a set of numbers.
    tags = np.random.default_rng(0).integers(2**64, size=256, dtype=np.uint64)[cells]
    prints = np.concatenate([tags[:, sorted(shape)].sum(axis=1) for shape in shapes])
    table = pl.DataFrame({"print": prints, "card": np.tile(np.arange(len(cells)), len(shapes))})
    groups = (
        table.filter(pl.col("print").is_duplicated()).group_by("print").agg(pl.col("card").sort())
    )
    return sorted(groups["card"].unique().to_list())


def number_use(cells: Bytes, game: Game) -> pl.DataFrame:
    """How many cards hold each number, beside an even share of its column.

    A number is unusual if chance would put any number that far out in under 1% of sets.
    """
    counts = np.bincount(cells.ravel(), minlength=game.balls + 1)
    expected = np.concatenate(
        [np.full(len(each), counts[each].mean()) for each in game.column_ranges]
    )
    counts, chance = counts[1:], expected / len(cells)
    tail = np.minimum(
        special.bdtr(counts, len(cells), chance), special.bdtrc(counts - 1, len(cells), chance)
    )
    unusual = 2 * tail * game.balls < _FALSE_ALARMS
    numbers = np.arange(1, game.balls + 1)
    return pl.DataFrame(
        {"number": numbers, "cards": counts, "expected": expected, "unusual": unusual}
    )
