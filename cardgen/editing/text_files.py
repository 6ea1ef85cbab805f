"""New text for a file, in the bytes that it had wherever the text is the same."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.problems import BadValue
from cardgen.reading.encoding import decode, wide_encoding

_MARKS = {  # UTF-32's mark begins with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")
_NOT_TEXT = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_MOST_COMPARED = 500  # lines: matching takes the square of the time
decoded = lru_cache(maxsize=4)(decode)  # an edit reads each text several times


class _Line(NamedTuple):
    text: bytes
    end: bytes


def as_typed(text: str) -> str:
    """Without the control characters that come along with pasted text, and that no file of ours can hold."""
    return _NOT_TEXT.sub("", re.sub("\r\n|[\r\x0b\x85\u2028\u2029]", "\n", text))


def rewritten(data: bytes, text: str) -> tuple[bytes, bool]:
    """With whether it had to become UTF-8."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    with suppress(UnicodeError, BadValue):
        kept = _in_its_own_way(data, text)
        if decoded(kept).text == text:  # a code page is only guessed, and new text can change the guess
            return kept, False
    line_end = "\r\n" if b"\r\n" in data else "\n"
    converted = codecs.BOM_UTF8 + text.replace("\n", line_end).encode(errors="replace")  # Excel needs the mark
    if decoded(converted).text != text:
        raise BadValue("this text holds characters that a text file cannot; type it again", "not-text")
    return converted, True


def _in_its_own_way(data: bytes, text: str) -> bytes:
    old_text, guess = decoded(data)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    is_a_code_page = guess and not guess.startswith("UTF-8")
    encoding = _MARKS.get(mark) or wide_encoding(data) or (guess if is_a_code_page else "utf-8")
    for end in ("\n", "\r\n"):  # most files have no fault, and one kind of line end
        if encoding == "utf-8" and mark + old_text.replace("\n", end).encode() == data:
            return mark + text.replace("\n", end).encode()
    old = _lines(data[len(mark) :], encoding)
    ends = Counter(line.end for line in old if line.end)
    usual_end = ends.most_common(1)[0][0] if ends else "\n".encode(encoding)
    wanted = text.split("\n")
    same = dict(_same_lines(old_text.split("\n"), wanted))
    new, place = [], -1
    for number, line in enumerate(wanted):
        place = same.get(number, place + 1)  # a changed line ends as the one whose place it takes
        new.append(old[place] if number in same else _Line(line.encode(encoding), old[min(place, len(old) - 1)].end))
    return mark + b"".join(line.text + (line.end or usual_end) for line in new[:-1]) + new[-1].text


def _lines(data: bytes, encoding: str) -> list[_Line]:
    """Latin-1 gives back any bytes, even those that are faulty in the file's own encoding."""
    codec = encoding if encoding.startswith(("utf-16", "utf-32")) else "latin-1"
    lines = []
    for text, end in _LINE.findall(data.decode(codec)):
        lines.append(_Line(text.encode(codec), end.encode(codec)))
        if not end:
            break
    return lines


def _same_lines(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """The index of each new line that is an old one, with the old one's."""
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[-1 - n] != new[-1 - n]), shorter - head)
    yield from ((n, n) for n in range(head))
    yield from ((len(new) - n, len(old) - n) for n in range(1, tail + 1))
    old_middle, new_middle = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(old_middle) > _MOST_COMPARED:
        places = {line: head + n for n, line in enumerate(old_middle)}
        yield from ((head + n, places[line]) for n, line in enumerate(new_middle) if line in places)
        return
    for in_old, in_new, size in SequenceMatcher(None, old_middle, new_middle, False).get_matching_blocks():
        yield from ((head + in_new + n, head + in_old + n) for n in range(size))
