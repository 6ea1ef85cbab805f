"""The choices that the rules leave open. A bot looks only at its own hand and at what lies open."""

from collections.abc import Sequence
from typing import TypeVar

from cardgen.model.play import Step
from cardgen.play.rules import Habits
from cardgen.play.table import Chance, Player, Table, shuffled

T = TypeVar("T")
_REACTION_TIMES = 10  # so that two counters sometimes land together


class Bot:
    """Plays whenever it can, and makes every choice at random."""

    def __init__(self, habits: Habits, chance: Chance) -> None:
        self.habits, self.chance = habits, chance

    def card(self, table: Table, player: Player, options: list[int]) -> int:
        """NO_CARD is to play none."""
        return options[int(self.chance() * len(options))]

    def counter(self, table: Table, player: Player, options: list[int]) -> int:
        return self.any_of(options)

    def color(self, table: Table, player: Player, before_playing: bool) -> str:
        held = [table.cards[card].color for card in player.hand] if before_playing else []
        return self.any_of([color for color in held if color] or table.rules.colors)

    def opponent(self, table: Table, player: Player, step: Step) -> Player:
        return self.any_of(table.others(player))

    def to_bury(self, table: Table, player: Player, count: int) -> list[int]:
        return shuffled(player.hand, self.chance)[:count]

    def bet(self, table: Table, player: Player, rival: Player, most: int) -> int:
        return min(most, 1 + int(self.chance() * most))

    def spends_token(self, player: Player) -> bool:
        return self.chance() < 0.5

    def throw(self) -> int:
        """1 if the challenger wins a duel, -1 if they lose it, and 0 for a tie."""
        return int(self.chance() * 3) - 1

    def reaction(self, player: Player) -> int | None:
        """How late their counter comes. None is too late."""
        return int(self.chance() * _REACTION_TIMES) if self.chance() < self.habits.counters else None

    def bluffs(self) -> bool:
        return self.chance() < self.habits.bluffs

    def challenges(self, player: Player) -> bool:
        return self.chance() < self.habits.bluffs

    def slips(self, player: Player) -> bool:
        return self.chance() < self.habits.mistakes

    def any_of(self, choices: Sequence[T]) -> T:
        return choices[int(self.chance() * len(choices))]
