"""What every product starts from. A product is a function from a Job to a list of outputs."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen.drawing.frame import Frame
from cardgen.layout.faces import FaceMaker, MadeFace
from cardgen.model.game import Card, Game
from cardgen.model.problems import Problems
from cardgen.model.store import Store
from cardgen.options.declared import Printing
from cardgen.reading.languages.catalogues import words_of
from cardgen.text.font_book import FontBook


class Faces(NamedTuple):
    card: Card
    front: Frame
    back: Frame | None

    @property
    def look(self) -> str:
        return self.front.look if self.back is None else Frame(self.front.size, (self.front, self.back)).look


def _laid_out(face_maker: FaceMaker, card: Card) -> Faces:
    return Faces(card, face_maker.front(card), face_maker.back(card))


class Job:
    """Making one lays out every card, and so finds the faults in their layouts."""

    def __init__(
        self,
        game: Game,
        printing: Printing,
        problems: Problems,
        folder: Path,
        face_maker: FaceMaker | None = None,
        store: Store | None = None,
    ) -> None:
        self.game, self.printing, self.problems = game, printing, problems
        self.words = words_of(game)
        self.folder = folder  # where the files will end up; absolute
        self.face_maker = face_maker or FaceMaker(game, problems, printing.low_ink, store=store)
        self.sound_faces: list[MadeFace] = []  # once they are proofed
        self.store = store
        self.assets = self.face_maker.assets
        # Each deck's distinct cards. Those at 0 copies are left out.
        self.decks = {deck.name: [_laid_out(self.face_maker, card) for card in deck.present] for deck in game.decks}
        self.mats: dict[str, Frame] = {}  # the boards by name, once a product has drawn them

    @cached_property
    def page_fonts(self) -> FontBook:
        """For the words of the box, the rulebook and the guide: the theme's, unless the game has its own."""
        if self.game.theme is None:
            return self.assets.fonts
        return FontBook(self.game, dict(self.face_maker.scope(self.game.source).fonts))

    def unstamped_look(self, faces: Faces) -> str:
        """Its look without any version or date that it prints."""
        return _laid_out(self._unstamped, faces.card).look if self._unstamped else faces.look

    @cached_property
    def _unstamped(self) -> FaceMaker | None:
        if not self.face_maker.has_printed_stamps:
            return None
        return FaceMaker(self.game, Problems(), self.printing.low_ink, stamps=False, store=self.store)

    def keep_faces(self) -> None:
        """For the next run."""
        self.face_maker.keep(self.sound_faces)
        if self._unstamped:
            self._unstamped.keep()

    def file_name(self, ending: str) -> str:
        return f"{self.game.output_name}-{ending}"

    def title_for(self, about: str) -> str:
        """Of one of its PDFs."""
        return self.words("parts.document_title", game=self.heading, about=about)

    @property
    def heading(self) -> str:
        about = self.game.about
        variants = f"({', '.join(self.game.variant_labels)})" if self.game.variants else ""
        return " ".join(filter(None, (about.title, about.version, variants)))
