"""A text or Markdown file as headings, list items, plain lines and tables."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.analysis.lists.english import NUMBERS, WORDS

# At one indent, each of these may hold those after it.
LABEL, PLAIN, NUMBERED, BULLETED = range(4)
_HEADING = re.compile(r"(#{1,6})(?:\s|(?=[^\W\d]))")
_NUMBERED = re.compile(
    r"(?:\*\*|__)?(?:\d{1,3}(?:\.\d{1,2}){0,3}|\[\d\]|\(?[a-z]|[IVX]{1,4})\\?[.)](?:\s+|(?=[^\W\d]{2}))(?=[^\s:])"
)
_BRACKETED = re.compile(r"^ {0,8}\((\d{1,3})\)", re.MULTILINE)
_BULLET = re.compile(r"(?:[-+*o]\s+|-(?!\d+\s*[:x(])|\*(?![^*]*\*)|[^\x00-\x7f\w\s≤≥≈±]{1,3}\s+|[•·–—])(?:\[[ xX]?\])?")
_RULE = re.compile(r"[-=_*:|+\s─━═│┼]{3,}")
_GAP = re.compile(r"(?<=\S)(?: {3,}| ?\t)\s*")
_LINK = re.compile(r"(?<!!)\[([^][\n]{1,200})\]\([^()\s]{0,500}\)")
_UNSEEN = re.compile(
    r"""<!--.*?(?:-->|\Z) | ~~[^~\n]{1,200}~~ | !\[[^][\n]{0,200}\](?:\([^()\s]*\))?    # comments and pictures
    | \{\{[^{}]{0,2000}\}\} | \{%[^%]{0,2000}%\}                                        # a rulebook's templates
    | </?[a-zA-Z][^<>\n]{0,200}> | \[\^\w{1,9}\] | [¹²³⁴-⁹†‡] | \x1b\[[\d;]{0,20}m      # tags and footnotes
    | https?://\S+ | \b\d{4}[-/.]\d\d?[-/.]\d\d?\b | \b\d\d?[-/.]\d\d?[-/.]\d{4}\b      # links and dates
    | \b\d{1,3}(?:\.\d)?[ ]?(?:mm)?[ ]?[x×][ ]?\d{1,3}(?:\.\d)?[ ]?(?:mm|cm)\b          # sizes""",
    re.DOTALL | re.VERBOSE,
)
_NAME_TIMES = re.compile(r"[^\W\d] [x×] ?\d")
_TIMES_NAME = re.compile(r"\d ?[x×] [^\W\d]")
_NUMBER_TIMES = re.compile(r"(?<=\d) ?[x×] ?(?=\d{1,6} ?(?:$|[,;(]|per|each|in |of |by ))", re.MULTILINE)
_SHORTEST_WRAP = 35
_JOINING = WORDS["and"] | WORDS["holds"] | WORDS["of"] | {"the", "to", "per"}

Rows = tuple[tuple[int, list[str]], ...]  # a table's lines and their cells, the header first


class Passage(NamedTuple):
    line: int
    text: str  # without its bullet; a wrapped sentence has line ends in it
    indent: int  # -1 for a heading
    tier: int  # for a heading, its level
    after_gap: bool
    rows: Rows = ()


def read_outline(text: str) -> Iterator[Passage]:
    text = _UNSEEN.sub(lambda found: "\n" * found[0].count("\n"), _LINK.sub(r"\1", text))
    if _BRACKETED.findall(text)[:2] == ["1", "2"]:  # else "(8) Storm" is a count
        text = _BRACKETED.sub(r"\1)", text)
    if len(_NAME_TIMES.findall(text)) > len(_TIMES_NAME.findall(text)):  # beside "Storm x 2", "7 x 2" is two 7s
        text = _NUMBER_TIMES.sub(" x", text)
    passages, ruled = _passages(text.split("\n"))
    at = 0
    while at < len(passages):
        passage = passages[at]
        rows = tuple(_table_rows(passages, at, passage.line + 1 in ruled))
        if len(rows) > 1:
            yield passage._replace(indent=max(0, passage.indent), tier=NUMBERED, rows=rows)
        else:
            yield passage._replace(text=_GAP.sub("\t", passage.text))
        at += len(rows) or 1


def _passages(rows: list[str]) -> tuple[list[Passage], set[int]]:
    """With the lines that are only a table's rule."""
    passages: list[Passage] = []
    ruled = set()
    after_gap = True
    for line, row in enumerate(rows, 1):
        row = row.replace("\ufeff", "").replace("\u200b", "")
        text = row.lstrip("> \t\xa0").strip()
        last = passages[-1] if passages and not after_gap else None
        if not text:
            after_gap = True
        elif _RULE.fullmatch(text):
            ruled |= {line} if "|" in text else set()
            if last and set(text) in ({"="}, {"-"}) and last.tier <= PLAIN:
                passages[-1] = last._replace(indent=-1, tier=1 if "=" in text else 2)
        else:
            indent = len(row[: row.index(text)].expandtabs(4)) // 2
            passage = _passage(line, " ".join(_unescaped(text).splitlines()), indent, after_gap)
            if last and passage.tier <= PLAIN and passage.indent >= 0 and _wraps(last, passage.text):
                passages[-1] = last._replace(text=f"{last.text}\n{passage.text}")
            else:
                passages.append(passage)
            after_gap = False
    return passages, ruled


def _unescaped(text: str) -> str:
    if "&" not in text:
        return text
    import html  # its table of entities is slow to load

    return html.unescape(text)


def _passage(line: int, text: str, indent: int, after_gap: bool) -> Passage:
    if heading := _HEADING.match(text):
        text = text[heading.end() :].strip()
        marker = _NUMBERED.match(text)
        return Passage(line, text[marker.end() if marker else 0 :], -1, len(heading[1]), after_gap)
    for pattern, tier in ((_NUMBERED, NUMBERED), (_BULLET, BULLETED)):
        if marker := pattern.match(text):
            return Passage(line, text[marker.end() :].strip(), indent, tier, after_gap)
    return Passage(line, text, indent, LABEL if text.rstrip("*_ ").endswith(":") else PLAIN, after_gap)


def _wraps(passage: Passage, following: str) -> bool:
    """Whether the next line only carries on this one's sentence."""
    row = passage.text[-200:].rpartition("\n")[2]
    if passage.indent < 0 or not row or len(passage.text) > 2000 or "|" in row or _GAP.search(row) or row[-1] in ".:":
        return False
    last = row.split()[-1]
    is_left_open = last[-1] == "," or last in _JOINING
    is_in_brackets = passage.text.count("(") > passage.text.count(")")
    may_close = is_left_open or len(row) >= _SHORTEST_WRAP or following.count(")") > following.count("(")
    if (is_in_brackets and may_close) or re.fullmatch(r"\([^)]*\)?", following):
        return True
    is_sentence = last.isalpha() and ":" not in row and not _is_count(row.split()[0])
    goes_on = following[:1].islower() and not re.search(r"\d", following)
    ends_it = is_sentence and (". " in following or following.endswith("."))
    return len(row) >= _SHORTEST_WRAP and ":" not in following and (is_left_open or goes_on or ends_it)


def _cells(text: str) -> list[str]:
    if "|" in text:
        return [cell.strip() for cell in re.split(r"(?<!\\)\|", text.removeprefix("|").removesuffix("|"))]
    if "\t" in text:
        return [cell.strip() for cell in text.split("\t")]
    cells = _GAP.split(text)
    return cells if len(cells) > 1 else re.split("[;,](?! )", text)


def _is_count(cell: str) -> bool:
    first = cell.strip("*_x× ").partition(" ")[0].lower()
    return first in NUMBERS or first[:1].isdigit() or cell[-1:].isdigit()


def _table_rows(passages: list[Passage], start: int, is_ruled: bool) -> Iterator[tuple[int, list[str]]]:
    """The rows of a table that starts here: a header, which holds no count, and lines with cells like it."""
    first = passages[start]
    header = _cells(first.text)
    corner = header[0].strip("*_ ").lower()
    is_ruled &= len(header) > 2 and not re.match(r"\d+ ?[x×]? \w", corner)  # else it only sets a list in columns
    is_header = is_ruled or not corner or corner in WORDS["first_headers"]
    is_item = first.tier > PLAIN and first.indent >= 0
    if len(header) < 2 or not any(header) or is_item or (not is_header and any(map(_is_count, header))):
        return
    yield first.line, header
    for at in range(start + 1, len(passages)):
        row, cells = passages[at], _cells(passages[at].text)
        starts_anew = row.after_gap and not passages[start + 1].after_gap
        if row.indent < 0 or starts_anew or ("|" in row.text) != ("|" in first.text):
            break
        if len(cells) < 2 and "|" not in row.text:
            break
        yield row.line, cells
