"""Saving an edit, and undoing it. A bundled game is copied first."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from cardgen.editing.change import Change, checksum_of, on_disk
from cardgen.editing.games.creating import copy_game
from cardgen.model.problems import BadValue
from cardgen.pipeline.manifest import Json
from cardgen.server.calls import Done, Upload
from cardgen.server.checksums import checksums_of
from cardgen.server.choices import field
from cardgen.server.live_game import name_for
from cardgen.server.window import Window


def save_edit(window: Window, name: str, sent: Json, seen: Json, uploads: Sequence[Upload] = ()) -> Json:
    """`seen` has the files' checksums as the window last showed them. The answer says how they have `moved`."""
    handler, call = window.handler(name, "edit"), window.call(sent, uploads)
    live, editor = call.live, call.editor
    with nullcontext() if handler.is_slow else live.engine_for_edit():
        change = Change(live.folder)
        done: Done = handler.run(call, change)
        with window.engine():
            checksums = {Path(file): field(seen, file, "") for file in seen}
            editor.history(live).commit(change, done.label, checksums, done.merge)
            if done.moved_to:
                editor.follow(live, done.moved_to)
            live.watch.note_saved()
    moved = {
        path.relative_to(change.folder).as_posix(): [checksum_of(before), checksum_of(after)]
        for path, (before, after) in change.files.items()
    }
    return {"label": done.label, "answer": dict(done.answer), "notes": change.notes, "moved": moved}


def own_copy(window: Window) -> Json:
    """Where the window carries on, before its first edit of a bundled game."""
    call = window.call({})
    with window.engine():
        path = copy_game(call.path) if call.is_bundled else call.path
        # A copy's spec gains a line, which is no one's edit.
        moved = {path.name: [checksum_of(on_disk(call.path)), checksum_of(on_disk(path))]}
        return {"address": call.editor.open(path), "name": name_for(path), "folder": str(path.parent), "moved": moved}


def step(window: Window, direction: str) -> Json:
    call = window.call({})
    live, history = call.live, call.editor.history(call.live)
    if direction not in ("undo", "redo"):
        raise BadValue("the page asked for neither undo nor redo; reload it")
    with live.engine_for_edit():
        before = checksums_of(live)
        label = history.undo() if direction == "undo" else history.redo()
        live.watch.note_saved()
        after = checksums_of(live)
    return {"label": label, "moved": {name: [was, after.get(name, "")] for name, was in before.items()}}
