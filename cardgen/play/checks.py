"""What is wrong with rules that read well: keys that need others, cards left uncovered, a table too large."""

from collections import Counter
from collections.abc import Collection, Sequence

from cardgen.model import limits
from cardgen.model.game import Card
from cardgen.model.names import counted
from cardgen.model.play import Play
from cardgen.model.problems import BadValue, CardId, Level, Problem, Problems, quoted
from cardgen.model.selector import describe
from cardgen.play.rules import Rules


def check_play(play: Play, rules: Rules, problems: Problems) -> None:
    own_decks = (play.own_decks, "`own_decks: yes`")
    needs = {
        "burn": own_decks,
        "recover": own_decks,
        "earn": (bool(play.tokens), "`tokens`"),
        "defeat": (bool(play.events), "`events`"),
    }
    said = [(effect.selector, (*effect.do, *effect.each_turn)) for effect in play.effects]
    for selector, steps in [*said, *((power.selector, power.do) for power in play.powers)]:
        for step in steps:
            is_met, needed = needs.get(step.verb, (True, ""))
            if not is_met:
                problems.error(f"`{step.verb}` needs {needed} in `play`", selector.source)
    for effect in play.effects:
        if effect.challenge is not None and not any(step[:2] == ("next", "draw") for step in effect.do):
            problems.error("`challenge` is for a card that makes the next player draw", effect.selector.source)
    for power in play.powers:
        if not play.own_decks:
            problems.error(
                "a power belongs to a player's own deck, so it needs `own_decks: yes`", power.selector.source
            )
        if power.card and power.when != "play":
            problems.error("`card` goes only with `when: play`", power.card[0].source)
    if play.own_decks and play.first_card:
        problems.error("with `own_decks` no card is turned up: the first player opens", play.first_card[0].source)
    if rules.last_standing_wins and not play.own_decks:
        problems.error("`last_standing` needs `own_decks: yes`", play.places["end"])
    if not play.end:
        problems.error("`end` is empty, so nobody could win", play.places["end"])
    if rules.deal < 1:
        problems.error("`deal` should be at least 1", play.places.get("deal", play.source))
    with problems.at(play.source):
        limits.STEPS.check(max(len(card.do) + len(card.each_turn) for card in rules.cards))
        limits.OWN_DECKS.check(len(rules.piles))


def warn_of_uncovered(cards: Sequence[Card], rules: Rules, with_effects: Collection[int], problems: Problems) -> None:
    def say(level: Level, index: int, message: str) -> None:
        card = cards[index]
        problem = Problem(level, "not-in-play", message, card.source, (CardId(card.deck, card.id),))
        problems.add(problem, f"card {quoted(describe(card))}")

    dealt = sorted({index for pile in rules.piles for index in pile.cards})
    colors = Counter(rules.cards[index].color for index in dealt)
    values = Counter(value for index in dealt for value in rules.cards[index].values)
    for index in dealt:
        card = rules.cards[index]
        has_match = (card.matches_color and colors[card.color] > 1) or any(values[each] > 1 for each in card.matches)
        if not (has_match or card.is_wild or index in rules.counters):
            advice = "give it a value to match by, or name it in `wild` or `aside`"
            say("warning", index, f"it matches no other card, so bots are stuck with it; {advice}")
        elif index not in with_effects and not card.is_wild and cards[index].value("text").strip():
            advice = "give it one in `effects`, or `nothing`"
            say("warning", index, f"it has text but no effect, so bots play it as a plain card; {advice}")
    for index in dict.fromkeys(rules.events):
        if index not in with_effects:
            say("warning", index, "this event has no effect; give it one in `effects`, or `nothing`")


def check_table(rules: Rules, players: int) -> None:
    """Whether there are cards enough for so many."""
    if not rules.own_decks:
        cards = rules.piles[0].cards if rules.piles else ()
        if len(cards) <= players * rules.deal:
            wanted = f"deal {rules.deal} each to {players} players and turn one up"
            raise BadValue(f"the deck has {counted(len(cards), 'card')}, too few to {wanted}")
        if rules.first_cards.isdisjoint(cards):
            raise BadValue("no card in the deck may start the pile; see `first_card` in `play`")
        return
    if players > len(rules.piles):
        raise BadValue(f"{players} players need a deck each, and the game has {counted(len(rules.piles), 'deck')}")
    for pile in rules.piles:
        if len(pile.cards) <= rules.deal:
            size = f"the deck {quoted(pile.name)} has {counted(len(pile.cards), 'card')}"
            raise BadValue(f"{size}, too few to deal {rules.deal} and draw; if nobody plays it, name it in `aside`")
