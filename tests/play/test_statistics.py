import math
import statistics
from collections import Counter
from random import Random

import pytest

from cardgen.play.statistics import Sums, beyond_chance, quantile


def test_a_mean_has_students_margin():
    values = [3, 9, 4, 12, 7, 7, 5, 20, 1, 8]
    found = Sums.of([values, [1] * 10]).estimate(0)
    assert found == pytest.approx((7.6, 2.262 * statistics.stdev(values) / math.sqrt(10)), rel=0.002)


def test_a_share_of_none_still_has_a_margin():
    assert Sums.of([[0] * 100, [1] * 100]).estimate(0, is_share=True) == pytest.approx((0, 0.037), abs=0.0005)


def test_before_and_after_are_compared_game_by_game():
    pick = Random(1).randrange
    before = [pick(100) for _ in range(40)]
    gaps = [pick(3) for _ in before]
    after = list(map(sum, zip(before, gaps, strict=True)))
    found = Sums.of([after, [1] * 40, before, [1] * 40]).difference({0: 1, 1: -1})
    assert found.margin == pytest.approx(2.023 * statistics.stdev(gaps) / math.sqrt(40), rel=0.002)
    assert found.value == pytest.approx(statistics.mean(gaps)) and found.chance < 0.001


def test_luck_alone_is_marked_about_1_time_in_20():
    chance = Random(2).random

    def trial():
        in_game = [chance() < 0.5 for _ in range(120)]
        return [took_part and chance() < 0.4 for took_part in in_game], in_game

    marked = sum(Sums.of([*trial(), *trial()]).difference({0: 1, 1: -1}).chance < 0.05 for _ in range(600))
    assert 15 <= marked <= 45


def test_many_figures_need_stronger_evidence():
    assert beyond_chance([0.04]) == [True]
    assert beyond_chance([0.04, 0.001, 0.5, 0.015]) == [False, True, False, True]


def test_quantiles():
    assert [quantile(Counter(range(1, 102)), share) for share in (0.1, 0.5, 0.9)] == [11, 51, 91]
