"""What every command prints in the same way."""

import json
import sys
from collections.abc import Iterable

from cardgen.model.problems import Problem


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
