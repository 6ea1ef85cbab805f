"""A spec's `play` section, as it is written: its selectors have not yet picked any cards."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.model.game import NOTHING, Ref
from cardgen.model.problems import Source

EMPTY_HAND, LAST_STANDING = "empty_hand", "last_standing"
UNTIL_IT_FITS = -1  # as a number of cards to draw

Selectors = tuple[Ref, ...]


class Step(NamedTuple):
    """`next draws 2`."""

    who: str
    verb: str
    amount: int = 0


class Effect(NamedTuple):
    """What the selected cards do."""

    selector: Ref
    do: tuple[Step, ...] = ()
    each_turn: tuple[Step, ...] = ()  # of an event that stays in front of a player
    match: tuple[Ref, ...] = ()  # in place of the game's
    counters: Selectors = ()
    challenge: int | None = None  # the further cards that a wrong challenger draws


class Power(NamedTuple):
    selector: Ref
    when: str = "turn"
    card: Selectors = ()
    do: tuple[Step, ...] = ()


class Play(NamedTuple):
    source: Source
    places: Mapping[str, Source] = NOTHING  # of its keys
    match: tuple[Ref, ...] = ()  # fields. The first is the colour, which a wild names
    deal: int | None = None
    wild: Selectors = ()
    first_card: Selectors = ()
    draw: int = 1
    reshuffle: bool = True
    leave_out: Selectors = ()  # of a reshuffle
    leave_out_from: int = 0  # players
    aside: Selectors = ()
    own_decks: bool = False
    tokens: Selectors = ()
    tokens_block: Selectors = ()
    events: Selectors = ()
    events_after: Selectors = ()
    effects: tuple[Effect, ...] = ()
    powers: tuple[Power, ...] = ()
    missed_call: int = 0
    wrong_counter: int = 0
    end: tuple[str, ...] = (EMPTY_HAND,)
    points: tuple[tuple[Ref, Ref], ...] = ()  # a selector, and a number or a field
