"""What the page shows of a game whatever its counts: the decks, and each card with its pictures."""

from contextlib import suppress
from functools import cached_property

from cardgen.analysis.contents import tally
from cardgen.model.game import Card, Deck, Game
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, CardgenError
from cardgen.model.selector import describe
from cardgen.model.units import BLEED
from cardgen.pipeline.manifest import Json
from cardgen.products.job import Faces
from cardgen.server.gallery import Shelf, face_page, shelved
from cardgen.server.groupings import LONGEST_VALUE, MOST_GROUPS, groupings
from cardgen.server.reading import Reading


class Overview:
    """It follows its reading as that is laid out. A card's entry stays the same object while its faces do."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.shelf: Shelf = {}
        self._entries: dict[str, tuple[Faces | None, Json]] = {}

    @cached_property
    def _titles(self) -> dict[tuple[str, str], str]:
        return _titles(self.reading.game)

    @cached_property
    def _decks(self) -> dict[str, Json]:
        return {deck.name: _deck(deck) for deck in self.reading.game.decks}

    @cached_property
    def _about(self) -> Json:
        game = self.reading.game
        kinds = {"rules": game.has_rulebook, "board": game.board}
        return {
            "title": game.about.title,
            "holds": tally(game.decks) or "0 cards",
            "swatches": _swatches(self.reading),
            "kinds": ["sheets", *(kind for kind, made in kinds.items() if made), "box", "guide"],
        }

    def described(self) -> Json:
        cards: dict[str, list[Json]] = {name: [] for name in self._decks}
        for handle, card in self.reading.cards.items():
            faces = self.reading.shown(handle)
            if handle not in self._entries or self._entries[handle][0] is not faces:
                self._entries[handle] = (faces, self._entry(handle, card, faces))
            cards[card.deck].append(self._entries[handle][1])
        return {**self._about, "decks": [{**deck, "cards": cards[name]} for name, deck in self._decks.items()]}

    def _entry(self, handle: str, card: Card, faces: Faces | None) -> Json:
        if faces:
            front = shelved(face_page(faces.front), self.shelf)
            back = faces.back and shelved(face_page(faces.back), self.shelf)
        else:  # a picture with no name is still to come
            front = {"name": "", "size": list(self.reading.game.deck(card.deck).size), "bleed": BLEED}
            back = front if card.back else None
        return {
            "handle": handle,
            "key": self.reading.keys[handle],
            "name": card.name,
            "title": self._titles[card.deck, card.id],
            "count": card.copies,
            "fields": {field_key(name): value for name, value in card.fields.items() if value},
            "place": f"{card.source.file.name}:{card.source.line}" if card.source.line else card.source.file.name,
            "front": front,
            "back": back,
        }


def _titles(game: Game) -> dict[tuple[str, str], str]:
    """Cards of one name and colour are told apart by a field, where a short one does it."""
    alike: dict[tuple[str, str], list[Card]] = {}
    for card in game.cards():
        alike.setdefault((card.deck, describe(card)), []).append(card)
    titles = {}
    for (deck, title), cards in alike.items():
        columns = ([card.value(field) for card in cards] for field in cards[0].fields if len(cards) > 1)
        telling = (one for one in columns if len(set(one)) == len(cards) and max(map(len, one)) <= LONGEST_VALUE)
        for card, value in zip(cards, next(telling, [""] * len(cards)), strict=True):
            titles[deck, card.id] = f"{title}, {value}" if value else title
    return titles


def _deck(deck: Deck) -> Json:
    names = {card.name for card in deck.cards if card.name.strip()}
    has_namesakes = 1 < len(names) < len(deck.cards)
    return {"name": deck.name, "size": str(deck.size), "groupings": groupings(deck.cards) + ["name"] * has_namesakes}


def _swatches(reading: Reading) -> dict[str, str | None]:
    swatches = {}
    with suppress(BadValue, CardgenError):
        palette = reading.face_maker.scope(reading.game.source).palette
        for word in sorted({card.value("color") for card in reading.game.cards()})[: 4 * MOST_GROUPS]:
            with suppress(BadValue):
                swatches[word] = palette.color(word)
    return swatches
