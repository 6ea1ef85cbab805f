"""Renaming a card or a field, and deciding whether its mentions may follow."""

from cardgen.editing.cards.game_files import values_in
from cardgen.editing.cards.links import cards_by_row
from cardgen.editing.cards.mentions import follow
from cardgen.editing.cards.renames import CardRename, FieldRename
from cardgen.editing.cards.rows import CardRows
from cardgen.model.game import Card
from cardgen.model.names import field_key
from cardgen.model.problems import quoted


def rename_card(rows: CardRows, row: int, new: str) -> None:
    """Its mentions follow only if the old name goes from the game, and the new one is new to it."""
    old, files, column = rows.cell(row, "name"), rows.files, rows.with_role("name")
    assert column is not None
    may_be_named = files.has_spec or (files.folder / "layouts").is_dir()
    own = cards_by_row(rows)[row] if old and may_be_named else []
    rows.set_cells({(row, column.key): new})
    new = " ".join(new.split())
    if not (own and new and files.game) or any(card.name != old for card in own):
        return
    places = {card.places.get("name") for card in own}  # a pool's row may be in other decks too
    others = {card.name for card in files.game.cards() if card.places.get("name") not in places}
    taken = {name.casefold() for name in others}
    if old.casefold() not in taken:
        obstacle = f"another card is called {quoted(new)} too" if new.casefold() in taken else ""
        follow(files, CardRename(old, new, others), obstacle)


def follow_field(rows: CardRows, old: str, new: str, own: list[Card]) -> None:
    """`own` are the cards that these rows made. While others have the old field, only this deck's keys follow."""
    files, rename = rows.files, FieldRename(old, new)
    if not (files.game and old) or field_key(old) == field_key(new):
        return
    own_files = {card.source.file for card in own} if rows.kind == "table" else set()
    own_rows = {card.source for card in own}
    others = [card for card in files.game.cards() if card.source not in own_rows]
    if any(column.counts_for for column in rows.columns) or files.get(("pool",)):  # its other decks lose it too
        others = [card for card in others if card.source.file not in own_files]
    cells = [key[-1] for name in ("board", "boards") for key, _ in values_in(files.get((name,), {})) if "cells" in key]
    sharing = {card.deck for card in others if any(map(rename.is_old, card.fields))}
    if sharing or any(rename.is_old(str(name)) for name in cells):
        is_whole_deck = all(files.home_of(deck) != rows.key[-1] for deck in sharing)
        follow(files, rename, "other cards still have that column", rows.key if is_whole_deck else ())
    else:
        follow(files, rename)
