"""Writing cards' counts into the rows that make them."""

from collections.abc import Mapping

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.links import cards_by_row
from cardgen.editing.cards.roles import column_for
from cardgen.editing.cards.rows import CardRows
from cardgen.editing.cards.sources import sources_of
from cardgen.model.game import Card
from cardgen.model.problems import BadValue, CardId, quoted
from cardgen.model.selector import describe
from cardgen.reading.tables.cards import parse_copies


def set_counts(files: GameFiles, counts: Mapping[CardId, int]) -> None:
    left = dict(counts)
    for deck in files.deck_names():
        is_listed = files.get(("decks", deck, "list")) is not None  # its pool's counts are not its own
        for source in sources_of(files, deck) if left and not is_listed else ():
            rows = source.open()
            if wanted := _by_row(rows, left):
                key = column_for(rows, "count")
                rows.set_cells({(row, key): str(count) for row, count in wanted.items()})
    if left:
        raise BadValue("a deck list gives these counts; change them in that list", "shared-count")


def _by_row(rows: CardRows, left: dict[CardId, int]) -> dict[int, int]:
    """Takes the cards that it finds out of `left`."""
    made = cards_by_row(rows)
    innermost = {_id(card): index for index, cards in enumerate(made) for card in cards}
    wanted = {}
    for index in sorted({innermost[card] for card in left if card in innermost}):
        changes = {left.pop(_id(card), card.copies) - card.copies for card in made[index]}
        own = _own_count(rows, index)
        if len(changes) > 1 or own + max(changes) < 0:
            name = quoted(describe(made[index][0]))
            raise BadValue(f"{name} shares its count with other cards; save the counts as a variant", "shared-count")
        wanted[index] = own + max(changes)  # the rest of its copies may come from a row that repeats it
    return wanted


def _own_count(rows: CardRows, index: int) -> int:
    column = rows.with_role("count")
    inherited = rows.rows[index].inherited.get(rows.index_of(column.key), "") if column else ""
    return parse_copies(rows.cell(index, "count") or inherited or "1")


def _id(card: Card) -> CardId:
    return CardId(card.deck, card.id)
