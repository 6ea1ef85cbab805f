"""From what the page sent to the deck and the rows that it means."""

from contextlib import suppress
from typing import TypeVar

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.rows import CardRows
from cardgen.editing.cards.sources import sources_of
from cardgen.editing.change import Change
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, CardgenError
from cardgen.server.calls import Call

T = TypeVar("T")


def game_if_any(call: Call) -> Game | None:
    """A table that cannot be read as cards is still shown, so that it can be mended."""
    with suppress(CardgenError):
        return call.game
    return None


def files_of(call: Call, change: Change | None = None) -> GameFiles:
    return GameFiles(change or Change(call.folder), call.path, lambda: game_if_any(call), call.options.tweaks.columns)


def rows_of(call: Call, change: Change | None = None) -> CardRows:
    sources, index = sources_of(files_of(call, change), call.field("deck", "")), call.field("source", 0)
    if not 0 <= index < len(sources):
        raise BadValue("the deck has changed meanwhile; try again", "no-row")
    return sources[index].open()


def list_of(call: Call, name: str, kind: type[T]) -> list[T]:
    items: list[T] = call.field(name, [])
    if not all(type(item) is kind for item in items):
        raise BadValue(f"the page sent faulty `{name}`; reload it")
    return items


def texts_of(call: Call, name: str) -> dict[str, str]:
    texts: dict[str, str] = call.field(name, {})
    if not all(isinstance(text, str) for text in texts.values()):
        raise BadValue(f"the page sent faulty `{name}`; reload it")
    return texts
