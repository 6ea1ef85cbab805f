"""What a game's faces and pages are made from."""

from pathlib import Path

from cardgen.art.library import PictureLibrary
from cardgen.expressions.template import Compiled
from cardgen.layout.library import LayoutLibrary
from cardgen.model.game import Game
from cardgen.model.lookups import Lookups, RecordedProblems
from cardgen.model.problems import Problems
from cardgen.text.font_book import FontBook


class Assets:
    def __init__(self, game: Game, problems: Problems, prints_stamps: bool = True) -> None:
        self.game, self.prints_stamps = game, prints_stamps
        self.lookups = Lookups()
        problems = RecordedProblems(problems, self.lookups)
        self.layouts = LayoutLibrary(game, problems, self.lookups)
        self.pictures = PictureLibrary(game.folders, problems, game.language.edition, self.lookups)
        self.fonts = FontBook(game, lookups=self.lookups)
        self.results: dict[tuple[Compiled, str], object] = {}  # of expressions, by the values that they read

    @property
    def files_read(self) -> set[Path]:
        """Its layouts and pictures, so far."""
        return self.layouts.files_read | self.pictures.files_read
