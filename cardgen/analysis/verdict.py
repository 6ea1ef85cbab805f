"""What a check finds."""

from typing import NamedTuple

from cardgen.model.problems import Source


class Checked(NamedTuple):
    """One count in a document, or one rule."""

    text: str
    source: Source
    expected: int
    found: int
    ok: bool
    explanation: str


class Verdict(NamedTuple):
    claims: tuple[Checked, ...] = ()

    @property
    def ok(self) -> bool:
        return all(claim.ok for claim in self.claims)


def some_of(items: list[str], most: int = 8, between: str = ", ") -> str:
    """A list for a message, cut short."""
    return between.join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")
