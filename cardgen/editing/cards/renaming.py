"""When a card is renamed, whatever picks it or lists it by name follows. Running prose is left to its writer."""

import re
from functools import partial

from cardgen.editing.cards.game_files import GameFiles, values_in
from cardgen.editing.cards.links import cards_by_row
from cardgen.editing.cards.rows import CardRows
from cardgen.products.rulebook.skeleton import as_text
from cardgen.reading.files import is_within

_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_LITERAL = re.compile(r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""")
_LISTED = re.compile(r"^[ \t]*(?:[-*+|#]|\d).*", re.MULTILINE)
_KEYED_BY_SELECTORS = ("set", "counts", "list")
_PLAY_KEYED_BY_SELECTORS = ("effects", "powers", "points")
_PLAY_HOLDS_SELECTORS = ("wild", "first_card", "aside", "without", "cards", "block", "after", "counters", "card")
_HOLD_SELECTORS = ("remove", "aliases", "select", "list")


def rename_card(rows: CardRows, row: int, new: str) -> None:
    """Its mentions follow only if the old name goes from the game, and the new one is new to it."""
    old, files, column = rows.cell(row, "name"), rows.files, rows.with_role("name")
    assert column is not None
    own = cards_by_row(rows)[row] if old and files.has_spec else []
    rows.set_cells({(row, column.key): new})
    new = " ".join(new.split())
    if not (own and new and files.game) or any(card.name != old for card in own):
        return
    places = {card.places.get("name") for card in own}  # a pool's row may be in other decks too
    others = {card.name for card in files.game.cards() if card.places.get("name") not in places}
    if {old.casefold(), new.casefold()} & {name.casefold() for name in others}:
        return
    for document in filter(None, (files.game.rulebook, *files.game.documents)):
        if is_within(document, files.folder):
            text = files.change.read_text(document)
            is_rulebook = document == files.game.rulebook
            followed = _in_rulebook(text, old, new) if is_rulebook else _in_list(text, old, new, others)
            if followed != text:
                files.change.write_text(document, followed)
    _in_spec(files, old, new)


def _in_selector(selector: str, old: str, new: str) -> str:
    """As `Crab`, `Crab[color=red]`, `[name=Crab|Eel]`, or a deck list's `3 Crab`."""
    name = re.escape(old)
    selector = re.sub(rf"^(\d+x? )?{name}(?=\[|$)", lambda found: (found[1] or "") + new, selector, flags=re.IGNORECASE)
    among_names = rf"([\[,] ?name!?=(?:[^\],]*\|)?){name}(?=[\],|])"
    return re.sub(among_names, lambda found: found[1] + new, selector, flags=re.IGNORECASE)


def _in_expression(expression: str, old: str, new: str) -> str:
    def in_literal(found: re.Match[str]) -> str:
        quote, inside = found[0][0], found[0][1:-1]
        plain = re.sub(r"\\([\\\"'])", r"\1", inside)
        # A field's name may be the card's in other letters, as with `distinct("water")`.
        followed = _in_selector(plain, old, new) if old in plain else plain
        escaped = followed.replace("\\", "\\\\").replace(quote, f"\\{quote}")
        return found[0] if followed == plain else f"{quote}{escaped}{quote}"

    return _LITERAL.sub(in_literal, expression)


def _in_rulebook(text: str, old: str, new: str) -> str:
    text = _TAG.sub(lambda tag: _in_expression(tag[0], old, new), text)
    printed = as_text(new)
    text = re.sub(rf"^(#+ +){re.escape(old)} *$", lambda found: found[1] + printed, text, flags=re.MULTILINE)
    return text.replace(f"**{old}**", f"**{printed}**")


def _in_list(text: str, old: str, new: str, others: set[str]) -> str:
    """In its items, rows and headings. A longer name that holds this one stays, and so does a count that spells it."""
    if not any(map(str.isalpha, old)):
        return text
    longer = sorted((name for name in others if old in name), key=len, reverse=True)
    names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, [*longer, old]))})(?:e?s)?(?!\w)")
    followed = partial(names.sub, lambda found: new if found[1] == old else found[0])
    return _LISTED.sub(lambda line: followed(line[0]), text)


def _in_spec(files: GameFiles, old: str, new: str) -> None:
    spec = files.spec()
    with spec.together():
        for key, value in reversed(list(values_in(files.get((), {})))):
            *above, last = (step for step in key if isinstance(step, str))
            parent = above[-1] if above else ""
            is_on_a_board = last == "cards" and "cells" in above
            is_in_play = key[:1] == ("play",) or (key[0], *key[2:3]) == ("variants", "play")
            holds_selector = last in _HOLD_SELECTORS or parent == "aliases" or is_on_a_board
            holds_selector |= is_in_play and last in _PLAY_HOLDS_SELECTORS
            is_keyed = parent in (_PLAY_KEYED_BY_SELECTORS if is_in_play else _KEYED_BY_SELECTORS)
            if isinstance(value, str) and last == "check":
                spec.set(key, _in_expression(value, old, new))
            elif isinstance(value, str) and holds_selector:
                spec.set(key, _in_selector(value, old, new))
            if is_keyed and key[-1] == last and _in_selector(last, old, new) != last:
                spec.rename(key, _in_selector(last, old, new))
