"""A deck with ranks and suits, and no names."""

import json
import re

from support import write

SPEC = """format: 2
decks:
  cards:
    cards:
      - each: {suit: [Spades, Hearts, Clubs], rank: [A, 2..10, J]}
      - {name: Storm, text: "Draw {draw}."}
play:
  deal: 5
  match: [suit, rank]
  wild: ["[rank=8]", Storm]
  effects: {Storm: others draw 2}
"""


def test_a_story_names_each_card_by_rank_and_suit(cli):
    write("g/game.yaml", SPEC)
    hand = re.search(r"is dealt (.*)\.", cli("playtest", "g", "--show", 1).out)[1].split(", ")
    assert len(hand) == 5 and all(re.fullmatch(r"(\d+|A|J) (Spades|Hearts|Clubs)|Storm", card) for card in hand)


def test_a_list_has_ranks_down_and_suits_across(cli):
    write("g/game.yaml", SPEC)
    said = cli("list", "g", "--count", "[rank=J,suit=Clubs]=2").out
    assert re.search(r"Spades +Hearts +Clubs +no suit", said) and re.search(r"\n +J +1 +1 +1 -> 2 +\. +3 -> 4", said)


def test_odds_are_for_the_hand_that_is_dealt_unless_the_spec_names_another(cli):
    for more, hand in (("", 5), ("hand: 3", 3)):
        write("g/game.yaml", SPEC + more)
        ran = cli("odds", "g", "[rank=8]", "--json")
        assert json.loads(ran.out)["hand"] == hand and ("--hand 5" in ran.err) == bool(more)


def test_a_condition_without_quotes_is_told_to_have_them(cli):
    write("g/game.yaml", SPEC.replace('["[rank=8]", Storm]', "[rank=8]"))
    assert 'quotes round them: "[rank=8]"' in cli("playtest", "g").err


def test_an_unreadable_effect_is_one_fault(cli):
    write("g/game.yaml", SPEC.replace("others draw 2", "others pick up 2"))
    (fault,) = cli("playtest", "g").err.splitlines()
    assert '"pick"' in fault
