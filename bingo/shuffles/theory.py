"""What can be calculated exactly about a shuffle."""

import math
from fractions import Fraction
from functools import cache
from itertools import permutations

import numpy as np

from bingo._support.arrays import Floats, Ints, frozen
from bingo.shuffles.algorithms import is_uniform
from bingo.shuffles.forms import every_outcome

MAX_LISTED = 6  # the largest deck whose orders are listed


@cache
def all_orders(size: int) -> Ints:
    """Every order of a small deck, in dictionary order."""
    return frozen(np.array(list(permutations(range(size)))))


def order_numbers(decks: np.ndarray) -> Ints:
    """Each deck's place in `all_orders`."""
    size = decks.shape[-1]
    digits = size ** np.arange(size)[::-1]
    return np.asarray(np.searchsorted(all_orders(size) @ digits, decks @ digits))


@cache
def order_chances(name: str, size: int, passes: int) -> Floats:
    """The exact chance of each of `all_orders`."""
    orders = all_orders(size)
    if is_uniform(name):
        return np.full(len(orders), 1 / len(orders))
    if passes == 1:
        found = every_outcome(name, size)
        return np.array([found.get(tuple(order), 0.0) for order in orders.tolist()])
    both = np.outer(order_chances(name, size, passes - 1), order_chances(name, size, 1))
    return np.bincount(order_numbers(orders[:, orders]).ravel(), both.ravel()).astype(float)


@cache
def riffle_distance(size: int, passes: int) -> float:
    """The total variation distance from uniform, by Bayer and Diaconis's formula (1992)."""
    orders = [1]  # Eulerian numbers: how many orders have 1, 2, 3... rising sequences
    for cards in range(2, size + 1):
        pairs = enumerate(zip([0, *orders], [*orders, 0], strict=True), 1)
        orders = [(cards - rises + 1) * fewer + rises * same for rises, (fewer, same) in pairs]
    fair, cuts = Fraction(1, math.factorial(size)), 2**passes
    gaps = (
        count * abs(Fraction(math.comb(cuts + size - rises, size), cuts**size) - fair)
        for rises, count in enumerate(orders, 1)
    )
    return float(sum(gaps) / 2)
