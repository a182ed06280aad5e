import numpy as np

from bingo._support.arrays import Bytes, Ints
from bingo.compiled.jit import inlined, kernel
from bingo.compiled.lanes import Lanes, load, plus_product, store
from bingo.itadaki.exact.graph import DRAWN, EDGES, UNDRAWN, WINNING


@kernel
def flow(
    edges: np.ndarray, stops: np.ndarray, first_stops: Ints, clusters: Bytes, weights: Bytes
) -> int:
    slots = len(first_stops) - 2
    steps = 0
    for slot in range(slots):
        for stop in range(first_stops[slot], first_stops[slot + 1]):
            weight, node = load(weights, stop), stops[stop]
            cluster = 2 * slots * slot
            while node:
                if edges[node, UNDRAWN]:
                    _add(weights, edges[node, UNDRAWN], weight, load(clusters, cluster))
                for mark in range(WINNING, EDGES):
                    if edges[node, mark]:
                        _add(weights, edges[node, mark], weight, load(clusters, cluster + 1))
                node, cluster = edges[node, DRAWN], cluster + 2
                steps += 1
    return steps


@inlined
def _add(rows: Bytes, row: int, weight: Lanes, factor: Lanes) -> None:
    store(rows, row, plus_product(load(rows, row), weight, factor))
