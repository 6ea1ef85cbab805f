"""Ceilings far above what designers bring, so that a slip or a hostile file ends in a message."""

from typing import NamedTuple

from cardgen.model.problems import BadValue


class Limit(NamedTuple):
    most: int
    what: str

    def check(self, amount: float) -> None:
        if not amount <= self.most:
            raise self.exceeded()

    def exceeded(self) -> BadValue:
        return BadValue(f"over the limit of {self.most:,} {self.what}", "over-limit")


COPIES = Limit(100_000, "cards in a game, copies included")
FACES = Limit(20_000, "distinct cards in a game")
EACH = Limit(20_000, "combinations in an each")
TEXT_FILE = Limit(10_000_000, "bytes in a spec, layout, document or SVG")
TABLE_FILE = Limit(50_000_000, "bytes in a table, unpacked")
TABLE_COLUMNS = Limit(200, "columns in a table")
TABLE_ROWS = Limit(100_000, "rows in a table")
TABLE_CELLS = Limit(1_000_000, "cells in a table")
TABLE_LINES = Limit(2_000_000, "lines in a table")
WORKBOOK_ELEMENTS = Limit(1_000_000, "XML elements in a workbook")
PULL_BYTES = Limit(20_000_000, "bytes in a sheet that is pulled")
PULL_SECONDS = Limit(30, "seconds to pull a sheet")
PULL_REDIRECTS = Limit(10, "redirects to pull a sheet")
MEDIA_FILE = Limit(200_000_000, "bytes in a picture or font")
UPLOAD = Limit(50_000_000, "bytes in a file that is given to the editor")
UPLOADED = Limit(200_000_000, "bytes given to the editor at once")
UPLOADS = Limit(500, "files given to the editor at once")
YAML_DEPTH = Limit(40, "levels of nesting in YAML")
JSON_DEPTH = Limit(40, "levels of nesting in JSON")
JSON_VALUES = Limit(1_000_000, "values in a JSON file")
YAML_VALUES = Limit(300_000, "values in a YAML file, aliases expanded")
IMAGE_PIXELS = Limit(120_000_000, "pixels in a picture")
SVG_ELEMENTS = Limit(100_000, "elements in an SVG, each use expanded")
SVG_SECONDS = Limit(20, "seconds to rasterise an SVG")
SVG_MEMORY = Limit(2_000, "MB of memory to rasterise an SVG")
DPI = Limit(2_400, "dpi")
LENGTH = Limit(5_000, "mm in a length, a card, a sheet or a board")
BOARD_CELLS = Limit(2_500, "cells on a game's boards")
PAGES = Limit(25_000, "pages in a PDF")
RULEBOOK_PAGES = Limit(200, "pages in a rulebook")
REPEAT = Limit(500, "repeats of an element")
ELEMENTS = Limit(10_000, "elements and tiles drawn on a face")
LAYOUT_DEPTH = Limit(16, "layouts or groups within each other")
TEXT_LENGTH = Limit(20_000, "characters in one text")
TEMPLATE_STEPS = Limit(200_000, "loop turns and calls in a template")
TEMPLATE_OUTPUT = Limit(1_000_000, "characters made by a template")
RULEBOOK_PICTURES = Limit(3_000, "pictures and helpers in a rulebook")
RULEBOOK_NESTING = Limit(6, "lists, notes and besides within each other")
RULEBOOK_LINES = Limit(8_000, "lines in a rulebook, not counting blank ones")
RULEBOOK_COLUMNS = Limit(16, "columns in a rulebook's table")
RULEBOOK_LENGTH = Limit(300_000, "characters in a rulebook")
LOOKUPS = Limit(2_000_000, "cards looked through by the selectors of rules or a rulebook")
DOCUMENT = Limit(200_000, "characters in a component list")
DOCUMENT_LINE = Limit(10_000, "characters in one line of a component list")
COMPARISONS = Limit(5_000_000, "cards looked through to check the documents")
PLAYED = Limit(2_000, "cards in a game that bots play")
PLAYERS = Limit(20, "players in a playtest")
OWN_DECKS = Limit(24, "decks for players to choose from")
STEPS = Limit(12, "steps in what a card does")
AMOUNT = Limit(99, "cards or tokens in a step or a deal")
TURNS = Limit(2_000, "turns in a game that bots play, after which it counts as stalled")
