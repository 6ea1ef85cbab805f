"""Ways to edit a deck without the page, and to see the cards that are then read."""

import io
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image

from cardgen.editing.cards import roles
from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.sources import sources_of
from cardgen.editing.change import Change
from cardgen.editing.history import History
from cardgen.editing.own_spec import spec_made_for
from cardgen.model.problems import CardgenError, Problems
from cardgen.reading.load import load_game

TABLE = "Name,Count,Cost,Text\nCrab,2,1,Pinch.\nEel,1,3,Zap.\n"
ENTRIES = """
format: 2
theme: modern
decks:
  cards:
    cards:
      # In each colour.
      - each: {color: [red, blue]}
        cost: 1
        cards:
          - {name: Crab, count: 2}  # the usual one
          - Eel
      - {name: Storm, text: "Draw **two**."}
"""


def game_at(path):
    return load_game(spec_made_for(Path(path).absolute()), Problems(), stop=False)


@contextmanager
def editing(path):
    def read():
        with suppress(CardgenError):
            return game_at(path)

    path = spec_made_for(Path(path).absolute())
    files = GameFiles(Change(path if path.is_dir() else path.parent), path, read)
    yield files
    History().commit(files.change, "")


@contextmanager
def rows_in(path, deck="cards", source=0):
    with editing(path) as files:
        yield sources_of(files, deck)[source].open()


def cards(path, *fields, deck=None):
    found = game_at(path).deck(deck).cards if deck else game_at(path).cards()
    return [(card.name, card.copies, *map(card.value, fields)) for card in found]


def uses(path):
    with rows_in(path) as rows:
        return dict(zip((c.header for c in rows.columns), roles.uses_of(rows, game_at(path).decks[0]), strict=True))


def give_role(path, key, role):
    with rows_in(path) as rows:
        roles.set_role(rows, key, role, rows.files.game and rows.files.game.decks[0])


def picture(color="red", mode="RGB"):
    Image.new(mode, (8, 6), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()
