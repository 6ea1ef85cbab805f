"""How much can be done at once, and the workers that do it.

Workers are plain subprocesses. Unlike multiprocessing's, they never import the caller's script, so a program that
uses cardgen as a library needs no `__main__` guard, and they start the same way on every system.
"""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import subprocess

_MOST = 16


def core_count() -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(available or 1, _MOST)


def can_start_workers() -> bool:
    return bool(sys.executable) and not getattr(sys, "frozen", False)


def start_worker(module: str) -> "subprocess.Popen[bytes]":
    import subprocess

    # -P keeps the current folder, which may be a stranger's game, off the worker's import path.
    package_parent = str(Path(__file__).resolve().parents[2])
    search_path = [*filter(None, sys.path), package_parent]
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(search_path)},
    )
