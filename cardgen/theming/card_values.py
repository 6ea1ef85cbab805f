"""The `card_` variables: a card's fields by their roles, ready for a theme's layouts. docs/themes.md lists them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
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
from cardgen.theming.card_words import CardWords, heading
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
_UNTRANSLATED = ("color", "image", "artist", "number")

ByRole = Mapping[str, str]  # a card's fields; empty for a role that no column has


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
        self._card_words = CardWords(self._columns, self._colon)
        self._holds_pieces = deck.holds_pieces
        self._constants = _variables({"total": str(len(self._numbers)), "shape": _shape_of(*deck.size)})
        self._prized = [self._columns.roles[role] for role in ("points", "cost") if role in self._columns.roles]
        self._known: dict[tuple[object, ...], dict[str, Value]] = {}
        uncolored = [card for card in deck.present if not self._columns.value(card, "color")]
        report_choices(game, deck, self._columns, list(dict.fromkeys(map(self._columns.group_of, uncolored))), problems)

    def of(self, card: Card, shown: Collection[str]) -> dict[str, Any]:
        """`shown` are the variables that the layout reads. A rank or suit that it passes over joins the others."""
        is_piece = "piece_color" in shown
        if not (self._has_met_a_front or is_piece or self._holds_pieces) and "card_name" in shown:
            self._has_met_a_front = True
            report_undrawn(self._deck, self._columns, shown, self._problems)
        # What it is, and so its picture and colour, goes by the original words, and is the same in every language.
        original, worded = self._by_role(card)
        name = _name_of(card, worded)
        rank, suit, image, cost = worded["rank"], worded["suit"], original["image"], original["cost"]
        shows_rank = "card_rank" in shown
        if shows_rank:
            name, rank, suit = playing_cards.name_rank_and_suit(name, rank, suit)
        badges = self._numbers_in(card, self._columns.badges)
        if rank and not shows_rank:
            badges = [_item(card, self._columns.roles["rank"], worded["rank"]), *badges] if name != "" else badges
            name = rank if name == "" else name
        stats = self._numbers_in(card, self._columns.stats)
        group = self._columns.group_of(card)
        is_no_number = not is_short(cost) or cost.startswith("{")
        has_long_cost = is_no_number and len(cost) <= _LONGEST_COST and "card_long_cost" in shown
        long_cost = as_read(worded["cost"]) if has_long_cost else ""  # it prints in place of the badge
        kinds = (worded["faction"], worded["type"], worded["subtype"])
        values: dict[str, Any] = {
            "card_name": as_value(name),
            "card_long_cost": Value(long_cost),
            **self._card_words.of(card, as_read(name), bool(long_cost), "card_headline" in shown),
            **picture_values(card, image, self._pictures, str(name), original["type"] or group, original["text"]),
            **self._small_print(card, original, worded),
            **self._constants,
            **self._once(self._kind, card, kinds, group, suit, original["color"], "card_suit" in shown),
            **self._once(self._badged, card, "cost", "" if long_cost else cost, worded["cost"]),
            **self._once(self._badged, card, "points", original["points"], worded["points"]),
            **self._once(_credits, card, worded["rarity"], worded["set"], original["artist"], original["rarity"]),
            **self._once(self._playing, card, rank, suit, image if rank and not name else ""),
            "card_stats": stats,
            "card_badges": badges,
            "card_numbers": self._numbers_in(card, self._prized) + stats + badges,
        }
        is_crowded = (stats or badges) and str(values["card_length"]) == "full" and not str(values["card_image"])
        values["card_is_crowded"] = Value("yes" if is_crowded else "")
        return values | self._of_piece(card, values) if is_piece else values

    def _by_role(self, card: Card) -> tuple[ByRole, ByRole]:
        """Its fields in the original words, and as they print."""
        roles = self._columns.roles.items()
        original = defaultdict(str, {role: card.fields.get(field, "").strip() for role, field in roles})
        if card.translator is None:
            return original, original
        return original, original | {role: _worded(card, field) for role, field in roles if role not in _UNTRANSLATED}

    def _once(self, make: Callable[..., dict[str, Value]], card: Card, *inputs: object) -> dict[str, Value]:
        """Cards with the same inputs share its result, so `make` may use the card only for its translator."""
        if card.translator is not None:
            return make(card, *inputs)
        key = (make.__name__, *inputs)
        return self._known.get(key) or self._known.setdefault(key, make(card, *inputs))

    def _of_piece(self, card: Card, values: dict[str, Any]) -> dict[str, Any]:
        """A field of the same name wins over any of these."""
        group = self._columns.group_of(card)
        own_color = self._columns.value(card, "color") or (group if group.lower() in self._palette else "")
        fields = set(map(field_key, card.fields))
        numbers = [*values["card_numbers"], *self._numbers_in(card, [self._columns.serial])]
        found = piece_values(values | {"card_numbers": numbers}, self._deck, own_color, self._palette)
        return {name: value for name, value in found.items() if name not in fields}

    def _kind(
        self, card: Card, kinds: tuple[str, ...], group: str, suit: str, own_color: str, shows_suit: bool
    ) -> dict[str, Value]:
        """Where pips are drawn, hearts are red whatever the card's type."""
        line = carried(_dotted, *kinds) if shows_suit else carried(_dotted, *kinds, suit)
        group = group or str(suit)
        sign = self._sign(group)
        color = own_color or (self._suit_color(str(suit)) if shows_suit else "") or self._color(group)
        return _variables({"type": line, "sign": sign, "color": color})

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

    def _suit_color(self, suit: str) -> str:
        return suit if suit.lower() in self._palette else playing_cards.color_of_suit(suit)

    def _badged(self, card: Card, role: str, original: str, number: str) -> dict[str, Value]:
        """One that is too long for a badge is among the details."""
        label = heading(card, self._columns.roles.get(role, ""))
        return _variables({role: number if _fits_a_badge(original) else "", f"{role}_label": label})

    def _numbers_in(self, card: Card, fields: list[str]) -> list[dict[str, Value]]:
        return [
            self._once(_item, card, field, _worded(card, field))
            for field in fields
            if _fits_a_badge(card.fields.get(field, ""))
        ]

    def _small_print(self, card: Card, original: ByRole, worded: ByRole) -> dict[str, Value]:
        number = str(self._numbers.get(card.id, ""))
        shown_number = f"{number}/{len(self._numbers)}" if self._deck.numbered else original["number"]
        answer = original["answer"] and carried(
            lambda label, words: f"{label}{self._colon} {words}",
            heading(card, self._columns.roles["answer"]),
            worded["answer"],
        )
        footer = carried(_dotted, shown_number, worded["rarity"], worded["set"], original["artist"], answer)
        return {"card_number": Value(number), "card_copy": Value(card.copy), "card_footer": as_value(footer)}

    def _playing(self, card: Card, rank: str, suit: str, image: str) -> dict[str, Value]:
        corner, court, pips = playing_cards.rank_of(str(rank))
        french = playing_cards.french_suit(str(suit))
        if card.translator and rank != "":
            corner = self._translated_corner(card, rank, court)
        sign = image if not french and image in self._suit_pictures else self._sign(french or str(suit))
        texts = {"rank": corner, "court": court, "pips": pips, "suit": suit, "french_suit": french, "suit_sign": sign}
        return _variables(texts)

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


def _variables(texts: Mapping[str, str]) -> dict[str, Value]:
    return {f"card_{key}": as_value(text) for key, text in texts.items()}


def _name_of(card: Card, worded: ByRole) -> str:
    if not (label := card.original_label.strip()):
        return worded["title"]
    name: str = label if card.translator is None else carried(str.strip, field_of(card, "label"))
    return name


def _worded(card: Card, field: str) -> str:
    """A field that prints. It is a plain text unless the game is translated."""
    if card.translator is None or field not in card.fields:
        return card.fields.get(field, "").strip()
    worded: str = carried(str.strip, field_of(card, field))
    return worded


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _credits(card: Card, rarity: str, set_name: str, artist: str, original_rarity: str) -> dict[str, Value]:
    level = next((str(n) for n, words in enumerate(_RARITIES, 1) if slug(original_rarity) in words.split()), "")
    return _variables({"rarity": rarity, "rarity_level": level, "set": set_name, "artist": artist})


def _fits_a_badge(cell: str) -> bool:
    number = cell.strip()
    return number not in BLANKS and is_short(number)


def _item(card: Card, field: str, number: str) -> dict[str, Value]:
    """The variables of one copy in a `for_each`."""
    role, sign = theme_role(field), sign_for_stat(field)
    kind = role[0] if role and role[0] in STAT_KINDS else "other"
    texts = {"item": number, "item_label": heading(card, field)}
    texts |= {"item_sign": sign.name if sign else "", "item_kind": kind}
    return {key: as_value(text) for key, text in texts.items()}


def _shape_of(width: float, height: float) -> str:
    if max(width, height) / min(width, height) < _SQUARISH:
        return "square"
    return "wide" if width > height else "tall"
