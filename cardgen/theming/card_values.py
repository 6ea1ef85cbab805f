"""The `card_` variables: a card's fields by their roles, ready for a theme's layouts. docs/themes.md lists them."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from functools import cached_property, partial
from typing import Any

from cardgen.art.library import PictureLibrary
from cardgen.expressions.readings import field_of
from cardgen.expressions.values import Value
from cardgen.expressions.worded import as_read, as_value, carried
from cardgen.icons.signs import sign_for, sign_for_stat
from cardgen.model.game import Card, Deck, Game
from cardgen.model.names import field_key, slug
from cardgen.model.problems import Problems
from cardgen.reading.languages.catalogues import words_of
from cardgen.reading.tables.theme_headers import STAT_KINDS, theme_role
from cardgen.theming import playing_cards
from cardgen.theming.card_words import card_words, heading
from cardgen.theming.columns import BLANKS, is_short, understand
from cardgen.theming.picture_values import picture_values
from cardgen.theming.piece_values import piece_values
from cardgen.theming.reports import report_choices, report_undrawn
from cardgen.theming.type_colors import color_of_type

_RARITIES = (
    "c common basic commun",
    "u uncommon peu-commun",
    "r rare selten rara raro",
    "m e l mythic epic legendary unique",
)
_LONGEST_COST = 21  # seven symbols
_SQUARISH = 1.15


class CardValues:
    """For one deck."""

    def __init__(self, game: Game, deck: Deck, pictures: PictureLibrary, problems: Problems) -> None:
        self._deck, self._pictures, self._problems = deck, pictures, problems
        self._has_met_a_front = False
        self._words = words_of(game)
        self._colon = self._words("parts.labelled", label="")
        self._palette = {role.lower() for role in (*game.palette, *deck.palette)}
        self._columns = understand(deck, problems)
        self._numbers = {card.id: number for number, card in enumerate(deck.present, 1)}
        uncolored = [card for card in deck.present if not self._columns.value(card, "color")]
        report_choices(game, deck, self._columns, list(dict.fromkeys(map(self._columns.group_of, uncolored))), problems)

    def of(self, card: Card, shown: Collection[str]) -> dict[str, Any]:
        """`shown` are the variables that the layout reads. A rank or suit that it passes over joins the others."""
        is_piece = self._deck.holds_pieces or "piece_color" in shown
        if "card_name" in shown and not self._has_met_a_front and not is_piece:
            self._has_met_a_front = True
            report_undrawn(self._deck, self._columns, shown, self._problems)
        role = partial(self._columns.value, card)
        # What it is, and so its picture and colour, goes by the original words, and is the same in every language.
        name = field_of(card, "label") if card.original_label.strip() else self._worded(card, "title")
        name = carried(str.strip, name)
        rank, suit = self._worded(card, "rank"), self._worded(card, "suit")
        if "card_rank" in shown:
            name, rank, suit = playing_cards.name_rank_and_suit(name, rank, suit)
        kinds = [self._worded(card, kind) for kind in ("faction", "type", "subtype")]
        kinds += [] if "card_suit" in shown else [suit]
        badges = self._numbers_in(card, self._columns.badges)
        if rank and "card_rank" not in shown:
            badges = [_item(card, self._columns.roles["rank"]), *badges] if name != "" else badges
            name = rank if name == "" else name
        stats = self._numbers_in(card, self._columns.stats)
        group = self._columns.group_of(card)
        is_no_number = not is_short(role("cost")) or role("cost").startswith("{")
        has_long_cost = "card_long_cost" in shown and is_no_number and len(role("cost")) <= _LONGEST_COST
        long_cost = as_read(self._worded(card, "cost")) if has_long_cost else ""
        texts = {
            "name": name,
            "type": carried(_dotted, *kinds),
            "sign": self._sign(group or str(suit)),
            "color": role("color") or self._suit_color(str(suit), shown) or self._color(group or str(suit)),
            **self._badged(card, "cost"),
            **self._badged(card, "points"),
            "long_cost": long_cost,
            **card_words(card, self._columns, as_read(name), bool(long_cost), "card_headline" in shown, self._colon),
            **picture_values(card, role("image"), self._pictures, str(name), role("type") or group, role("text")),
            **self._small_print(card),
            **self._playing(card, rank, suit, role("image") if rank and not name else ""),
            "shape": _shape_of(*self._deck.size),
        }
        if long_cost:  # it prints in place of the badge
            texts["cost"] = ""
        texts["direction"] = _direction(as_read(name) + texts["text"])
        has_numbers = bool(stats or badges)
        texts["is_crowded"] = "yes" if texts["length"] == "full" and has_numbers and not texts["image"] else ""
        values: dict[str, Any] = {f"card_{key}": as_value(text) for key, text in texts.items()}
        prized = self._numbers_in(card, [self._columns.roles.get(role, "") for role in ("points", "cost")])
        values |= {"card_stats": stats, "card_badges": badges, "card_numbers": [*prized, *stats, *badges]}
        return values | self._of_piece(card, values) if "piece_color" in shown else values

    def _of_piece(self, card: Card, values: dict[str, Any]) -> dict[str, Any]:
        """A field of the same name wins over any of these."""
        group = self._columns.group_of(card)
        own_color = self._columns.value(card, "color") or (group if group.lower() in self._palette else "")
        fields = set(map(field_key, card.fields))
        numbers = [*values["card_numbers"], *self._numbers_in(card, [self._columns.serial])]
        found = piece_values(values | {"card_numbers": numbers}, self._deck, own_color, self._palette)
        return {name: value for name, value in found.items() if name not in fields}

    def _worded(self, card: Card, role: str) -> str:
        """A field that prints. It is a plain text unless the game is translated."""
        return _worded(card, self._columns.roles.get(role, ""))

    def _sign(self, group: str) -> str:
        if not group or self._pictures.find(slug(group) or group):
            return slug(group) or group
        suit = playing_cards.french_suit(group) if len(group) > 1 or not group.isalpha() else ""
        return f"mdi/cards-{suit[:-1]}" if suit else sign_for(group).name

    def _color(self, group: str) -> str:
        if not group or group.lower() in self._palette:
            return group
        suit_color = playing_cards.color_of_suit(group) if "suit" in self._columns.roles else ""
        return color_of_type(suit_color or group)

    def _suit_color(self, suit: str, shown: Collection[str]) -> str:
        """Where pips are drawn, hearts are red whatever the card's type."""
        if "card_suit" not in shown:
            return ""
        return suit if suit.lower() in self._palette else playing_cards.color_of_suit(suit)

    def _badged(self, card: Card, role: str) -> dict[str, str]:
        """One that is too long for a badge is among the details."""
        value = self._columns.value(card, role)
        fits = value not in BLANKS and is_short(value)
        return {
            role: self._worded(card, role) if fits else "",
            f"{role}_label": heading(card, self._columns.roles.get(role, "")),
        }

    def _numbers_in(self, card: Card, fields: list[str]) -> list[dict[str, Value]]:
        values = ((field, card.fields.get(field, "").strip()) for field in fields)
        return [_item(card, field) for field, value in values if value not in BLANKS and is_short(value)]

    def _small_print(self, card: Card) -> dict[str, str]:
        role = partial(self._columns.value, card)
        number, total = str(self._numbers.get(card.id, "")), str(len(self._numbers))
        shown_number = f"{number}/{total}" if self._deck.numbered else role("number")
        rarity = slug(role("rarity"))
        level = next((str(n) for n, words in enumerate(_RARITIES, 1) if rarity in words.split()), "")
        credits = {"rarity": self._worded(card, "rarity"), "set": self._worded(card, "set"), "artist": role("artist")}
        answer = role("answer") and carried(
            lambda label, words: f"{label}{self._colon} {words}",
            heading(card, self._columns.roles["answer"]),
            self._worded(card, "answer"),
        )
        return {
            **credits,
            "rarity_level": level,
            "number": number,
            "total": total,
            "copy": str(card.copy),
            "footer": carried(_dotted, shown_number, *credits.values(), answer),
        }

    def _playing(self, card: Card, rank: str, suit: str, image: str) -> dict[str, str]:
        corner, court, pips = playing_cards.rank_of(str(rank))
        french = playing_cards.french_suit(str(suit))
        if card.translator and rank != "":
            corner = self._translated_corner(card, rank, court)
        return {
            "rank": corner,
            "court": court,
            "pips": pips,
            "suit": suit,
            "french_suit": french,
            "suit_sign": image if not french and image in self._suit_pictures else self._sign(french or str(suit)),
        }

    def _translated_corner(self, card: Card, rank: str, court: str) -> str:
        """A French queen has a D. The game's own word for the rank wins."""
        field = self._columns.roles.get("rank", "")
        has_own_word = card.translator and card.translator.field(card, field, prints=False) != card.value(field)
        if not has_own_word and court not in ("", "joker") and self._words.has(f"ranks.{court}"):
            return self._words(f"ranks.{court}")
        return playing_cards.rank_of(as_read(rank)).corner

    @cached_property
    def _suit_pictures(self) -> set[str]:
        """A picture that several ranks share is their suit's sign."""
        ranked = {
            (self._columns.value(card, "image"), self._columns.value(card, "rank") or card.original_label)
            for card in self._deck.cards
        }
        return {image for image, ranks in Counter(image for image, _ in ranked).items() if image and ranks > 1}


def _worded(card: Card, field: str) -> str:
    if card.translator is None or field not in card.fields:
        return card.fields.get(field, "").strip()
    worded: str = carried(str.strip, field_of(card, field))
    return worded


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _item(card: Card, field: str) -> dict[str, Value]:
    """The variables of one copy in a `for_each`."""
    role, sign = theme_role(field), sign_for_stat(field)
    kind = role[0] if role and role[0] in STAT_KINDS else "other"
    texts = {"item": _worded(card, field), "item_label": heading(card, field)}
    texts |= {"item_sign": sign.name if sign else "", "item_kind": kind}
    return {key: as_value(text) for key, text in texts.items()}


def _shape_of(width: float, height: float) -> str:
    if max(width, height) / min(width, height) < _SQUARISH:
        return "square"
    return "wide" if width > height else "tall"


def _direction(text: str) -> str:
    ways = (way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL"))
    return "ltr" if next(ways, "L") == "L" else "rtl"
