"""A bot that plays as a careful beginner does. It weighs a card by its steps, and looks no further than this turn."""

from cardgen.model.play import Step
from cardgen.play.bots import Bot
from cardgen.play.rules import NO_CARD
from cardgen.play.table import Player, Table

# Weights, in which 1 is about one card fewer in hand.
_KEEP_WILD = 2.5
_KEEP_SPARE_WILD = 0.0  # where a power already gives the colour that is needed
_STOP_A_WIN, _PUT_OUT = 3.0, 6.0
_OWN_COLOR = 0.3  # for each other card in hand of the colour that will be in force
_OWN_ENEMY = 5.0  # for each that the colour defeats
_RIVAL_ENEMY = 1.5  # for each of the next player's that it lets them defeat
_EARLY_FLIP = 2.0  # an enemy is easier to defeat from a full hand
_WORSE_THAN_DRAWING = -4.0
_NEARLY_OUT = 2  # cards in hand
_THIN_DECK = 10
_WORTH = {"draw": -0.3, "burn": -0.15, "recover": 0.15, "bury": 1.0, "earn": 0.5}  # a card, to whom it happens


class SensibleBot(Bot):
    def card(self, table: Table, player: Player, options: list[int]) -> int:
        if len(options) == 1 and not table.cards[options[0]].do:
            return options[0]
        worth, best = self._best(table, player, options)
        gives_hand_away = any(step.verb in ("swap", "pass") for step in table.cards[best].do)
        would_rather_draw = gives_hand_away and worth < _WORSE_THAN_DRAWING and player.deck and table.rules.draw
        return NO_CARD if would_rather_draw else best

    def counter(self, table: Table, player: Player, options: list[int]) -> int:
        return self._best(table, player, options)[1]

    def color(self, table: Table, player: Player, before_playing: bool) -> str:
        if before_playing and player.hand:
            best = table.cards[self._best(table, player, player.hand)[1]]
            if best.color and not best.is_wild:
                return best.color
        colors = table.rules.colors
        if any(power.when == "recolor" for power in player.pile.powers):
            colors = tuple(color for color in colors if color != table.color) or colors
        held = self._colors_held(table, player)
        return max(colors, key=lambda color: self._color_worth(table, player, color, held) + self._whim())

    def opponent(self, table: Table, player: Player, step: Step) -> Player:
        """The thinnest deck to burn, the fullest hand to duel or to help, and otherwise whoever is ahead."""
        others = table.others(player)
        if step.verb == "burn":
            return min(others, key=lambda other: len(other.deck) + self._whim())
        sign = -1 if step.verb == "duel" or _WORTH.get(step.verb, 0) > 0 else 1
        return min(others, key=lambda other: sign * len(other.hand) + self._whim())

    def to_bury(self, table: Table, player: Player, count: int) -> list[int]:
        held = self._colors_held(table, player)

        def use(card: int) -> tuple[bool, bool, float]:
            facts = table.cards[card]
            return facts.is_wild, bool(facts.do), held.count(facts.color) + self._whim()

        return sorted(player.hand, key=use)[:count]

    def bet(self, table: Table, player: Player, rival: Player, most: int) -> int:
        """Enough to go out if it can, but not enough to put the rival out."""
        if len(player.hand) <= most:
            return min(most, max(1, len(player.hand)))
        return min(most, max(1, len(rival.hand) - 1))

    def spends_token(self, player: Player) -> bool:
        return True

    def _whim(self) -> float:
        """Breaks ties, so that no seat or colour is favoured."""
        return self.chance() / 100

    def _colors_held(self, table: Table, player: Player) -> list[str]:
        cards = table.cards
        return [cards[card].color for card in player.hand if not cards[card].is_wild]

    def _best(self, table: Table, player: Player, options: list[int]) -> tuple[float, int]:
        held = self._colors_held(table, player)
        return max((self._worth(table, player, card, held) + self._whim(), card) for card in dict.fromkeys(options))

    def _color_worth(self, table: Table, player: Player, color: str, held: list[str]) -> float:
        worth = _OWN_COLOR * held.count(color)
        if table.rules.events:
            worth += _OWN_ENEMY * sum(table.cards[enemy].color == color for enemy in player.enemies)
            worth -= _RIVAL_ENEMY * sum(table.cards[enemy].color == color for enemy in table.after(player).enemies)
        return worth

    def _worth(self, table: Table, player: Player, card: int, held: list[str]) -> float:
        facts = table.cards[card]
        if facts.is_wild:
            worth = (_OWN_ENEMY if player.enemies else 0) - (_KEEP_SPARE_WILD if _picks_colors(player) else _KEEP_WILD)
        else:
            worth = self._color_worth(table, player, facts.color, held) - _OWN_COLOR
        if facts.flips and len(player.hand) > _NEARLY_OUT + 1:
            worth += _EARLY_FLIP
        steps = facts.do
        for power in player.pile.powers:
            if (power.when == "play" and card in power.cards) or (power.when == "recolor" and facts.is_wild):
                steps += power.do
        for step in steps:
            worth += self._step_worth(table, player, step)
        return worth

    def _step_worth(self, table: Table, player: Player, step: Step) -> float:
        who, verb, amount = step
        if verb in ("swap", "pass"):
            others = table.others(player)
            givers = others[-1:] if verb == "pass" else others[:1] if who == "next" else others
            cards_shed = len(player.hand) - 1 - min(len(giver.hand) for giver in givers)
            return 2 * cards_shed if len(player.hand) > 1 else 0
        if who == "you":
            return self._gain(table, player, step)
        if who == "next":
            return -self._gain(table, table.after(player), step)
        if who == "chosen":
            return -min(self._gain(table, other, step) for other in table.others(player))
        if who == "others":
            return -sum(self._gain(table, other, step) for other in table.others(player))
        return 0

    def _gain(self, table: Table, player: Player, step: Step) -> float:
        """To the player that it happens to."""
        who, verb, amount = step
        is_nearly_out = len(player.hand) <= _NEARLY_OUT
        if verb == "skip":
            return -1.0 if is_nearly_out or len(table.standing) == 2 else -0.1
        if verb == "defeat":
            return _OWN_ENEMY * max(0, len(player.enemies) - 1)
        if verb == "recover":
            amount = min(amount, len(player.burned))
        worth = _WORTH.get(verb, 0) * amount
        if verb == "draw" and is_nearly_out:
            return worth - _STOP_A_WIN
        if table.rules.last_standing_wins and verb in ("draw", "burn", "recover"):
            if verb != "recover" and amount >= len(player.deck):
                return worth - _PUT_OUT
            return worth * (3 if len(player.deck) <= _THIN_DECK else 1)
        can_wait = verb == "draw" and who != "you"  # until its victim is nearly out
        return 0 if can_wait else worth


def _picks_colors(player: Player) -> bool:
    return any(power.when == "turn" and step.verb == "recolor" for power in player.pile.powers for step in power.do)
