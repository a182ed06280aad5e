"""Keeping a long-running server small. This file alone uses private parts of its libraries."""

import ctypes
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context

import psutil
import pyarrow
import streamlit as st
from llvmlite.binding import newpassmanagers
from starlette.formparsers import MultiPartParser
from streamlit.runtime.scriptrunner import get_script_run_ctx

from bingo.exact.cache import drop_large_states
from bingo.runner import report_progress, reporting

_MARGIN_MB = 45  # what another visitor's view may take for a moment
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_POLARS_ALLOCATOR = "dirty_decay_ms:0,muzzy_decay_ms:0,narenas:1,tcache:false"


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


def return_freed_memory() -> None:
    """Have each allocator give large freed arrays back to the system.

    Every run of a page is a new thread, and by default each of many threads' heaps would keep as
    much memory as it ever held. Polars reads its setting when it is first imported.
    """
    os.environ["_RJEM_MALLOC_CONF"] = _POLARS_ALLOCATOR
    pyarrow.set_memory_pool(pyarrow.system_memory_pool())  # its own keeps what tables free
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 2**20)
        libc.mallopt(_M_ARENA_MAX, 2)


def trim_heap() -> None:
    """Give back the gaps that a long job leaves between smaller arrays."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def make_room() -> None:
    """Near the allowance, trade speed for memory."""
    if megabytes_left() < 3 * _MARGIN_MB:
        trim_heap()
        if megabytes_left() < 1.5 * _MARGIN_MB:
            drop_large_states()


def keep_uploads_off_disk() -> None:
    """Streamlit's web server would pass an upload of over 1 MB through a temporary file."""
    MultiPartParser.spool_max_size = 2 * st.get_option("server.maxUploadSize") * 2**20


def release_uploads() -> None:
    """Streamlit would hold each of this visitor's uploads until long after they have gone."""
    if run := get_script_run_ctx():
        run.uploaded_file_mgr.remove_session_files(run.session_id)


def free_compiler_passes() -> None:
    """llvmlite never frees its pass managers: they inherit the wrong `_dispose`.

    They come to a third of all the memory that compiling keeps.
    """
    for kind in (newpassmanagers.ModulePassManager, newpassmanagers.FunctionPassManager):
        kind._dispose = newpassmanagers.NewPassManager._dispose
