"""Comparing a rebuild of `game` with a cold build."""

import os
import shutil
from pathlib import Path

import pytest

OUT = Path("output/game")


def unseen(path, change):
    """An edit that keeps the file's size and time."""
    before = path.stat()
    path.write_bytes(change(path.read_bytes()))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def tree(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def assert_same_as_cold(cli, arguments, status=0):
    rebuilt = cli(*arguments)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE", str(Path("cold/cache").absolute()))
        cold = cli(*arguments, "--out", "cold")
    assert (rebuilt.status, rebuilt.err) == (status, cold.err)
    assert rebuilt.out.replace("output", "cold") == cold.out
    assert status or tree(OUT) == tree("cold/game")
    shutil.rmtree("cold", ignore_errors=True)
    return rebuilt
