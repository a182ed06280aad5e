"""One pool of threads for every long job, with progress and cancelling."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from threading import Semaphore
from typing import TypeVar

__all__ = ["reporting"]

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")
Report = Callable[[float], None]


def _thread_count() -> int:
    asked = os.getenv("BINGO_THREADS", "")
    if asked.isdecimal() and int(asked) > 0:
        return int(asked)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


THREADS = _thread_count()
_PATIENCE_SECONDS = 0.2
_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="bingo")
_report: ContextVar[Report] = ContextVar("report", default=lambda _: None)


@contextmanager
def reporting(report: Report) -> Iterator[None]:
    """Have jobs in this block call `report` with the share done. If it raises, the job stops."""
    token = _report.set(report)
    try:
        yield
    finally:
        _report.reset(token)


def report_progress(share: float) -> None:
    """Tell whoever is listening how far this job is, which lets them stop it."""
    _report.get()(share)


@contextmanager
def taking_turns(turns: Semaphore) -> Iterator[None]:
    """Wait for a turn at work that takes much memory. The listener can end the wait."""
    while not turns.acquire(timeout=_PATIENCE_SECONDS):
        report_progress(0)
    try:
        yield
    finally:
        turns.release()


def run(work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> Iterator[Result]:
    """Do the chunks on all cores, and yield their results in order.

    A job queues only a few chunks at a time. So memory stays flat, jobs take turns instead of
    waiting for each other, and a cancelled job leaves little behind.
    """
    waiting = iter(chunks)
    queued: deque[Future[Result]] = deque()
    try:
        for done in range(1, len(chunks) + 1):
            more = islice(waiting, THREADS + 1 - len(queued))
            queued.extend(_pool.submit(work, chunk) for chunk in more)
            # The first chunk may be compiling. Listeners still hear, and can stop the job.
            while wait([queued[0]], _PATIENCE_SECONDS).not_done:
                report_progress((done - 1) / len(chunks))
            result = queued.popleft().result()
            report_progress(done / len(chunks))
            yield result
    finally:
        for future in queued:
            future.cancel()


def in_steps(work: Callable[[Chunk], Result], steps: Sequence[Chunk]) -> list[Result]:
    """Do several jobs one after another, reported as one job."""
    report = _report.get()
    results: list[Result] = []
    with reporting(lambda share: report((len(results) + share) / len(steps))):
        for step in steps:
            results.append(work(step))
            report(len(results) / len(steps))
    return results
