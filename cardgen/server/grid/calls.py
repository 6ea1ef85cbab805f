"""What the Cards view asks for, and its edits."""

from typing import Any

from cardgen.drawing.frame import Frame
from cardgen.editing.cards import counts, decks, pasting, pictures, roles
from cardgen.editing.cards.csv_copy import use_csv_copy
from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.links import decks_of
from cardgen.editing.cards.renaming import rename_card
from cardgen.editing.cards.rows import CardRows
from cardgen.editing.cards.set_values import set_values, type_cells
from cardgen.editing.change import Change
from cardgen.icons import choose
from cardgen.model import limits
from cardgen.model.names import counted
from cardgen.model.problems import BadValue, CardId, quoted
from cardgen.model.units import parse_count
from cardgen.pipeline.manifest import Json
from cardgen.server.calls import Call, Calls, Done
from cardgen.server.grid.drafts import drafted_front
from cardgen.server.grid.marks import listed_marks, place_of
from cardgen.server.grid.opening import files_of, list_of, rows_of, texts_of
from cardgen.server.grid.pictures import cropping, icons_for, own_pictures
from cardgen.server.grid.table import deck_table

calls = Calls("grid")


@calls.answer
def table(call: Call) -> Json:
    return deck_table(call)


@calls.answer
def marks(call: Call) -> Json:
    shown = {"deck": call.field("deck", ""), "source": call.field("source", 0)}
    return {**shown, "marks": listed_marks(call, rows_of(call))}


@calls.answer
def place(call: Call) -> Json:
    return place_of(call)


@calls.answer
def draft(call: Call) -> Json:
    card = call.card(call.field("card", ""))
    return _drawn(call, drafted_front(call.game, card, call.field("field", ""), call.field("text", "")))


@calls.answer
def front(call: Call) -> Json:
    """One card's, as the files now have it."""
    return _drawn(call, call.reading.front(call.card(call.field("card", ""))))


@calls.answer
def icons(call: Call) -> Json:
    """For a `word`; or for the thing that a card's `name` speaks of, if any."""
    meant = choose(call.field("name", "")[:100])
    word = meant.key.replace("-", " ") if meant else call.field("word", "")
    return {"word": word, "found": icons_for(call, word)}


@calls.answer
def gallery(call: Call) -> Json:
    return {"found": own_pictures(call)}


@calls.answer
def crop(call: Call) -> Json:
    return cropping(call)


@calls.edit
def set_cells(call: Call, change: Change) -> Done:
    """`cells` are lists of a row's index, a column's key and a text."""
    rows, sent = rows_of(call, change), list_of(call, "cells", list)
    if not sent or any(list(map(type, cell)) != [int, str, str] for cell in sent):
        raise BadValue("the page sent faulty `cells`; reload it")
    row, key, text = sent[0]
    if len(sent) == 1 and rows.columns[rows.index_of(key)] == rows.with_role("name"):
        rename_card(rows, _row(row), text)
    else:
        type_cells(rows, {(_row(row), key): text for row, key, text in sent}, set_values(rows))
    what = f"{key.split()[0] if key.strip() else 'a cell'} of {_called(rows, [row])}"
    return _done(call, rows.files, f"Change {counted(len(sent), 'cell') if sent[1:] else what}")


@calls.edit
def set_counts(call: Call, change: Change) -> Done:
    """`counts` are by handle."""
    files, wanted = files_of(call, change), {}
    for handle, count in call.field("counts", Json()).items():
        card = call.card(handle)
        wanted[CardId(card.deck, card.id)] = parse_count(str(count))
    counts.set_counts(files, wanted)
    return _done(call, files, f"Change {counted(len(wanted), 'count')}")


@calls.edit
def paste(call: Call, change: Change) -> Done:
    rows, top = rows_of(call, change), _row(call.field("row", 0))
    selected = (max(_row(call.field("height", 1)), 1), max(min(call.field("width", 1), len(rows.columns)), 1))
    pasted = pasting.paste(rows, call.field("text", ""), top, list_of(call, "keys", str), selected)
    return _done(call, rows.files, f"Paste {counted(pasted.rows, 'row')}", **pasted._asdict())


@calls.edit
def insert_rows(call: Call, change: Change) -> Done:
    rows, count = rows_of(call, change), _row(call.field("count", 1))
    rows.insert_rows(_row(call.field("before", 0)), count)
    return _done(call, rows.files, f"Insert {counted(count, 'row')}")


@calls.edit
def duplicate_rows(call: Call, change: Change) -> Done:
    rows, indexes = rows_of(call, change), list_of(call, "rows", int)
    label = f"Duplicate {_called(rows, indexes)}"
    rows.duplicate_rows(indexes)
    return _done(call, rows.files, label)


@calls.edit
def delete_rows(call: Call, change: Change) -> Done:
    rows, indexes = rows_of(call, change), list_of(call, "rows", int)
    label = f"Delete {_called(rows, indexes)}"
    rows.delete_rows(indexes)
    return _done(call, rows.files, label)


@calls.edit
def sort_rows(call: Call, change: Change) -> Done:
    rows = rows_of(call, change)
    rows.reorder_rows(list_of(call, "order", int))
    return _done(call, rows.files, f"Sort by {call.field('by', 'a column')}")


@calls.edit
def set_column(call: Call, change: Change) -> Done:
    """Adds one if no `key` is sent. Its role stays as it is unless one is sent."""
    rows, key, header = rows_of(call, change), call.field("key", ""), call.field("header", "")
    label = f"{'Change' if key else 'Add'} the column {quoted(header, 30)}"
    if not key:
        key = rows.add_column(header, call.field("before", ""))
    elif header != rows.columns[rows.index_of(key)].header:
        key = roles.rename_column(rows, key, header)
    if "role" in call.sent:
        deck = next(iter(decks_of(rows.files, call.field("deck", ""))), None)
        key = roles.set_role(rows, key, call.field("role", ""), deck)
    return _done(call, rows.files, label, key=key)


@calls.edit
def delete_columns(call: Call, change: Change) -> Done:
    rows, keys = rows_of(call, change), list_of(call, "keys", str)
    for index in sorted(map(rows.index_of, set(keys)), reverse=True):
        roles.delete_column(rows, rows.columns[index].key)
    return _done(call, rows.files, f"Delete {counted(len(keys), 'column')}")


@calls.edit
def give_picture(call: Call, change: Change) -> Done:
    """The one that is uploaded, or else the one that is named."""
    rows, indexes, role = rows_of(call, change), list_of(call, "rows", int), call.field("role", "image")
    name = pictures.stored_for(rows, _uploads(call)[0], role) if call.uploads else call.field("name", "")
    pictures.give_picture(rows, list(map(_row, indexes)), role, name)
    return _done(call, rows.files, f"Change the picture of {_called(rows, indexes)}")


@calls.edit
def match_pictures(call: Call, change: Change) -> Done:
    rows = rows_of(call, change)
    matched = pictures.match_pictures(rows, _uploads(call), call.field("role", "image"), call.field("add", False))
    added = counted(len(call.uploads), "picture")
    return _done(call, rows.files, f"Add {added}", **matched._asdict())


@calls.edit
def store_picture(call: Call, change: Change) -> Done:
    names = [pictures.store_picture(change, picture) for picture in _uploads(call)]
    return Done(f"Add {counted(len(names), 'picture')}", answer={"names": names})


@calls.edit
def copy_as_csv(call: Call, change: Change) -> Done:
    rows = rows_of(call, change)
    copy = use_csv_copy(rows)
    return _done(call, rows.files, f"Use {copy.name}", file=copy.name)


@calls.edit
def add_deck(call: Call, change: Change) -> Done:
    files = files_of(call, change)
    name = decks.add_deck(files, call.field("name", ""), texts_of(call, "settings"))
    return _done(call, files, f"Add the deck {quoted(name, 30)}", deck=name)


@calls.edit
def rename_deck(call: Call, change: Change) -> Done:
    files = files_of(call, change)
    name = decks.rename_deck(files, call.field("deck", ""), call.field("name", ""))
    return _done(call, files, f"Rename the deck to {quoted(name, 30)}", deck=name)


@calls.edit
def delete_deck(call: Call, change: Change) -> Done:
    files, name = files_of(call, change), call.field("deck", "")
    decks.delete_deck(files, name)
    return _done(call, files, f"Delete the deck {quoted(name, 30)}")


@calls.edit
def set_deck(call: Call, change: Change) -> Done:
    files, settings = files_of(call, change), texts_of(call, "settings")
    decks.set_deck(files, call.field("deck", ""), settings)
    return _done(call, files, f"Change the deck's {next(iter(settings), 'settings').replace('numbered', 'numbers')}")


@calls.edit
def set_about(call: Call, change: Change) -> Done:
    files, about = files_of(call, change), texts_of(call, "about")
    decks.set_about(files, about)
    return _done(call, files, f"Change the game's {'details' if len(about) != 1 else next(iter(about))}")


def _drawn(call: Call, front: Frame) -> Json:
    if not front.items:
        raise BadValue("this cannot be drawn yet")  # such as half of a colour's name
    return {"front": call.picture(front)}


def _done(call: Call, files: GameFiles, label: str, **answer: Any) -> Done:
    return Done(label, answer=answer, moved_to=None if files.path == call.path else files.path)


def _row(index: int) -> int:
    if not 0 <= index <= limits.TABLE_ROWS.most:
        raise limits.TABLE_ROWS.exceeded()
    return index


def _called(rows: CardRows, indexes: list[int]) -> str:
    name = rows.cell(indexes[0], "name") if len(indexes) == 1 and indexes[0] >= 0 else ""
    return quoted(name, 30) if name else counted(len(indexes), "row")


def _uploads(call: Call) -> list[pictures.NewPicture]:
    return [pictures.NewPicture(*upload) for upload in call.uploads]
