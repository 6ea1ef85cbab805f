"""One round, from the deal to its winner."""

from cardgen.model import limits
from cardgen.model.play import LAST_STANDING, UNTIL_IT_FITS
from cardgen.play.answers import fastest_counter, holds_color, steps_after_answer
from cardgen.play.bots import Bot
from cardgen.play.effects import apply, name_color
from cardgen.play.rules import NO_CARD, Rules
from cardgen.play.table import Chance, LastStanding, Player, Table, shuffled

PLAYED, COUNTERED = "played", "countered"  # ways to empty a hand


def new_table(rules: Rules, players: int, bot: Bot, chance: Chance) -> Table:
    """Shuffled and dealt. Where players have decks of their own, decks and seats are drawn by lot."""
    if rules.own_decks:
        piles = [rules.piles[index] for index in shuffled(range(len(rules.piles)), chance)[:players]]
        seated = [Player(seat, pile, shuffled(pile.cards, chance)) for seat, pile in enumerate(piles)]
    else:
        deck = shuffled(rules.piles[0].cards, chance)
        seated = [Player(seat, rules.piles[0], deck) for seat in range(players)]
    table = Table(rules, seated, bot, chance)
    table.deal()
    return table


class Round:
    def __init__(self, table: Table) -> None:
        self.table, self.rules = table, table.rules
        self.turns = 0  # neither a missed turn nor a counter is one
        self.winner: Player | None = None
        self.ending = ""
        self.played = [0] * len(table.rules.kinds)
        self._idle = 0  # turns in a row in which nobody played or drew
        self._minds_calls = bool(table.rules.missed_call and table.bot.habits.mistakes)

    def play(self) -> None:
        """Until somebody wins, or it stalls."""
        most_turns, most_idle = limits.TURNS.most, 2 * len(self.table.players)
        while self.winner is None and self.turns < most_turns and self._idle < most_idle:
            self.turn()

    def turn(self) -> None:
        table = self.table
        player = table.after(table.last_to_act)
        while player.misses_turn:
            player.misses_turn = False
            if table.say:
                table.say(f"{player.name} misses a turn.")
            player = table.after(player)
        table.last_to_act = player
        self.turns += 1
        if table.say:
            table.say(self._opening(player))
        have_called = self._with_one_card() if self._minds_calls else None
        try:
            has_played = self._act(player)
            if table.emptied:
                self._find_winner()
            if have_called is not None and self.winner is None:
                self._catch_the_silent(have_called - {player} if has_played else have_called)
        except LastStanding:
            self.winner, self.ending = table.standing[0], LAST_STANDING

    def _act(self, player: Player) -> bool:
        table = self.table
        if player.enemies or player.pile.powers:
            self._begin(player)
            if player.is_out:
                return False
        card = self._choice(player, player.hand)
        if card == NO_CARD:
            card = self._draw(player)
        if card == NO_CARD:
            return False
        self._idle = 0
        color_before = table.color
        self._lay(player, card, PLAYED)
        while table.cards[card].countered_by:
            rival, counter = fastest_counter(table, player, card)
            if counter == NO_CARD:
                break
            player, card, color_before = rival, counter, table.color
            self._lay(player, card, COUNTERED)
            table.last_to_act = player
        self._resolve(player, card, color_before)
        return True

    def _begin(self, player: Player) -> None:
        table = self.table
        table.is_before_play = True
        for enemy in list(player.enemies):
            if enemy in player.enemies:
                if table.say:
                    table.say(f"{table.cards[enemy].name} attacks.")
                apply(table, player, table.cards[enemy].each_turn)
        self._use_powers(player, "turn")
        table.is_before_play = False

    def _choice(self, player: Player, cards: list[int]) -> int:
        table = self.table
        fitting = self.rules.fitting[table.top, table.color]
        if fitting.isdisjoint(cards):
            return NO_CARD
        options, challenged = [*filter(fitting.__contains__, cards)], self.rules.challenged
        if not challenged.isdisjoint(options) and holds_color(table, player, table.color) and not table.bot.bluffs():
            options = [card for card in options if card not in challenged]
        return table.bot.card(table, player, options) if options else NO_CARD

    def _draw(self, player: Player) -> int:
        """Returns the drawn card that is played, if any."""
        table, count = self.table, self.rules.draw
        drawn = table.draw(player, 1 if count == UNTIL_IT_FITS else count)
        self._idle = 0 if drawn else self._idle + 1
        while count == UNTIL_IT_FITS and drawn and drawn[0] not in self.rules.fitting[table.top, table.color]:
            drawn = table.draw(player, 1)
        return NO_CARD if player.is_out else self._choice(player, drawn)

    def _lay(self, player: Player, card: int, how: str) -> None:
        table = self.table
        facts = table.cards[card]
        table.give_up(player, card, how)
        table.discards.append(card)
        table.top = card
        if facts.color and not facts.is_wild:
            table.color = facts.color
        self.played[facts.kind] += 1
        if table.say:
            table.say(f"{player.name} {'plays' if how == PLAYED else 'counters with'} {facts.name}.")

    def _resolve(self, player: Player, card: int, color_before: str) -> None:
        table = self.table
        facts = table.cards[card]
        table.defeated = 0
        if facts.names_color:
            name_color(table, player)
        if facts.do:
            can_be_answered = facts.can_be_blocked or facts.challenge is not None
            apply(table, player, steps_after_answer(table, player, card, color_before) if can_be_answered else facts.do)
        if player.enemies:
            self._defeat_by_color(player)
        if player.pile.powers:
            self._use_powers(player, "play", card)
            if facts.is_wild and color_before and table.color != color_before:
                self._use_powers(player, "recolor")
            for _ in range(table.defeated):
                self._use_powers(player, "defeat")
        if facts.flips and not player.is_out:
            self._flip(player)

    def _defeat_by_color(self, player: Player) -> None:
        table = self.table
        beaten = [enemy for enemy in player.enemies if table.cards[enemy].color == table.color]
        table.defeated += len(beaten)
        table.defeat(player, beaten)

    def _use_powers(self, player: Player, when: str, card: int = NO_CARD) -> None:
        for power in player.pile.powers:
            if power.when == when and (card == NO_CARD or card in power.cards) and not player.is_out:
                if self.table.say:
                    self.table.say(f"{player.name} uses their power.")
                apply(self.table, player, power.do)

    def _flip(self, player: Player) -> None:
        table = self.table
        if (event := table.next_event()) == NO_CARD:
            return
        facts = table.cards[event]
        (player.enemies if facts.each_turn else table.used_events).append(event)
        if table.say:
            table.say(f"{player.name} flips {facts.name}.")
        apply(table, player, facts.do)

    def _find_winner(self) -> None:
        """The first to have emptied a hand that is still empty; failing that, whoever was handed an empty one."""
        table = self.table
        for player, how in [*table.emptied, *((player, PLAYED) for player in table.standing)]:
            if self.rules.empty_hand_wins and not player.hand and not player.is_out:
                self.winner, self.ending = player, how
                break
        table.emptied = []

    def _with_one_card(self) -> set[Player]:
        return {player for player in self.table.players if len(player.hand) == 1}

    def _catch_the_silent(self, have_called: set[Player]) -> None:
        table = self.table
        for player in list(table.standing):
            if len(player.hand) == 1 and player not in have_called and table.bot.slips(player):
                if table.say:
                    table.say(f"{player.name} is caught with one card and no call.")
                table.draw(player, self.rules.missed_call)

    def _opening(self, player: Player) -> str:
        table = self.table
        pile = "an empty pile" if table.top == NO_CARD else table.cards[table.top].name
        if table.top != NO_CARD and table.color != table.cards[table.top].color:
            pile += f" ({table.color})"
        return f"Turn {self.turns}. {player.name} faces {pile}, holding {table.named(sorted(player.hand))}."
