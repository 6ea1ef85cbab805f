"""Excel's workbooks."""

import posixpath
import re
from bisect import bisect_left, bisect_right
from functools import lru_cache
from xml.etree.ElementTree import Element

from cardgen.model import limits
from cardgen.reading.tables.archive import Archive, local_name
from cardgen.reading.tables.number_formats import BUILT_IN, shown, shown_text
from cardgen.reading.tables.worksheet import UNCALCULATED, Allowance, Row, Worksheet, far_cell

_ESCAPED = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_YES = ("1", "true")
_LINKS = "xl/_rels/workbook.xml.rels"


def read_xlsx(archive: Archive) -> list[Worksheet]:
    book = archive.xml("xl/workbook.xml")
    kinds = {link.attrib["Type"].rpartition("/")[2]: _part(link) for link in archive.xml(_LINKS)}
    shared = {kind: archive.xml(kinds[kind]) for kind in ("sharedStrings", "styles") if kind in kinds}
    reader = _Sheets(book, shared.get("sharedStrings", Element("")), shared.get("styles", Element("")))
    worksheets, parts = [], sheet_parts(archive)
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        name = sheet.attrib["name"]
        worksheet = reader.worksheet(name, archive.xml(parts[name]))
        worksheets.append(worksheet._replace(hidden=sheet.get("state", "visible") != "visible"))
    return worksheets


def sheet_parts(archive: Archive) -> dict[str, str]:
    """Where in the archive each sheet is, by its name."""
    parts = {link.get("Id"): _part(link) for link in archive.xml(_LINKS)}
    sheets = archive.xml("xl/workbook.xml").iterfind("{*}sheets/{*}sheet")
    described = ({local_name(key): value for key, value in sheet.items()} for sheet in sheets)
    return {sheet["name"]: parts[sheet["id"]] for sheet in described}


def _part(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.attrib["Target"]))[1:]


class _Sheets:
    def __init__(self, book: Element, strings: Element, styles: Element) -> None:
        self._space = book.tag.removesuffix("workbook")  # strict files have a namespace of their own
        self._allowance = Allowance()
        self._strings = [self._text(item) for item in strings]
        custom = {int(item.attrib["numFmtId"]): item.get("formatCode", "") for item in styles.iterfind("{*}numFmts/*")}
        codes = BUILT_IN | custom
        cell_styles = enumerate(styles.iterfind("{*}cellXfs/*"))
        self._formats = {str(index): codes.get(int(style.get("numFmtId", 0)), "") for index, style in cell_styles}
        self._from_1904 = any(item.get("date1904") in _YES for item in book)
        # Programs that cannot calculate write 0 for every result, and ask for a calculation on opening.
        self._uncalculated = any(item.get("fullCalcOnLoad") in _YES for item in book)

    def worksheet(self, name: str, sheet: Element) -> Worksheet:
        rows, number = [], 0
        for row in sheet.iter(self._space + "row"):
            number = int(row.get("r", number + 1))
            cells: list[str] = []
            column = -1
            for cell in row:
                column = column_index(cell.attrib["r"].rstrip("0123456789")) if "r" in cell.attrib else column + 1
                if len(cell) and (text := self._value(cell)):
                    if column >= limits.TABLE_COLUMNS.most:
                        return Worksheet(name, [], refused=far_cell(column, number))
                    _put(cells, column, text)
            if cells:
                self._allowance.spend_on(cells)
                rows.append(Row(number, cells, hidden=row.get("hidden") in _YES))
        self._fill_merged(rows, sheet)
        return Worksheet(name, rows)

    def _value(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(self._space + "v")
        if cell.find(self._space + "f") is not None:
            empty_text = kind == "str" and value == ""
            if not (value or empty_text) or (value == "0" and self._uncalculated):
                return UNCALCULATED
        code = self._formats.get(cell.get("s", "0"), "")
        if kind == "inlineStr":
            return shown_text(text, code) if (text := "".join(map(self._text, cell))) else ""
        if not value:
            return ""
        if kind == "s":
            return shown_text(self._strings[int(value)], code)
        if kind == "b":
            return "TRUE" if value in _YES else "FALSE"
        if kind == "n":
            return shown(float(value), code, self._from_1904)
        return value.removesuffix("T00:00:00") if kind == "d" else _unescaped(value)

    def _text(self, item: Element) -> str:
        """Its runs joined, without the reading aids that Japanese Excel adds."""
        runs = (item, *item.findall(self._space + "r"))
        return _unescaped("".join(run.findtext(self._space + "t", "") for run in runs))

    def _fill_merged(self, rows: list[Row], sheet: Element) -> None:
        """A cell that is merged downwards belongs to each of its rows."""
        numbers = [row.number for row in rows]
        for merged in sheet.iter(self._space + "mergeCell"):
            if area := re.fullmatch(r"([A-Z]+)(\d+):[A-Z]+(\d+)", merged.get("ref", "")):
                column, top = column_index(area[1]), int(area[2])
                covered = rows[bisect_left(numbers, top) : bisect_right(numbers, int(area[3]))]
                self._allowance.spend(limits.TABLE_CELLS, len(covered))
                if covered and covered[0].number == top and column < len(covered[0].cells):
                    self._allowance.spend(limits.TABLE_FILE, len(covered) * (len(covered[0].cells[column]) + column))
                    for row in covered[1:]:
                        _put(row.cells, column, covered[0].cells[column], keep=True)


def _put(cells: list[str], column: int, text: str, keep: bool = False) -> None:
    cells.extend([""] * (column + 1 - len(cells)))
    cells[column] = (keep and cells[column]) or text


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


@lru_cache(maxsize=1024)
def column_index(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters))) - 1
