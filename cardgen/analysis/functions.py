"""What rules and rulebooks can ask about a game: `count`, `total`, `cards`, `distinct` and `cells`."""

from collections.abc import Callable, Sequence
from typing import Any

from cardgen.expressions.readings import fields_of, reading_of
from cardgen.expressions.values import Value
from cardgen.model import limits
from cardgen.model.board import Board
from cardgen.model.game import Card, Game
from cardgen.model.language import DECK_NAME
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, quoted, suggestion
from cardgen.model.selector import matching, unknown_words


class DeckFunctions:
    """Selecting nothing gives 0 or an empty list. `warn` hears of each name that the game has never had."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.warn: Callable[[str], None] | None = None
        self._all = list(game.cards())
        self._blank = {field_key(field): Value("") for card in self._all for field in card.fields}
        self._looked_through = 0
        self._vetted: set[str] = set()

    def among(self, scope: Sequence[Card]) -> dict[str, Callable[..., Any]]:
        """The functions by name, seeing only these cards."""
        self._charge(len(scope))
        present = [card for card in scope if card.copies]
        picks = {"": present}

        def picked(selector: object) -> list[Card]:
            text = str(selector).strip()
            if text not in picks:
                self._charge(len(present))
                picks[text] = matching(text, present)
                if not picks[text]:
                    self._vet(text)
            self._charge(len(picks[text]))
            return picks[text]

        def count(selector: object = "") -> int:
            return sum(card.copies for card in picked(selector))

        def total(deck: object = "") -> int:
            name = find_deck(self._game, str(deck)) if str(deck) else None
            return sum(card.copies for card in picked("") if name in (None, card.deck))

        def cards(selector: object = "") -> list[dict[str, Any]]:
            return [self._described(card) for card in picked(selector)]

        def distinct(field: object, selector: object = "") -> list[Value]:
            if self.warn and (complaint := self.unknown_field(str(field))):
                self.warn(complaint)
            first_with: dict[str, Card] = {}
            for card in picked(selector):
                first_with.setdefault(card.value(str(field)), card)
            key = field_key(str(field))
            return [
                self._described(card)[key] if card.translator else Value(value)
                for value, card in first_with.items()
                if value
            ]

        return {"count": count, "total": total, "cards": cards, "distinct": distinct, "cells": self._cells}

    def unknown_field(self, field: str) -> str:
        """A complaint, or nothing if some card has the field."""
        known = ["name", "id", "deck", *self._blank]
        return "" if field_key(field) in known else f"no card has a field {quoted(field)}{suggestion(field, known)}"

    def _cells(self, name: object = "", board: object = "") -> int:
        """On every board, unless one is named. A board's name serves where no cell has it."""
        boards = [find_board(self._game, str(board))] if str(board) else self._game.boards
        names = [cell.name for each in boards for cell in each.cells]
        self._charge(len(names))
        wanted = str(name).strip().casefold()
        found = sum(wanted in ("", each.casefold()) for each in names)
        if wanted and not found and not str(board):
            found = sum(len(each.cells) for each in boards if each.name.casefold() == wanted)
        if wanted and not found and self.warn:
            self.warn(f"the board has no cell {quoted(str(name))}{suggestion(wanted, names)}")
        return found

    def _described(self, card: Card) -> dict[str, Any]:
        deck = reading_of(self._game, card.deck, f"{card.deck}: {DECK_NAME}")
        return self._blank | fields_of(card) | {"id": Value(card.id), "deck": deck, "count": card.copies}

    def _vet(self, selector: str) -> None:
        if self.warn and selector not in self._vetted:
            self._vetted.add(selector)
            self._charge(3 * len(self._all) + 1000)  # a suggestion is slow to find
            # `Wild[color=red]` is a fair thing to ask about: each of its words is the game's.
            if not matching(selector, self._all) and (complaint := unknown_words(selector, self._all)):
                self.warn(complaint)

    def _charge(self, cards: int) -> None:
        self._looked_through += cards
        limits.LOOKUPS.check(self._looked_through)


def find_deck(game: Game, name: str) -> str:
    """A deck's own name, from any letter case, or from the value that it was split by."""
    names = [deck.name for deck in game.decks]
    for known in sorted(names, key=lambda known: known != name):
        if field_key(known) == field_key(name):
            return known
    raise BadValue(f"there is no deck {quoted(name)}{suggestion(name, names)}")


def find_board(game: Game, name: str) -> Board:
    """By its name in any letter case. With no name, the first."""
    for board in game.boards:
        if not name or field_key(board.name) == field_key(name):
            return board
    raise BadValue(f"there is no board {quoted(name)}{suggestion(name, (board.name for board in game.boards))}")
