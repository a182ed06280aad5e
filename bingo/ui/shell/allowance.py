"""Keeping a server within the memory that its host allows."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context

import psutil

from bingo.exact.cache import drop_large_states
from bingo.runner import report_progress, reporting
from bingo.ui.shell.memory import trim_heap

_MARGIN_MB = 45  # what another visitor's view may take for a moment


def megabytes_left() -> int:
    """How much the server may still take. By default it keeps to the smallest free host."""
    asked = os.getenv("BINGO_MEMORY_MB", "")
    used = int(psutil.Process().memory_info().rss / 1e6)
    return (int(asked) if asked.isdecimal() else 690) - used


@contextmanager
def giving_way() -> Iterator[None]:
    """Have a job in this block raise `MemoryError` if the server comes close to its allowance."""
    outside = copy_context()

    def report(share: float) -> None:
        if megabytes_left() < _MARGIN_MB:
            raise MemoryError
        outside.run(report_progress, share)

    with reporting(report):
        yield


def make_room() -> None:
    """Near the allowance, trade speed for memory."""
    if megabytes_left() < 3 * _MARGIN_MB:
        trim_heap()
        if megabytes_left() < 1.5 * _MARGIN_MB:
            drop_large_states()
