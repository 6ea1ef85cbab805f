"""A card as it would be with one value changed. Nothing is written."""

from cardgen.drawing.frame import Frame
from cardgen.layout.faces import FaceMaker
from cardgen.model import limits
from cardgen.model.game import Card, Game
from cardgen.model.problems import Problems


def drafted_front(game: Game, card: Card, field: str, text: str) -> Frame:
    """Its whole deck changes with it, since a theme goes by all of a column's values."""
    limits.TEXT_LENGTH.check(len(text))
    draft = card._replace(name=text) if field == "name" else card._replace(fields={**card.fields, field: text})
    decks = (deck._replace(cards=tuple(draft if one is card else one for one in deck.cards)) for deck in game.decks)
    return FaceMaker(game._replace(decks=tuple(decks)), Problems()).front(draft)
