"""Keeping a long-running server small."""

import ctypes
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h


def return_freed_memory() -> None:
    """Have glibc give large freed arrays back to the system.

    Every run of a page is a new thread, and by default each of many threads' heaps would keep as
    much memory as it ever held.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 2**20)
        libc.mallopt(_M_ARENA_MAX, 2)
