import json
import math
from functools import partial

import pytest
from serving import servers, write_pond

from cardgen.options.read import read_options
from cardgen.server.calls import Upload
from cardgen.server.editor import Editor
from cardgen.server.editor_file import EditorFile
from cardgen.server.edits import save_edit, step
from cardgen.server.gallery import Gallery
from cardgen.server.live_game import LiveGame
from cardgen.server.preview.calls import calls
from cardgen.server.window import Window


@pytest.fixture
def pond():
    return write_pond()


def as_sent(value):
    return json.loads(json.dumps(value))


class Tab:
    """A window of the page, without a browser. A refusal raises BadValue or CardgenError."""

    def __init__(self, window):
        self.window, self.stamps = window, {}

    def view(self, seconds=math.inf, **sent):
        view = as_sent(self.window.view(as_sent(sent), seconds))
        self.stamps = view.get("stamps")
        return view

    def ask(self, call, /, files=None, **sent):
        """`files` maps a name to its bytes. As in the page, an answer brings the stamps up to date."""
        answer = as_sent(self.window.answer(call, as_sent(sent), [Upload(*file) for file in (files or {}).items()]))
        if self.window.live and self.window.editor:
            self.view(0)
        return answer

    def download(self, call, /, **sent):
        return self.window.download(call, as_sent(sent))

    def edit(self, call, /, files=None, **sent):
        uploads = [Upload(*file) for file in (files or {}).items()]
        saved = as_sent(save_edit(self.window, call, as_sent(sent), self.stamps, uploads))
        self.view(0)
        self.notes = saved["notes"]
        return saved["answer"]

    def undo(self, direction="undo"):
        label = step(self.window, direction)["label"]
        self.view(0)
        return label

    def redo(self):
        return self.undo("redo")

    def cards(self, **choices):
        """By title."""
        return {card["title"]: card for deck in self.view(choices=choices)["game"]["decks"] for card in deck["cards"]}

    def problems(self, **choices):
        return self.view(choices=choices)["problems"]

    def counts(self, wanted, **choices):
        cards = self.cards(**choices)
        return {cards[title]["key"]: {cards[title]["count"]: count} for title, count in wanted.items()}

    def figures(self, choices=None, **question):
        return self.ask("preview/figures", choices=choices, **question)


@pytest.fixture
def bench():
    """A window of `cardgen preview`, with the command line's options."""
    return lambda game, **options: Tab(Window(calls.handlers, Gallery(), LiveGame(game, read_options(options))))


@pytest.fixture
def open_window():
    """A window of `cardgen edit`: on a game, or on the start page. All are of one editor."""
    editor = Editor(read_options({}), EditorFile())

    def opened(game=None):
        tab = Tab(editor.window(editor.open(game).split("/")[-2] if game else ""))
        tab.view(0)
        return tab

    return opened


@pytest.fixture
def serve():
    with servers() as start:
        yield start


@pytest.fixture
def preview(serve):
    return partial(serve, "preview")
