"""The way in: runs a command, and turns what goes wrong into a message and an exit status."""

import io
import os
import sys

from cardgen.cli.arguments import parse_arguments

_INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # an old console cannot show every card's name
            stream.reconfigure(errors="backslashreplace")
    try:
        parsed = parse_arguments(sys.argv[1:] if arguments is None else arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    from cardgen.model.problems import BadValue, CardgenError

    try:
        from cardgen.cli.commands import COMMANDS

        status = COMMANDS[parsed.command](parsed)
        sys.stdout.flush()
        return status
    except (CardgenError, BadValue) as error:
        print(error, file=sys.stderr)
        return error.status if isinstance(error, CardgenError) else 2
    except KeyboardInterrupt:
        print("\nStopped. No half-written file is left.", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"{error.filename or 'cardgen'}: {error.strerror}", file=sys.stderr)
        return 2
