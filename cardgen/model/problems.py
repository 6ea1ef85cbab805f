"""What is wrong with a user's input, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.model.slips import nearest

Level = Literal["error", "warning", "note"]


class Source(NamedTuple):
    """A place in a file. Lines and columns count from 1; line 0 is the file as a whole, and column 0 the whole line.

    In a table the line is the row, and the column is the cell's.
    """

    file: Path
    line: int = 0
    column: int = 0
    key: tuple[str | int, ...] = ()  # in YAML, the keys and list positions that lead here from the top
    sheet: str = ""  # in a workbook

    def __str__(self) -> str:
        return f"{shown_path(self.file)}:{self.line}" if self.line else shown_path(self.file)


class CardId(NamedTuple):
    deck: str
    id: str


class Problem(NamedTuple):
    """People read the message. Code tells problems apart by `code`, which names the kind of fault."""

    level: Level
    code: str
    message: str
    source: Source | None = None
    cards: tuple[CardId, ...] = ()
    element: str = ""  # a layout's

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

    def __init__(self, message: str, code: str = "bad-value") -> None:
        super().__init__(message)
        self.code = code

    def at(self, source: Source | None) -> CardgenError:
        return refusal(str(self), source, self.code)


def refusal(message: str, source: Source | None = None, code: str = "bad-input") -> CardgenError:
    return CardgenError([Problem("error", code, message, source)])


class _Repeated(NamedTuple):
    first: Problem
    cards: dict[CardId, None]
    faces: dict[str, None]

    def as_one(self) -> Problem:
        problem = self.first._replace(cards=tuple(self.cards))
        if not self.faces:
            return problem
        face, *others = self.faces
        also = f" (also on {some_of(others, 3)})" if others else ""
        return problem._replace(message=f"{face}: {problem.message}{also}")


class Problems:
    """Collects a run's problems, so that they can be shown together. Those that read the same are one."""

    def __init__(self) -> None:
        self._found: dict[tuple[object, ...], _Repeated] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter([repeated.as_one() for repeated in self._found.values()])

    def add(self, problem: Problem, face: str = "") -> None:
        """One fault on many faces is one problem. `face` names this one, as in `card "Crab"`."""
        place = problem.source[:2] if problem.source and not face else None
        repeated = self._found.setdefault((problem.level, problem.message, place), _Repeated(problem, {}, {}))
        repeated.cards.update(dict.fromkeys(problem.cards))
        if face:
            repeated.faces[face] = None

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem)

    def say(self, level: Level, message: str, source: Source | None = None, *, code: str) -> None:
        self.add(Problem(level, code, message, source))

    def error(self, message: str, source: Source | None = None, *, code: str = "bad-input") -> None:
        self.say("error", message, source, code=code)

    def warn(self, message: str, source: Source | None = None, *, code: str) -> None:
        """A print that is surely wrong. `--strict` stops for it."""
        self.say("warning", message, source, code=code)

    def note(self, message: str, source: Source | None = None, *, code: str) -> None:
        """A print that may be wrong, or something else that the user should know. `--strict` lets it pass."""
        self.say("note", message, source, code=code)

    def of(self, level: Level) -> list[Problem]:
        return [repeated.as_one() for repeated in self._found.values() if repeated.first.level == level]

    @contextmanager
    def at(self, source: Source | None) -> Iterator[None]:
        """Record what the block refuses, and carry on after it."""
        try:
            yield
        except BadValue as bad:
            self.error(str(bad), source, code=bad.code)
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


def as_argument(name: str) -> str:
    """For a command that the user is told to type."""
    return f'"{name}"' if " " in name else name


def printable(text: str) -> str:
    """With a space for each line end, and for whatever else a terminal would act on."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def quoted(text: str, most: int = 60) -> str:
    """A user's text for a message: one short line."""
    line = printable(text[: most + 1])
    return f'"{line[:most]}..."' if len(line) > most else f'"{line}"'


def some_of(items: list[str], most: int = 8, between: str = ", ") -> str:
    """A list for a message, cut short."""
    return between.join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word. Empty if it is like none that is known."""
    by_key = {name.casefold(): name for name in known if name.strip()}
    meant = nearest(word.casefold()[:200], by_key, 0.55)
    return meant and f"; did you mean {quoted(by_key[meant])}?"


def suggestion(word: str, known: Iterable[str]) -> str:
    """As `did_you_mean`, or else the choices."""
    choices = list({name.casefold(): name for name in known if name.strip()}.values())
    names = ", ".join(quoted(name, 30) for name in choices[:12])
    return did_you_mean(word, choices) or (names and f"; choose from {names}{', ...' if choices[12:] else ''}")
