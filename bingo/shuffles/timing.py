"""Timing shuffles soundly on a machine that others are using.

The clock is this thread's processor time, which stands still while other work runs. Calls too
short for it are timed in batches, and the algorithms take turns, so drift hits them all alike.
"""

import platform
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from bingo._support.arrays import Floats
from bingo.compiled.rng import stream
from bingo.errors import check_choice, check_count
from bingo.runner import report_progress
from bingo.shuffles.algorithms import LABELS, REFERENCE, check_shuffle
from bingo.shuffles.forms import compiled, fresh, new_decks

MODES = ("compiled", "interpreted")
MAX_TIMINGS = 10_000
FIRST_RUNS = 3
_SHORTEST_BATCH = 100_000  # nanoseconds

Batch = Callable[[int], Callable[[], object]]  # given a number of decks, a job that shuffles them


@dataclass(frozen=True, eq=False)
class Timing:
    """One algorithm's times, in microseconds for a pass."""

    first: Floats  # its first few runs, one by one
    steady: Floats  # a time for each later trial
    batch: int  # decks in each of those trials

    @property
    def median(self) -> float:
        """The typical steady time."""
        return float(np.median(self.steady))

    @property
    def spread(self) -> float:
        """The width of the middle half of the steady times."""
        return float(np.ptp(np.quantile(self.steady, [0.25, 0.75])))


def time_shuffles(
    names: Sequence[str] = tuple(LABELS),
    size: int = 52,
    trials: int = 200,
    passes: int = 1,
    mode: str = "compiled",
    seconds: float = 1.0,
) -> dict[str, Timing]:
    """Time some shuffles. After `seconds` the trials are cut short, but each gets at least one."""
    check_count("trials", trials, 1, MAX_TIMINGS)
    check_choice("mode", mode, MODES)
    jobs = {}
    for name in names:
        check_shuffle(name, size, passes)
        jobs[name] = _batch(name, size, passes, mode)
        jobs[name](0)()  # compiles, and shuffles nothing
        report_progress(len(jobs) / len(names) / 2)

    start = time.monotonic()
    first = {name: _first_runs(job, start + seconds / 2) for name, job in jobs.items()}
    batches = {name: _batch_size(job, first[name][-1]) for name, job in jobs.items()}
    runs = {name: job(batches[name]) for name, job in jobs.items()}
    steady: dict[str, list[float]] = {name: [] for name in names}
    for trial in range(trials):
        for name in Random(trial).sample(names, len(names)):
            steady[name].append(_time(runs[name], time.thread_time_ns) / batches[name])
        used = (time.monotonic() - start) / seconds
        if used > 1:
            break
        report_progress((1 + max(used, trial / trials)) / 2)
    unit = 1000 * passes
    return {
        name: Timing(np.array(first[name]) / unit, np.array(steady[name]) / unit, batches[name])
        for name in names
    }


@cache
def machine() -> str:
    """The processor and the Python version."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    processor = models[0] if models else platform.processor() or platform.machine()
    return f"{processor}, Python {platform.python_version()}"


def _batch(name: str, size: int, passes: int, mode: str) -> Batch:
    generator, state, rng = np.random.default_rng(0), stream("timing"), Random(0)

    def at_once(count: int) -> Callable[[], object]:
        decks = new_decks(count, size)
        if name == REFERENCE:
            return lambda: [generator.permuted(decks, axis=1, out=decks) for _ in range(passes)]
        shuffle = compiled(name)
        return lambda: shuffle(decks, passes, state)

    if mode == "compiled":
        return at_once
    deck, array = list(range(size)), np.arange(size)
    shuffle = (lambda *_: generator.shuffle(array)) if name == REFERENCE else fresh(name)
    return lambda count: lambda: [shuffle(deck, rng) for _ in range(count * passes)]


def _time(job: Callable[[], object], clock: Callable[[], int]) -> int:
    before = clock()
    job()
    return clock() - before


def _first_runs(batch: Batch, deadline: float) -> list[int]:
    """Single runs cannot be batched: they use the finer wall clock, less an empty call's time."""
    nothing, one = batch(0), batch(1)
    overhead = min(_time(nothing, time.perf_counter_ns) for _ in range(5))
    runs: list[int] = []
    while not runs or (len(runs) < FIRST_RUNS and time.monotonic() < deadline):
        runs.append(max(_time(one, time.perf_counter_ns) - overhead, 1))
    return runs


def _batch_size(batch: Batch, one_run: int) -> int:
    shortest = max(_SHORTEST_BATCH, 10 * _clock_tick())
    if one_run > 100 * shortest:
        return 1
    count = 1
    # One slow call proves nothing: a batch that is too small would time the call, not the shuffle.
    while any(_time(batch(count), time.thread_time_ns) < shortest / 2 for _ in range(3)):
        count *= 2
    return count


@cache
def _clock_tick() -> int:
    """The clock's real step. Windows claims 100 ns and ticks every 15 ms."""
    steps = []
    for _ in range(3):
        before = time.thread_time_ns()
        while (now := time.thread_time_ns()) == before:
            pass
        steps.append(now - before)
    return min(steps)
