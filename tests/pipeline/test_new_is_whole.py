"""`cardgen new` makes all of a game, or nothing."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import tree, write

FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(autouse=True)
def original():
    write("pile/art/a.svg", '<svg viewBox="0 0 1 1"/>')
    write("pile/t.csv", "name,image\nA,art/a.svg")


def everything():
    return sorted(Path().rglob("*"))


@pytest.mark.parametrize("folder", ["deep/down/g", "empty"])
@pytest.mark.parametrize(("failure", "status", "said"), [(FULL, 2, "disk is full"), (KeyboardInterrupt(), 130, "Stop")])
@pytest.mark.parametrize(("module", "name"), [(shutil, "copyfileobj"), (os, "replace")], ids=["copying", "moving"])
def test_a_failure_leaves_nothing_and_the_next_try_works(cli, monkeypatch, folder, failure, status, said, module, name):
    Path("empty").mkdir()
    before, real, calls = everything(), getattr(module, name), iter(range(1, 99))

    def failing(*arguments):
        if next(calls) == 2:
            raise failure
        real(*arguments)

    monkeypatch.setattr(module, name, failing)
    ran = cli("new", folder, "--from", "pile/t.csv")
    assert (ran.status, everything()) == (status, before) and said in ran.err
    assert cli("new", folder, "--from", "pile/t.csv").status == 0
    assert {name for name in tree(folder) if "schema" not in name} == {"game.yaml", "t.csv", "art/a.svg"}


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX limit on file size")
def test_a_real_write_failure_leaves_nothing():
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))"
    code = f"{limit}; from cardgen.cli.main import main; raise SystemExit(main(['new', 'g']))"
    ran = subprocess.run([sys.executable, "-B", "-c", code], capture_output=True, text=True, timeout=120)
    assert (ran.returncode, Path("g").exists()) == (2, False) and "g: cannot be made" in ran.stderr


def test_what_a_killed_try_left_does_not_block_the_next(cli):
    write("g/.cardgen-new/half.yaml", "form")
    assert cli("new", "g", "--from", "pile/t.csv").status == 0
    assert [name for name in tree("g") if "half" in name] == []


def test_a_roundabout_name_for_a_full_folder_is_refused(cli):
    before = everything()
    assert (cli("new", "pile/missing/..").status, everything()) == (2, before)


def test_a_copy_of_a_spec_among_other_files_has_its_lists_and_every_table(cli):
    spec = """
        format: 2
        pool: [pool.csv, spare.csv]
        decks: {crabs: {list: crabs.txt}}
        boards: {beach: {grid: 2x1, table: cells.csv}}
    """
    named = {"pool.csv": "name\nCrab", "spare.csv": "name\nEel", "crabs.txt": "2 Crab", "cells.csv": "name\nSand\nSea"}
    for name, text in {**named, "sea.yaml": spec, "diary.txt": "Dear diary"}.items():
        write(name, text)
    assert cli("new", "copy", "--from", "sea.yaml").status == 0
    assert {path.name for path in Path("copy").iterdir() if path.suffix != ".json"} == {*named, "game.yaml"}
    assert cli("list", "copy").status == 0
