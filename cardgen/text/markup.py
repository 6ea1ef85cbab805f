"""Card text: `**bold**`, `*italic*`, `[icon]`, bullets and line breaks. All else is text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardgen.model import limits

_BULLET = re.compile(r"[-*•] +(?=\S)")
_TOKEN = re.compile(r"\\([*\[\]\\])|\[([^\[\]\n]{1,60})\]|(\*+)")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\xad\u2066-\u2069]")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False  # the text is a picture's name


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    bullet: bool = False


def plain(text: str) -> list[Paragraph]:
    """Text with no markup at all."""
    return [Paragraph((Span(line),)) for line in _INVISIBLE.sub("", text).splitlines()]


def parse_markup(text: str, is_icon: Callable[[str], bool]) -> list[Paragraph]:
    limits.TEXT_LENGTH.check(len(text))
    if "\\n" in text:
        text = re.sub(r"\\[\\n]", lambda found: "\n" if found[0] == "\\n" else found[0], text)
    paragraphs = []
    for line in _INVISIBLE.sub("", text).strip().splitlines():
        bullet = _BULLET.match(line := line.strip())
        paragraphs.append(Paragraph(_spans(line[bullet.end() :] if bullet else line, is_icon), bool(bullet)))
    return paragraphs


def _spans(line: str, is_icon: Callable[[str], bool]) -> tuple[Span, ...]:
    tokens = list(_TOKEN.finditer(line))
    if not tokens:
        return (Span(line),)
    paired = _paired_stars(line, [token for token in tokens if token[3]])
    spans, bold, italic, end = [], False, False, 0
    for token in tokens:
        spans.append(Span(line[end : token.start()], bold, italic))
        end = token.end()
        if token.start() in paired:
            bold, italic = bold ^ (len(token[3]) > 1), italic ^ (len(token[3]) != 2)
        elif token[2] and is_icon(token[2]):
            spans.append(Span(token[2], bold, italic, icon=True))
        elif token[2]:
            inner = _spans(token[2], is_icon)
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
        if length > 3 or in_word:
            continue
        if length in opened and not before.isspace():
            paired |= {opened.pop(length), run.start()}
        elif not after.isspace():
            opened[length] = run.start()
    return paired
