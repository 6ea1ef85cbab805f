"""A command keeps its status when nobody reads it, and Ctrl-C is always status 130."""

import errno
import io
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from support import write

import cardgen
from cardgen.cli import commands
from cardgen.cli.main import main
from cardgen.render import workers

STATUSES = {
    "check t.csv --against wrong.md": 1,
    "check t.csv --against wrong.md --json": 1,
    "build t.csv --only sheets": 0,
    "build nothing": 2,
    "list t.csv": 0,
    "frobnicate": 2,
    "--help": 0,
}


@pytest.fixture(autouse=True)
def small_game():
    write("t.csv", "name\nCrab")
    write("wrong.md", "Components:\n- 2 Crab cards")


@pytest.fixture
def ctrl_c():
    """Presses it. In a background job it would otherwise be ignored."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, inherited)


class Failing(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, text):
        raise OSError(self.number, os.strerror(self.number))


@pytest.mark.parametrize("name", ["stdout", "stderr"])
@pytest.mark.parametrize(
    "stream", [Failing(errno.EPIPE), Failing(errno.EINVAL), None], ids=["posix", "windows", "shut"]
)
def test_a_command_keeps_its_status_when_nobody_reads(monkeypatch, name, stream):
    monkeypatch.setattr(sys, name, stream)
    assert {line: main(line.split()) for line in STATUSES} == STATUSES
    assert Path("output/t/t-cards.pdf").exists()


@pytest.mark.parametrize(("line", "status"), [("check shifumi --count Rock=3", 1), ("schema", 0)])
def test_a_real_closed_pipe(line, status):
    """The first answer is short, and meets the closed pipe only at the end. The second meets it on the way."""
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        command = [sys.executable, "-m", "cardgen", *line.split()]
        ran = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, text=True, timeout=120)
    assert ran.returncode == status and "Error" not in ran.stderr


def test_an_answer_that_a_full_disk_loses_is_a_failure(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdout", Failing(errno.ENOSPC))
    ran = cli("list", "t.csv", "--json")
    assert ran.status == 2 and "could not be written" in ran.err


def test_a_dead_worker_is_a_message(cli, monkeypatch):
    def dead(module):
        worker = subprocess.Popen([sys.executable, "-S", "-c", ""], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        worker.wait(120)
        return worker

    monkeypatch.setattr(workers, "start_worker", dead)
    monkeypatch.setattr(workers, "core_count", lambda: 2)
    ran = cli("build", write("many.csv", "name\n" + "\n".join(map(str, range(24)))), "--only", "png", "--dpi", "30")
    assert ran.status == 2 and "ended early" in ran.err


PRESS_WHILE_HARFBUZZ_LOADS = """
import enum, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
make_enum = enum.EnumType.__new__
def pressing(*arguments, **keywords):
    if "uharfbuzz._harfbuzz" in sys.modules:
        signal.raise_signal(signal.SIGINT)
    return make_enum(*arguments, **keywords)
enum.EnumType.__new__ = pressing
"""


@pytest.mark.parametrize(
    "call",
    [
        "from cardgen.cli.main import main\nsys.exit(main(['build', 't.csv']))",
        "import cardgen\ntry: cardgen.build('t.csv')\nexcept KeyboardInterrupt: sys.exit(130)",
    ],
    ids=["command", "function"],
)
def test_ctrl_c_while_a_compiled_module_loads(call):
    command = [sys.executable, "-c", PRESS_WHILE_HARFBUZZ_LOADS + call]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, Path("output").exists()) == (130, False) and "Traceback" not in ran.stderr


@pytest.mark.parametrize("where", ["plain code", "an import", "a finaliser", "a library that renames errors"])
def test_ctrl_c_is_never_lost(cli, monkeypatch, ctrl_c, where):
    steps = []

    class Finalised:
        def __del__(self):
            ctrl_c()

    def importing():
        import pressed_in_import  # noqa: F401

    def renaming():
        try:
            ctrl_c()
        except KeyboardInterrupt as error:
            raise RuntimeError from error

    def command(arguments):
        ways = {"plain code": ctrl_c, "an import": importing, "a finaliser": Finalised}
        ways.get(where, renaming)()
        steps.append("carried on")

    write("modules/pressed_in_import.py", "import signal\nsignal.raise_signal(signal.SIGINT)\nwhole = True")
    monkeypatch.syspath_prepend(Path("modules").absolute())
    monkeypatch.setitem(commands.COMMANDS, "games", command)
    assert (*cli("games"), steps) == (130, "", "\nStopped. No half-written file is left.\n", [])
    assert where != "an import" or sys.modules.pop("pressed_in_import").whole
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_program_keeps_its_own_handler_and_may_use_threads(cli, monkeypatch, ctrl_c):
    answers = []
    thread = threading.Thread(target=lambda: answers.append(cardgen.list_cards("t.csv")))
    thread.start()
    thread.join()
    assert answers == [cardgen.list_cards("t.csv")]
    signal.signal(signal.SIGINT, lambda *_: answers.clear())
    monkeypatch.setitem(commands.COMMANDS, "games", lambda arguments: ctrl_c() or 0)
    assert (cli("games").status, answers) == (0, [])
