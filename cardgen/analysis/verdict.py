"""What a check finds."""

from typing import NamedTuple

from cardgen.model.problems import Source

NOTHING_READ = "nothing-read"  # the code of a document whose every count was reported as not read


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
