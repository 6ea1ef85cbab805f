"""How the server's process keeps its memory, and when Python sweeps up its garbage."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

# New objects between sweeps. With Python's own 700, sweeps take a quarter of the time that laying out does.
_IN_THE_BACKGROUND, _IN_A_HURRY = 50_000, 500_000
_M_ARENA_MAX = -8  # glibc's setting for how many heaps there may be


def tune_memory() -> None:
    """Before any thread starts. glibc would give each a heap of its own, which would fill as they take turns."""
    gc.set_threshold(_IN_A_HURRY, 3, 3)
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


@contextmanager
def sweeping() -> Iterator[None]:
    """For the work that follows every edit, so that no sweep comes between an edit and its picture."""
    gc.set_threshold(_IN_THE_BACKGROUND)
    try:
        yield
    finally:
        gc.set_threshold(_IN_A_HURRY)
