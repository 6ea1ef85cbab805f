"""What is wrong with a user's input, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

Level = Literal["error", "warning", "note"]


class Source(NamedTuple):
    """A place in a file. Line 0 is the file as a whole."""

    file: Path
    line: int = 0

    def __str__(self) -> str:
        return f"{shown_path(self.file)}:{self.line}" if self.line else shown_path(self.file)


class Problem(NamedTuple):
    level: Level
    message: str
    source: Source | None = None

    def __str__(self) -> str:
        place = f"{self.source}: " if self.source else ""
        return f"{place}{'' if self.level == 'error' else self.level + ': '}{self.message}"


class CardgenError(Exception):
    """Bad input. Its text is every problem of the run, one a line; `status` is the command line's exit status."""

    def __init__(self, problems: Iterable[Problem], status: int = 2) -> None:
        self.problems = tuple(problems)
        self.status = status
        super().__init__(self.problems, status)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadValue(ValueError):
    """Raised by code that knows what is wrong but not where: `Problems.at` adds the place."""


def refusal(message: str, source: Source | None = None) -> CardgenError:
    return CardgenError([Problem("error", message, source)])


class Problems:
    """Collects a run's problems, each once, so that they can be shown together."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(list(self._found))

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, message: str, source: Source | None = None) -> None:
        self._found[Problem("error", message, source)] = None

    def warn(self, message: str, source: Source | None = None) -> None:
        self._found[Problem("warning", message, source)] = None

    def note(self, message: str, source: Source | None = None) -> None:
        """Something the user should know that is no fault, so `--strict` lets it pass."""
        self._found[Problem("note", message, source)] = None

    def of(self, level: Level) -> list[Problem]:
        return [problem for problem in self._found if problem.level == level]

    @contextmanager
    def at(self, source: Source | None) -> Iterator[None]:
        """Record what the block refuses, and carry on after it."""
        try:
            yield
        except BadValue as bad:
            self.error(str(bad), source)
        except CardgenError as refused:
            self.extend(refused.problems)

    def stop_on_errors(self) -> None:
        if self.of("error"):
            raise CardgenError(self)


def shown_path(path: Path) -> str:
    """The path as short as it can be typed from the current folder."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def quoted(text: str, most: int = 60) -> str:
    """A user's text for a message: one line, short, and with nothing that a terminal would act on."""
    line = "".join(char if char.isprintable() else " " for char in text[: most + 1])
    return f'"{line[:most]}..."' if len(line) > most else f'"{line}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or else the choices."""
    import difflib

    by_key = {name.casefold(): name for name in known if name.strip()}
    nearest = difflib.get_close_matches(word.casefold()[:200], by_key, n=1, cutoff=0.55)
    if nearest:
        return f"; did you mean {quoted(by_key[nearest[0]])}?"
    names = [quoted(name, 30) for name in list(by_key.values())[:12]]
    return f"; choose from {', '.join(names)}{', ...' if len(by_key) > 12 else ''}" if names else ""
