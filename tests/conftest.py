import contextlib
import gc
import hashlib
import io
import itertools
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
_folder_numbers = itertools.count()


def pytest_addoption(parser):
    parser.addoption("--redraw", action="store_true", help="rewrite the reference pictures that no longer match")


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """The whole suite runs on several cores, unless -n says otherwise. A few named tests start sooner on one."""
    is_whole = config.args_source != pytest.Config.ArgsSource.ARGS
    can_share = config.pluginmanager.hasplugin("xdist") and not hasattr(config, "workerinput")
    if is_whole and can_share and config.option.numprocesses is None:
        config.option.numprocesses, config.option.maxprocesses, config.option.dist = "logical", 4, "worksteal"
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    gc.set_threshold(1_000_000)
    return (yield)


def pytest_runtest_logfinish():
    """Garbage is swept after each test, and what stays is not looked at again: the caches make a sweep of it slow."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(1_000_000)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


class Built(NamedTuple):
    folder: Path
    err: str


def _move_into(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CARDGEN_SETTINGS", str(folder / "settings" / "settings.yaml"))
    monkeypatch.setenv("CARDGEN_CACHE", str(folder.with_name(f"{folder.name}-cache")))
    monkeypatch.setenv("CARDGEN_GAMES", str(folder / "games"))
    for name in [name for name in os.environ if name.startswith("LC_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture
def tmp_path(tmp_path_factory):
    """As pytest's own, which lists all the earlier tests' folders to number each new one."""
    return tmp_path_factory.mktemp(f"test-{next(_folder_numbers)}", numbered=False)


@pytest.fixture(autouse=True)
def clean_room(tmp_path, monkeypatch):
    """Every test runs in an empty folder, with no settings and no locale."""
    _move_into(tmp_path, monkeypatch)


@pytest.fixture(scope="session", autouse=True)
def clean_session(tmp_path_factory):
    """So does every fixture that outlives a test."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        _move_into(tmp_path_factory.mktemp("session"), monkeypatch)
        yield


@pytest.fixture(scope="session", autouse=True)
def compiled_once():
    """Or else each process that a test starts would compile all of cardgen."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def one_core():
    """A process for PNGs takes longer to start than a test's few take to draw. A test of them sets `core_count`."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr("cardgen.render.workers.core_count", lambda: 1)
        yield


@pytest.fixture(scope="session", autouse=True)
def bundled_games_are_searched_once():
    """Copying a game lays all of it out, to find the files that it uses. Those of a bundled game stay the same."""
    from cardgen.pipeline import starter
    from cardgen.reading.files import DATA, TEMPLATES

    search, found = starter._files_used, {}

    def files_used(game):
        if {DATA, TEMPLATES}.isdisjoint(game.source.file.parents):
            return search(game)
        if (key := (game.source.file, game.variants)) not in found:
            found[key] = search(game)
        return found[key]

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(starter, "_files_used", files_used)
        yield


@pytest.fixture(scope="session")
def built(tmp_path_factory, pytestconfig):
    """A bundled game under --strict at 96 dpi, built once for all tests and cores: `built("heroes", ink="low")`.

    Its files are shared, so only read them.
    """
    from cardgen.cli.main import main

    own = tmp_path_factory.getbasetemp()
    shared = own.parent if hasattr(pytestconfig, "workerinput") else own
    workshop = shared / "workshop"  # builds in one folder share a cache, and so lay a game out once
    workshop.mkdir(exist_ok=True)

    def build(arguments, home):
        draft, err = tmp_path_factory.mktemp("draft"), io.StringIO()
        with pytest.MonkeyPatch.context() as monkeypatch, contextlib.redirect_stderr(err):
            _move_into(workshop, monkeypatch)
            status = main([*arguments, f"--out={draft / 'output'}"])
        assert status == 0, err.getvalue()
        (draft / "output" / "err.txt").write_text(err.getvalue(), encoding="utf-8")
        with contextlib.suppress(OSError):  # another core was quicker, and made the same
            (draft / "output").rename(home)

    def run(game, **options):
        flags = [f"--{name}={value}" for name, value in sorted({"dpi": 96, **options}.items())]
        arguments = ["build", game, "--strict", *flags]
        home = shared / f"built-{hashlib.sha256(repr(arguments).encode()).hexdigest()[:12]}"
        if not home.exists():
            build(arguments, home)
        return Built(next(home.glob("*/manifest.json")).parent, (home / "err.txt").read_text(encoding="utf-8"))

    return run


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process: `cli("list", "shifumi")`."""
    from cardgen.cli.main import main

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def draw(cli):
    """Builds one 60 x 80 mm card from a layout and the card's fields. Its pixels are 4 to the millimetre."""
    from support import Drawn, write

    def run(layout, card="{name: A}", *options, spec=""):
        write("game/layouts/face.yaml", layout)
        decks = f"decks:\n  cards:\n    size: 60x80mm\n    layout: face\n    cards:\n      - {card}\n"
        write("game/game.yaml", f"format: 1\n{decks}{spec}")
        return Drawn(*cli("export", "game", "--to", "pdf", *options))

    return run
