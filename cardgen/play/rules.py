"""A game's rules, ready to be played. A card is its index in `Rules.cards`.

The records that every turn reads have slots, which are quicker to read than the fields of a tuple.
"""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.model.play import Step

NO_CARD = -1


@dataclass(frozen=True, slots=True)
class PlayCard:
    name: str  # as a move shows it: `red Rock`
    kind: int  # its row in the figures
    color: str  # its value of the first field in `match`
    values: frozenset[tuple[str, str]]  # each other field that it can be matched by, with its value
    matches: frozenset[tuple[str, str]]  # those of them by which it may be played
    matches_color: bool
    is_wild: bool
    names_color: bool
    do: tuple[Step, ...]
    each_turn: tuple[Step, ...]
    countered_by: frozenset[int]
    challenge: int | None
    can_be_blocked: bool
    flips: bool  # an event
    points: int


class PlayPower(NamedTuple):
    when: str
    cards: frozenset[int]  # that set it off, if it comes of a play
    do: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Pile:
    """A deck to draw from."""

    name: str
    cards: tuple[int, ...]
    powers: tuple[PlayPower, ...] = ()


class Fitting(dict[tuple[int, str], frozenset[int]]):
    """The cards that may be played, by the top card and the colour in force. Each set is worked out once."""

    def __init__(self, cards: tuple[PlayCard, ...] = ()) -> None:
        self.cards = cards

    def __missing__(self, key: tuple[int, str]) -> frozenset[int]:
        top, color = key
        is_open = top == NO_CARD or (self.cards[top].is_wild and not color)
        shown = frozenset() if top == NO_CARD or self.cards[top].is_wild else self.cards[top].values
        self[key] = frozenset(
            index
            for index, card in enumerate(self.cards)
            if is_open or card.is_wild or (card.matches_color and card.color == color) or card.matches & shown
        )
        return self[key]


@dataclass(frozen=True, slots=True)
class Rules:
    cards: tuple[PlayCard, ...]
    kinds: tuple[str, ...]
    colors: tuple[str, ...]
    fitting: Fitting
    piles: tuple[Pile, ...]  # the one that all share, or those that players choose from
    own_decks: bool
    deal: int
    draw: int
    first_cards: frozenset[int]
    reshuffle: bool
    leave_out: frozenset[int]
    leave_out_from: int
    tokens: int
    events: tuple[int, ...]
    challenged: frozenset[int]  # cards that are honest only in a hand without the colour in force
    counters: frozenset[int]
    missed_call: int
    wrong_counter: int
    empty_hand_wins: bool
    last_standing_wins: bool


class Habits(NamedTuple):
    """How bots behave where the rules leave it to nerve and reflexes. Each is a chance, from 0 to 1."""

    counters: float = 0.5  # that a counter in hand comes in time
    bluffs: float = 0  # that a bot will bluff, and that it challenges
    mistakes: float = 0  # that it misses a call, or counters with the wrong card
