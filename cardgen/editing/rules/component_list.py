"""A list of what is in the box, written from the cards as they are."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardgen.analysis.check import check_game
from cardgen.analysis.contents import deck_title
from cardgen.model.game import Card, Deck, Game
from cardgen.model.problems import Problems

LIST_FILE = "components.md"
_MOST_NAMES = 150  # a deck with more, such as a quiz's questions, is counted as a whole
_RESERVED = set("[]#|,=*_`<>~\\")  # by selectors, or by Markdown


class _Line(NamedTuple):
    friendly: str
    exact: str  # for a name that would be misread, such as `Draw 2` or `Red`


def component_list(game: Game) -> str:
    """Each line is in plain words if the checker then reads it as it is meant."""
    lines = [_Line("# Components", ""), _Line("", "")]
    for deck in (deck for deck in game.decks if deck.total):
        lines += [*_lines_of(deck, game), _Line("", "")]
    misread = _misread([line.friendly for line in lines], game)
    texts = [line.exact if line.exact and number in misread else line.friendly for number, line in enumerate(lines, 1)]
    return "\n".join(texts)


def _lines_of(deck: Deck, game: Game) -> list[_Line]:
    by_name: dict[str, list[Card]] = {}
    for card in deck.present:
        by_name.setdefault(" ".join(card.name.casefold().split()), []).append(card)
    if len(by_name) > _MOST_NAMES:
        whole = f"- {deck.total} [deck={deck.name}]"
        return [_Line(whole, whole)]
    heading = [_Line(f"## {deck_title(deck.name)}", ""), _Line("", "")] if len(game.decks) > 1 else []
    in_deck = f",deck={deck.name}" if len(game.decks) > 1 else ""
    return heading + [line for cards in by_name.values() for line in _lines_for(cards, in_deck)]


def _lines_for(cards: list[Card], in_deck: str) -> list[_Line]:
    """Cards of one name. Their ids stand in for a name that no selector can spell."""
    name, copies = " ".join(cards[0].name.split()), sum(card.copies for card in cards)
    if name and _RESERVED.isdisjoint(name):
        return [_Line(f"- {name}: {copies}", f"- {copies} [name={name}{in_deck}]")]
    return [_Line(*[f"- {card.copies} [id={card.id}{in_deck}]"] * 2) for card in cards]


def _misread(lines: list[str], game: Game) -> set[int]:
    """Their numbers, from 1."""
    problems = Problems()
    with TemporaryDirectory(prefix="cardgen-") as folder:
        draft = Path(folder, LIST_FILE)
        draft.write_bytes("\n".join(lines).encode(errors="replace"))
        claims = check_game(game._replace(documents=(draft,), rules=()), problems).claims
    held = {claim.source.line for claim in claims if claim.ok} - {claim.source.line for claim in claims if not claim.ok}
    doubted = {problem.source.line for problem in problems if problem.source and problem.source.file == draft}
    return set(range(1, len(lines) + 1)) - (held - doubted)
