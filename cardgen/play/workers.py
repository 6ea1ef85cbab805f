"""Sharing an experiment's rounds among the cores."""

import contextlib
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import cycle
from typing import IO, TYPE_CHECKING, cast

from cardgen.model.problems import refusal
from cardgen.play.tally import Experiment, Tally, play_batch
from cardgen.render.cores import can_start_workers, core_count, start_worker

if TYPE_CHECKING:
    from subprocess import Popen

_BATCH = 100  # rounds
_WORTH_A_WORKER = 1_500

Progress = Callable[[int, int], None]  # rounds done, of how many. It may raise, to stop the run


def run(experiment: Experiment, rounds: int, progress: Progress, keep_apart: bool = False) -> Tally:
    """With `keep_apart` even a short run goes to a worker, so that this process stays free to answer."""
    batches = (range(start, min(start + _BATCH, rounds)) for start in range(0, rounds, _BATCH))
    count = min(core_count(), rounds * len(experiment.trials) // _WORTH_A_WORKER)
    with contextlib.ExitStack() as stack:
        tallies: Iterator[Tally] = (play_batch(experiment, batch) for batch in batches)
        if (count > 1 or keep_apart) and can_start_workers():
            workers = [stack.enter_context(_worker()) for _ in range(max(count, 1))]
            tallies = _from_workers(experiment, batches, workers)
        total = next(tallies)
        for done, tally in enumerate(tallies, 2):
            total = total.plus(tally)
            progress(min(done * _BATCH, rounds), rounds)
    return total


@contextlib.contextmanager
def _worker() -> Iterator["Popen[bytes]"]:
    worker = start_worker(__name__)
    try:
        yield worker
    finally:
        worker.kill()
        with contextlib.suppress(OSError), worker:
            pass


def _from_workers(experiment: Experiment, batches: Iterator[range], workers: list["Popen[bytes]"]) -> Iterator[Tally]:
    """Each has a second batch waiting, so that none stands idle."""
    for worker in workers:
        _send(worker, experiment)
    owing: deque[Popen[bytes]] = deque()
    for batch, worker in zip(batches, cycle(workers)):
        _send(worker, batch)
        owing.append(worker)
        if len(owing) == 2 * len(workers):
            yield _answer(owing.popleft())
    yield from map(_answer, owing)


def _send(worker: "Popen[bytes]", task: object) -> None:
    with contextlib.suppress(OSError):  # a dead worker is reported when its answer is missing
        pickle.dump(task, cast(IO[bytes], worker.stdin))
        cast(IO[bytes], worker.stdin).flush()


def _answer(worker: "Popen[bytes]") -> Tally:
    try:
        return cast(Tally, pickle.load(cast(IO[bytes], worker.stdout)))
    except (EOFError, pickle.UnpicklingError):
        raise refusal("a process in which the bots play ended early, perhaps out of memory") from None


def _serve() -> None:
    """Plays batches until its parent closes the pipe or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError):
        experiment = pickle.load(sys.stdin.buffer)
        while True:
            pickle.dump(play_batch(experiment, pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
