"""A text or Markdown file as headings, list items, plain lines and tables."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.analysis.lists import english

# At one indent, each of these may hold those after it.
LABEL, PLAIN, NUMBERED, BULLETED = range(4)
_HEADING = re.compile(r"(#{1,6})(?:\s|(?=[^\W\d]))")
_NUMBERED = re.compile(r"(?:\d{1,3}(?:\.\d{1,2}){0,3}|\(?[a-z])\\?[.)](?:\s+|(?=[^\W\d]))(?=[^\s:])")
_BRACKETED = re.compile(r"^ {0,8}\((\d{1,3})\)", re.MULTILINE)
_BULLET = re.compile(r"(?:[-+*o]\s+|-(?![\d]+\s*[:x(])|\*(?![^*]*\*)|[^\x00-\x7f\w\s]{1,3}\s+|[•·–—])(?:\[[ xX]?\])?")
_RULE = re.compile(r"[-=_*:|+\s─━═│┼]{3,}")
_GAP = re.compile(r"(?<=\S)(?: {3,}| ?\t)\s*")
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|~~[^~\n]{1,200}~~|!\[[^][\n]{0,200}\]|(?<=\])\([^()\s]{0,500}\)", re.DOTALL)
_TAG = re.compile(r"</?[a-zA-Z][^<>\n]{0,200}>|\[\^\w{1,9}\]|[¹²³⁴-⁹†‡]|https?://\S+|\x1b\[[\d;]{0,20}m")
_TEMPLATE = re.compile(r"\{\{[^{}]{0,2000}\}\}|\{%[^%]{0,2000}%\}")
_DATE = re.compile(r"\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\b")
_LINK = re.compile(r"(?<!!)\[([^][\n]{1,200})\]\([^()\s]{0,500}\)")
_NAME_TIMES = re.compile(r"[^\W\d] [x×] ?\d")
_TIMES_NAME = re.compile(r"\d ?[x×] [^\W\d]")
_NUMBER_TIMES = re.compile(r"(?<=\d) ?[x×] ?(?=\d{1,6} ?(?:$|[,;(]|per|each|in |of |by ))", re.MULTILINE)
_SHORTEST_WRAP = 35


class Line(NamedTuple):
    number: int
    text: str  # without its bullet; a wrapped sentence has line ends in it
    indent: int  # -1 for a heading
    tier: int  # for a heading, its level
    after_gap: bool


class Table(NamedTuple):
    rows: list[tuple[Line, list[str]]]  # the first is the header


def read_outline(text: str) -> Iterator[Line | Table]:
    text = _LINK.sub(r"\1", text)
    for unread in (_HIDDEN, _TEMPLATE, _DATE):
        text = unread.sub(lambda found: "\n" * found[0].count("\n"), text)
    if _BRACKETED.findall(text)[:2] == ["1", "2"]:  # else "(8) Storm" is a count
        text = _BRACKETED.sub(r"\1)", text)
    if len(_NAME_TIMES.findall(text)) > len(_TIMES_NAME.findall(text)):  # beside "Storm x 2", "7 x 2" is two 7s
        text = _NUMBER_TIMES.sub(" x", text)
    lines = _lines(_TAG.sub(" ", text).split("\n"))
    at = 0
    while at < len(lines):
        rows = _table_rows(lines, at)
        at += len(rows) or 1
        yield Table(rows) if rows else lines[at - 1]._replace(text=_GAP.sub("\t", lines[at - 1].text))


def _lines(rows: list[str]) -> list[Line]:
    lines: list[Line] = []
    after_gap = True
    for number, row in enumerate(rows, 1):
        row = row.replace("\ufeff", "").replace("\u200b", "")
        text = row.lstrip("> \t\xa0").strip()
        if not text:
            after_gap = True
        elif _RULE.fullmatch(text):
            if lines and not after_gap and set(text) in ({"="}, {"-"}) and lines[-1].tier <= PLAIN:
                lines[-1] = lines[-1]._replace(indent=-1, tier=1 if "=" in text else 2)
        else:
            indent = len(row[: row.index(text)].expandtabs(4)) // 2
            line = _line(number, " ".join(html.unescape(text).splitlines()), indent, after_gap)
            if lines and not after_gap and line.tier <= PLAIN and line.indent >= 0 and _wraps(lines[-1], line.text):
                lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}\n{line.text}")
            else:
                lines.append(line)
            after_gap = False
    return lines


def _line(number: int, text: str, indent: int, after_gap: bool) -> Line:
    if heading := _HEADING.match(text):
        text = text[heading.end() :].strip()
        marker = _NUMBERED.match(text)
        return Line(number, text[marker.end() if marker else 0 :], -1, len(heading[1]), after_gap)
    for pattern, tier in ((_NUMBERED, NUMBERED), (_BULLET, BULLETED)):
        if marker := pattern.match(text):
            return Line(number, text[marker.end() :].strip(), indent, tier, after_gap)
    bold = text.startswith(("**", "__"))
    if bold and (marker := _NUMBERED.match(text, 2)):
        return Line(number, text[marker.end() :], indent, NUMBERED, after_gap)
    return Line(number, text, indent, LABEL if text.rstrip("*_ ").endswith(":") else PLAIN, after_gap)


def _wraps(line: Line, following: str) -> bool:
    """Whether the next line only carries on this one's sentence."""
    row = line.text[-200:].rpartition("\n")[2]
    if line.indent < 0 or len(row) < _SHORTEST_WRAP or len(line.text) > 2000 or "|" in row or _GAP.search(row):
        return False
    last = row.split()[-1]
    if last.endswith(",") or last in english.AND | english.HOLDS | {"of", "in", "the", "to", "per"}:
        return ":" not in following
    starts_with_count = row[0].isdigit() or row.split()[0].lower() in english.NUMBERS
    is_sentence = last.isalpha() and ":" not in row and not starts_with_count
    return is_sentence and ":" not in following and (". " in following or following.endswith("."))


def _cells(text: str) -> list[str]:
    if "|" in text:
        return [cell.strip() for cell in re.split(r"(?<!\\)\|", text.removeprefix("|").removesuffix("|"))]
    if "\t" in text:
        return [cell.strip() for cell in text.split("\t")]
    for gap in (_GAP, re.compile("[;,](?! )")):
        if len(cells := gap.split(text)) > 1:
            return cells
    return [text]


def _is_count(cell: str) -> bool:
    first = cell.strip("*_x× ").partition(" ")[0].lower()
    return first in english.NUMBERS or first[:1].isdigit() or cell[-1:].isdigit()


def _table_rows(lines: list[Line], start: int) -> list[tuple[Line, list[str]]]:
    """The rows of a table that starts here: a header, which holds no count, and lines with cells like it."""
    first = lines[start]
    header = _cells(first.text)
    if len(header) < 2 or first.tier > PLAIN and first.indent >= 0:
        return []
    if header[0].strip("*_ ").lower() not in english.COLUMNS and any(map(_is_count, header)):
        return []
    rows = [(first, header)]
    for at in range(start + 1, len(lines)):
        line, cells = lines[at], _cells(lines[at].text)
        starts_anew = line.after_gap and at > start + 1 and not lines[start + 1].after_gap
        if len(cells) < 2 or line.indent < 0 or starts_anew or ("|" in line.text) != ("|" in first.text):
            break
        rows.append((line, cells))
    return rows if len(rows) > 1 else []
