import errno
import itertools
import json
import os
import random
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import files_of, manifest, tree, write

from cardgen.render import workers
from cardgen.render.deflate import compressed

PLAIN = ("--theme", "plain")
SMALL = ("--only", "sheets,png", "--dpi", "30", *PLAIN)


def table(*names):
    return write("t.csv", "name,count\n" + "".join(f"{name},1\n" for name in names))


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)


def test_building_twice_gives_the_same_bytes():
    command = [sys.executable, "-m", "cardgen", "build", "manatee", "--dpi", "40", "--out"]
    builds = [subprocess.Popen([*command, seed], env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"]
    assert [build.wait(120) for build in builds] == [0, 0]
    assert tree("1") == tree("2") != {}


def test_any_number_of_cores_gives_the_same_bytes(cli, monkeypatch):
    for cores in (1, 3):
        monkeypatch.setattr(workers, "core_count", lambda cores=cores: cores)
        assert cli("build", "shifumi", "--only", "png", "--dpi", "100", "--out", cores).status == 0
    assert tree("1") == tree("3")


@pytest.mark.parametrize("level", [1, 2])
def test_compression_gives_the_same_bytes_wherever_in_memory_it_runs(level):
    """Each thread has its own stack and heap. ISA-L alone differs on about eight of these."""
    rng = random.Random(1)
    starts = [rng.randbytes(20) for _ in range(2000)]
    samples = [b"", b"a", *(start + start[2:] + bytes(400) for start in starts)]
    here = [compressed(sample, level) for sample in samples]
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(lambda: [compressed(sample, level) for sample in samples]).result() == here
    assert list(map(zlib.decompress, here)) == samples


def test_workers_need_no_main_guard_and_import_nothing_from_the_game_folder():
    table(*range(40))
    write("pypdfium2_raw.py", "open('ran', 'w')")
    script = "from cardgen.render import workers\nworkers.core_count = lambda: 2\nimport cardgen\n"
    write("bin/script.py", script + "print(len(cardgen.build('t.csv', only='png', dpi=30, theme='plain')['files']))")
    ran = subprocess.run([sys.executable, "bin/script.py"], capture_output=True, text=True, timeout=120)
    assert (ran.stdout, Path("ran").exists()) == ("40\n", False)


def test_a_build_removes_its_stale_files_and_keeps_the_users(cli):
    cli("build", table("Old"), *SMALL)
    write("output/t/png/cards/mine.png", "mine")
    cli("build", table("New"), *SMALL)
    listed = {file["path"] for file in manifest("output/t")["files"]}
    assert set(tree("output/t")) == listed | {"manifest.json", "png/cards/mine.png"}
    assert not any("old" in path for path in listed)


def test_other_kinds_stay_and_are_called_out_of_date(cli):
    cli("build", table("A", "B"), *SMALL)
    assert "out of date" not in cli("build", "t.csv", "--only", "sheets", *PLAIN).err
    assert "out of date: png" in cli("build", table("A", "C"), "--only", "sheets", *PLAIN).err
    assert [path.exists() for path in files_of("output/t", "png")] == [True, True]
    assert [bool(card["front"]) for card in manifest("output/t")["decks"][0]["cards"]] == [True, False]


@pytest.mark.parametrize("name", ["t-cards.pdf", "manifest.json"])
def test_a_users_file_in_the_way_is_never_overwritten(cli, name):
    write(f"output/t/{name}", "mine")
    ran = cli("build", table("A"), *SMALL)
    assert (ran.status, tree("output/t")) == (2, {name: b"mine"}) and name in ran.err


def test_its_own_files_are_known_without_the_manifest(cli):
    cli("build", table("A"), *SMALL)
    os.remove("output/t/manifest.json")
    assert cli("build", "t.csv", *SMALL).status == 0


def test_a_manifest_cannot_have_files_outside_removed(cli, tmp_path):
    cli("build", table("A"), *SMALL)
    precious = write("precious.txt", "mine")
    files = [{"path": path, "kind": "sheets"} for path in ("../../precious.txt", str(tmp_path / precious))]
    write("output/t/manifest.json", json.dumps({**manifest("output/t"), "files": files}))
    assert (cli("build", "t.csv", *SMALL).status, precious.exists()) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="making a link needs special rights on Windows")
def test_a_link_cannot_lead_files_out_of_the_folder(cli, tmp_path):
    Path("output/t").mkdir(parents=True)
    Path("elsewhere").mkdir()
    Path("output/t/png").symlink_to(tmp_path / "elsewhere")
    assert (cli("build", table("A"), *SMALL).status, tree("elsewhere")) == (2, {})


@pytest.mark.parametrize(
    ("failure", "status", "said"),
    [
        (KeyboardInterrupt(), 130, "Stopped"),
        (OSError(errno.ENOSPC, "No space left on device"), 2, "disk is full"),
        (PermissionError(errno.EACCES, "Access is denied"), 2, "open in a viewer"),
    ],
)
def test_a_failure_at_any_step_leaves_the_last_output_whole(cli, monkeypatch, failure, status, said):
    cli("build", table("A", "B"), *SMALL)
    before, replace = tree("output"), os.replace

    def failing(source, target):
        if next(calls) == step:
            raise failure
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    for step in range(1, 9):
        calls = itertools.count(1)
        ran = cli("build", table("C", "D"), *SMALL)
        assert (ran.status, tree("output")) == (status, before) and said in ran.err, step


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX limit on file size")
def test_a_real_write_failure_is_a_message(cli):
    cli("build", table("A"), *SMALL)
    before = tree("output")
    table(*range(40))
    limited = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)); from cardgen.cli.main import main"
    )
    ran = python(f"{limited}; raise SystemExit(main(['build', 't.csv', '--only', 'png', '--theme', 'plain']))")
    assert (ran.returncode, tree("output")) == (2, before) and "disk is full" in ran.stderr


@pytest.mark.parametrize("step", [1, 3, 7])
def test_a_killed_build_is_mended_by_the_next(cli, step):
    cli("build", table("A", "B"), *SMALL)
    table("A", "C")
    killed = python(f"""import os, cardgen
calls, replace = iter(range(1, 99)), os.replace
os.replace = lambda *paths: os._exit(9) if next(calls) == {step} else replace(*paths)
cardgen.build('t.csv', only='sheets,png', dpi=30, theme='plain')""")
    assert killed.returncode == 9
    table("D")
    assert cli("build", "t.csv", *SMALL).status == cli("build", "t.csv", *SMALL, "--out", "fresh").status == 0
    assert tree("output") == tree("fresh")


def test_two_builds_at_once_do_not_mix(cli):
    for folder in "ab":
        write(f"{folder}/t.csv", "name\n" + "".join(f"{folder}{n}\n" for n in range(60)))
        cli("build", f"{folder}/t.csv", *SMALL, "--out", f"alone-{folder}")
    commands = [[sys.executable, "-m", "cardgen", "build", f"{folder}/t.csv", *SMALL] for folder in "ab"]
    builds = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [build.wait(120) for build in builds] == [0, 0]
    assert tree("output") in (tree("alone-a"), tree("alone-b"))


def test_a_guide_and_sheets_that_disagree_are_called_out_of_date(cli):
    cli("build", table("A"), "--only", "sheets,guide", "--paper", "a3")
    assert "out of date" not in cli("build", "t.csv", "--only", "png").err
    assert "out of date: guide" in cli("build", "t.csv", "--only", "sheets").err
