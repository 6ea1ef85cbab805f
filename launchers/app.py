"""The program in the folder app. A double click opens the editor; with a command, it is the command line."""

import os
import runpy
import sys

from cardgen.cli.commands import COMMANDS
from cardgen.cli.main import main


def stand_in_for_python(arguments: list[str]) -> None:
    """cardgen starts its workers as `python -P -m MODULE` and `python -P -S SCRIPT NUMBER`."""
    how, *sys.argv = arguments
    if how == "-m":
        runpy.run_module(sys.argv[0], run_name="__main__")
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")


def start(arguments: list[str]) -> int:
    vars(sys).pop("frozen", None)  # cardgen starts no workers in a frozen program, but this one can run them
    if arguments[:1] == ["-P"]:
        stand_in_for_python(arguments[1:])
        return 0
    if sys.platform == "linux":  # or the browser would load the app's libraries in place of its own
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    is_a_dropped_game = len(arguments) == 1 and arguments[0] not in COMMANDS and os.path.exists(arguments[0])
    return main(["edit", *arguments] if not arguments or is_a_dropped_game else arguments)


if __name__ == "__main__":
    sys.exit(start(sys.argv[1:]))
