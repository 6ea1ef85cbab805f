"""A table's cards as rows. A CSV file or a workbook is edited in place; any other kind is only shown."""

from collections.abc import Callable, Sequence

from cardgen.editing.cards.named_table import NamedTable
from cardgen.editing.cards.rows import CardRows, Cells, Row
from cardgen.editing.cards.table_headers import choice_of, find_headers, padded
from cardgen.editing.cards.totals import Totals, find_totals, new_figures, within_sections
from cardgen.editing.tables.opening import open_table
from cardgen.editing.tables.table import NEEDS_COPY, Table
from cardgen.model import limits
from cardgen.model.names import unused
from cardgen.model.problems import BadValue, Source
from cardgen.reading.spec_keys import COLUMN_ROLES, THEME_ROLES
from cardgen.reading.tables import worksheet as sheets
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.yaml_file import KeyPath


class TableRows(CardRows):
    kind = "table"

    def __init__(
        self, named: NamedTable, deck: KeyPath, read: sheets.Worksheet, picking: ColumnChoice, is_one_of_several: bool
    ) -> None:
        """`read` is the sheet as the reader has it, and `picking` says which columns hold a pool's counts."""
        super().__init__(named.files, deck, named.path)
        self.named, self._worksheet, self._picking = named, read, picking
        self.is_one_of_several = is_one_of_several  # sheets that the spec names together
        self._table: Table | None = None
        try:
            self._table = open_table(self.files.change, self.file, read.name)
        except BadValue as bad:
            if bad.code != NEEDS_COPY:
                raise
            self.limitation = str(bad)
        self.read()

    @property
    def totals(self) -> list[int]:
        lines = {} if self._worksheet.labelled else find_totals(self._headers)
        return [self._by_place[line] for line in lines if line in self._by_place]

    def formulas(self) -> set[tuple[int, int]]:
        cells = self._table.formulas() if self._table else ()
        return {(row - self._start, column) for row, column in cells if row >= self._start}

    def set_cells(self, cells: Cells) -> None:
        table = self._writable() if self.rows or self._headers.line else self._with_headers()
        placed = {(row, self.index_of(key)): text for (row, key), text in cells.items()}
        if count := self.with_role("count"):  # a name with no count would be doubted as a heading
            started = {row for (row, _), text in placed.items() if text.strip() and self._is_blank(row)}
            placed = {**{(row, self.index_of(count.key)): "1" for row in started}, **placed}
        totals, end = find_totals(self._headers), len(self.rows)
        table.set_cells({(self._start + row, column): text for (row, column), text in placed.items()})
        typed_over = {row for row, _ in placed}
        totals = {line: cells for line, cells in totals.items() if line - 1 - self._start not in typed_over}
        last = len(table.rows) - self._start - 1
        is_overtaken = last >= end and self._start + end in totals  # by new rows, which belong above it
        if is_overtaken:
            self._reorder([*range(end - 1), *range(end, last + 1), end - 1])
        self._add_up(totals, lambda row: last if is_overtaken and row == end - 1 else row)

    def insert_rows(self, before: int, count: int) -> None:
        self._writable().insert_rows(self._start + before, [[]] * count)
        self.read()

    def duplicate_rows(self, indexes: Sequence[int]) -> None:
        table, end = self._writable(), len(self.rows)
        chosen = sorted(index for index in set(indexes) if 0 <= index < end)
        totals = find_totals(self._headers)
        # Many are added at the end and then moved, in two steps however many there are.
        is_one = len(chosen) == 1
        table.insert_rows(self._start + (chosen[0] + 1 if is_one else end), [self.rows[i].cells for i in chosen])
        if not is_one:
            originals = [*range(end), *chosen][: len(table.rows) - self._start]
            self._reorder(sorted(range(len(originals)), key=originals.__getitem__))
        self._add_up(totals, lambda row: row + sum(index < row for index in chosen))

    def delete_rows(self, indexes: Sequence[int]) -> None:
        table, gone = self._writable(), {index for index in indexes if index >= 0}
        totals = find_totals(self._headers)
        table.delete_rows([self._start + index for index in gone])
        self._add_up(totals, lambda row: None if row in gone else row - sum(index < row for index in gone))

    def reorder_rows(self, order: Sequence[int]) -> None:
        order = [index for index in order if index < len(self.rows)]  # blank rows at the end are not in the file
        self.check_order(order)
        self._reorder(within_sections(order, self.totals))
        self.read()

    def add_column(self, header: str, before: str = "") -> str:
        header, index = self.checked_header(header), self.index_of(before) if before else len(self.columns)
        limits.TABLE_COLUMNS.check(len(self.columns) + 1)
        table = self._with_headers()
        table.insert_column(index)
        table.set_cells({(self._headers.line - 1, index): header})
        self.read()
        return header

    def rename_column(self, key: str, header: str) -> None:
        header, index = self.checked_header(header, key), self.index_of(key)
        table = self._with_headers()
        table.set_cells({(self._headers.line - 1, index): header})
        self.read()

    def delete_column(self, key: str) -> None:
        index = self.index_of(key)
        if len(self.columns) == 1:
            raise BadValue("a table needs at least one column", "last-column")
        self._with_headers().delete_column(index)
        self.read()

    def roles_place(self) -> KeyPath:
        if self._is_named_by_position:
            self._with_headers()
        return self.named.place_for("columns")

    def named_roles(self) -> dict[str, str]:
        return {role: header for role, header in self._headers.named.items() if role in (*COLUMN_ROLES, *THEME_ROLES)}

    def rows_at(self, source: Source) -> list[int]:
        if source.file != self.file or source.sheet not in ("", self._worksheet.name):
            return []
        starts = (source.key[:length] for length in range(len(source.key), 0, -1)) if source.key else [source.line]
        return [self._by_place[start] for start in starts if start in self._by_place][:1]

    def column_at(self, source: Source) -> int | None:
        return source.column - 1 if not source.key and 0 < source.column <= len(self.columns) else None

    def read(self) -> None:
        worksheet = self._worksheet
        if self._table:
            numbered = enumerate(self._table.rows, 1)
            worksheet = worksheet._replace(rows=[sheets.Row(line, cells) for line, cells in numbered if any(cells)])
        choice = choice_of(self.files, self.named.get("columns"), self.files.get(self.key, {}))
        choice = choice._replace(is_a_pool=self._picking.is_a_pool, count_headers=self._picking.count_headers)
        self._headers = find_headers(worksheet, choice, self.file)
        self.columns, body = self._headers.columns, self._headers.body
        self._is_named_by_position = bool(choice.in_order) or any(
            wanted.position is not None and wanted.header_in([column.header for column in self.columns]) is None
            for wanted in choice.named.values()
        )
        if self._table:
            # Without headers, blank rows at the top are rows too, unless a title stands among them.
            has_title = bool(body) and body[0].number > worksheet.rows[0].number
            self._start = self._headers.line or (body[0].number - 1 if has_title else 0)
            below = enumerate(self._table.rows[self._start :], self._start + 1)
            self.rows = [Row(padded(cells, len(self.columns)), Source(self.file, line)) for line, cells in below]
        else:
            self.rows = [Row(row.cells, row.source or Source(self.file, row.number)) for row in body]
        self._by_place = {row.source.key or row.source.line: index for index, row in enumerate(self.rows)}

    def _writable(self) -> Table:
        if self._table is None:
            raise self._cannot()
        return self._table

    def _with_headers(self) -> Table:
        """Headers that only the spec gives, by position, go into the file, since positions are about to change."""
        table, line = self._writable(), self._headers.line
        if line and not self._is_named_by_position:
            return table
        taken = {column.header.casefold() for column in self.columns}
        written = padded(table.rows[line - 1] if line else [], len(self.columns))
        is_left_out = bool(self.named.get("columns") or self.files.columns)
        spare = [f"_{header or 'unused'}" if is_left_out else "Column" for header in written]
        headers = [column.header or unused(name, taken) for column, name in zip(self.columns, spare, strict=True)]
        if not line:
            table.insert_rows(self._start, [headers])
        table.set_cells({(line - 1 if line else self._start, n): header for n, header in enumerate(headers)})
        if self.named.get("columns"):
            place, named = self.named.place_for("columns"), self.named_roles()
            if named:
                self.files.spec().set(place, named)
            else:
                self.files.spec().remove(place)
        self.files.columns = ()
        self.read()
        return table

    def _add_up(self, totals: Totals, moved: Callable[[int], int | None]) -> None:
        """Ends an edit. `totals` are from before it, and `moved` says where a row is now."""
        first_line = self._start + 1
        self.read()
        rows = {line: moved(line - first_line) for line in totals}
        kept = {row + first_line: totals[line] for line, row in rows.items() if row is not None}
        if kept and (figures := new_figures(self._headers, kept)):
            self._writable().set_cells({(line - 1, column): text for (line, column), text in figures.items()})
            self.read()

    def _reorder(self, order: Sequence[int]) -> None:
        self._writable().reorder_rows(self._start, [self._start + index for index in order])

    def _is_blank(self, row: int) -> bool:
        return row >= len(self.rows) or not any(self.rows[row].cells)
