"""Each ruling of Shifumi and Classic, on a stacked deck. A red 5 is on the pile, and the deck holds yellow 6s."""

from functools import partial
from random import Random

import pytest

from cardgen.play.bots import Bot
from cardgen.play.round import new_table
from cardgen.play.rules import Habits
from cardgen.play.table import Player, Table
from cardgen.play.tally import points_won

IDLE = "green 2, green 3, green 4"


@pytest.fixture
def shifumi(stacked):
    return partial(stacked, "shifumi")


@pytest.mark.parametrize(("game", "size", "tokens"), [("shifumi", 112, 8), ("classic", 108, 0)])
def test_the_deal_is_seven_each_from_the_whole_deck(bundled, game, size, tokens):
    table = new_table(bundled(game)[1], 10, Bot(Habits(), Random(1).random), Random(1).random)
    assert [len(player.hand) for player in table.players] == [7] * 10
    assert (70 + len(table.players[0].deck) + len(table.discards), table.supply) == (size, tokens)


def test_cards_are_turned_up_until_a_number_shows(shifumi):
    played = shifumi(IDLE, IDLE, deck=", ".join(["red 2"] * 14 + ["Shifumi Wild", "red Rock", "blue 3", "red 4"]))
    players = [Player(seat, player.pile, player.deck) for seat, player in enumerate(played.players)]
    table = Table(played.rules, players, played.table.bot, Random(1).random)
    table.deal()
    assert (table.named(table.discards), table.color) == ("Shifumi Wild, red Rock, blue 3", "blue")


def test_the_first_seat_starts_and_play_goes_clockwise(shifumi):
    played = shifumi(IDLE, IDLE, IDLE)
    assert [played.next_seat() for _ in range(4)] == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("top", "card", "fits"),
    [
        ("red 5", "red 2", True),
        ("red 5", "blue 5", True),
        ("red 5", "blue 4", False),
        ("red 5", "red Rock", True),
        ("red 5", "Shifumi Wild", True),
        ("red Skip a Turn", "blue Skip a Turn", True),
        ("red Draw Two", "blue Draw Two", True),
        ("red Rock", "blue Rock", False),
        ("red Paper", "blue Paper", False),
        ("red Scissors", "blue Scissors", False),
        ("red Scissors", "blue Rock", False),
    ],
)
def test_what_matches(shifumi, top, card, fits):
    assert shifumi(f"{card}, {IDLE}", IDLE, top=top).turn().top == (card if fits else top)


def test_after_a_wild_the_colour_in_force_is_matched(stacked):
    played = stacked("classic", f"Wild, {IDLE}", "red 5, blue 1, green 2", names="blue").turn(2)
    assert played.top == "blue 1"


@pytest.mark.parametrize(("drawn", "top", "held"), [("blue 5", "blue 5", 3), ("blue 4", "red 5", 4)])
def test_who_cannot_play_draws_one_and_may_play_it(shifumi, drawn, top, held):
    played = shifumi(IDLE, IDLE, deck=f"{drawn}, red 2").turn()
    assert (played.top, played.sizes()) == (top, [held, 3])


def test_who_will_not_play_may_then_play_only_the_drawn_card(shifumi):
    played = shifumi("red 2, red 3", IDLE, declines=[0]).turn()
    assert (played.top, played.hand(0)) == ("red 5", "red 2, red 3, yellow 6")


@pytest.mark.parametrize(("card", "drawn"), [("red Skip a Turn", 0), ("red Draw Two", 2), ("Draw Four Wild", 4)])
def test_the_next_player_draws_and_misses_a_turn(shifumi, card, drawn):
    played = shifumi(f"{card}, {IDLE}", IDLE, IDLE).turn()
    assert (played.sizes(), played.next_seat()) == ([3, 3 + drawn, 3], 2)


@pytest.mark.parametrize(("game", "card"), [("shifumi", "red Skip a Turn"), ("classic", "red Reverse")])
def test_with_two_players_you_play_again(stacked, game, card):
    assert stacked(game, f"{card}, {IDLE}", IDLE).turn().next_seat() == 0


def test_reverse_turns_play_round(stacked):
    played = stacked("classic", f"red Reverse, {IDLE}", IDLE, IDLE, IDLE).turn()
    assert [played.next_seat(), played.next_seat()] == [3, 2]


def test_draw_cards_do_not_stack(shifumi):
    played = shifumi(f"red Draw Two, {IDLE}", "blue Draw Two, green 2", IDLE).turn(2)
    assert played.hand(1) == "blue Draw Two, green 2, yellow 6, yellow 6"


def test_paper_makes_the_others_draw_and_costs_no_turn(shifumi):
    played = shifumi(f"red Paper, {IDLE}", IDLE, IDLE).turn()
    assert (played.sizes(), played.next_seat()) == ([3, 5, 5], 1)


def test_buried_cards_go_under_the_pile_and_do_nothing(shifumi):
    played = shifumi("red Scissors, blue Paper, blue Draw Two, green 2", IDLE).turn()
    assert played.table.named(played.table.discards) == "blue Paper, blue Draw Two, red 5, red Scissors"
    assert (played.sizes(), played.table.color) == ([1, 3], "red")


@pytest.mark.parametrize("rest", ["green 2", "green 2, green 3"])
def test_burying_can_win(shifumi, rest):
    played = shifumi(f"red Scissors, {rest}", IDLE).turn()
    assert (played.winner, played.round.ending) == (0, "buried")


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize(("card", "counter"), [("Scissors", "Rock"), ("Paper", "Scissors"), ("Rock", "Paper")])
def test_any_other_player_counters_in_any_colour_and_play_goes_on_after_them(shifumi, seat, card, counter):
    hands = [f"red {card}, {IDLE}", IDLE, IDLE, IDLE]
    hands[seat] = f"blue {counter}, {IDLE}"
    played = shifumi(*hands, reactions={seat: 0}).turn()
    assert (played.top, played.table.color, played.round.turns) == (f"blue {counter}", "blue", 1)
    assert played.next_seat() == seat + 1


def test_nobody_counters_their_own_card_or_too_late(shifumi):
    played = shifumi(f"red Paper, blue Scissors, {IDLE}", f"blue Scissors, {IDLE}", reactions={0: 0}).turn()
    assert (played.top, played.sizes()) == ("red Paper", [4, 6])


def test_a_countered_card_stays_and_only_the_counter_acts(shifumi):
    played = shifumi(f"red Paper, {IDLE}", f"blue Scissors, {IDLE}", IDLE, reactions={1: 0}).turn()
    assert played.sizes() == [3, 1, 3]
    assert played.table.named(played.table.discards[-2:]) == "red Paper, blue Scissors"


@pytest.mark.parametrize(("reactions", "sizes"), [({0: 1, 2: 2}, [3, 3, 4]), ({0: 1, 2: 1}, [4, 3, 3])])
def test_the_fastest_counter_stays_and_a_dead_heat_goes_clockwise(shifumi, reactions, sizes):
    played = shifumi(f"blue Rock, {IDLE}", f"red Scissors, {IDLE}", f"green Rock, {IDLE}", reactions=reactions)
    played.table.last_to_act = played.players[0]
    assert played.turn().sizes() == sizes


def test_in_a_chain_only_the_final_card_acts(shifumi):
    hands = (f"red Paper, {IDLE}", f"green Rock, {IDLE}", IDLE, f"blue Scissors, {IDLE}")
    played = shifumi(*hands, reactions={1: 0, 3: 0}).turn()
    assert (played.sizes(), [player.tokens for player in played.players]) == ([3] * 4, [0, 1, 0, 0])
    assert played.next_seat() == 2


def test_a_wrong_counter_is_taken_back_and_costs_a_card(shifumi):
    played = shifumi(f"red Rock, {IDLE}", f"blue Scissors, {IDLE}", slips=[1]).turn()
    assert (played.top, played.hand(1)) == ("red Rock", f"blue Scissors, {IDLE}, yellow 6")


@pytest.mark.parametrize(("supply", "held"), [(8, 4), (0, 3)])
def test_rock_earns_a_token_while_any_are_left(shifumi, supply, held):
    played = shifumi(f"red Rock, {IDLE}", IDLE)
    played.table.supply, played.players[0].tokens = supply, 3
    assert (played.turn().players[0].tokens, played.table.supply) == (held, max(0, supply - 1))


@pytest.mark.parametrize(("card", "color"), [("red Draw Two", "red"), ("Draw Four Wild", "blue")])
def test_a_token_stops_the_draw_and_the_lost_turn_but_not_the_colour(shifumi, card, color):
    played = shifumi(f"{card}, {IDLE}", IDLE, IDLE)
    played.table.supply, played.players[1].tokens = 7, 1
    assert (played.turn().sizes(), played.table.color, played.table.supply) == ([3, 3, 3], color, 8)
    assert (played.players[1].tokens, played.next_seat()) == (0, 1)


@pytest.mark.parametrize(("card", "size"), [("red Paper", 5), ("Shifumi Wild", 4), ("red Skip a Turn", 3)])
def test_a_token_stops_nothing_else(shifumi, card, size):
    played = shifumi(f"{card}, {IDLE}", IDLE, throws=1)
    played.players[1].tokens = 1
    assert (played.turn().sizes()[1], played.players[1].tokens) == (size, 1)


@pytest.mark.parametrize(("other", "top"), [("red 2", "red 2"), ("blue 5", "Draw Four Wild")])
def test_draw_four_is_honest_only_without_the_colour(shifumi, other, top):
    assert shifumi(f"Draw Four Wild, {other}, green 2", IDLE).turn().top == top


@pytest.mark.parametrize(("other", "sizes", "seat"), [("red 2", [6, 3, 3], 1), ("blue 2", [2, 9, 3], 2)])
def test_a_challenge_and_that_no_token_cancels_its_penalty(shifumi, other, sizes, seat):
    played = shifumi(f"Draw Four Wild, {other}, green 2", IDLE, IDLE, bluffs=True, challenges=True)
    played.players[0].tokens = played.players[1].tokens = 1
    assert (played.turn().sizes(), played.next_seat()) == (sizes, seat)


@pytest.mark.parametrize(
    ("throw", "sizes", "color", "seat"),
    [(1, [1, 3, 5, 3], "blue", 1), (-1, [5, 3, 1, 3], "yellow", 3), (0, [3, 3, 3, 3], "red", 1)],
)
def test_a_duel(shifumi, throw, sizes, color, seat):
    script = {"throws": throw, "bets": 2, "picks": 2, "names": {0: "blue", 2: "yellow"}}
    played = shifumi(f"Shifumi Wild, {IDLE}", IDLE, IDLE, IDLE, **script).turn()
    assert (played.sizes(), played.table.color, played.next_seat()) == (sizes, color, seat)


def test_a_duel_moves_what_there_is_and_can_put_the_challenged_player_out(shifumi):
    played = shifumi(f"Shifumi Wild, {IDLE}", "green 2, green 3", throws=-1, bets=3).turn()
    assert (played.sizes(), played.winner, played.round.ending) == ([5, 0], 1, "duel")


@pytest.mark.parametrize(("throw", "winner"), [(1, 0), (0, 0), (-1, None)])
def test_a_last_card_still_duels(shifumi, throw, winner):
    assert shifumi("Shifumi Wild", IDLE, throws=throw).turn().winner == winner


@pytest.mark.parametrize(
    ("last", "rival", "winner"),
    [
        ("red Scissors", f"blue Rock, {IDLE}", 0),
        ("red Rock", f"blue Paper, {IDLE}", None),
        ("red Scissors", "blue Rock", 0),
        ("red Rock", "blue Paper", 1),
    ],
)
def test_after_a_countered_last_card_the_first_hand_that_is_still_empty_wins(shifumi, last, rival, winner):
    assert shifumi(last, rival, reactions={1: 0}).turn().winner == winner


def test_a_last_cards_draws_are_scored(shifumi):
    played = shifumi("red Draw Two", "green 8, blue Rock", "Shifumi Wild, red 0")
    played.players[1].tokens, played.table.bot.spends = 2, False
    assert points_won(played.turn().round) == 8 + 20 + 6 + 6 + 50


@pytest.mark.parametrize("hand", ["red 2, green 2", f"red Scissors, {IDLE}"])
@pytest.mark.parametrize(("silent", "size"), [([0], 3), ([1], 1)])
def test_dropping_to_one_card_without_a_call_costs_two(shifumi, hand, silent, size):
    assert shifumi(hand, "green 2", slips=silent).turn().sizes() == [size, 1]


def test_an_empty_deck_is_refilled_but_for_the_top_card_and_drawn_clockwise(shifumi):
    played = shifumi(f"red Paper, {IDLE}", IDLE, IDLE, IDLE, top="blue 2, red 5", deck="blue 8").turn()
    assert (played.sizes(), played.table.named(played.table.discards)) == ([3, 5, 4, 3], "red Paper")


@pytest.mark.parametrize(("players", "left"), [(6, "red 5"), (7, "blue Paper, red 5")])
def test_from_seven_players_papers_stay_out_of_a_reshuffle(shifumi, players, left):
    played = shifumi(*[IDLE] * players, top="blue Paper, blue 2, red 5", deck="").turn()
    assert played.table.named(played.table.discards) == left


@pytest.mark.parametrize(
    ("game", "card", "hands"),
    [
        ("shifumi", "red 7", ["blue 1", "blue 2", "blue 3"]),
        ("shifumi", "red 0", ["blue 1", "blue 2", "blue 3"]),
        ("shifumi zero-seven", "red 7", ["blue 3", "blue 2", "blue 1"]),
        ("shifumi zero-seven", "red 0", ["blue 3", "blue 1", "blue 2"]),
    ],
)
def test_zero_and_seven(stacked, game, card, hands):
    played = stacked(game, f"{card}, blue 1", "blue 2", "blue 3", picks=2).turn()
    assert [played.hand(seat) for seat in range(3)] == hands
    assert stacked(game, card, IDLE).turn().winner == 0
