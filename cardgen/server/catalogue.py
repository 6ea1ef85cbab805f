"""What the page shows of a game whatever its counts: the cards, and the ways to group and pick them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cardgen.model.game import Card, Deck, Game
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, CardgenError
from cardgen.model.selector import describe
from cardgen.options.declared import Tweaks
from cardgen.pipeline.manifest import Json
from cardgen.reading.tables.theme_headers import is_private
from cardgen.server.gallery import Gallery
from cardgen.server.snapshot import Snapshot

_MOST_GROUPS = 16
_LONGEST_VALUE = 32
_NOT_GROUPINGS = ("text", "label", "image", "colour")
_SELECTOR_SIGNS = frozenset("[]|=")


def catalogue(snapshot: Snapshot, given: Tweaks, gallery: Gallery) -> Json:
    """`given` is what the command line asked for, which the page cannot take back."""
    game = snapshot.game
    titles = _titles(game)
    gallery.clear("cards")
    cards: dict[str, list[Json]] = {deck.name: [] for deck in game.decks}
    for key, (card, front, back) in snapshot.faces.items():
        cards[card.deck].append(
            {
                "key": key,
                "name": card.name,
                "title": titles[card.deck, card.id],
                "count": card.copies,
                "fields": {field_key(name): value for name, value in card.fields.items() if value},
                "place": str(card.source),
                "front": gallery.add_face("cards", front),
                "back": back and gallery.add_face("cards", back),
            }
        )
    kinds = {"sheets": True, "rules": game.rulebook or game.rules_text, "board": game.board, "box": True, "guide": True}
    fixed = {name.casefold() for name in given.variants}
    return {
        "edition": snapshot.name,
        "title": game.about.title,
        "tagline": game.about.tagline,
        "decks": [_deck(deck, cards[deck.name]) for deck in game.decks],
        "swatches": _swatches(snapshot),
        "kinds": [kind for kind, made in kinds.items() if made],
        "variants": [
            {"name": name, "about": about}
            for name, about in game.offered_variants.items()
            if name.casefold() not in fixed
        ],
        "given": [f"--variant {name}" for name in given.variants]
        + [f"--count {selector}={copies}" for selector, copies in given.counts],
    }


def _titles(game: Game) -> dict[tuple[str, str], str]:
    """Cards of one name and colour are told apart by a field, where a short one does it."""
    alike: dict[tuple[str, str], list[Card]] = {}
    for card in game.cards():
        alike.setdefault((card.deck, describe(card)), []).append(card)
    titles = {}
    for (deck, title), cards in alike.items():
        columns = ([card.value(field) for card in cards] for field in cards[0].fields if len(cards) > 1)
        telling = (one for one in columns if len(set(one)) == len(cards) and max(map(len, one)) <= _LONGEST_VALUE)
        for card, value in zip(cards, next(telling, [""] * len(cards)), strict=True):
            titles[deck, card.id] = f"{title}, {value}" if value else title
    return titles


def _deck(deck: Deck, cards: list[Json]) -> Json:
    fields = groupings(deck.cards)
    names = dict.fromkeys(card.name for card in deck.cards if card.name.strip())
    picks = [{"field": field, "picks": list(picks_by(field, deck.cards).items())} for field in fields]
    return {
        "name": deck.name,
        "size": str(deck.size),
        "cards": cards,
        "groupings": fields + ["name"] * (1 < len(names) < len(deck.cards)),
        "picks": [*picks, {"field": "name", "picks": [(name, name) for name in names]}],
    }


def groupings(cards: Sequence[Card]) -> list[str]:
    """The fields that most of the cards have, with a few short values that they share. Colour comes first."""
    values: dict[str, Counter[str]] = {}
    for card in cards:
        for name, value in card.fields.items():
            if value:
                values.setdefault(field_key(name), Counter())[value] += 1
    fitting = [
        field
        for field, uses in values.items()
        if field not in _NOT_GROUPINGS
        and not is_private(field)
        and 1 < len(uses) <= _MOST_GROUPS
        and max(map(len, uses)) <= _LONGEST_VALUE
        and 2 * uses.total() >= len(cards)
        and (len(uses) < uses.total() or field == "color")
    ]
    return sorted(fitting, key=lambda field: field != "color")


def picks_by(field: str, cards: Sequence[Card]) -> dict[str, str]:
    """A selector for each of the field's values that one can spell."""
    values = dict.fromkeys(card.value(field) for card in cards)
    return {value: f"[{field}={value}]" for value in values if value and _SELECTOR_SIGNS.isdisjoint(value)}


def _swatches(snapshot: Snapshot) -> dict[str, str | None]:
    swatches = {}
    with suppress(BadValue, CardgenError):
        palette = snapshot.face_maker.scope(snapshot.game.source).palette
        for word in list({card.value("color") for card in snapshot.game.cards()})[: 4 * _MOST_GROUPS]:
            with suppress(BadValue):
                swatches[word] = palette.color(word)
    return swatches
