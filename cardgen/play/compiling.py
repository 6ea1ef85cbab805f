"""A game and its `play` section, into Rules. This is where selectors pick their cards."""

from collections.abc import Iterable

from cardgen.model import limits
from cardgen.model.game import Card, Game, Ref
from cardgen.model.names import field_key
from cardgen.model.play import EMPTY_HAND, LAST_STANDING, Effect, Play
from cardgen.model.problems import BadValue, Problems, printable, quoted, refusal, suggestion
from cardgen.model.selector import describe, matching, select
from cardgen.model.values import as_number
from cardgen.play.checks import check_play, warn_of_uncovered
from cardgen.play.rules import Fitting, Pile, PlayCard, PlayPower, Rules

NO_PLAY = "no-play"
_PLAIN, _PLAIN_WITH_EVENT = "Plain cards", "Plain cards that flip an event"


def compile_rules(game: Game, problems: Problems) -> Rules:
    if game.play is None:
        message = (
            f"bots cannot play {quoted(game.about.title)}: they know only games in which you match a pile"
            " to empty your hand, and that say how in a `play` section"
        )
        raise refusal(message, game.source, NO_PLAY)
    compiler = _Compiler(game, game.play, problems)
    problems.stop_on_errors()
    rules = compiler.rules()
    check_play(game.play, rules, problems)
    problems.stop_on_errors()
    warn_of_uncovered(compiler.cards, rules, compiler.effects.keys(), problems)
    return rules


class _Compiler:
    def __init__(self, game: Game, play: Play, problems: Problems) -> None:
        self.game, self.play, self.problems = game, play, problems
        self.cards = list(game.cards())
        with problems.at(play.source):
            limits.PLAYED.check(max(game.total, len(self.cards)))
            if not play.match:
                raise BadValue(
                    "`play` needs `match`: the fields by which one card goes on another, as in [color, name]"
                )
        problems.stop_on_errors()
        self.index = {id(card): index for index, card in enumerate(self.cards)}
        self.fields = self._fields(play.match)
        self.wild, self.blocked = self._picked(play.wild), self._picked(play.tokens_block)
        self.tokens, self.events = self._picked(play.tokens), self._picked(play.events)
        self.flipping = self._picked(play.events_after)
        pieces = {self.index[id(card)] for deck in game.decks if deck.holds_pieces for card in deck.cards}
        apart = self.tokens | self.events | self._picked(play.aside)
        rest = [index for index, card in enumerate(self.cards) if card.copies and index not in apart]
        self.dealt = [index for index in rest if index not in pieces] or rest
        self.effects: dict[int, list[Effect]] = {}
        self.countered_by: dict[int, frozenset[int]] = {}
        for effect in play.effects:
            self._take(effect)
        self.points = {index: to for selector, to in play.points for index in self._picked([selector])}
        self.kinds: dict[str, int] = {}

    def rules(self) -> Rules:
        play = self.play
        for index in sorted(self.dealt, key=lambda index: not self._is_plain(index)):
            self.kinds.setdefault(self._kind(index), len(self.kinds))
        cards = tuple(map(self._card, range(len(self.cards))))
        tame = [index for index in self.dealt if index not in self.wild]
        usual_first = [index for index in tame if not cards[index].do] or tame
        return Rules(
            cards=cards,
            kinds=tuple(self.kinds),
            colors=tuple(dict.fromkeys(cards[index].color for index in tame if cards[index].color)),
            fitting=Fitting(cards),
            piles=self._own_piles() if play.own_decks else (Pile("", self._copies(self.dealt)),),
            own_decks=play.own_decks,
            deal=self.game.opening_hand if play.deal is None else play.deal,
            draw=play.draw,
            first_cards=self._picked(play.first_card) or frozenset(usual_first),
            reshuffle=play.reshuffle and not play.own_decks,
            leave_out=self._picked(play.leave_out),
            leave_out_from=play.leave_out_from,
            tokens=len(self._copies(self.tokens)),
            events=self._copies(self.events),
            challenged=frozenset(index for index in self.dealt if cards[index].challenge is not None),
            counters=frozenset().union(*self.countered_by.values()),
            missed_call=play.missed_call,
            wrong_counter=play.wrong_counter,
            empty_hand_wins=EMPTY_HAND in play.end,
            last_standing_wins=LAST_STANDING in play.end,
        )

    def _picked(self, selectors: Iterable[Ref]) -> frozenset[int]:
        picked: set[int] = set()
        for selector in selectors:
            with self.problems.at(selector.source):
                picked.update(self.index[id(card)] for card in select(selector.text, self.cards))
        return frozenset(picked)

    def _copies(self, indexes: Iterable[int]) -> tuple[int, ...]:
        return tuple(index for index in sorted(indexes) for _ in range(self.cards[index].copies))

    def _fields(self, named: Iterable[Ref]) -> list[str]:
        known = dict.fromkeys(["name", *(field_key(field) for card in self.cards for field in card.fields)])
        fields = []
        for ref in named:
            for field in map(field_key, filter(None, map(str.strip, ref.text.split(",")))):
                fields.append("color" if field == "colour" else field)
                if fields[-1] not in known:
                    self.problems.error(f"no card has a field {quoted(field)}{suggestion(field, known)}", ref.source)
        return fields or ["name"]

    def _take(self, effect: Effect) -> None:
        picked = self._picked([effect.selector])
        for index in picked:
            self.effects.setdefault(index, []).append(effect)
        for index in self._picked(effect.counters):
            self.countered_by[index] = self.countered_by.get(index, frozenset()) | picked
        if effect.match and not set(self._fields(effect.match)) <= set(self.fields):
            self.problems.error("a card's own `match` can only keep some fields of the game's", effect.match[0].source)
        if effect.each_turn and not picked <= self.events:
            self.problems.error("`each_turn` is only for the cards of `events`", effect.selector.source)

    def _is_plain(self, index: int) -> bool:
        return index not in self.wild and index not in self.effects

    def _kind(self, index: int) -> str:
        if self._is_plain(index):
            return _PLAIN_WITH_EVENT if index in self.flipping else _PLAIN
        card = self.cards[index]
        picking = (*(effect.selector for effect in self.effects.get(index, ())), *self.play.wild)
        return " ".join(card.name.split()) or next(ref.text for ref in picking if matching(ref.text, [card]))

    def _card(self, index: int) -> PlayCard:
        card, effects = self.cards[index], self.effects.get(index, [])
        values = {field: " ".join(card.value(field).casefold().split()) for field in self.fields}
        own_fields = next((self._fields(effect.match) for effect in reversed(effects) if effect.match), self.fields)
        color = values.pop(self.fields[0])
        shown = frozenset((field, value) for field, value in values.items() if value)
        do = tuple(step for effect in effects for step in effect.do)
        return PlayCard(
            name=_name(card, self.fields),
            kind=self.kinds.get(self._kind(index), 0),
            color=color,
            values=shown,
            matches=frozenset(pair for pair in shown if pair[0] in own_fields),
            matches_color=bool(color) and self.fields[0] in own_fields,
            is_wild=index in self.wild,
            names_color=index in self.wild and not any(step.verb in ("duel", "recolor") for step in do),
            do=do,
            each_turn=tuple(step for effect in effects for step in effect.each_turn),
            countered_by=self.countered_by.get(index, frozenset()),
            challenge=next((effect.challenge for effect in reversed(effects) if effect.challenge is not None), None),
            can_be_blocked=index in self.blocked,
            flips=index in self.flipping,
            points=self._points(card, self.points[index]) if index in self.points else 0,
        )

    def _points(self, card: Card, worth: Ref) -> int:
        for text in (worth.text, card.value(worth.text)):
            if isinstance(number := as_number(text), int):
                return number
        message = f"points: {quoted(worth.text)} should be a whole number, or a field that holds one on each such card"
        self.problems.error(message, worth.source)
        return 0

    def _own_piles(self) -> tuple[Pile, ...]:
        decks: dict[str, list[int]] = {}
        for index in self.dealt:
            decks.setdefault(self.cards[index].deck, []).append(index)
        powers: dict[str, list[PlayPower]] = {}
        for power in self.play.powers:
            picked = [self.cards[index] for index in self._picked([power.selector])]
            owners = {card.deck for card in picked}
            if owners.isdisjoint(decks) and any(card.copies for card in picked):
                advice = 'select the deck that has it, as in "[deck=wizard]"'
                self.problems.error(f"this power belongs to no player's deck; {advice}", power.selector.source)
            ready = PlayPower(power.when, self._picked(power.card) or frozenset(self.dealt), power.do)
            for name in owners:
                powers.setdefault(name, []).append(ready)
        return tuple(Pile(name, self._copies(cards), tuple(powers.get(name, ()))) for name, cards in decks.items())


def _name(card: Card, fields: list[str]) -> str:
    """With whatever it matches by that its name does not say. Having none, it may go by those alone: `red 8`."""
    values = [" ".join(card.value(field).split()) for field in dict.fromkeys(fields)]
    is_playing_card = card.value("rank") and card.value("suit")
    name = describe(card) if card.name.strip() or is_playing_card or not any(values) else ""
    unsaid = [value for value in values if value and f" {value.casefold()} " not in f" {name.casefold()} "]
    return printable(" ".join([*unsaid, name]).strip())
