"""Which of a theme's layouts draws each side of a deck."""

from cardgen.model.game import Deck

_LARGEST_COIN = 50  # millimetres


def front_part(deck: Deck) -> str:
    """Never `mat`, which must be asked for: a large rectangle that has been printed as a card keeps its look."""
    if deck.is_standee:
        return "standee"
    if deck.shape != "rectangle":
        return "coin" if deck.shape == "circle" and deck.size.width <= _LARGEST_COIN else "tile"
    return "token" if deck.holds_tokens else "card"


def back_part(deck: Deck) -> str:
    """The one that is alike on all of the deck, and so hides the fronts."""
    return "back" if deck.shape == "rectangle" else "tile-back"


def usual_back_part(deck: Deck) -> str | None:
    """For a deck that says nothing of backs. A coin is the same on both sides."""
    return {"card": "back", "tile": "tile-back", "coin": "coin"}.get(front_part(deck))
