"""How far a long command has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.4
_LOG_SECONDS = 5
_BAR = 30


@contextmanager
def progress_bar(in_logs: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Shown in a terminal, once the work has taken a moment. With `in_logs`, anything else gets a line now and then."""
    started = logged = time.monotonic()
    shown = False

    def show(done: int, total: int) -> None:
        nonlocal shown, logged
        now = time.monotonic()
        if total and sys.stderr.isatty() and now - started > _QUIET_SECONDS:
            shown = True
            bar = "#" * (_BAR * done // total)
            print(f"\r[{bar:<{_BAR}}] {done / total:4.0%}", end="", file=sys.stderr, flush=True)
        elif in_logs and now - logged > _LOG_SECONDS:
            logged = now
            print(f"{done:,} of {total:,} ({done / total:.0%})", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{'':{_BAR + 8}}\r", end="", file=sys.stderr)
