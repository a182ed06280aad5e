"""The summed weight of all paths through a job's graph, at several times at once.

The sweep cuts the ring, and one cluster lies across the cut. So there is a pass for each *lead*,
the number of drawn slots that the sweep starts with, and its last cluster is longer by that many.
"""

import numpy as np

from bingo._support.arrays import Bytes, Floats
from bingo.compiled.jit import inlined, kernel
from bingo.compiled.lanes import WIDTH, filled, load, plus_product, store
from bingo.itadaki.exact.graph import DRAWN, UNDRAWN, WINNING, Graph

_TIMES_A_ROW = WIDTH // 8
_BATCH = 128


def empty_weights(graph: Graph) -> Bytes:
    """Room for a row of lanes for each stop, lined up with the cache. Each use leaves it empty."""
    spare = np.zeros((len(graph.stops) + 2) * WIDTH, np.uint8)
    start = -spare.ctypes.data % (2 * WIDTH)
    return spare[start : start + len(graph.stops) * WIDTH].reshape(-1, WIDTH)


def weigh_ends(graph: Graph, nodes: int, ends: int, clusters: Floats, weights: Bytes) -> Floats:
    """[node of the last layer, time]: its weight, given `clusters[first slot, length, mark, time]`.

    The mark is that of the slot after the cluster.
    """
    slots, times = clusters.shape[1], clusters.shape[3]
    # Following the edges costs more than the arithmetic, so take all times at once if they fit.
    fits = graph.first_stops[slots + 1] * times <= len(weights) * _TIMES_A_ROW
    parts = []
    for some in np.split(clusters, 1 if fits else times // _TIMES_A_ROW, axis=3):
        parts.append(np.zeros((ends, some.shape[3])))
        factors, sums = (
            np.ascontiguousarray(each).view(np.uint8).reshape(-1, WIDTH)
            for each in (some, parts[-1])
        )
        _spread(graph, slots, nodes - ends, some.shape[3] // _TIMES_A_ROW, factors, weights, sums)
    return np.hstack(parts)


@kernel
def _spread(
    graph: Graph, slots: int, first_end: int, rows: int, factors: Bytes, weights: Bytes, ends: Bytes
) -> None:
    """Pass each stop's weight on, over a cluster of each length, to the stop after that cluster.

    Going a cluster at a time, no node has to know how long its cluster is so far. Stops go in
    batches, and moves are listed before they are made, so that many memory reads overlap.
    """
    edges, first_stops = graph.edges, graph.first_stops
    reached = np.zeros(first_stops[slots + 1], np.uint8)
    walkers = np.empty((_BATCH + 1, 2), np.uint32)  # a stop, and the node that its cluster is at
    moves = np.empty((_BATCH + 1, 2), np.uint32)  # a stop, and where its weight goes
    opening = 1
    for lead in range(slots):
        for closing in range(UNDRAWN, WINNING + graph.can_win[lead]):
            start = np.int64(edges[opening, closing])
            if not start:
                continue
            reached[start] = 1
            for row in range(rows):
                store(weights, start * rows + row, load(factors, row))  # an empty cluster weighs 1
            for slot in range(lead + 1, slots + 1):
                for first in range(first_stops[slot], first_stops[slot + 1], _BATCH):
                    last = min(first + _BATCH, first_stops[slot + 1])
                    count = 0
                    for stop in range(first, last):
                        walkers[count, 0], walkers[count, 1] = stop, graph.stops[stop]
                        count += reached[stop]
                    cluster = 3 * slots * slot
                    for at in range(slot, slots):
                        if not count:
                            break
                        for mark in range(UNDRAWN, WINNING + graph.can_win[at]):
                            found = _follow(edges, mark, walkers, count, moves)
                            _add(weights, weights, moves, found, factors, cluster + mark, rows)
                            for move in range(found):
                                reached[moves[move, 1]] = 1
                        count, cluster = _follow(edges, DRAWN, walkers, count, walkers), cluster + 3
                    for walker in range(count):
                        walkers[walker, 1] -= first_end
                    _add(ends, weights, walkers, count, factors, cluster + 3 * lead + closing, rows)
                    for stop in range(first, last):
                        if reached[stop]:
                            reached[stop] = 0
                            for row in range(rows):
                                store(weights, stop * rows + row, filled(0))
        opening = np.int64(edges[opening, DRAWN])
        if not opening:
            break


@inlined
def _follow(edges: np.ndarray, mark: int, walkers: np.ndarray, count: int, out: np.ndarray) -> int:
    """Follow one edge from each walker, and list those that lead somewhere, with no branch."""
    found = np.uint64(0)
    for walker in range(count):
        stop, target = walkers[walker, 0], edges[walkers[walker, 1], mark]
        out[found, 0], out[found, 1] = stop, target
        found += np.uint64(target != 0)
    return int(np.int64(found))


@inlined
def _add(
    sums: Bytes,
    weights: Bytes,
    moves: np.ndarray,
    count: int,
    factors: Bytes,
    cluster: int,
    rows: int,
) -> None:
    for move in range(count):
        stop, target = moves[move, 0] * rows, moves[move, 1] * rows
        for row in range(rows):
            weight, factor = load(weights, stop + row), load(factors, cluster * rows + row)
            store(sums, target + row, plus_product(load(sums, target + row), weight, factor))
