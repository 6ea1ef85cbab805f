"""Whole games, watched by a referee that knows the cards' fields and nothing of the engine's tables."""

from collections import Counter
from random import Random

import pytest
from support import write

from cardgen.model.problems import Problems
from cardgen.play.compiling import compile_rules
from cardgen.play.round import Round, new_table
from cardgen.play.rules import Habits
from cardgen.play.tally import BOTS
from cardgen.reading.load import load_game
from cardgen.reading.play.steps import VERBS

STOPS = {"Rock": "Scissors", "Scissors": "Paper", "Paper": "Rock"}


class Refereed(Round):
    def __init__(self, table, game):
        super().__init__(table)
        self.faces, self.last_player = list(game.cards()), None

    def _lay(self, player, card, how):
        table, laid = self.table, self.faces[card]
        assert card in player.hand and not player.is_out
        top = self.faces[table.discards[-1]] if table.discards else None
        if how == "countered":
            assert STOPS[laid.name] == top.name and player is not self.last_player
        elif top and laid.value("kind") != "wild":
            assert laid.value("color") == table.color or (laid.name == top.name and laid.name not in STOPS)
        elif "Draw Four" in laid.name and not table.bot.habits.bluffs:
            assert table.color not in [self.faces[held].value("color") for held in player.hand]
        self.last_player = player
        super()._lay(player, card, how)


def everything(table):
    decks = {id(player.deck): player.deck for player in table.players}.values()
    own = (place for player in table.players for place in (player.hand, player.burned, player.enemies))
    places = (*decks, *own, table.discards, table.events, table.used_events)
    return sorted(card for place in places for card in place), table.supply + sum(p.tokens for p in table.players)


def watched(played, most_turns):
    table, rules = played.table, played.rules
    piles = {player.pile.name: player.pile.cards for player in table.players}.values()
    whole = (sorted(card for pile in (*piles, rules.events) for card in pile), rules.tokens)
    while played.winner is None and played.turns < most_turns:
        played.turn()
        assert everything(table) == whole and table.supply >= 0
    if played.winner:
        assert table.standing == [played.winner] or not (played.winner.hand or played.winner.is_out)
    return played


@pytest.mark.parametrize("bots", BOTS)
@pytest.mark.parametrize("name", ["classic", "shifumi", "shifumi zero-seven", "heroes"])
def test_no_card_is_made_or_lost_and_every_move_is_legal(bundled, name, bots):
    game, rules = bundled(name)
    for seed in range(27):
        chance, players = Random(seed).random, 2 + seed % (3 if rules.own_decks else 9)
        habits = Habits(0.9, 0.3, 0.2) if seed % 2 else Habits()
        assert watched(Refereed(new_table(rules, players, BOTS[bots](habits, chance), chance), game), 2000).winner


def test_any_effects_keep_every_card():
    endings = Counter()
    for seed in range(12):
        pick = Random(seed).choice

        def effect(pick=pick):
            steps = (pick(list(VERBS.items())) for _ in range(pick([1, 2, 3])))
            return " then ".join(f"{pick(v.who)} {name} {pick('0123') if v.has_amount else ''}" for name, v in steps)

        spec = f"""format: 1
decks:
  own: {{split_by: side, cards: [{{each: {{side: [a, b, c], color: [red, blue], name: [1..5]}}, count: 2}}]}}
  fate: {{cards: [{{each: {{name: [Imp, Storm]}}, color: red, count: 2}}]}}
  tokens: {{cards: [{{name: Chip, count: 3}}]}}
play:
  match: [color, name]
  wild: "5"
  deal: 4
  draw: {pick(["0", "1", "2", "until it fits"])}
  own_decks: yes
  end: {pick(["empty_hand", "last_standing", "[empty_hand, last_standing]"])}
  tokens: {{cards: Chip, block: ["1", "5"]}}
  events: {{cards: "[deck=fate]", after: ["2", "4"]}}
  wrong_counter: 1
  missed_call: 2
  effects:
    "1": {{do: {effect()}, counters: ["1", "2"]}}
    "2": {{do: {effect()}, counters: "5"}}
    "3": {effect()}
    "5": {{do: next draws 1 then {effect()}, challenge: 1}}
    Imp: {{do: {effect()}, each_turn: {effect()}}}
    Storm: {effect()}
  powers:
    "[side=a]": {{when: {pick(["turn", "play"])}, do: {effect()}}}
    "[side=b]": {{when: {pick(["defeat", "recolor"])}, do: {effect()}}}
"""
        rules = compile_rules(load_game(write(f"{seed}.yaml", spec), Problems()), Problems())
        for number in range(12):
            chance = Random(number).random
            bot = pick(list(BOTS.values()))(Habits(0.7, 0.3, 0.2), chance)
            endings[watched(Round(new_table(rules, 2 + number % 2, bot, chance)), 40).ending] += 1
    assert endings["played"] and endings["last_standing"]
