"""What the layouts of a board and of its cells can read."""

import re
from functools import cached_property

from cardgen import icons
from cardgen.expressions.worded import Worded
from cardgen.geometry.board_spots import MatPlan, Spot
from cardgen.model.board import Board, Cell
from cardgen.model.language import HEADING
from cardgen.model.names import field_key
from cardgen.products.board.naming import place_of, title_of
from cardgen.products.job import Job
from cardgen.products.parts.page_style import game_color
from cardgen.reading.tables.theme_headers import is_private
from cardgen.theming.terrain import terrain_of
from cardgen.theming.type_colors import PRINT_COLORS, color_of_type

_PLACED = ("color", "colour", "image", "icon", "text", "type", "number", "coordinate")
_TRANSLATED = re.compile(r"(name|label|text)_[a-z]{2}(_[a-z]{2})?")
_MILESTONE = 5
_USUAL_LENGTH = 400  # of a mat; on a longer one, patterns grow with it


class CellValues:
    def __init__(self, job: Job, board: Board) -> None:
        self._job, self._board = job, board
        self._blank = {field: "" for cell in board.cells for field in cell.fields}

    @cached_property
    def _of_board(self) -> dict[str, str]:
        return {"board_color": game_color(self._job), "board_title": title_of(self._job.game, self._board)}

    def of_mat(self, plan: MatPlan) -> dict[str, str]:
        if self._board.is_card_grid:
            return {}
        side, top = (f"{length:.2f}" for length in plan.middle[:2]) if plan.middle else ("", "")
        scale = f"{max(1, max(plan.size) / _USUAL_LENGTH):.2f}"
        return {**self._of_board, "board_scale": scale, "board_middle": side, "board_middle_top": top}

    def of(self, spot: Spot) -> dict[str, str]:
        cell = spot.cell
        own = {field_key(field): text for field, text in cell.fields.items()}
        label = self._printed(cell.label, cell, "label", self._in_column(own, "label") or self._in_column(own, "name"))
        fields = {field: self._worded(own, field, text, cell) for field, text in cell.fields.items()}
        place = {"label": label, "row": str(spot.row + 1), "column": str(spot.column + 1)}
        if self._board.is_card_grid:
            return {**self._blank, **fields, **place}
        text = self._printed(own.get("text", ""), cell, "text", self._in_column(own, "text"))
        by_role = {
            "cell_label": label,
            "cell_text": "\n".join(filter(None, (text, self._details(cell)))),
            "cell_color": own.get("color") or own.get("colour") or self._color(cell, own.get("type", "")),
            "cell_unit": f"{min(self._board.cell_size) / min(spot.outline.size) if cell.span != (1, 1) else 1:.3f}",
            "cell_is_marked": "yes" if self._is_marked(spot) else "",
            **self._picture(cell, own),
        }
        outline = {"piece_shape": spot.outline.shape, "piece_points": spot.outline.points}
        position = {"number": cell.number, "coordinate": cell.coordinate}
        return {**self._blank, **outline, **position, **fields, **place, **self._of_board, **by_role}

    def _printed(self, text: str, cell: Cell, kind: str, in_column: str = "") -> str:
        return self._job.game.printed(text, place_of(cell, kind), cell.source, in_column)

    def _worded(self, own: dict[str, str], field: str, text: str, cell: Cell) -> str:
        """For the cell's layout, which may print it or may only compare it."""
        if not self._job.game.language.edition:
            return text
        in_column = self._in_column(own, field_key(field))
        return Worded(text, lambda: self._printed(text, cell, field, in_column), in_column)

    def _in_column(self, own: dict[str, str], field: str) -> str:
        """Such as `text_fr`, for the language that was asked for."""
        tag = self._job.game.language.edition
        return tag and (own.get(field_key(f"{field} {tag}")) or own.get(f"{field}_{tag[:2]}", ""))

    def _details(self, cell: Cell) -> str:
        """The fields that have no place of their own, each with its name."""
        others = {field: text for field, text in cell.fields.items() if text and field_key(field) not in _PLACED}
        hidden = [field for field in others if is_private(field) or _TRANSLATED.fullmatch(field_key(field))]
        shown = ((field, text) for field, text in others.items() if field not in hidden)
        printed = ((self._printed(field, cell, HEADING), self._printed(text, cell, field)) for field, text in shown)
        return " · ".join(f"{name} **{value}**" for name, value in printed)

    def _color(self, cell: Cell, kind: str) -> str:
        """Cells of one type are alike, and so are those of one name on a map. Others keep to the game's colour."""
        word = kind or cell.name or cell.label
        if word.lower() in (*map(str.lower, self._job.game.palette), *PRINT_COLORS):
            return word.lower()
        is_on_a_map = not cell.number and (self._board.shape == "hexagon" or not cell.label)
        return terrain_of(word).get("color") or (color_of_type(word) if kind or (cell.name and is_on_a_map) else "")

    def _picture(self, cell: Cell, own: dict[str, str]) -> dict[str, str]:
        image, icon = own.get("image", ""), own.get("icon", "")
        is_own_file = bool(icon) and self._job.assets.pictures.find(icon, cell.source.file.parent)
        if icon.lower() not in ("", "none") and (is_own_file or not icons.find(icon)):
            image, icon = image or icon, ""  # so one that is missing gets a warning at its cell
        elif image and not self._job.assets.pictures.find(image, cell.source.file.parent) and icons.find(image):
            image, icon = "", image
        if not image and not icon:
            chosen = icons.choose(cell.label, own.get("type", ""))
            known = terrain_of(cell.label) or (not chosen and terrain_of(own.get("type", ""))) or {}
            icon = known.get("icon") or (chosen.name if chosen else "")
        return {"cell_image": image, "cell_icon": "" if image or icon.lower() == "none" else icon}

    def _is_marked(self, spot: Spot) -> bool:
        """A track's ends and every fifth space; in a grid of blank squares, every other one."""
        cell, track = spot.cell, self._board.track
        if track and cell.number:
            is_the_goal = track.route == "snake" and cell is track.cells[-1]
            return cell is track.cells[0] or is_the_goal or int(cell.number) % _MILESTONE == 0
        return self._board.shape == "rectangle" and not cell.name and (spot.row + spot.column) % 2 == 1
