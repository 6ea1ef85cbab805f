"""Card text: `**bold**`, `*italic*`, `[icon]`, bullets, indents and line breaks. All else is text."""

import re
from collections.abc import Callable

from cardgen.model import limits
from cardgen.text.blocks import Paragraph, Span

_BULLET = re.compile(r"[-*•] +(?=\S)")
_SIGNED_AMOUNT = re.compile(r"[-*+] +\**(?:[$€£¥]?[.,]?[\d¼-¾⅐-⅞]|X\b)")
_TOKEN = re.compile(r"\\([*\[\]\\])|\[([^\[\]\n]{1,60})\]|(\*+)")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
_HINTS = "\xad\u2066\u2067\u2068\u2069"  # unseen, but they guide line breaks and direction
_WITHOUT_HINTS = dict.fromkeys(map(ord, _HINTS))
_INDENTS = {"\t": 1.8, "\u3000": 1, "\u2003": 1}  # in ems
_SPACE_INDENT = 0.45  # so that two spaces put a bullet under the words of the item above
_LEAST_INDENT = 0.9  # one space is a slip
BARE_WORDS = re.compile(r"[A-Za-z0-9][A-Za-z0-9 .,;!?'\"()+/%&-]*")  # which no kind of markup changes
TYPED_SPACING = re.compile("(?:^|\n|\r|\\\\n)(?:[ \xa0]{2}| ?[\t\u2003\u3000])|   ")


def plain(text: str) -> list[Paragraph]:
    """Text with no markup at all."""
    return [Paragraph((Span(line),)) for line in _INVISIBLE.sub("", text).splitlines()]


def parse_markup(text: str, is_icon: Callable[[str], bool], spacing: bool = True) -> list[Paragraph]:
    """Without `spacing`, indents and wide gaps are closed up."""
    text = cleaned(text)
    if text[:1].isalnum() and text.isprintable():  # most texts are one line
        return [Paragraph(spans_of(text.rstrip(), is_icon), False, 0, spacing)]
    lines = lines_of(text)
    bullets = bullets_in([line for _, line in lines])
    return [
        Paragraph(spans_of(line[bullet:], is_icon), bool(bullet), indent * spacing, spacing)
        for (indent, line), bullet in zip(lines, bullets, strict=True)
    ]


def cleaned(text: str) -> str:
    limits.TEXT_LENGTH.check(len(text))
    if "\\n" in text:
        text = re.sub(r"\\[\\n]", lambda found: "\n" if found[0] == "\\n" else found[0], text)
    return text if text.replace("\n", "").isprintable() else _INVISIBLE.sub("", text)


def lines_of(text: str) -> list[tuple[float, str]]:
    """Each line's indent, beyond that which all share, and its words. Blank lines at either end are left out."""
    typed = [line if without_hints(line).strip() else "" for line in text.splitlines()]
    filled = [n for n, line in enumerate(typed) if line]
    if len(filled) < 2:
        return [(0, typed[n].strip()) for n in filled]
    indents = {n: _indent_of(typed[n]) for n in filled}
    shared = min(indents.values())
    own = {n: indent - shared for n, indent in indents.items() if indent - shared > _LEAST_INDENT - 0.01}
    return [(own.get(n, 0), typed[n].strip()) for n in range(filled[0], filled[-1] + 1)]


def without_hints(text: str) -> str:
    return text if text.isascii() else text.translate(_WITHOUT_HINTS)


def _indent_of(line: str) -> float:
    blanks = line[: len(line) - len(line.lstrip())]
    return round(sum(_INDENTS.get(char, _SPACE_INDENT) for char in blanks), 2)


def bullets_in(lines: list[str]) -> list[int]:
    """How many characters of each line are its bullet. A dash before a number is a minus, except in a list."""
    found = [_BULLET.match(line) for line in lines]
    if not any(found):
        return [0] * len(lines)
    amounts = [bool(_SIGNED_AMOUNT.match(line)) for line in lines]
    marks = [line[0] for line, bullet in zip(lines, found, strict=True) if bullet]
    has_plus = any(amount and line[0] == "+" for line, amount in zip(lines, amounts, strict=True))
    worded = {line[0] for line, bullet, amount in zip(lines, found, amounts, strict=True) if bullet and not amount}
    signs = {mark for mark in marks if mark not in worded and (has_plus or marks.count(mark) == 1)}
    return [bullet.end() if bullet and line[0] not in signs else 0 for line, bullet in zip(lines, found, strict=True)]


def doubtful_minus(text: str) -> str:
    """The first line of a list whose dashes all stand before numbers, with nothing to say that it is a list."""
    if text.count("- ") < 2:
        return ""
    lines = [line for _, line in lines_of(cleaned(text)) if line]
    items = [n for n, bullet in enumerate(bullets_in(lines)) if bullet and lines[n][0] == "-"]
    if not items or not all(_SIGNED_AMOUNT.match(lines[n]) for n in items):
        return ""
    is_introduced = items[0] and lines[items[0] - 1].rstrip("*").endswith((":", "：", "—"))
    return "" if is_introduced else lines[items[0]]


def spans_of(line: str, is_icon: Callable[[str], bool]) -> tuple[Span, ...]:
    tokens = list(_TOKEN.finditer(line)) if "*" in line or "[" in line or "\\" in line else None
    if not tokens:
        return (Span(line),)
    paired = _paired_stars(line, [token for token in tokens if token[3]])
    spans, bold, italic, end = [], False, False, 0
    for token in tokens:
        spans.append(Span(line[end : token.start()], bold, italic))
        end = token.end()
        if token.start() in paired:
            bold, italic = bold ^ (len(token[3]) > 1), italic ^ (len(token[3]) != 2)
        elif token[2] and is_icon(name := without_hints(token[2])):
            spans.append(Span(name, bold, italic, icon=True))
        elif token[2]:
            inner = spans_of(token[2], is_icon)
            spans += [Span(span.text, bold or span.bold, italic or span.italic) for span in (_OPEN, *inner, _CLOSE)]
        else:
            spans.append(Span(token[1] or token[0], bold, italic))
    spans.append(Span(line[end:], bold, italic))
    return tuple(span for span in spans if span.text)


_OPEN, _CLOSE = Span("["), Span("]")


def _paired_stars(line: str, runs: list[re.Match[str]]) -> set[int]:
    """Where the stars that open or close emphasis start. One star inside a word or a sum, as in 2*3*4, is a star."""
    paired: set[int] = set()
    opened: dict[int, int] = {}
    for run in runs:
        length = len(run[0])
        before, after = line[run.start() - 1 : run.start()] or " ", line[run.end() : run.end() + 1] or " "
        in_word = before.isalnum() and after.isalnum() and (length == 1 or (before + after).isdigit())
        is_a_power = (after == "/" and before in " +-(/") or (before == "/" and after in " +-).,;")  # as in */*+1
        if length > 3 or in_word or (length == 1 and is_a_power):
            continue
        if length in opened and not before.isspace():
            paired |= {opened.pop(length), run.start()}
        elif not after.isspace():
            opened[length] = run.start()
    return paired
