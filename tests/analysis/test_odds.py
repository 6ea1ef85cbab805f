from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.analysis.odds import odds
from cardgen.model.problems import BadValue


@given(hits=st.integers(0, 6), misses=st.integers(0, 6), at_least=st.integers(0, 7), data=st.data())
def test_odds_agree_with_dealing_every_hand(games, recount, hits, misses, at_least, data):
    game = recount(games["shedding"], {"[deck=cards]": 0, "Wild": hits, "Skip[color=red]": misses})
    size = data.draw(st.integers(0, hits + misses))
    held = Counter(map(sum, combinations([1] * hits + [0] * misses, size)))
    found = odds(game, "wild", size, at_least)
    assert found[:5] == ("cards", hits + misses, hits, size, at_least)
    assert found.distribution == tuple(held[n] / held.total() for n in range(min(size, hits) + 1))
    assert found.probability == sum(hands for n, hands in held.items() if n >= at_least) / held.total()


def test_the_deck_is_the_one_that_holds_the_cards(games):
    assert odds(games["tides"], "Crab")[:4] == ("cards", 118, 8, 7)
    assert odds(games["tides"], "Crab token")[:6] == ("tokens", 6, 6, 6, 1, 1.0)
    assert odds(games["teams"], "Skip", hand=1, deck="Grey Heron")[:6] == ("grey-heron", 20, 2, 1, 1, 0.1)


def test_a_huge_deck(games, recount):
    game = recount(games["shedding"], {"[deck=cards]": 0, "Wild": 50_000, "Wild Draw Four": 50_000})
    assert odds(game, "Wild", hand=5_001, at_least=2_501).probability == 0.5


@pytest.mark.parametrize(
    ("selector", "options", "message"),
    [
        ("Skip", {}, 'several decks; name one with --deck: "otter", "grey-heron", "pike"'),
        ("Skip", {"deck": "danger"}, 'no card in the deck "danger", only in "otter"'),
        ("Skip", {"deck": "oter"}, 'did you mean "otter"'),
        ("Flod", {}, 'did you mean "Flood"'),
        ("Flood", {"hand": 11}, "a hand of 11 is more than the 10 cards"),
        ("Flood", {"hand": -1}, "-1 is not a number of cards"),
        ("Flood", {"at_least": -2}, "-2 is not a number of cards"),
    ],
)
def test_bad_input(games, selector, options, message):
    with pytest.raises(BadValue, match=message):
        odds(games["teams"], selector, **options)
