"""Where every card is in one round, and the ways in which cards move. The top of any pile is its last item."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from cardgen.play.rules import NO_CARD, Pile, Rules

if TYPE_CHECKING:
    from cardgen.play.bots import Bot

Chance = Callable[[], float]  # from 0 to 1. `random()` is the one method that gives the same numbers in every Python


def shuffled(cards: Iterable[int], chance: Chance) -> list[int]:
    return sorted(cards, key=partial(next, iter(chance, None)))  # a fresh number for each, with no call to Python code


class Player:
    __slots__ = ("burned", "deck", "enemies", "hand", "is_out", "misses_turn", "name", "pile", "seat", "tokens")

    def __init__(self, seat: int, pile: Pile, deck: list[int]) -> None:
        self.seat, self.pile = seat, pile
        self.name = f"Player {seat + 1}"
        self.deck = deck  # one list for all, where the deck is shared
        self.hand: list[int] = []
        self.burned: list[int] = []
        self.enemies: list[int] = []
        self.tokens = 0
        self.misses_turn = False
        self.is_out = False


class LastStanding(Exception):
    """Ends the round at once, in the middle of whatever is happening."""


class Table:
    def __init__(self, rules: Rules, players: list[Player], bot: "Bot", chance: Chance) -> None:
        self.rules, self.cards, self.bot, self.chance = rules, rules.cards, bot, chance
        self.players = players
        self.standing = list(players)
        self.discards: list[int] = []
        self.top, self.color = NO_CARD, ""
        self.direction = 1
        self.supply = rules.tokens
        self.events = shuffled(rules.events, chance)
        self.used_events: list[int] = []
        self.last_to_act = players[-1]  # the next turn is the following player's
        self.emptied: list[tuple[Player, str]] = []  # in this turn, in order, and how
        self.defeated = 0  # enemies, in this turn
        self.is_before_play = False
        self.say: Callable[[str], None] | None = None

    def deal(self) -> None:
        count = self.rules.deal
        for player in self.players:
            player.hand = player.deck[-count:]
            del player.deck[-count:]
        deck = [] if self.rules.own_decks else self.players[0].deck
        while deck and self.top not in self.rules.first_cards:
            self.top = deck.pop()
            self.discards.append(self.top)
            self.color = self.cards[self.top].color

    def after(self, player: Player) -> Player:
        players = self.players
        following = players[(player.seat + self.direction) % len(players)]
        while following.is_out:
            following = players[(following.seat + self.direction) % len(players)]
        return following

    def others(self, player: Player) -> list[Player]:
        """In turn order."""
        players, seat = self.players, player.seat
        around = players[seat + 1 :] + players[:seat]
        return [other for other in around[:: self.direction] if not other.is_out]

    def draw(self, player: Player, count: int) -> list[int]:
        deck, drawn = player.deck, []
        for _ in range(count):
            if not deck and not self._reshuffle(deck):
                break
            drawn.append(deck.pop())
        player.hand += drawn
        if self.say:
            self.say(f"{player.name} draws {self.named(drawn)}.")
        if not deck:
            self._run_out(player)
        return drawn

    def burn(self, player: Player, count: int) -> None:
        burned = [player.deck.pop() for _ in range(min(count, len(player.deck)))]
        player.burned += burned
        if self.say:
            self.say(f"{player.name} burns {len(burned)}, leaving {len(player.deck)} in the deck.")
        if not player.deck:
            self._run_out(player)

    def recover(self, player: Player, count: int) -> None:
        count = min(count, len(player.burned))
        for _ in range(count):
            player.deck.insert(0, player.burned.pop())
        if self.say:
            self.say(f"{player.name} recovers {count}, making {len(player.deck)} in the deck.")

    def give_up(self, player: Player, card: int, how: str) -> None:
        player.hand.remove(card)
        if not player.hand:
            self.emptied.append((player, how))

    def defeat(self, player: Player, enemies: list[int]) -> None:
        for enemy in enemies:
            player.enemies.remove(enemy)
        self.used_events += enemies
        if self.say and enemies:
            self.say(f"{player.name} defeats {self.named(enemies)}.")

    def next_event(self) -> int:
        if not self.events:
            self.events, self.used_events = shuffled(self.used_events, self.chance), []
        return self.events.pop() if self.events else NO_CARD

    def named(self, cards: Iterable[int]) -> str:
        return ", ".join(self.cards[card].name for card in cards) or "nothing"

    def _reshuffle(self, deck: list[int]) -> bool:
        rules, under = self.rules, self.discards[:-1]
        if not rules.reshuffle:
            return False
        left_out = rules.leave_out if len(self.players) >= rules.leave_out_from else frozenset()
        deck += shuffled((card for card in under if card not in left_out), self.chance)
        self.discards[:-1] = [card for card in under if card in left_out]
        if self.say and deck:
            self.say(f"{len(deck)} discards are shuffled into a new deck.")
        return bool(deck)

    def _run_out(self, player: Player) -> None:
        if not self.rules.last_standing_wins or player.is_out:
            return
        player.is_out = True
        self.standing.remove(player)
        self.used_events += player.enemies
        player.enemies = []
        if self.say:
            self.say(f"{player.name} has no deck left, and is out.")
        if len(self.standing) == 1:
            raise LastStanding
