"""A Saved Object for Tabletop Simulator: the decks, the tokens and the board."""

import json
import math
from typing import Any

from cardgen.analysis.contents import deck_title
from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Shape
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.board import Board
from cardgen.model.game import Deck
from cardgen.model.units import CARD_SIZES, Size
from cardgen.products.card_images import deck_folders
from cardgen.products.exports.backs import Backed, share_a_back, with_backs
from cardgen.products.exports.tts_images import FOLDER, MOST_CELLS, Images, grid_for
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Png, TextFile
from cardgen.products.parts.fan import fan, samples
from cardgen.products.parts.page_style import game_color

Json = dict[str, Any]
# At a scale of 1, in the game's units: a card's height, which is taken to be a poker card's, and a tile's shorter side.
_CARD_HEIGHT, _TILE_SIDE = 3.06, 2
_UNITS_PER_MM = _CARD_HEIGHT / CARD_SIZES["poker"].height
_MOST_LOOSE = 100  # more pieces than this would cover the table, so they are stacked as a deck
_ROW_WIDTH, _SPACING = 640, 14  # millimetres on the table
_THUMBNAIL = 256
_FIGURE_HEIGHT = 2  # at a scale of 1
_TILE_TYPES = {"square": 0, "hexagon": 1, "circle": 2, "rectangle": 3}
_CARD_TYPES = {"square": 1, "hexagon": 3, "circle": 4}  # a card with round corners is the game's default


def make(job: Job) -> list[Output]:
    table = _Table(job)
    for board in job.game.boards:
        table.board(board)
    decks, stems = [deck for deck in job.game.decks if deck.total], deck_folders(job)
    for deck in decks:
        if deck.is_standee:
            table.figures(deck, stems[deck.name])
        elif deck.holds_pieces and deck.total <= _MOST_LOOSE:
            table.tokens(deck, stems[deck.name])
        else:
            table.deck(deck, stems[deck.name])
    saved = {"SaveName": job.heading, "GameMode": "", "ObjectStates": table.objects}
    stem = f"{FOLDER}/{job.game.output_name}"
    if job.printing.base_url:
        job.problems.note(
            f"upload the PNG files in {FOLDER}/ to {job.printing.base_url}, with the names they have",
            code="upload-images",
        )
    text = TextFile(f"{stem}.json", json.dumps(saved, indent=1) + "\n")
    return [text, _thumbnail(job, f"{stem}.png"), *table.images.files.values()]


def _thumbnail(job: Job, path: str) -> Png:
    box = Rect(0, 0, 100, 100)
    shown = [faces.front for faces in samples(job, job.decks, 3)]
    frame = Frame(Size(100, 100), [Shape(paths.rectangle(box.inset(-1)), game_color(job)), *fan(shown, box.inset(4))])
    return Png(path, frame, box, (_THUMBNAIL, _THUMBNAIL), 72)


def _form(deck: Deck) -> str:
    return "square" if deck.shape == "rectangle" and deck.corner_radius == 0 else deck.shape


def _as_modelled(face: Frame, turn: float, is_tile: bool = False) -> Frame:
    """The game's hexagons have their points at the sides, and a hexagonal tile takes a square picture."""
    if face.outline.shape != "hexagon":
        return face
    short, long = face.size.upright()
    size = Size(long, long if is_tile else short)
    to_middle = Matrix.shift((size.width - face.size.width) / 2, (size.height - face.size.height) / 2)
    turned = Matrix.turn(turn if face.outline.points == "top" else 0, face.box.centre)
    return Frame(size, [Group((face,), turned.then(to_middle))])


def _upright(deck: Deck) -> Json:
    """Turns back on the table what was turned in its picture."""
    return {"rotY": 90} if Outline.of(deck).points == "top" else {}


class _Table:
    """Lays objects out in rows, from the far side of the table towards the player."""

    def __init__(self, job: Job) -> None:
        self.job, self.images = job, Images(job)
        self.objects: list[Json] = []
        self._sheets = 0
        self._next, self._row_end = (0.0, 0.0), 0.0

    def _place(self, size: Size, scale: float, face_down: bool = False) -> Json:
        x, y = self._next
        if x and x + size.width > _ROW_WIDTH:
            x, y = 0, self._row_end + _SPACING
        self._next, self._row_end = (x + size.width + _SPACING, y), max(self._row_end, y + size.height)
        across, away = ((x + size.width / 2 - _ROW_WIDTH / 2) * _UNITS_PER_MM, -(y + size.height / 2) * _UNITS_PER_MM)
        parts = {"pos": (across, 1, away), "rot": (0, 180, 180 if face_down else 0), "scale": (scale, 1, scale)}
        return {part + axis: round(values[n], 4) for part, values in parts.items() for n, axis in enumerate("XYZ")}

    def _tile(self, name: str, size: Size, top: str, bottom: str, deck: Deck | None = None) -> None:
        form = _form(deck) if deck else "square"
        shape = {"Type": _TILE_TYPES[form], "Thickness": 0.1, "Stackable": bool(deck), "Stretch": True}
        side = max(size) if form == "hexagon" else min(size)
        self.objects.append(
            {
                "Name": "Custom_Tile",
                "Nickname": name,
                "Transform": self._place(size, side * _UNITS_PER_MM / _TILE_SIDE) | (_upright(deck) if deck else {}),
                "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
                "CustomImage": {"ImageURL": top, "ImageSecondaryURL": bottom, "WidthScale": 0, "CustomTile": shape},
            }
        )

    def board(self, board: Board) -> None:
        """A tile, because the game's own board object adds a frame and has a size of its own."""
        from cardgen.products.board.mat import mat_frame
        from cardgen.products.board.naming import title_of

        mat = mat_frame(self.job, board)
        name = title_of(self.job.game, board) if board.name else self.job.words("board.board")
        self._tile(name, mat.size, self.images.url("board", [mat]), "")

    def tokens(self, deck: Deck, stem: str) -> None:
        for card, front, back in self.job.decks[deck.name]:
            sides = (_as_modelled(front, 90, is_tile=True), _as_modelled(back or front, -90, is_tile=True))
            top, bottom = (self.images.url(stem, [face]) for face in sides)
            for _ in range(card.copies):
                self._tile(card.label, deck.size, top, bottom, deck)

    def figures(self, deck: Deck, stem: str) -> None:
        """The game gives each a base of its own."""
        scale = round(deck.size.height * _UNITS_PER_MM / _FIGURE_HEIGHT, 4)
        for card, front, back in with_backs(self.job, deck.name):
            pictures = {"ImageURL": self.images.url(stem, [front]), "ImageSecondaryURL": self.images.url(stem, [back])}
            figure = {"Name": "Figurine_Custom", "Nickname": card.label, "CustomImage": pictures}
            for _ in range(card.copies):
                self.objects.append(figure | {"Transform": self._place(deck.size, scale) | {"scaleY": scale}})

    def deck(self, deck: Deck, stem: str) -> None:
        backed = with_backs(self.job, deck.name)
        cards = [Backed(card, _as_modelled(front, 90), _as_modelled(back, -90)) for card, front, back in backed]
        scale = cards[0].front.size.height * _UNITS_PER_MM / _CARD_HEIGHT
        transform = self._place(deck.size, scale, face_down=True) | _upright(deck)
        form = {"Type": _CARD_TYPES[_form(deck)]} if _form(deck) in _CARD_TYPES else {}
        per_sheet = math.ceil(len(cards) / math.ceil(len(cards) / MOST_CELLS))  # evenly, which keeps more pixels
        sheets: Json = {}
        contained: list[Json] = []
        for start in range(0, len(cards), per_sheet):
            self._sheets += 1  # numbered through the whole game, so that decks can be shuffled together
            on_sheet = cards[start : start + per_sheet]
            sheet = {str(self._sheets): self._sheet(on_sheet, stem) | form}
            sheets |= sheet
            for cell, faces in enumerate(on_sheet):
                card = {"Name": "Card", "Nickname": faces.card.label, "CardID": 100 * self._sheets + cell}
                more = {"Transform": transform, "Hands": True, "HideWhenFaceDown": True, "CustomDeck": sheet}
                contained += [card | more] * faces.card.copies
        if len(contained) == 1:  # the game has no deck of one card
            self.objects += contained
            return
        name = deck_title(deck.label, self.job.words) if len(self.job.decks) > 1 else self.job.game.about.title
        self.objects.append(
            {
                "Name": "DeckCustom",
                "Nickname": name,
                "Transform": transform,
                "HideWhenFaceDown": True,
                "DeckIDs": [card["CardID"] for card in contained],
                "CustomDeck": sheets,
                "ContainedObjects": contained,
            }
        )

    def _sheet(self, cards: list[Backed], stem: str) -> Json:
        grid, shared = grid_for(len(cards), cards[0].front.size), share_a_back(cards)
        backs = [faces.back for faces in cards]
        url = self.images.url
        faces_url = url(f"{stem}-faces", [faces.front for faces in cards], *grid)
        backs_url = url(f"{stem}-back", backs[:1]) if shared else url(f"{stem}-backs", backs, *grid)
        return {
            "FaceURL": faces_url,
            "BackURL": backs_url,
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,
            "UniqueBack": not shared,
        }
