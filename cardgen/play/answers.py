"""What other players do about a card: counter it, challenge it, or spend a token."""

from cardgen.model.play import Step
from cardgen.play.rules import NO_CARD
from cardgen.play.table import Player, Table


def fastest_counter(table: Table, player: Player, card: int) -> tuple[Player, int]:
    """Who counters, and with what; NO_CARD if nobody does. A dead heat goes to the nearest in turn order."""
    stopping, bot = table.cards[card].countered_by, table.bot
    fastest, best_time = player, None
    for other in table.others(player):
        if not stopping.isdisjoint(other.hand):
            time = bot.reaction(other)
            if time is not None and (best_time is None or time < best_time):
                fastest, best_time = other, time
        elif table.rules.wrong_counter and not table.rules.counters.isdisjoint(other.hand) and bot.slips(other):
            if table.say:
                table.say(f"{other.name} counters with the wrong card, and takes it back.")
            table.draw(other, table.rules.wrong_counter)
    if best_time is None or fastest.is_out:
        return player, NO_CARD
    return fastest, bot.counter(table, fastest, [held for held in fastest.hand if held in stopping])


def steps_after_answer(table: Table, player: Player, card: int, color_before: str) -> tuple[Step, ...]:
    """The card's effect, as the next player's challenge or token leaves it."""
    facts, victim = table.cards[card], table.after(player)
    steps = facts.do
    if facts.challenge is not None and table.bot.challenges(victim):
        was_bluff = holds_color(table, player, color_before)
        if table.say:
            table.say(f"{victim.name} challenges, and is {'right' if was_bluff else 'wrong'}.")
        draws = [step for step in steps if step[:2] == ("next", "draw")]
        if was_bluff:
            return (*(step._replace(who="you") for step in draws), *(step for step in steps if step.who != "next"))
        return (*steps, Step("next", "draw", facts.challenge))
    if facts.can_be_blocked and victim.tokens and table.bot.spends_token(victim):
        victim.tokens -= 1
        table.supply += 1
        if table.say:
            table.say(f"{victim.name} spends a token to block it.")
        return tuple(step for step in steps if step.who != "next")
    return steps


def holds_color(table: Table, player: Player, color: str) -> bool:
    cards = table.cards
    return bool(color) and any(cards[held].color == color and not cards[held].is_wild for held in player.hand)
