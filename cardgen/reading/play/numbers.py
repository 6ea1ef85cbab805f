"""`{draw}` in a card's text is the number in its effect, so that the card and the bots cannot differ."""

import re
from collections.abc import Sequence

from cardgen.model.game import Card, Game
from cardgen.model.play import Play
from cardgen.model.problems import BadValue, CardId, Problem, Problems, quoted
from cardgen.model.selector import describe, matching
from cardgen.reading.languages.catalogues import words_in
from cardgen.reading.languages.columns import translation_columns
from cardgen.reading.play.steps import VERBS

_POWER = "power"
_MOST_IN_WORDS = 10
_NAMES = "|".join([_POWER, *(name for name, verb in VERBS.items() if verb.has_amount)])
_PLACEHOLDER = re.compile(rf"(?<![{{\\])\{{(second )?({_NAMES})( in words)?\}}")

Numbers = dict[str, list[int]]  # by the placeholder's name, in the order of the steps


def with_numbers(game: Game, untweaked: Sequence[Card], language: str, problems: Problems) -> Game:
    """A card that a variant has renamed out of its selector's reach keeps the numbers that it had."""
    if game.play is None:
        return game
    cards = list(game.cards())
    wanting = [card for card in cards if any(map(_PLACEHOLDER.search, card.fields.values()))]
    if not wanting:
        return game
    if any(fault.source and "play" in fault.source.key for fault in problems.of("error")):
        problems = Problems()  # the step that a card lacks may be the one that could not be read
    numbers = _numbers(game.play, wanting)
    if game.variants:
        earlier = _numbers(game.play, untweaked)
        by_handle = {card.handle: earlier[id(card)] for card in untweaked}
        numbers = {id(card): by_handle.get(card.handle, {}) | numbers[id(card)] for card in wanting}
    languages = {column.header: column.tag for column in translation_columns(wanting, {}, "")}

    def filled(card: Card) -> Card:
        if id(card) not in numbers:
            return card
        typed = [field for field, text in card.fields.items() if _PLACEHOLDER.search(text)]
        texts = {
            field: _text(card, field, numbers[id(card)], languages.get(field, language), problems) for field in typed
        }
        return card._replace(fields={**card.fields, **texts})

    return game._replace(decks=tuple(deck._replace(cards=tuple(map(filled, deck.cards))) for deck in game.decks))


def _numbers(play: Play, cards: Sequence[Card]) -> dict[int, Numbers]:
    numbers: dict[int, Numbers] = {id(card): {} for card in cards}
    named = [(effect.selector, step.verb, step) for effect in play.effects for step in (*effect.do, *effect.each_turn)]
    named += [(power.selector, _POWER, step) for power in play.powers for step in power.do]
    for selector, name, step in named:
        if VERBS[step.verb].has_amount:
            try:
                picked = matching(selector.text, cards)
            except BadValue as bad:
                raise bad.at(selector.source) from bad
            for card in picked:
                numbers[id(card)].setdefault(name, []).append(step.amount)
    return numbers


def _text(card: Card, field: str, numbers: Numbers, language: str, problems: Problems) -> str:
    def number(found: re.Match[str]) -> str:
        is_second, name, in_words = found.groups()
        amounts = numbers.get(name, [])[bool(is_second) :]
        if amounts:
            return _in_words(amounts[0], language) if in_words else str(amounts[0])
        lacking = "power with a number" if name == _POWER else f"{is_second or ''}`{name}` step"
        message = f"{found[0]} prints as it is, since `play` gives this card no {lacking}"
        source = card.places.get(field, card.source)
        problem = Problem("warning", "no-play-number", message, source, (CardId(card.deck, card.id),))
        problems.add(problem, f"card {quoted(describe(card))}")
        return found[0]

    return _PLACEHOLDER.sub(number, card.fields[field])


def _in_words(number: int, language: str) -> str:
    """Digits, where the catalogues lack the number or the language."""
    words, key = words_in(language), f"amounts.n{number}"
    return str(words(key)) if 1 <= number <= _MOST_IN_WORDS and words.has(key) else str(number)
