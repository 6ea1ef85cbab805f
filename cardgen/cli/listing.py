"""Games, cards, verdicts and odds as text for a terminal."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgen.analysis.contents import tally
from cardgen.model.game import Card, Deck, Game
from cardgen.model.problems import printable
from cardgen.model.selector import first_words
from cardgen.pipeline.manifest import Json

if TYPE_CHECKING:
    from cardgen.analysis.verdict import Verdict

_MOST_COLORS = 10
_BAR = 30


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def table(rows: Sequence[Sequence[str]], numbers: bool = True) -> str:
    """Columns after the first are set to the right if they hold numbers."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        pads = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [
            pad + cell if n and numbers else cell + pad for n, (cell, pad) in enumerate(zip(row, pads, strict=True))
        ]
        lines.append(("  " + "  ".join(cells)).rstrip())
    return "\n".join(lines)


def games_text(games: list[Json]) -> str:
    lines = []
    for game in games:
        lines.append(f"{game['name']}: {game['tagline'] or game['title']}")
        decks = ", ".join(f"{name} {total}" for name, total in game["decks"].items())
        lines.append(f"  {game['total']} in all: {decks}")
        lines += [f"  --variant {name}: {description}" for name, description in game["variants"].items()]
    return "\n".join(lines)


def cards_text(game: Game, before: Game | None) -> str:
    earlier = {deck.name: deck.cards for deck in before.decks} if before else {}
    parts = [_deck_text(deck, earlier.get(deck.name, ()) if before else deck.cards) for deck in game.decks]
    if before:
        parts.append("2 -> 3 is a count that changed, and * a card whose fields or looks did.")
    return "\n\n".join([f"{game.about.title}: {tally(game.decks) or '0 cards'}", *parts])


def _change(before: int, after: int) -> str:
    return f"{before} -> {after}" if before != after else str(after) if after else "."


def _content(card: Card) -> tuple[object, ...]:
    return card.fields, *(ref and ref.text for ref in (card.layout, card.back, card.front))


def _row_of(card: Card, across: str) -> str:
    """A card with no name goes by what it shows."""
    if card.name.strip():
        return card.name
    return (card.value("rank") if across == "suit" else "") or first_words(card)


def _copies_by_name_and_color(cards: Sequence[Card], across: str) -> Counter[tuple[str | None, str | None]]:
    """None stands for all names, or all colours. `across` is the field that counts as the colour."""
    copies: Counter[tuple[str | None, str | None]] = Counter()
    for card in cards:
        for name in (_row_of(card, across), None):
            copies[name, card.value(across)] += card.copies
            copies[name, None] += card.copies
    return copies


def _deck_text(deck: Deck, before: Sequence[Card]) -> str:
    suits = {card.value("suit") for card in deck.cards}
    has_ranks = any(card.value("rank") and card.value("suit") for card in deck.cards if not card.name.strip())
    across = "suit" if has_ranks and len(suits) <= _MOST_COLORS else "color"
    colors = list(dict.fromkeys(card.value(across) for card in deck.cards))
    colors = sorted(colors, key=lambda color: not color) if any(colors) and len(colors) <= _MOST_COLORS else []
    were, are = _copies_by_name_and_color(before, across), _copies_by_name_and_color(deck.cards, across)
    written = {card.id: _content(card) for card in before}
    altered = {_row_of(card, across) for card in deck.cards if written.get(card.id, _content(card)) != _content(card)}
    lacking = "no suit" if across == "suit" else "no colour"
    rows = [["", *(color or lacking for color in colors), "total", "share"]]
    for name in (*dict.fromkeys(_row_of(card, across) for card in deck.cards), None):
        title = "total" if name is None else (name.strip()[:40] or "(no name)") + " *" * (name in altered)
        cells = [_change(were[name, color], are[name, color]) for color in (*colors, None)]
        rows.append([title, *cells, f"{are[name, None] / (deck.total or 1):.1%}"])
    if colors:
        rows.append(["share", *(f"{are[None, color] / (deck.total or 1):.1%}" for color in colors), "", ""])
    return f"{deck.name}: {deck.total}, {len(deck.present)} distinct, {deck.size}\n{table(rows)}"


def verdict_text(game: Game, verdict: "Verdict") -> str:
    failed, total = sum(not claim.ok for claim in verdict.claims), len(verdict.claims)
    if failed:
        return f"{game.output_name}: {failed} of {total} counts and rules {'does' if failed == 1 else 'do'} not hold"
    return f"{game.output_name}: OK, {total} of {total} counts and rules hold"


def _percent(chance: float) -> str:
    """Never 0% or 100% for something that is only nearly so."""
    return "<0.1%" if 0 < chance < 0.0005 else ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def odds_text(answer: Json) -> str:
    before = answer.get("before")
    question = f"At least {answer['at_least']} of {answer['selector']} in a hand of {answer['hand']}"
    lines = [
        f"{question}: {_percent(answer['probability'])}",
        f'  {answer["matching"]} of the {answer["total"]} in the deck "{answer["deck"]}" match.',
    ]
    if before:
        lines.append(
            f"  Before the tweak: {_percent(before['probability'])}, with {before['matching']} of {before['total']}."
        )
    columns = [dict(enumerate(side["distribution"])) for side in ([before, answer] if before else [answer])]
    likely = [
        n for n in range(max(map(len, columns))) if n < 8 or any(column.get(n, 0) >= 0.0005 for column in columns)
    ]
    rows = [[str(n), *(_percent(column.get(n, 0)) for column in columns)] for n in likely]
    head, *body = table([["in hand", *(["before", "after"] if before else ["chance"])], *rows]).split("\n")
    bars = (
        f"{line}  {'#' * round(_BAR * columns[-1].get(n, 0))}".rstrip() for line, n in zip(body, likely, strict=True)
    )
    return "\n".join([*lines, "", head, *bars])
