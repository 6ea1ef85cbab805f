"""What each word of an effect does."""

from collections.abc import Callable, Iterable

from cardgen.model.names import counted
from cardgen.model.play import Step
from cardgen.play.table import Player, Table

BURIED, DUELLED = "buried", "duel"  # ways to empty a hand


def apply(table: Table, actor: Player, steps: Iterable[Step]) -> None:
    """`next` and `chosen` stay the same players all through, even if an early step puts them out."""
    following, chosen = table.after(actor), None
    for step in steps:
        who, verb, amount = step
        if who == "next":
            targets = [following]
        elif who == "chosen":
            chosen = chosen or table.bot.opponent(table, actor, step)
            targets = [chosen]
        else:
            targets = _group(table, actor, who)
        for target in targets[:1] if verb == "pass" else targets:
            if not target.is_out:
                _VERBS[verb](table, actor, target, amount)
        if verb == "reverse":
            following = table.after(actor)


def name_color(table: Table, player: Player, before_playing: bool = False) -> None:
    if table.rules.colors:
        table.color = table.bot.color(table, player, before_playing)
        if table.say:
            table.say(f"{player.name} names {table.color}.")


def _group(table: Table, actor: Player, who: str) -> list[Player]:
    if who == "you":
        return [actor]
    others = table.others(actor)
    if who == "others":
        return others
    everyone = others if actor.is_out else [actor, *others]
    if who == "everyone":
        return everyone
    sizes = [len(player.deck if who == "thickest" else player.hand) for player in everyone]
    wanted = min(sizes) if who == "fewest" else max(sizes)
    return [player for player, size in zip(everyone, sizes, strict=True) if size == wanted]


def _skip(table: Table, actor: Player, target: Player, amount: int) -> None:
    target.misses_turn = True


def _reverse(table: Table, actor: Player, target: Player, amount: int) -> None:
    table.direction = -table.direction
    if table.say:
        table.say("Play turns round.")
    if len(table.standing) == 2:
        table.after(actor).misses_turn = True


def _bury(table: Table, actor: Player, target: Player, amount: int) -> None:
    buried = table.bot.to_bury(table, target, min(amount, len(target.hand)))
    for card in buried:
        table.give_up(target, card, BURIED)
    table.discards[:0] = buried
    if table.say:
        table.say(f"{target.name} buries {table.named(buried)}.")


def _earn(table: Table, actor: Player, target: Player, amount: int) -> None:
    earned = min(amount, table.supply)
    table.supply -= earned
    target.tokens += earned
    if table.say:
        table.say(f"{target.name} earns {counted(earned, 'token')}.")


def _duel(table: Table, actor: Player, target: Player, amount: int) -> None:
    bet, throw = table.bot.bet(table, actor, target, amount), table.bot.throw()
    if table.say:
        result = ("ties", "wins", "loses")[throw]
        table.say(f"{actor.name} bets {bet} in a duel with {target.name}, and {result}.")
    if not throw:
        return
    winner, loser = (actor, target) if throw > 0 else (target, actor)
    taken = []
    for _ in range(min(bet, len(winner.hand))):
        taken.append(winner.hand[int(table.chance() * len(winner.hand))])
        table.give_up(winner, taken[-1], DUELLED)
    loser.hand += taken
    if table.say:
        table.say(f"{loser.name} takes {table.named(taken)}.")
    name_color(table, winner)
    table.last_to_act = winner


def _swap(table: Table, actor: Player, target: Player, amount: int) -> None:
    if actor.hand and not actor.is_out:  # a last card simply wins
        actor.hand, target.hand = target.hand, actor.hand
        if table.say:
            table.say(f"{actor.name} swaps hands with {target.name}.")


def _pass(table: Table, actor: Player, target: Player, amount: int) -> None:
    if actor.hand:
        for player, hand in [(table.after(player), player.hand) for player in table.standing]:
            player.hand = hand
        if table.say:
            table.say("Every hand passes to the next player.")


def _defeat(table: Table, actor: Player, target: Player, amount: int) -> None:
    if target is actor:
        table.defeated += len(target.enemies)
    table.defeat(target, list(target.enemies))


_VERBS: dict[str, Callable[[Table, Player, Player, int], object]] = {
    "draw": lambda table, actor, target, amount: table.draw(target, amount),
    "burn": lambda table, actor, target, amount: table.burn(target, amount),
    "recover": lambda table, actor, target, amount: table.recover(target, amount),
    "recolor": lambda table, actor, target, amount: name_color(table, actor, table.is_before_play),
    "skip": _skip,
    "reverse": _reverse,
    "bury": _bury,
    "earn": _earn,
    "duel": _duel,
    "swap": _swap,
    "pass": _pass,
    "defeat": _defeat,
}
