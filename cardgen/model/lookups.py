"""What laying out has looked up besides a card's own fields, and what it found.

A face is kept for the next run together with these, and used again only while they all give what they gave.
"""

from collections.abc import Hashable

from cardgen.model.problems import Problem, Problems

Lookup = tuple[Hashable, ...]  # its kind, then what was asked for: text, numbers, truths or None


class Lookups:
    def __init__(self) -> None:
        self.found: dict[Lookup, str] = {}  # in the order that they were first made
        self.is_complete = True  # until a face depends on something that is not among them

    def record(self, lookup: Lookup, found: object = "") -> None:
        spelt = str(found)
        if self.found.setdefault(lookup, spelt) != spelt:  # a file was saved during the run
            self.is_complete = False


class RecordedProblems(Problems):
    """For what is said once of a file, whichever card is the first to need it."""

    def __init__(self, problems: Problems, lookups: Lookups) -> None:
        """What is added here is in `problems` too."""
        self._found, self._lookups = problems._found, lookups

    def add(self, problem: Problem, face: str = "") -> None:
        self._lookups.record(("problem", repr(problem), face))
        super().add(problem, face)
