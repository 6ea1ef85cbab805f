"""A deck that follows a published sheet."""

from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.pulling.pull import pull_into, source_of
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.game import Game
from cardgen.model.names import file_name, is_picture, slug
from cardgen.model.problems import BadValue, quoted


def table_of(game: Game, deck: str) -> Path | None:
    """The one that was pulled, or else the deck's only table."""
    cards = (card for card in game.cards() if card.deck == deck)
    files = dict.fromkeys(card.source.file for card in cards if not is_picture(card.source.file.name))
    tables = [file for file in files if file != game.source.file or not game.has_spec]
    return next(filter(source_of, tables), tables[0] if len(tables) == 1 else None)


def can_take_a_sheet(table: Path) -> bool:
    """A sheet comes as CSV, unless its address has given this table something else before."""
    return table.suffix.lower() == ".csv" or bool(source_of(table))


def link_new_table(change: Change, spec: Path, deck: str, address: str) -> int:
    """From an address that the user has typed. It takes the place of the deck's only table, whose file stays."""
    keys, own = YamlFile(change, spec), ("decks", deck)
    if keys.get(own) is None:
        raise BadValue(f"{quoted(deck)} is a part of a larger deck, so it cannot have a sheet of its own", "no-deck")
    table = change.unused(spec.with_name(f"{file_name(slug(deck), 'cards')}.csv"))
    rows = pull_into(change, address, table, typed_by_user=True)
    if isinstance(tables := keys.get((*own, "table")), list):
        keys.insert((*own, "table"), len(tables), table.name)
        return rows
    with keys.together():
        if keys.get((*own, "sheet")) is not None:
            keys.remove((*own, "sheet"))
        keys.set((*own, "table"), table.name)
    return rows
