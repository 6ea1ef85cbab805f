"""Carrying values and helpers through Markdown unharmed.

A value travels between two marks, with its punctuation and line ends swapped for private characters,
so Markdown sees one long word. A helper leaves a numbered mark in a paragraph of its own.
"""

import re
import string

_PRIVATE = 0x10FF00
_OPEN, _CLOSE, _HELPER, _RULING = (chr(_PRIVATE + n) for n in (1, 2, 3, 4))
_HIDE = {ord(char): _PRIVATE + ord(char) for char in string.punctuation + "\n\r\t"}
_REVEAL: dict[int, int | None] = {hidden: char for char, hidden in _HIDE.items()}
_REVEAL |= dict.fromkeys(map(ord, (_OPEN, _CLOSE, _HELPER, _RULING)))
# Plain words need no quoting, and so can be part of an icon's name or a list's number.
_HARMLESS = re.compile(r"[^\W_]+(?:[ ./-][^\W_]+)*")

VALUE = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
HELPER = re.compile(f"{_HELPER}([0-9]{{1,9}})")
RULING_MARK = f"†{_RULING}†"  # punctuation at both ends, so that `**` beside it still opens or closes


def quote(value: object) -> str:
    text = unquote(str(value))
    return text if not text or _HARMLESS.fullmatch(text) else f"{_OPEN}{text.translate(_HIDE)}{_CLOSE}"


def unquote(text: str) -> str:
    return text.replace(RULING_MARK, "*").translate(_REVEAL)


def helper_mark(number: int) -> str:
    return f"\n\n{_HELPER}{number}\n\n"
