"""The two helpers that the algorithms call, each for plain Python and for compiled code."""

from random import Random
from typing import Any

import numpy as np
from numba.extending import overload

from bingo.compiled.rng import below

EMPTY = -1
Deck = list[int]  # an array, when compiled


def pick(rng: Random, limit: int) -> int:
    """A random number from 0 to `limit - 1`."""
    return rng.randrange(limit)


def empty_slots(count: int) -> Deck:
    """Room for so many cards."""
    return [EMPTY] * count


def _compiled_pick(rng: Any, limit: Any) -> Any:
    return below(rng, limit)


def _compiled_slots(count: Any) -> Any:
    return np.full(count, EMPTY, np.int32)


overload(pick, strict=False, jit_options={"forceinline": True, "_nrt": False})(
    lambda rng, limit: _compiled_pick
)
overload(empty_slots, strict=False)(lambda count: _compiled_slots)
