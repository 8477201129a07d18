"""Keeping a long-lived server small under glibc. Other C libraries need none of this."""

import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """By default each thread gets a heap that stays as large as the largest page it has read."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def return_free_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
