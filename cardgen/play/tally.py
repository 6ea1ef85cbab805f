"""Playing a batch of rounds, and counting what happened. A round depends on its seed and number alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import add
from random import Random
from typing import NamedTuple

from cardgen.model.play import LAST_STANDING
from cardgen.play.bots import Bot
from cardgen.play.effects import BURIED, DUELLED
from cardgen.play.round import COUNTERED, PLAYED, Round, new_table
from cardgen.play.rules import Habits, Rules
from cardgen.play.sensible import SensibleBot
from cardgen.play.statistics import Sums

BOTS = {"sensible": SensibleBot, "random": Bot}
ENDINGS = (PLAYED, COUNTERED, BURIED, DUELLED, LAST_STANDING)

Figure = tuple[str, ...]  # such as ("turns",), ("seat", "1") or ("pair", "thor", "iron-man")
Columns = tuple[Sequence[int], Sequence[int]]  # a figure's numerator and denominator, round by round


class Trial(NamedTuple):
    rules: Rules
    bots: str


class Experiment(NamedTuple):
    trials: tuple[Trial, ...]
    players: int
    seed: int
    habits: Habits


class Tally(NamedTuple):
    sums: dict[Figure, Sums]
    lengths: list[Counter[int]]  # by trial, of the rounds that finished

    def plus(self, other: "Tally") -> "Tally":
        sums = {figure: sums.plus(other.sums[figure]) for figure, sums in self.sums.items()}
        return Tally(sums, list(map(add, self.lengths, other.lengths)))


def dealt_rounds(experiment: Experiment, trial: Trial, numbers: range) -> Iterator[Round]:
    """They share a generator, so play each before asking for the next."""
    generator = Random()
    bot = BOTS[trial.bots](experiment.habits, generator.random)
    for number in numbers:
        generator.seed(experiment.seed << 32 | number)
        yield Round(new_table(trial.rules, experiment.players, bot, generator.random))


def play_batch(experiment: Experiment, numbers: range) -> Tally:
    by_trial, lengths = [], []
    for trial in experiment.trials:
        rounds = []
        for played in dealt_rounds(experiment, trial, numbers):
            played.play()
            rounds.append(played)
        by_trial.append(_columns(rounds, trial.rules, experiment.players))
        lengths.append(Counter(played.turns for played in rounds if played.winner))
    absent = ([0] * len(numbers),) * 2
    figures = dict.fromkeys(figure for columns in by_trial for figure in columns)
    sums = {figure: Sums.of([column for of in by_trial for column in of.get(figure, absent)]) for figure in figures}
    return Tally(sums, lengths)


def _columns(rounds: list[Round], rules: Rules, players: int) -> dict[Figure, Columns]:
    every = [1] * len(rounds)
    finished = [played.winner is not None for played in rounds]
    seats = [played.winner.seat if played.winner else -1 for played in rounds]
    columns: dict[Figure, Columns] = {
        ("turns",): ([played.turns if played.winner else 0 for played in rounds], finished),
        ("stalled",): ([not done for done in finished], every),
    }
    for seat in range(players):
        columns["seat", str(seat + 1)] = [winner == seat for winner in seats], finished
    for ending in ENDINGS:
        columns["ending", ending] = [played.ending == ending for played in rounds], finished
    if any(card.points for card in rules.cards):
        columns["points",] = list(map(points_won, rounds)), finished
    if rules.own_decks:
        columns |= _by_deck(rounds, rules, players)
    plays = zip(*(played.played for played in rounds), strict=True)
    leftovers = zip(*map(_left_in_hand, rounds), strict=True)
    for kind, laid, left in zip(rules.kinds, plays, leftovers, strict=True):
        columns["played", kind] = laid, every
        columns["stuck", kind] = left, list(map(add, left, laid))
    return columns


def _by_deck(rounds: list[Round], rules: Rules, players: int) -> dict[Figure, Columns]:
    winners = [played.winner.pile.name if played.winner else None for played in rounds]
    tables = [{player.pile.name for player in played.table.players} if played.winner else set() for played in rounds]
    names = [pile.name for pile in rules.piles]
    columns: dict[Figure, Columns] = {}
    for name in names:
        columns["deck", name] = [winner == name for winner in winners], [name in table for table in tables]
    for first, second in combinations(names, 2) if players == 2 else ():
        met = [first in table and second in table for table in tables]
        columns["pair", first, second] = [did and won == first for did, won in zip(met, winners, strict=True)], met
    return columns


def points_won(played: Round) -> int:
    cards = played.table.cards
    losers = [player for player in played.table.players if played.winner and player is not played.winner]
    return sum([cards[card].points for player in losers for card in player.hand])


def _left_in_hand(played: Round) -> list[int]:
    left, cards = [0] * len(played.played), played.table.cards
    for player in played.table.players:
        for card in player.hand:
            left[cards[card].kind] += 1
    return left
