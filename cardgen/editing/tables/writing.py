"""Text spelt as a cell of a CSV file, so that cardgen and a spreadsheet program both read it as it was typed."""

import codecs
import re
from collections.abc import Iterable

from cardgen.reading.tables.delimited import SEPARATORS

_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d*[1-9])?|-+")
# A formula; a number that would lose its zeros; or something like 1/2 or 3-4, which would become a date.
_RESPELT = re.compile(r"[=+@-]|(0\d+|\d+\.\d*0|\d{16,}|\d+[eE]\d+|\d{1,2}[-/]\d{1,2})\Z")
_NEEDS_QUOTES = re.compile('["\n]')


def csv_cell(text: str, separators: str, quoted: bool = False) -> str:
    """`="+1"` is a formula whose result is the text, and the one way that a CSV file has to keep it."""
    if _RESPELT.match(text) and not _NUMBER.fullmatch(text):
        text = f"={_in_quotes(text)}"
    if quoted or _NEEDS_QUOTES.search(text) or any(separator in text for separator in separators):
        return _in_quotes(text)
    return text


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    """A new file. Without the mark at its start, Excel garbles accents."""
    lines = (",".join(csv_cell(text, SEPARATORS) for text in row) + "\r\n" for row in rows)
    return codecs.BOM_UTF8 + "".join(lines).encode(errors="replace")


def _in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
