"""What comes to light while one face is drawn."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, TypeVarTuple

from cardgen.layout.palette import Palette
from cardgen.model import limits
from cardgen.model.problems import Level, Source

Key = TypeVar("Key")
Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Finding(NamedTuple):
    """A problem that does not yet know its card."""

    code: str
    message: str
    level: Level = "warning"
    element: str = ""
    source: Source | None = None  # if another place than the card's is to blame


class CardShown(NamedTuple):
    """Within another face."""

    lookups_before: int  # how many had been made by then
    selector: str
    side: str
    look: str  # empty if the selector picks no card


class Report:
    counts_colors = False  # if it does, each copy of an element and each place of a part is drawn for itself

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.cards_shown: list[CardShown] = []
        self.drawn = 0

    def saw_color(self, text: str, palette: Palette) -> None:
        """For a kind of report that wants to know what an element is painted with."""

    def remember(
        self, known: dict[Key, Result], key: Key, work_out: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """A result that comes with findings is not remembered, since the next card must hear of them too."""
        findings_before = len(self.findings)
        result = work_out(*arguments)
        if len(self.findings) == findings_before:
            known[key] = result
        return result

    def count(self, elements: int) -> None:
        self.drawn += elements
        limits.ELEMENTS.check(self.drawn)
