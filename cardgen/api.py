"""The commands as functions. Each returns what the command's JSON holds, and raises CardgenError on bad input."""

import warnings
from collections.abc import Callable, Mapping
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Any, TypeVar, cast

from cardgen.model.problems import CardgenError, Problems
from cardgen.options.declared import options_for
from cardgen.options.read import read_options
from cardgen.pipeline import checking, questions
from cardgen.pipeline.interrupts import SafeInterrupts
from cardgen.pipeline.manifest import Json, described
from cardgen.reading.load import load_game

__all__ = ["CardgenError", "CardgenWarning", "build", "check", "export", "games", "list_cards", "odds"]

Function = TypeVar("Function", bound=Callable[..., Json])


class CardgenWarning(UserWarning):
    """Something that may print badly. Its text is what the command line would show."""


def _taking_options_of(command: str) -> Callable[[Function], Function]:
    """The function's `**options` are the command's. They show in its signature, and no others are let in."""

    def decorate(function: Function) -> Function:
        written = signature(function)
        positional = [each for each in written.parameters.values() if each.kind is not Parameter.VAR_KEYWORD]
        keywords = [
            Parameter(option.name, Parameter.KEYWORD_ONLY, default=option.default)
            for option in options_for(command)
            if option.in_python and option.name not in written.parameters
        ]
        whole = written.replace(parameters=[*positional, *keywords])

        @wraps(function)
        def checked(*arguments: Any, **options: Any) -> Json:
            try:
                whole.bind(*arguments, **options)
            except TypeError as error:
                raise TypeError(f"{function.__name__}() {error}") from None
            with SafeInterrupts():
                return function(*arguments, **options)

        checked.__signature__ = whole  # type: ignore[attr-defined]
        return cast(Function, checked)

    return decorate


@_taking_options_of("build")
def build(game: str | Path, **options: Any) -> Json:
    """Writes the game's files, as `cardgen build` does. Returns the manifest, with the output `folder` added."""
    return _warned(*_run(game, options))


@_taking_options_of("export")
def export(game: str | Path, to: str, **options: Any) -> Json:
    """Writes files for `tts`, `mpc`, `tgc`, `pdf` or `cut`. Returns the manifest, with the output `folder` added."""
    return _warned(*_run(game, {**options, "to": to}))


def games() -> list[Json]:
    """The bundled games: `name`, `title`, `tagline`, `total`, `decks` and `variants`."""
    return questions.bundled()


@_taking_options_of("list")
def list_cards(game: str | Path, **options: Any) -> Json:
    """The game's decks and cards, as `cardgen list --json` prints them."""
    problems = Problems()
    tweaks = read_options(options, problems).tweaks
    return _warned(described(load_game(game, problems, tweaks)), problems)


@_taking_options_of("check")
def check(game: str | Path, **options: Any) -> Json:
    """`ok` and `claims`, as `cardgen check --json` prints them. A mismatch is a result, not an exception."""
    problems = Problems()
    asked = read_options(options, problems)
    verdicts = checking.check_games([game], asked.tweaks, asked.against, problems)
    return _warned(checking.verdicts_json(verdicts), problems)


@_taking_options_of("odds")
def odds(game: str | Path, selector: str, **options: Any) -> Json:
    """The `probability` of drawing the selected cards, and its `distribution`, as `cardgen odds --json` prints them."""
    problems = Problems()
    return _warned(questions.chance(game, selector, read_options(options, problems), problems), problems)


def _run(game: str | Path, given: Mapping[str, object]) -> tuple[Json, Problems]:
    from cardgen.pipeline.run import run

    bad_options = Problems()
    [(plan, manifest)] = run([game], read_options(given, bad_options), bad_options)
    return {**manifest, "folder": str(plan.job.folder)}, plan.job.problems


def _warned(result: Json, problems: Problems) -> Json:
    for problem in problems.of("warning"):
        warnings.warn(str(problem), CardgenWarning, stacklevel=4)  # past the function and its wrapper
    return result
