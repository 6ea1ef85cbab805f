"""The way in: runs a command, and turns what goes wrong into a message and an exit status."""

import atexit
import gc
import sys

from cardgen.cli.streams import safe_streams
from cardgen.pipeline.interrupts import SafeInterrupts

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    with safe_streams() as out:
        try:
            with SafeInterrupts():
                status = _run(sys.argv[1:] if arguments is None else arguments)
                out.flush()
        except KeyboardInterrupt:
            print("\nStopped. No half-written file is left.", file=sys.stderr)
            return _INTERRUPTED
        if out.failure:
            print(f"cardgen: the answer could not be written ({out.failure.strerror})", file=sys.stderr)
            return _BAD_INPUT
        return status


def _sweep_seldom() -> None:
    """Loading and building make many small objects and few cycles, so sweeping them, then or at exit, is time lost."""
    gc.set_threshold(1_000_000, 1, 1)
    atexit.register(gc.freeze)


def _run(arguments: list[str]) -> int:
    """Its imports are local so that Ctrl-C is looked after while they load."""
    from cardgen.cli.arguments import parse_arguments

    try:
        parsed = parse_arguments(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    if parsed.command not in ("edit", "preview"):  # which run for hours, and must free each game that they replace
        _sweep_seldom()
    from cardgen.cli.commands import COMMANDS
    from cardgen.model.problems import BadValue, CardgenError

    try:
        return COMMANDS[parsed.command](parsed)
    except (CardgenError, BadValue) as error:
        print(error, file=sys.stderr)
        return error.status if isinstance(error, CardgenError) else _BAD_INPUT
    except OSError as error:
        print(f"{error.filename or 'cardgen'}: {error.strerror}", file=sys.stderr)
        return _BAD_INPUT
