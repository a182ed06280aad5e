"""The one scorer: from cards, shapes and call times to each card's winning call.

`times[ball]` holds the call on which that ball comes, in a lane for each game; ball 0, the free
cell, comes at call 0. A shape is done at the latest of its cells' times, and a card wins at the
earliest of its shapes'.
"""

from collections.abc import Iterable, Sequence, Sized
from typing import NamedTuple

import numpy as np

from bingo._support.arrays import Bytes, Ints, Words
from bingo.compiled.jit import inlined, kernel
from bingo.compiled.lanes import WIDTH, Lanes, filled, load, maximum, minimum, store
from bingo.patterns import Pattern

NEVER = 255
MAX_NEED = 25
_GROUP = 5
_ONE = np.uint64(1)


class Shapes(NamedTuple):
    """Patterns as flat arrays. Each `first_…` array ends with one entry past the last."""

    first_part: Words  # of each pattern
    need: Ints  # of each part
    first_shape: Words  # of each part
    first_group: Words  # of each shape
    groups: Bytes  # cells in fives, a loop that the compiler can unroll; repeats fill the last


def flatten(patterns: Sequence[Pattern]) -> Shapes:
    """Patterns in the form that kernels take."""
    parts = [part for pattern in patterns for part in pattern.parts]
    shapes = [sorted(shape) for part in parts for shape in part.shapes]
    groups = [np.resize(shape, (-(-len(shape) // _GROUP), _GROUP)) for shape in shapes]
    return Shapes(
        _starts(pattern.parts for pattern in patterns),
        np.array([part.need for part in parts]),
        _starts(part.shapes for part in parts),
        _starts(groups),
        np.concatenate(groups).astype(np.uint8),
    )


def _starts(items: Iterable[Sized]) -> Words:
    # Unsigned, so that Numba need not check each index for counting from the end.
    return np.cumsum([0, *map(len, items)], dtype=np.uint64)


@inlined
def _shape_time(times: Bytes, card: Bytes, shapes: Shapes, shape: int) -> Lanes:
    latest = filled(0)
    for group in range(shapes.first_group[shape], shapes.first_group[shape + _ONE]):
        for place in range(_GROUP):
            latest = maximum(latest, load(times, card[shapes.groups[group, place]]))
    return latest


@inlined
def part_time(times: Bytes, card: Bytes, shapes: Shapes, part: int, ranked: Bytes) -> Lanes:
    """The call on which a card completes one part of a pattern. `ranked` is room to work in."""
    last = shapes.need[part] - 1
    for rank in range(last):
        store(ranked, rank, filled(NEVER))
    done = filled(NEVER)
    for shape in range(shapes.first_shape[part], shapes.first_shape[np.uint64(part + 1)]):
        time = _shape_time(times, card, shapes, shape)
        for rank in range(last):  # an insertion sort that keeps the earliest few
            held = load(ranked, rank)
            store(ranked, rank, minimum(held, time))
            time = maximum(held, time)
        done = minimum(done, time)
    return done


@kernel
def _score_one_game(call_of: Bytes, cards: Bytes, shapes: Shapes) -> Bytes:
    times = np.repeat(call_of, WIDTH).reshape(-1, WIDTH)
    ranked = np.empty((MAX_NEED, WIDTH), np.uint8)
    calls = np.full(len(cards), NEVER, np.uint8)
    for card in range(len(cards)):
        for part in range(len(shapes.need)):
            store(ranked, 0, part_time(times, cards[card], shapes, part, ranked))
            calls[card] = min(calls[card], ranked[0, 0])
    return calls


def winning_calls(cards: Bytes, pattern: Pattern, called: Sequence[int]) -> list[int | None]:
    """The call on which each card, as [card, cell], first shows the pattern, or else None."""
    call_of = np.full(256, NEVER, np.uint8)
    call_of[[0, *called]] = range(len(called) + 1)
    calls = _score_one_game(call_of, np.array(cards, np.uint8, order="C"), flatten([pattern]))
    return [None if call == NEVER else call for call in calls.tolist()]
