"""Which cards a problem is about, where it names only a place."""

from collections.abc import Iterable

from cardgen.model.game import Card
from cardgen.model.problems import CardId, Problem, Source


def blamed(problems: list[Problem], cards: Iterable[Card], blank: list[Card]) -> list[Problem]:
    """`blank` are the cards that could not be drawn. One whose own line has no error is put down to those elsewhere."""
    wanted: dict[object, list[CardId]] = {_line(one.source): [] for one in problems if one.source and not one.cards}
    if not wanted:
        return problems
    numbers = {one.source.line for one in problems if one.source and one.source.line and not one.cards}
    for card in cards if numbers else ():
        for line in {_line(place) for place in _places(card) if place.line in numbers} & wanted.keys():
            wanted[line].append(CardId(card.deck, card.id))

    def with_cards(problem: Problem) -> Problem:
        if problem.cards or not problem.source or not problem.source.line:
            return problem
        return problem._replace(cards=tuple(wanted[_line(problem.source)]))

    problems = list(map(with_cards, problems))
    explained = {card for problem in problems if problem.level == "error" for card in problem.cards}
    others = tuple(card_id for card in blank if (card_id := CardId(card.deck, card.id)) not in explained)
    return [one._replace(cards=others) if one.level == "error" and not one.cards else one for one in problems]


def _line(source: Source) -> object:
    return source.file, source.sheet, source.line


def _places(card: Card) -> tuple[Source, ...]:
    return (card.source, *card.places.values(), card.front.source if card.front else card.source)
