"""One algorithm's source in its other forms: compiled, fresh, counted and enumerated."""

import math
from collections.abc import Callable
from functools import cmp_to_key
from random import Random
from types import FunctionType
from typing import Any, SupportsIndex

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from bingo._support.arrays import Words
from bingo._support.caching import locked_cache
from bingo.compiled.jit import kernel
from bingo.compiled.rng import Stream
from bingo.shuffles.algorithms import REFERENCE, SHUFFLES
from bingo.shuffles.picks import EMPTY, Deck

Decks = NDArray[np.int32]  # [deck, place]


def new_decks(count: int, size: int) -> Decks:
    """Decks in order."""
    return np.tile(np.arange(size, dtype=np.int32), (count, 1))


@locked_cache
def compiled(name: str) -> Callable[[Decks, int, Stream], Words]:
    """A function that shuffles some decks in place, and returns the stream's state after each."""
    if name == REFERENCE:
        return _numpy_shuffle
    shuffle = register_jitable(SHUFFLES[name].function)

    def shuffle_all(decks: Decks, passes: int, state: Stream) -> Words:
        states = np.empty(len(decks), np.uint64)
        for at, deck in enumerate(decks):
            for _ in range(passes):
                shuffle(deck, state)
            states[at] = state[0]
        return states

    shuffle_all.__qualname__ = f"{shuffle.__name__}_all"  # Numba names its cache files by this
    return kernel(shuffle_all)


def fresh(name: str, **stand_ins: object) -> Callable[[Deck, Any], None]:
    """A copy of the algorithm that Python has never run, with some of its helpers replaced."""
    function = SHUFFLES[name].function
    return FunctionType(function.__code__.replace(), function.__globals__ | stand_ins)


def count_steps(name: str, size: int, rng: Random) -> int:
    """The picks made, keys compared and cards moved in one pass."""
    steps = 0

    def count(more: int) -> None:
        nonlocal steps
        steps += more

    class Counted(list[int]):
        def __setitem__(self, place: Any, card: Any) -> None:
            count(card != EMPTY)
            super().__setitem__(place, card)

        def pop(self, place: SupportsIndex = -1) -> int:
            count(len(self) - 1 - int(place) % len(self))  # all later cards move up
            return super().pop(place)

        def insert(self, place: SupportsIndex, card: int) -> None:
            count(len(self) - int(place) + 1)  # all later cards move down
            super().insert(place, card)

    def pick(rng: Random, limit: int) -> int:
        count(1)
        return rng.randrange(limit)

    def fraction(rng: Random) -> float:
        count(1)
        return rng.random()

    def copy(cards: list[int]) -> Counted:
        count(len(cards))
        return Counted(cards)

    def sorted_places(keys: list[float]) -> list[int]:
        def compare(one: int, other: int) -> int:
            count(1)
            return 1 if keys[one] > keys[other] else -1

        return sorted(range(len(keys)), key=cmp_to_key(compare))

    counting = fresh(
        name,
        pick=pick,
        fraction=fraction,
        list=copy,
        sorted_places=sorted_places,
        empty_slots=lambda slots: Counted([EMPTY] * slots),
    )
    counting(Counted(range(size)), rng)
    return steps


def every_outcome(
    name: str, size: int, chance_of: Callable[[int, int], float] = lambda _, limit: 1 / limit
) -> dict[tuple[int, ...], float]:
    """The chance of each order after one pass, by trying every sequence of picks.

    That ends only for an algorithm that never picks again. `chance_of` gives the chance that a
    pick has some value, given its limit.
    """
    chances: dict[tuple[int, ...], float] = {}
    script: list[list[int]] = []  # each pick's value and limit
    asked = 0

    def pick(_: None, limit: int) -> int:
        nonlocal asked
        asked += 1
        if asked > len(script):
            script.append([0, limit])
        return script[asked - 1][0]

    shuffle = fresh(name, pick=pick)
    while True:
        deck, asked = list(range(size)), 0
        shuffle(deck, None)
        chance = math.prod(chance_of(*each) for each in script)
        chances[tuple(deck)] = chances.get(tuple(deck), 0) + chance
        while script and script[-1][0] + 1 == script[-1][1]:
            script.pop()
        if not script:
            return chances
        script[-1][0] += 1


def _numpy_shuffle(decks: Decks, passes: int, state: Stream) -> Words:
    rng = np.random.default_rng(state)
    for _ in range(passes):
        rng.permuted(decks, axis=1, out=decks)
    return np.repeat(state, len(decks))
