"""What tables, entries in a spec and folders of pictures have in common: rows, columns, and the edits to them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.tables.table import NEEDS_COPY
from cardgen.model.game import Card
from cardgen.model.problems import BadValue, Source, quoted
from cardgen.reading.yaml_file import KeyPath

Cells = Mapping[tuple[int, str], str]  # by a row's index and a column's key


class Column(NamedTuple):
    key: str  # names it in an edit. Unlike its position, this stays while other columns come and go
    header: str
    role: str = ""  # one of COLUMN_ROLES
    field: str = ""  # what its cards call it
    is_fixed: bool = False  # it keeps its role, and among entries its name too
    counts_for: tuple[str, ...] = ()  # in a pool, the decks whose counts it holds


class Row(NamedTuple):
    cells: list[str]
    source: Source
    depth: int = 0  # an entry within another is one deeper, and follows it
    lists: tuple[int, ...] = ()  # the columns in which it makes a card for each of several values
    inherited: Mapping[int, str] = MappingProxyType({})  # what its empty cells stand for, by column


class CardRows:
    """Every edit leaves `columns` and `rows` as they then are. One that this kind cannot make offers a CSV copy."""

    kind = ""

    def __init__(self, files: GameFiles, key: KeyPath, file: Path) -> None:
        """`key` leads to its deck in the spec."""
        self.files, self.key, self.file = files, key, file
        self.columns: list[Column] = []
        self.rows: list[Row] = []
        self.limitation = ""  # why it takes no edits, or only some

    def read(self) -> None:
        """Brings them up to date with the edit so far."""

    @property
    def totals(self) -> list[int]:
        """The rows that add up those above them. They keep doing so, and stay below them."""
        return []

    def formulas(self) -> set[tuple[int, int]]:
        """The cells that hold one, by row and column."""
        return set()

    def set_cells(self, cells: Cells) -> None:
        """A row past the last is added."""
        raise self._cannot()

    def insert_rows(self, before: int, count: int) -> None:
        raise self._cannot()

    def duplicate_rows(self, indexes: Sequence[int]) -> None:
        """Each copy goes below its original."""
        raise self._cannot()

    def delete_rows(self, indexes: Sequence[int]) -> None:
        raise self._cannot()

    def reorder_rows(self, order: Sequence[int]) -> None:
        """`order` counts only the rows of depth 0, which take those within them along."""
        raise self._cannot()

    def add_column(self, header: str, before: str = "") -> str:
        """Returns its key."""
        raise self._cannot()

    def rename_column(self, key: str, header: str) -> None:
        raise self._cannot()

    def delete_column(self, key: str) -> None:
        raise self._cannot()

    def named_roles(self) -> dict[str, str]:
        """The header that the user gave each role; several between commas for `notes`."""
        written = self.files.get((*self.key, "columns"), {})
        return {role: ",".join(named) if isinstance(named, list) else str(named) for role, named in written.items()}

    def roles_place(self) -> KeyPath:
        """Where those are to be written."""
        return (*self.key, "columns")

    def places_of(self, card: Card) -> list[Source]:
        """Those that may lead to rows of this source."""
        return [card.source]

    def rows_of(self, card: Card) -> set[int]:
        """Those that have a part in making it."""
        return {index for place in self.places_of(card) for index in self.rows_at(place)}

    def rows_at(self, source: Source) -> list[int]:
        """The rows in which a place lies, the outermost first."""
        raise NotImplementedError

    def column_at(self, source: Source) -> int | None:
        return None

    def index_of(self, key: str) -> int:
        for index, column in enumerate(self.columns):
            if column.key == key:
                return index
        raise BadValue(f"there is no column {quoted(key)} any more", "no-column")

    def with_role(self, role: str) -> Column | None:
        """Of a pool's counts, this deck's own come first, and another deck's never."""
        own = [column for column in self.columns if column.role == role and self.key[-1] in column.counts_for]
        shared = [column for column in self.columns if column.role == role and not column.counts_for]
        return next(iter([*own, *shared]), None)

    def cell(self, row: int, role: str) -> str:
        """The row's own text in the column of that role, if there are both."""
        column = self.with_role(role)
        return self.rows[row].cells[self.index_of(column.key)].strip() if column and row < len(self.rows) else ""

    def check_rows(self, indexes: Sequence[int]) -> None:
        if not all(0 <= index < len(self.rows) for index in indexes):
            raise BadValue("that row is no longer there", "no-row")

    def check_order(self, order: Sequence[int]) -> None:
        if sorted(order) != list(range(sum(row.depth == 0 for row in self.rows))):
            raise BadValue("the rows have changed meanwhile; sort them again", "no-row")

    def checked_header(self, header: str, replaces: str = "") -> str:
        header = " ".join(header.split())
        if not header:
            raise BadValue("a column needs a name", "bad-header")
        if any(column.header.casefold() == header.casefold() for column in self.columns if column.key != replaces):
            raise BadValue(f"there is a column {quoted(header)} already; choose another name", "bad-header")
        return header

    def _cannot(self) -> BadValue:
        return BadValue(self.limitation, NEEDS_COPY)
