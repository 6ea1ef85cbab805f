"""Which way a table's file is edited."""

from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.tables.delimited import DelimitedTable
from cardgen.editing.tables.table import Table, needs_copy
from cardgen.editing.tables.workbook import WorkbookTable
from cardgen.model.problems import Problems
from cardgen.reading.encoding import ZIP
from cardgen.reading.file_kinds import JSON_ENDINGS, MARKDOWN_ENDINGS, YAML_ENDINGS
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.read import read_other_lines
from cardgen.reading.tables.worksheet import Reporter


def open_table(change: Change, path: Path, sheet: str = "") -> Table:
    """Raises BadValue with the code `needs-csv-copy` for a kind of file that has no cells."""
    ending = path.suffix.lower()
    if ending in (*JSON_ENDINGS, *YAML_ENDINGS, *MARKDOWN_ENDINGS):
        raise needs_copy(f"the editor can read {path.name}, but not change this kind of file")
    if (change.read(path) or b"").startswith(ZIP):
        return WorkbookTable(change, path, sheet)
    if read_other_lines(change.read_text(path), ending, ColumnChoice(), Reporter(path, Problems())):
        raise needs_copy(f"{path.name} is a list or a document, not a table of cells")
    return DelimitedTable(change, path)
