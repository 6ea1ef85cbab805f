"""The figures that follow a count: sheets of paper, the odds and the validator's verdict."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from cardgen.analysis.check import check_game
from cardgen.analysis.contents import tally
from cardgen.analysis.odds import odds
from cardgen.model.game import Deck, Game
from cardgen.model.problems import BadValue, CardId, Problems
from cardgen.model.selector import matching
from cardgen.model.units import PAPER_SIZES
from cardgen.options.declared import Printing
from cardgen.pipeline.manifest import Json
from cardgen.products import sheets
from cardgen.products.job import Faces
from cardgen.server.groupings import groupings, picks_by
from cardgen.server.reading import Reading


class Question(NamedTuple):
    """For the odds. What is empty is the preview's to suggest."""

    deck: str
    selector: str
    hand: int | None
    at_least: int


def figures_of(reading: Reading, game: Game, printing: Printing, question: Question) -> Json:
    """`game` is the reading's, with the page's counts."""
    return {
        "total": game.total,
        "holds": tally(game.decks) or "0 cards",
        "paper": _paper(reading, game, printing),
        "odds": _odds(reading, game, question),
        "verdict": _verdict(game),
    }


def _paper(reading: Reading, game: Game, printing: Printing) -> Json:
    papers = {name: name.capitalize() for name in PAPER_SIZES}
    paper = next((name for name, size in PAPER_SIZES.items() if size == printing.paper), None)
    chosen = {
        "papers": papers if paper else {**papers, str(printing.paper): str(printing.paper)},
        "paper": paper or str(printing.paper),
        "backs": printing.backs,
        "ink": "low" if printing.low_ink else "full",
    }
    decks = [_stand_ins(reading, deck) for deck in game.decks if deck.present]
    try:
        return {**chosen, "sheets": sheets.sheet_count(decks, printing)}
    except BadValue as bad:
        return {**chosen, "error": str(bad)}


def _stand_ins(reading: Reading, deck: Deck) -> list[Faces]:
    """To count sheets, one face does for a whole deck."""
    handle = reading.handles[CardId(deck.name, deck.cards[0].id)]
    reading.lay_out([handle])
    face = reading.faces[handle].front
    return [Faces(card, face, face if card.back else None) for card in deck.present]


def _odds(reading: Reading, game: Game, question: Question) -> Json:
    """`before` is the same chance without the page's counts, if they change it."""
    written = reading.game
    deck = next((deck for deck in written.decks if deck.name == question.deck), None)
    deck = deck or max(written.decks, key=lambda deck: deck.total)
    selector = question.selector or _suggested(deck)
    asked = {"deck": deck.name, "selector": selector, "picks": _picks(deck)}
    try:
        now = odds(game, selector, question.hand, question.at_least, deck.name)
    except BadValue as bad:
        return {**asked, "hand": game.opening_hand if question.hand is None else question.hand, "error": str(bad)}
    handles = [reading.handles[CardId(card.deck, card.id)] for card in matching(selector, deck.cards)]
    answer = {**asked, **now._asdict(), "handles": handles}
    with suppress(BadValue):
        before = odds(written, selector, now.hand, now.at_least, deck.name)
        answer["before"] = before._asdict() if before != now else None
    return answer


def _picks(deck: Deck) -> list[Json]:
    names = dict.fromkeys(card.name for card in deck.cards if card.name.strip())
    picks = [{"field": field, "picks": list(picks_by(field, deck.cards).items())} for field in groupings(deck.cards)]
    return [*picks, {"field": "name", "picks": [(name, name) for name in names]}]


def _suggested(deck: Deck) -> str:
    """The rarest sort of card, by the field that has the fewest sorts. Colour is the last resort."""
    options = {field: picks for field in groupings(deck.cards) if (picks := picks_by(field, deck.cards))}
    if not options:
        return next((card.name for card in deck.cards if card.name.strip()), "[name=]")
    field = min(options, key=lambda field: (field == "color", len(options[field])))
    copies: Counter[str] = Counter()
    for card in deck.cards:
        copies[card.value(field)] += card.copies
    return options[field][min(options[field], key=lambda value: (not copies[value], copies[value]))]


def _verdict(game: Game) -> Json:
    claims = check_game(game, Problems()).claims
    return {"claims": len(claims), "failed": sum(not claim.ok for claim in claims)}
