"""When Python sweeps up its garbage: seldom, and not between an edit and its picture."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUALLY = 50_000  # new objects; Python's own 700 has sweeps take a quarter of the time that laying out does
_IN_A_HURRY = 500_000


def sweep_seldom() -> None:
    gc.set_threshold(_IN_A_HURRY, 3, 3)


@contextmanager
def sweeping() -> Iterator[None]:
    """For work in the background, which follows every edit."""
    gc.set_threshold(_USUALLY)
    try:
        yield
    finally:
        gc.set_threshold(_IN_A_HURRY)
