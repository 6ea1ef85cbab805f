"""The figures that follow a count: sheets of paper, the odds and the validator's verdict."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from cardgen.analysis.check import check_game
from cardgen.analysis.contents import tally
from cardgen.analysis.odds import odds
from cardgen.model.game import Deck, Game
from cardgen.model.problems import BadValue, Problem, Problems
from cardgen.model.selector import matching
from cardgen.model.units import PAPER_SIZES
from cardgen.options.declared import Printing
from cardgen.pipeline.manifest import Json
from cardgen.products import sheets
from cardgen.server.catalogue import groupings, picks_by
from cardgen.server.choices import Question
from cardgen.server.snapshot import Snapshot


def figures(snapshot: Snapshot, game: Game, printing: Printing, question: Question) -> Json:
    """`game` is the snapshot's, with the page's counts."""
    return {
        "total": game.total,
        "holds": tally(game.decks) or "0 cards",
        "paper": _paper(snapshot, game, printing),
        "odds": _odds(snapshot, game, question),
        "verdict": _verdict(game),
        "warnings": listed(snapshot.problems),
    }


def listed(problems: Iterable[Problem]) -> list[Json]:
    return [
        {"level": problem.level, "code": problem.code, "place": str(problem.source or ""), "message": problem.message}
        for problem in problems
    ]


def _paper(snapshot: Snapshot, game: Game, printing: Printing) -> Json:
    papers = {name: name.capitalize() for name in PAPER_SIZES}
    paper = next((name for name, size in PAPER_SIZES.items() if size == printing.paper), None)
    chosen = {
        "papers": papers if paper else {**papers, str(printing.paper): str(printing.paper)},
        "paper": paper or str(printing.paper),
        "backs": printing.backs,
        "ink": "low" if printing.low_ink else "full",
    }
    laid_out = {(faces.card.deck, faces.card.id): faces for faces in snapshot.faces.values()}
    decks = [[laid_out[deck.name, card.id]._replace(card=card) for card in deck.present] for deck in game.decks]
    try:
        return {**chosen, "sheets": len(sheets.plan(decks, printing))}
    except BadValue as bad:
        return {**chosen, "error": str(bad)}


def _odds(snapshot: Snapshot, game: Game, question: Question) -> Json:
    """`before` is the same chance without the page's counts, if they change it."""
    written = snapshot.game
    deck = next((deck for deck in written.decks if deck.name == question.deck), None)
    deck = deck or max(written.decks, key=lambda deck: deck.total)
    selector = question.selector or _suggested(deck)
    asked = {"deck": deck.name, "selector": selector}
    try:
        now = odds(game, selector, question.hand, question.at_least, deck.name)
    except BadValue as bad:
        return {**asked, "hand": game.hand if question.hand is None else question.hand, "error": str(bad)}
    picked = {card.id for card in matching(selector, deck.cards)}
    keys = [key for key, faces in snapshot.faces.items() if faces.card.deck == deck.name and faces.card.id in picked]
    answer = {**asked, **now._asdict(), "keys": keys}
    with suppress(BadValue):
        before = odds(written, selector, now.hand, now.at_least, deck.name)
        answer["before"] = before._asdict() if before != now else None
    return answer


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
    unchecked = Problems()
    claims = check_game(game, unchecked).claims
    failed = [
        {"place": str(claim.source), "text": claim.text.strip(), "message": claim.explanation}
        for claim in claims
        if not claim.ok
    ]
    return {"claims": len(claims), "failed": failed, "doubts": listed(unchecked)}
