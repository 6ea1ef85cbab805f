"""Margins and tests. Every figure is a ratio of two sums over rounds, such as wins over rounds played.

Only whole numbers are added up, so the order in which batches arrive changes nothing.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from operator import add, mul
from typing import NamedTuple

_Z = 1.959964  # a margin holds 19 times in 20
_CHANCE = 0.05
_T_OF_FEW = {1: 12.706, 2: 4.303}
FEWEST_TO_COMPARE = 30  # rounds


class Estimate(NamedTuple):
    value: float
    margin: float | None  # None where one round is all there is


class Difference(NamedTuple):
    value: float
    margin: float | None
    chance: float  # of one as large, were there none in truth


class Sums(NamedTuple):
    """One figure, in each trial: column 2n is trial n's numerator, and 2n + 1 its denominator.

    Trials share their seeds, so the products between them are kept too: that makes a comparison a paired one.
    """

    totals: list[int]
    products: list[int]  # of each column with itself and those before it
    counted: list[int]  # by trial, the rounds whose denominator is not 0

    @classmethod
    def of(cls, columns: Sequence[Sequence[int]]) -> "Sums":
        products = [sum(map(mul, column, other)) for n, column in enumerate(columns) for other in columns[: n + 1]]
        return cls(list(map(sum, columns)), products, [sum(map(bool, column)) for column in columns[1::2]])

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*(list(map(add, mine, theirs)) for mine, theirs in zip(self, other, strict=True)))

    def has(self, trial: int) -> bool:
        return self.counted[trial] > 0

    def ratio(self, trial: int) -> float:
        return self.totals[2 * trial] / self.totals[2 * trial + 1]

    def estimate(self, trial: int, is_share: bool = False) -> Estimate:
        value, rounds = self.ratio(trial), self.counted[trial]
        margin = _t(rounds) * self._error({trial: 1}) if rounds > 1 else None
        if is_share:  # the plain margin is too narrow near none and all
            margin = min(max(margin or 0, _wilson(value, self.totals[2 * trial + 1])), max(value, 1 - value))
        return Estimate(value, margin)

    def difference(self, signs: Mapping[int, int]) -> Difference:
        """`{0: 1, 1: -1}` is trial 0 less trial 1."""
        value = math.fsum(sign * self.ratio(trial) for trial, sign in signs.items())
        rounds = min(self.counted[trial] for trial in signs)
        if rounds < 2:
            return Difference(value, None, 1)
        error = self._error(signs)
        if rounds < FEWEST_TO_COMPARE or abs(value) < 1e-12:
            return Difference(value, _t(rounds) * error, 1)
        score = abs(value) / error * _Z / _t(rounds) if error else math.inf
        return Difference(value, _t(rounds) * error, math.erfc(score / math.sqrt(2)))

    def _error(self, signs: Mapping[int, int]) -> float:
        """The standard error, from how far each round pulls the result."""
        weights: dict[int, float] = {}
        for trial, sign in signs.items():
            scale = sign / self.totals[2 * trial + 1]
            weights |= {2 * trial: scale, 2 * trial + 1: -scale * self.ratio(trial)}
        variance = math.fsum(weights[a] * weights[b] * self._product(a, b) for a in weights for b in weights)
        rounds = min(self.counted[trial] for trial in signs)
        return math.sqrt(max(variance, 0) * rounds / (rounds - 1))

    def _product(self, a: int, b: int) -> int:
        low, high = sorted((a, b))
        return self.products[high * (high + 1) // 2 + low]


def beyond_chance(chances: Sequence[float]) -> list[bool]:
    """Holm's method: however many figures are compared, luck alone marks any of them at most 1 time in 20."""
    marked = [False] * len(chances)
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[index] > _CHANCE / (len(chances) - rank):
            break
        marked[index] = True
    return marked


def quantile(lengths: Counter[int], share: float) -> int:
    """The least length that this share of the rounds do not exceed."""
    ordered = sorted(lengths)
    wanted = min(share, 1) * lengths.total()
    reached = accumulate(lengths[length] for length in ordered)
    return next(length for length, count in zip(ordered, reached, strict=True) if count >= wanted)


def quantile_margin(lengths: Counter[int], share: float) -> int:
    """From the ranks between which it lies. Lengths are whole turns, so it is at least one."""
    reach = _Z * math.sqrt(share * (1 - share) / lengths.total())
    middle = quantile(lengths, share)
    return max(1, middle - quantile(lengths, share - reach), quantile(lengths, share + reach) - middle)


def _t(rounds: int) -> float:
    """Student's factor for the margin, by its series."""
    freedom = rounds - 1
    series = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return _T_OF_FEW.get(freedom, series)


def _wilson(share: float, trials: int) -> float:
    """The way to the farther end of Wilson's interval."""
    pull = _Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return abs(centre - share) + half
