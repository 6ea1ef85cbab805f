"""What a layout can read by name: a card's fields, and what is always there."""

from typing import TYPE_CHECKING, Any

from cardgen.analysis.contents import facts
from cardgen.art.library import PictureLibrary
from cardgen.expressions.readings import fields_of, reading_of, values_of
from cardgen.expressions.values import Value
from cardgen.geometry.outline import Outline
from cardgen.layout.assets import Assets
from cardgen.layout.definition import Layout
from cardgen.layout.stamps import stamps_of
from cardgen.model.game import NOTHING, Card
from cardgen.model.language import DECK_NAME, ENGLISH
from cardgen.model.names import field_key
from cardgen.model.problems import Problems
from cardgen.model.units import Size
from cardgen.reading.languages.catalogues import words_of

if TYPE_CHECKING:
    from cardgen.theming.card_values import CardValues

EMPTY = Value("")


def _of_outline(outline: Outline) -> dict[str, Value]:
    """A field of the same name wins over any of these."""
    texts = {"shape": outline.shape, "points": outline.points, "is_standee": "" if outline.base is None else "yes"}
    return {f"piece_{name}": Value(text) for name, text in texts.items()}


class _HasArt:
    def __init__(self, pictures: PictureLibrary) -> None:
        self._pictures = pictures

    def __call__(self, name: object) -> bool:
        return bool(str(name).strip()) and self._pictures.has(str(name))

    def __repr__(self) -> str:
        """The same in every run, since a face is kept by how its variables are spelt."""
        return "has_art"


class Variables:
    def __init__(self, assets: Assets, low_ink: bool, problems: Problems) -> None:
        game = assets.game
        self._assets, self._problems = assets, problems
        self._by_role: dict[str, CardValues] = {}
        self._names: dict[Layout, set[str]] = {}

        about = game.about._asdict() | stamps_of(game)
        about |= {"facts": facts(game.about, words_of(game)), "language": game.language.tag or ENGLISH}
        self._constants = {
            "game": {key: Value(text) for key, text in about.items()},
            "values": values_of(game),
            "low_ink": low_ink,
            "has_art": _HasArt(assets.pictures),
            **_of_outline(Outline(Size(1, 1))),
        }
        self._of_deck = {
            deck.name: _of_outline(Outline.of(deck))
            | {"deck": reading_of(game, deck.name, f"{deck.name}: {DECK_NAME}")}
            | {field_key(field): EMPTY for card in deck.cards for field in card.fields}
            for deck in game.decks
        }

    def of(self, card: Card) -> dict[str, Any]:
        variables = {**self._constants, "deck": Value(card.deck), "id": Value(card.id)}
        variables |= self._of_deck.get(card.deck, NOTHING)
        return variables | fields_of(card)

    def by_role(self, card: Card, layout: Layout) -> dict[str, Any]:
        """The `card_` variables, for a layout of format 2 that reads any of them."""
        names = self._names_if_themed(layout)
        if not card.deck or not names:
            return {}
        if card.deck not in self._by_role:
            from cardgen.theming.card_values import CardValues

            game = self._assets.game
            self._by_role[card.deck] = CardValues(game, game.deck(card.deck), self._assets.pictures, self._problems)
        return self._by_role[card.deck].of(card, names)

    def _names_if_themed(self, layout: Layout) -> set[str]:
        """All the variables that it reads; none unless a `card_` variable is among them."""
        if layout not in self._names:
            parts = self._assets.layouts.all_in(layout) or [layout]
            names = {name for part in parts for name in part.names}
            self._names[layout] = names if any(name.startswith("card_") for name in names) else set()
        return self._names[layout]
