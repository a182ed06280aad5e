"""Running a deal's jobs, and adding up what they find."""

from concurrent.futures import CancelledError
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from bingo._support.arrays import Floats, Ints
from bingo.errors import InputError
from bingo.itadaki.clusters import Ring
from bingo.itadaki.exact.graph import (
    CENTRE_DRAWN,
    COLUMN_COMPLETE,
    LINES,
    TAG,
    WATCHED,
    Graph,
    build,
)
from bingo.itadaki.exact.jobs import Board, Job
from bingo.itadaki.exact.paths import TIMES_A_ROW, weigh_ends
from bingo.itadaki.exact.quadrature import Quadrature, quadrature
from bingo.itadaki.tally import GOLD_A_CALL
from bingo.runner import THREADS, run

NODES_A_GRAPH = 2**21  # a job that needs more is halved, so this bounds a thread's memory
MAX_NODES = 10**9  # and this bounds the time
MAX_THREADS = 2  # more would take more memory


class Sums(NamedTuple):
    """A deal's exact figures. The first index is the holder: each player, and then nobody."""

    calls: Floats  # [holder]
    wins: Floats  # [holder, player]
    gold: Floats  # [holder, player]
    lines: Floats  # [holder, player, line]


def add_up(board: Board, times: int) -> Sums:
    """Solve a board, with a quadrature of so many times: a multiple of eight."""
    players, lines = board.own_lines.shape
    shapes = ((), (players,), (players,), (players, lines))
    sums = Sums(*(np.zeros((players + 1, *shape)) for shape in shapes))
    jobs, worker = board.jobs(), _Worker(board, times)
    try:
        for (ends, weights), job in zip(run(worker.work, jobs), jobs, strict=True):
            _add(sums, board, job, ends, weights, worker.rules[job.line is None])
            worker.share_done += 1 / len(jobs)
    finally:
        worker.stopped = True
    return sums


class _Worker:
    """Does a board's jobs, on any thread, in the memory of one or two graphs."""

    def __init__(self, board: Board, times: int) -> None:
        self.board, self.share_done, self.stopped = board, 0.0, False
        # For the jobs of a line, whose sets hold most of it, and for the job of all sets.
        fewest = (board.line_cells.shape[1] - 2, 0)
        self.rules = [quadrature(board.ring, times, each) for each in fewest]
        self._clusters = [_clusters(board.ring, rule.x) for rule in self.rules]
        self._nodes: list[int] = []
        self._graphs: SimpleQueue[Graph] = SimpleQueue()
        for _ in range(min(THREADS, MAX_THREADS)):
            self._graphs.put(Graph.empty(NODES_A_GRAPH))

    def work(self, job: Job) -> tuple[Ints, Floats]:
        """The last layer of the job's graph, and its weights."""
        graph = self._graphs.get()
        try:
            if self.stopped:
                raise CancelledError
            nodes, ends = build(self.board.rules(job), graph)
            self._nodes.append(nodes or NODES_A_GRAPH)
            if nodes:
                ends = ends.copy()
                return ends, weigh_ends(graph, nodes, len(ends), self._clusters[job.line is None])
        finally:
            self._graphs.put(graph)
        # Going by the jobs so far, with some grace, refuses a deal early and not at the limit.
        if sum(self._nodes) > MAX_NODES * min(self.share_done + 0.1, 1):
            raise InputError(
                "These cards are too large a problem to solve exactly: they would take over "
                f"{MAX_NODES:,} states. Simulate them instead."
            )
        both_ends, both_weights = zip(*map(self.work, self.board.halves(job)), strict=True)
        return np.vstack(both_ends), np.vstack(both_weights)


def _clusters(ring: Ring, x: Floats) -> Floats:
    """The table that `weigh_ends` takes. Slot 0 comes again after the last."""
    plain = ring.weights[:, :, None] * x ** np.arange(len(ring))[:, None]
    table = np.stack([plain, plain, plain * ring.feeders[:, :, None]], axis=2)
    return np.array(np.split(np.concatenate([table, table[:1]]), len(x) // TIMES_A_ROW, axis=3))


def _add(sums: Sums, board: Board, job: Job, ends: Ints, weights: Floats, rule: Quadrature) -> None:
    """Add what a job found, for each holder."""
    possible = ends[:, LINES] & board.holders_lines[:, None] == 0  # [holder, end]
    if job.line is None:
        # A game makes one call from each set that it passes through.
        sums.calls[:] += possible @ (weights @ rule.passed)
        return
    tags, holds = ends[:, TAG], np.arange(len(possible))[:, None] == job.player
    centre_marked = holds | (tags & CENTRE_DRAWN != 0)
    possible &= centre_marked | ~board.central[job.line]
    # The watched lines that are left all go through the centre.
    more = (tags & COLUMN_COMPLETE != 0) + centre_marked * np.bitwise_count(tags & WATCHED).astype(
        int
    )
    chances, calls = (possible * (weights @ each) for each in (rule.ended, rule.calls))
    sums.lines[:, job.player, job.line] += chances.sum(axis=1)
    # A ball that completes m lines is in m jobs, which see 0, 1, ... m - 1 more lines. The first
    # counts the win, and their shares of the gold, 1, 1, 2 and 4, add up to 1, 2, 4 or 8.
    sums.wins[:, job.player] += (chances * (more == 0)).sum(axis=1)
    sums.gold[:, job.player] += GOLD_A_CALL * (calls * 2 ** np.maximum(more - 1, 0)).sum(axis=1)
