"""Timing whole processes, and weighing them."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).resolve().parent
CARDGEN = [sys.executable, "-m", "cardgen"]

Command = Callable[[Path], list[str]]  # from the folder to write to
Trial = Callable[[], float]  # does the work once, and returns its seconds


class Figures(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def build(game: Path | str, *options: str) -> Command:
    return lambda out: [*CARDGEN, "build", str(game), *options, "--out", str(out)]


def peer(name: str, python: str, table: Path, kind: str) -> Command:
    return lambda out: [python, str(HERE / f"with_{name}.py"), str(table), str(out), kind]


def environment(home: Path) -> dict[str, str]:
    """With a cache and settings of its own, and with Python's compiled files, as an installed program has."""
    own = {"CARDGEN_CACHE": str(home / "cache"), "CARDGEN_SETTINGS": str(home / "settings.yaml")}
    return {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | own


@contextmanager
def new_home() -> Iterator[Path]:
    home = Path(tempfile.mkdtemp())
    try:
        yield home
    finally:
        shutil.rmtree(home)


def seconds(command: Command, home: Path) -> float:
    started = time.perf_counter()
    subprocess.run(command(home / "out"), check=True, capture_output=True, env=environment(home))
    return time.perf_counter() - started


def cold(command: Command) -> Trial:
    def trial() -> float:
        with new_home() as home:
            return seconds(command, home)

    return trial


def peak_megabytes(command: Command) -> float:
    """Of the process and its workers together. Sampling costs time, so it gets a run of its own."""
    with new_home() as home:
        quiet, peak = subprocess.DEVNULL, 0
        process = psutil.Popen(command(home / "out"), stdout=quiet, stderr=quiet, env=environment(home))
        waiting = threading.Thread(target=process.wait)
        waiting.start()
        while waiting.is_alive():
            try:
                peak = max(peak, sum(member.memory_info().rss for member in (process, *process.children())))
            except psutil.Error:
                continue
            time.sleep(0.005)
    return peak / 1e6


def in_turns(trials: Mapping[str, Trial], runs: int) -> dict[str, list[float]]:
    """So that a slow minute falls on all of them."""
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(runs)]
    return {name: [times[name] for times in rounds] for name in trials}


def measured(commands: Mapping[str, Command], runs: int) -> tuple[dict[str, Figures], dict[str, list[float]]]:
    """From cold: each one's median and peak, and all of its times."""
    memory = {name: peak_megabytes(command) for name, command in commands.items()}
    times = in_turns({name: cold(command) for name, command in commands.items()}, runs)
    return {name: Figures(statistics.median(times[name]), memory[name]) for name in commands}, times


def ratio(above: list[float], below: list[float]) -> str:
    """The median of the rounds' ratios, and their range."""
    ratios = [top / bottom for top, bottom in zip(above, below, strict=True)]
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_head(*cells: str) -> None:
    print()
    print_row(*cells)
    print(f"|{'---|' * len(cells)}")
