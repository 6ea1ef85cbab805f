"""A game in the language that was asked for."""

from cardgen.model.game import Game
from cardgen.model.language import Language
from cardgen.model.problems import Problems
from cardgen.reading.languages.catalogues import read_own_words


def in_language(game: Game, original: str, edition: str, problems: Problems) -> Game:
    language = Language(original, edition)
    own_words = read_own_words(game.folders[-1], language.tag, problems) if language.tag else {}
    return game._replace(language=language._replace(own_words=own_words))
