"""Each rule of Heroes, on stacked decks of twenty yellow 6s. Amounts that are tuned are read from the printed cards."""

import re
from functools import partial
from random import Random

import pytest

from cardgen.model.selector import select
from cardgen.play.bots import Bot
from cardgen.play.round import new_table
from cardgen.play.rules import Habits

IDLE = "green 4, green 6, blue 6"
PANTHER, MARVEL, IRON, THOR = (f"{name}: {IDLE}" for name in ("black-panther", "captain-marvel", "iron-man", "thor"))


@pytest.fixture
def heroes(stacked):
    return partial(stacked, "heroes")


@pytest.fixture
def printed(bundled):
    def numbers(selector, field="text"):
        return [
            int(number) for number in re.findall(r"\d+", select(selector, bundled("heroes")[0].cards())[0].value(field))
        ]

    return numbers


def with_enemies(played, seat, names):
    played.players[seat].enemies = played.cards(names)
    return played


def test_each_takes_seven_from_a_deck_of_their_own(bundled):
    table = new_table(bundled("heroes")[1], 4, Bot(Habits(), Random(1).random), Random(1).random)
    assert [(len(player.hand), len(player.deck)) for player in table.players] == [(7, 35)] * 4
    assert (len({player.pile.name for player in table.players}), len(table.events), table.discards) == (4, 24, [])


def test_any_card_opens_and_it_does_not_set_off_thor(heroes):
    assert heroes(THOR, IRON, top="").turn().top == "green 4"
    assert heroes("thor: Hammer Toll, red 6", IRON, top="").turn().sizes("burned") == [0, 0]


def test_who_cannot_play_adds_one_and_may_play_it(heroes):
    played = heroes(THOR, IRON, deck="red 6, blue 5").turn()
    assert (played.top, played.sizes("deck")) == ("red 6", [1, 2])


def test_enemies_attack_first_and_fall_to_their_colour(heroes):
    played = heroes("iron-man: red 6, green 6", THOR)
    with_enemies(played, 0, "red Cinder Baron, red Wire Wraith, blue Scrap Colossus").turn()
    assert (played.sizes("burned"), played.sizes()) == ([5, 0], [2, 3])
    assert played.table.named(played.players[0].enemies) == "blue Scrap Colossus"
    assert len(played.table.used_events) == 2


def test_a_wild_defeats_enemies_of_the_colour_named(heroes):
    played = with_enemies(heroes("iron-man: Decoy Swarm, green 6", THOR), 0, "blue Cinder Baron, red Cinder Baron")
    assert played.table.named(played.turn().players[0].enemies) == "red Cinder Baron"


@pytest.mark.parametrize(("card", "added"), [("red Skip", 0), ("red Draw Two", 2), ("red Reverse", 0)])
def test_enemies_do_not_attack_in_a_lost_turn(heroes, card, added):
    played = with_enemies(heroes(f"thor: {card}, {IDLE}", IRON), 1, "blue Cinder Baron").turn()
    assert (played.next_seat(), played.sizes()[1], played.sizes("burned")) == (0, 3 + added, [0, 0])


def test_reverse_skips_once_only_two_remain(heroes):
    played = heroes(f"thor: red Reverse, {IDLE}", IRON, PANTHER)
    played.table.burn(played.players[1], 20)
    assert played.turn().next_seat() == 0


def test_a_draw_two_that_puts_its_victim_out_skips_nobody_else(heroes):
    played = heroes(f"thor: red Draw Two, {IDLE}", IRON, PANTHER)
    del played.players[1].deck[2:]
    assert played.turn().next_seat() == 2


def test_recovering_takes_the_top_of_the_burn_pile_to_the_bottom_of_the_deck(heroes):
    played = heroes(THOR, IRON, deck="red 3, red 4, red 5, red 6")
    played.table.burn(played.players[0], 2)
    played.table.recover(played.players[0], 1)
    assert played.table.named(played.players[0].deck[::-1]) == "red 5, red 6, red 4"
    played.table.recover(played.players[0], 9)
    assert played.sizes("deck") == [4, 4]


@pytest.mark.parametrize("card", ["red 6", "Silent Pounce"])
def test_black_panther_recovers_for_each_enemy(heroes, printed, card):
    played = with_enemies(heroes(f"black-panther: {card}, {IDLE}", IRON), 0, "red Wire Wraith, red Wire Wraith")
    played.table.burn(played.players[0], 12)
    [each] = printed("[hero=Black Panther]", "power")
    assert (played.turn().sizes("burned")[0], played.sizes("enemies")) == (12 - 2 * each, [0, 0])


def test_captain_marvel_changes_the_colour_first_and_that_defeats_nothing(heroes):
    assert heroes(MARVEL, IRON, names="blue").turn().top == "blue 6"
    played = with_enemies(heroes("captain-marvel: green 5, red 6", IRON, names="blue"), 0, "blue Cinder Baron").turn()
    assert (played.top, played.sizes("enemies")) == ("green 5", [1, 0])


@pytest.mark.parametrize(("card", "times"), [("red 1", 1), ("red 6", 0)])
def test_iron_man_burns_every_opponent_with_a_danger_icon(heroes, printed, card, times):
    [burned] = printed("[hero=Iron Man]", "power")
    played = heroes(f"iron-man: {card}, {IDLE}", THOR, PANTHER).turn()
    assert played.sizes("burned") == [0, burned * times, burned * times]


@pytest.mark.parametrize(("named", "times"), [("blue", 1), ("red", 0)])
def test_thor_burns_one_opponent_when_his_wild_changes_the_colour(heroes, printed, named, times):
    [burned] = printed("[hero=Thor]", "power")
    played = heroes(f"thor: Hammer Toll, {IDLE}", IRON, PANTHER, names=named, picks=2).turn()
    assert played.sizes("burned") == [0, 0, burned * times]


@pytest.mark.parametrize(
    ("deck", "wild", "seats"),  # for each number on the card: what happens, and to whom
    [
        ("black-panther", "Silent Pounce", [("adds", [1])]),
        ("black-panther", "Patient Hunter", [("recovers", [0]), ("burns", [1])]),
        ("captain-marvel", "Starlight Sweep", [("burns", [1, 2])]),
        ("captain-marvel", "Second Sunrise", [("recovers", [0])]),
        ("iron-man", "Target Locked", [("burns", [1])]),
        ("iron-man", "Decoy Swarm", [("adds", [1, 2])]),
        ("thor", "Hammer Toll", [("adds", [2])]),
        ("thor", "Sky Splitter", [("burns", [1, 2])]),
    ],
)
def test_a_wild_does_what_it_says_and_costs_nobody_a_turn(heroes, printed, deck, wild, seats):
    played = heroes(f"{deck}: {wild}, {IDLE}", IRON, THOR, names="red", picks=2)
    played.table.burn(played.players[0], 9)
    hands, burned = [3, 3, 3], [9, 0, 0]
    for amount, (verb, hit) in zip(printed(wild), seats, strict=True):
        for seat in hit:
            (hands if verb == "adds" else burned)[seat] += -amount if verb == "recovers" else amount
    assert (played.turn().sizes(), played.sizes("burned"), played.next_seat()) == (hands, burned, 1)


@pytest.mark.parametrize(
    ("event", "hands", "burned", "stays"),
    [
        ("red Scrap Colossus", [3, 1, 3], [3, 0, 0], True),
        ("red Wire Wraith", [1, 1, 3], [5, 0, 0], True),
        ("red Cinder Baron", [2, 1, 3], [3, 0, 0], True),
        ("Falling Sky", [1, 1, 3], [5, 2, 2], False),
        ("Citywide Alarm", [2, 2, 4], [3, 0, 0], False),
        ("In the Spotlight", [3, 3, 3], [3, 0, 0], False),
        ("Heavy Burden", [1, 1, 3], [3, 4, 4], False),
        ("Quiet Hour", [1, 1, 3], [1, 0, 0], False),
        ("Ricochet", [1, 1, 3], [3, 0, 3], False),
    ],
)
def test_a_danger_icon_flips_a_card_after_enemies_are_defeated(heroes, event, hands, burned, stays):
    played = heroes("thor: red 1, green 6", "iron-man: green 6", PANTHER, events=event, picks=2)
    played.table.burn(played.players[0], 3)
    assert (played.turn().sizes(), played.sizes("burned")) == (hands, burned)
    assert (len(played.players[0].enemies), len(played.table.used_events)) == (stays, not stays)


def test_the_danger_discards_are_reshuffled_when_needed(heroes):
    played = heroes(f"thor: red 1, {IDLE}", IRON)
    played.table.used_events = played.cards("Falling Sky")
    assert played.turn().sizes("burned") == [2, 2]


@pytest.mark.parametrize(("event", "winner"), [("Quiet Hour", 0), ("Citywide Alarm", None)])
def test_a_last_cards_flip_can_keep_you_in_the_game(heroes, event, winner):
    assert heroes("thor: red 1", IRON, events=event).turn().winner == winner


def test_you_are_out_the_instant_your_deck_empties(heroes):
    played = with_enemies(heroes("thor: red 6", IRON, PANTHER), 0, "blue Cinder Baron, blue Wire Wraith")
    del played.players[0].deck[3:]
    assert (played.turn().top, played.winner, len(played.table.used_events)) == ("red 5", None, 2)
    assert [played.next_seat() for _ in range(3)] == [1, 2, 1]


def test_effects_go_in_turn_order_from_the_active_player_and_the_last_one_left_wins_at_once(heroes):
    played = heroes("thor: red 1", IRON, PANTHER, deck="red 6, red 6", events="Falling Sky")
    played.table.direction, played.table.last_to_act = -1, played.players[1]
    assert (played.turn().winner, played.round.ending, played.sizes("deck")) == (1, "last_standing", [0, 2, 0])


def test_a_missed_call_adds_two(heroes):
    assert heroes("thor: red 6, green 6", IRON, slips=[0]).turn().sizes("deck") == [18, 20]
