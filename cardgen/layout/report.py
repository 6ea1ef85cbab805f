"""What comes to light while one face is drawn."""

from typing import NamedTuple

from cardgen.layout.palette import Palette
from cardgen.model import limits
from cardgen.model.problems import Level, Source


class Finding(NamedTuple):
    """A problem that does not yet know its card."""

    code: str
    message: str
    level: Level = "warning"
    element: str = ""
    source: Source | None = None  # if another place than the card's is to blame


class CardShown(NamedTuple):
    """Within another face."""

    selector: str
    side: str = "front"
    look: str = ""  # empty if the selector picks no card


class Report:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.cards_shown: list[CardShown] = []
        self.drawn = 0

    def saw_color(self, text: str, palette: Palette) -> None:
        """For a kind of report that wants to know what an element is painted with."""

    def count(self, elements: int) -> None:
        self.drawn += elements
        limits.ELEMENTS.check(self.drawn)
