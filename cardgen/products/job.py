"""What every product starts from. A product is a function from a Job to a list of outputs."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen.drawing.frame import Frame
from cardgen.layout.studio import Studio
from cardgen.model.game import Card, Game
from cardgen.model.problems import Problems
from cardgen.model.units import INCH, PAPER_SIZES, Size


class Printing(NamedTuple):
    paper: Size = PAPER_SIZES["a4"]
    margin: float = INCH / 4  # what the printer cannot reach
    backs: str = "duplex"
    reverse_backs: bool = False
    offset: tuple[float, float] = (0, 0)
    gap: float = 0
    dpi: int = 300
    low_ink: bool = False
    base_url: str | None = None

    @property
    def paper_name(self) -> str:
        names = (name.capitalize() for name, size in PAPER_SIZES.items() if size == self.paper.upright())
        return next(names, str(self.paper))


class Faces(NamedTuple):
    card: Card
    front: Frame
    back: Frame | None

    @property
    def look(self) -> str:
        return self.front.look if self.back is None else Frame(self.front.size, (self.front, self.back)).look


class Job:
    def __init__(self, game: Game, printing: Printing, problems: Problems, folder: Path) -> None:
        self.game, self.printing, self.problems = game, printing, problems
        self.folder = folder  # where the files will end up; absolute
        self.studio = Studio(game, problems, printing.low_ink)

    @cached_property
    def decks(self) -> dict[str, list[Faces]]:
        """Each deck's distinct cards, laid out. Those at 0 copies are left out."""
        studio = self.studio
        return {
            deck.name: [Faces(card, studio.front(card), studio.back(card)) for card in deck.present]
            for deck in self.game.decks
        }

    def file_name(self, ending: str) -> str:
        return f"{self.game.output_name}-{ending}"

    @property
    def heading(self) -> str:
        about = self.game.about
        variants = f"({', '.join(self.game.variants)})" if self.game.variants else ""
        return " ".join(filter(None, (about.title, about.version, variants)))
