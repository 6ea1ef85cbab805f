"""Listing, making and opening games, and a deck's link to a published spreadsheet."""

from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.games import browsing, creating, importing, recent
from cardgen.editing.games.home import games_folder
from cardgen.editing.games.linking import can_take_a_sheet, link_new_table, table_of
from cardgen.editing.pulling.pull import pull_into, source_of
from cardgen.model.problems import BadValue, Problems
from cardgen.pipeline.manifest import Json
from cardgen.reading.files import DATA
from cardgen.reading.load import bundled_games, load_game, locate, spec_in
from cardgen.server.calls import Call, Calls, Done
from cardgen.server.engine import ENGINE
from cardgen.server.start.covers import cover_of

calls = Calls("start")
_MOST_ENTRIES = 1000


@calls.answer
def games(call: Call) -> Json:
    """No game is read, so the page appears at once; each then asks for its `cover`."""
    home = games_folder()

    def named(path: Path) -> Json:
        own = path.parent if spec_in(path.parent) == path else path
        return {"path": str(path), "name": own.name, "place": "" if own.parent == home else str(own.parent)}

    bundled = [named(locate(DATA / name)) for name in bundled_games()]
    return {"folder": str(home), "recent": list(map(named, recent.recent_games())), "bundled": bundled}


@calls.answer
def cover(call: Call) -> Json:
    found = cover_of(Path(call.field("path", "")))
    return {**found._asdict(), "faces": list(map(call.picture, found.faces))}


@calls.answer
def open_game(call: Call) -> Json:
    """One with a spec opens whatever its faults, so that they can be seen. Any other file must hold cards."""
    path = locate(browsing.typed_path(call.field("path", "")))
    if spec_in(path.parent) != path:
        load_game(path, Problems(), stop=False)
    return _opened(call, path)


@calls.answer
def forget(call: Call) -> Json:
    recent.forget(Path(call.field("path", "")))
    return {}


@calls.answer
def browse(call: Call) -> Json:
    typed = call.field("path", "")
    path = browsing.typed_path(typed) if typed.strip() else Path.home()
    if not path.is_dir():
        return {"file": str(path)}
    entries, pictures = browsing.listing(path)
    return {
        "folder": str(path),
        "parent": "" if path.parent == path else str(path.parent),
        "isGame": bool(spec_in(path)),
        "pictures": pictures,
        "entries": [{"path": str(path), "name": path.name, "kind": kind} for path, kind in entries[:_MOST_ENTRIES]],
        "more": len(entries[_MOST_ENTRIES:]),
    }


@calls.answer
def blank(call: Call) -> Json:
    return _opened(call, creating.blank_game(call.field("title", "")))


@calls.answer
def copy(call: Call) -> Json:
    return _opened(call, creating.copy_game(call.field("path", "")))


@calls.answer
def from_files(call: Call) -> Json:
    return _opened(call, importing.game_from_files(call.field("title", ""), call.uploads, call.field("whole", False)))


@calls.slow_answer
def from_sheet(call: Call) -> Json:
    fetched = importing.fetched_sheet(call.field("address", ""))
    with ENGINE:
        return _opened(call, importing.game_from_sheet(call.field("title", ""), fetched))


@calls.answer
def sheet(call: Call) -> Json:
    """Nothing is fetched: the address may have come with the game, and the user must see it first."""
    table = table_of(call.game, call.field("deck", ""))
    return {"table": table.name if table else "", "address": source_of(table) if table else ""}


@calls.slow_edit
def fetch_sheet(call: Call, change: Change) -> Done:
    deck, address, spec = call.field("deck", ""), call.field("address", ""), call.path
    is_typed = call.field("typed", False)
    with ENGINE:
        table = table_of(call.game, deck)
    if table and can_take_a_sheet(table):
        rows = pull_into(change, address, table, is_typed)
    elif is_typed:
        with ENGINE:
            spec = call.spec(change)
        rows = link_new_table(change, spec, deck, address)
    else:
        raise BadValue("this deck no longer follows a sheet", "changed-meanwhile")
    return Done("Fetch the sheet", answer={"rows": rows}, moved_to=spec)


def _opened(call: Call, game: Path) -> Json:
    return {"address": call.editor.open(game)}
