from functools import cache
from random import Random

import pytest

from cardgen.model.problems import Problems
from cardgen.options.declared import Tweaks
from cardgen.play.bots import Bot
from cardgen.play.compiling import compile_rules
from cardgen.play.round import Round
from cardgen.play.rules import NO_CARD, Habits
from cardgen.play.table import Player, Table
from cardgen.reading.files import DATA
from cardgen.reading.load import load_game

SIXES = ", ".join(["yellow 6"] * 20)


@cache
def _bundled(name):
    name, *variants = name.split()
    game = load_game(DATA / name, Problems(), Tweaks(variants=tuple(variants)))
    return game, compile_rules(game, Problems())


@pytest.fixture(scope="session")
def bundled():
    """`bundled("shifumi zero-seven")` is the game and its rules."""
    return _bundled


class Scripted(Bot):
    """Plays the first card in its hand that it may, and does the rest as it is told. Seats count from 0."""

    def __init__(self, reactions=None, throws=0, bets=1, names="blue", picks=None, spends=True, declines=(), **nerve):
        super().__init__(Habits(mistakes=bool(nerve.get("slips"))), Random(1).random)
        self.reactions, self.throws, self.bets, self.names, self.picks = reactions or {}, throws, bets, names, picks
        self.spends, self.declines, self.nerve = spends, list(declines), nerve

    def card(self, table, player, options):
        if player.seat in self.declines:
            self.declines.remove(player.seat)
            return NO_CARD
        return options[0]

    def counter(self, table, player, options):
        return options[0]

    def color(self, table, player, before_playing):
        return self.names[player.seat] if isinstance(self.names, dict) else self.names

    def opponent(self, table, player, step):
        return table.after(player) if self.picks is None else table.players[self.picks]

    def to_bury(self, table, player, count):
        return player.hand[:count]

    def bet(self, table, player, rival, most):
        return min(most, self.bets)

    def spends_token(self, player):
        return self.spends

    def throw(self):
        return self.throws

    def reaction(self, player):
        return self.reactions.get(player.seat)

    def bluffs(self):
        return self.nerve.get("bluffs", False)

    def challenges(self, player):
        return self.nerve.get("challenges", False)

    def slips(self, player):
        return player.seat in self.nerve.get("slips", ())


class Stacked:
    """A round with every card where the test put it. Cards go by name, with commas between; a deck's top is first.

    In a game with own decks, a hand begins with its deck's name, as in `thor: red 5, Hammer Toll`.
    """

    def __init__(self, name, *hands, top="red 5", deck=SIXES, events="", **script):
        self.game, self.rules = _bundled(name)
        self.homes = [card.deck for card in self.game.cards()]
        players, shared = [], self.cards(deck)[::-1]
        for seat, hand in enumerate(hands):
            home, _, held = hand.rpartition(": ")
            pile = next(pile for pile in self.rules.piles if pile.name == home)
            players.append(Player(seat, pile, self.cards(deck, home)[::-1] if home else shared))
            players[-1].hand = self.cards(held, home)
        self.players, self.table = players, Table(self.rules, players, Scripted(**script), Random(1).random)
        self.table.events = self.cards(events)[::-1]
        self.table.discards = self.cards(top)
        if top:
            self.table.top = self.table.discards[-1]
            self.table.color = self.rules.cards[self.table.top].color
        self.moves = []
        self.table.say = self.moves.append
        self.round = Round(self.table)

    def cards(self, names, home=""):
        known = {card.name: n for n, card in enumerate(self.rules.cards) if not home or self.homes[n] == home}
        return [known[name] for name in names.split(", ") if name]

    def turn(self, count=1):
        for _ in range(count):
            self.round.turn()
        return self

    def hand(self, seat):
        return self.table.named(self.players[seat].hand)

    def sizes(self, place="hand"):
        return [len(getattr(player, place)) for player in self.players]

    @property
    def top(self):
        return self.rules.cards[self.table.top].name

    @property
    def winner(self):
        return self.round.winner and self.round.winner.seat

    def next_seat(self):
        """Plays a turn to find out."""
        seen = len(self.moves)
        opening = next(move for move in self.turn().moves[seen:] if move.startswith("Turn "))
        return int(opening.split()[3]) - 1


@pytest.fixture
def stacked():
    return Stacked
