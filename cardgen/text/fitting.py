"""Breaking paragraphs into lines, and shrinking them until they fit a box."""

import math
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from cardgen.model.units import POINT
from cardgen.text.font import Shaped
from cardgen.text.markup import Paragraph
from cardgen.text.words import Icon, Typeface, Word, letters_of, words_of

_STEP = 0.25 * POINT
_BULLET_INDENT = 0.9
_BLANK_LINE = 0.5  # of a line: on a card, room is scarce
_SLACK = 1e-6


class Line(NamedTuple):
    """Measures are in ems."""

    words: list[Word]
    width: float
    top: float
    indent: float = 0
    right_to_left: bool = False
    bullet: bool = False

    def pieces(self) -> list[Shaped | Icon]:
        """From left to right."""
        pieces: list[Shaped | Icon] = []
        for word in self.words:
            pieces += word.pieces
            if word.space:
                pieces.append(word.space)
        if self.words and self.words[-1].space:
            pieces.pop()
        for level in range(max([piece.level for piece in pieces], default=0), 0, -1):
            runs = [(deep, list(run)) for deep, run in groupby(pieces, lambda piece: piece.level >= level)]  # noqa: B023
            pieces = [piece for deep, run in runs for piece in (reversed(run) if deep else run)]
        return pieces


class Fitted(NamedTuple):
    lines: list[Line]
    size: float
    face: Typeface
    left_out: list[Line]  # what did not fit
    missing: str  # characters that no font has

    @property
    def height(self) -> float:
        return (self.lines[-1].top + 1) * self.size if self.lines else 0

    @property
    def width(self) -> float:
        return max((line.width + line.indent for line in self.lines), default=0) * self.size


class Flow:
    """Shaped paragraphs, ready to be broken at any width."""

    def __init__(
        self,
        paragraphs: list[Paragraph],
        face: Typeface,
        spacing: float = 1.2,
        icon_aspect: Callable[[str], float] = lambda _: 1,
    ) -> None:
        self.face, self.spacing = face, spacing
        self.paragraphs = [(*words_of(spans, face, icon_aspect), bullet) for spans, bullet in paragraphs]
        self.missing = "".join([word.missing for words, _, _ in self.paragraphs for word in words])

    def fit(
        self, size: float, width: float = math.inf, height: float = math.inf, smallest: float = 0, wrap: bool = True
    ) -> Fitted:
        """The largest size from `size` down to `smallest` that fits. Words are cut only if shrinking fails."""
        smallest = min(smallest or size, size)
        for wrapping, cutting in ((wrap, False), (True, True)):

            def attempt(size: float, wrapping: bool = wrapping, cutting: bool = cutting) -> list[Line] | None:
                room = width / size + _SLACK
                lines = self._lines(room if wrapping else math.inf, cutting)
                tall = lines and (lines[-1].top + 1) * size > height + _SLACK
                return None if tall or any(line.width + line.indent > room for line in lines) else lines

            if found := _largest(attempt, size, smallest):
                return Fitted(found[1], found[0], self.face, [], self.missing)
        lines = self._lines(width / smallest, cutting=True)
        kept = max(1, sum((line.top + 1) * smallest <= height + _SLACK for line in lines))
        return Fitted(lines[:kept], smallest, self.face, lines[kept:] or lines[-1:], self.missing)

    def _lines(self, width: float, cutting: bool) -> list[Line]:
        lines: list[Line] = []
        top = 0.0
        for words, right_to_left, bullet in self.paragraphs:
            indent = _BULLET_INDENT if bullet else 0
            room = width - indent
            if cutting:
                words = [part for word in words for part in (letters_of(word) if word.width > room else [word])]
            start, used, gap = 0, 0.0, 0.0
            for n, (_, length, space, _, _) in enumerate(words):
                if n > start and used + gap + length > room:
                    lines.append(Line(words[start:n], used, top, indent, right_to_left, bullet and not start))
                    start, used, gap, top = n, 0.0, 0.0, top + self.spacing
                used += gap + length
                gap = space.width if space else 0
            if words:
                lines.append(Line(words[start:], used, top, indent, right_to_left, bullet and not start))
            top += self.spacing * (1 if words else _BLANK_LINE)
        return lines


def _largest(
    attempt: Callable[[float], list[Line] | None], size: float, smallest: float
) -> tuple[float, list[Line]] | None:
    if (lines := attempt(size)) is not None:
        return size, lines
    if smallest >= size or (lines := attempt(smallest)) is None:
        return None
    best, fails, fits = (smallest, lines), 0, math.ceil((size - smallest) / _STEP)
    while fits - fails > 1:
        steps = (fails + fits) // 2
        if (lines := attempt(size - steps * _STEP)) is None:
            fails = steps
        else:
            best, fits = (size - steps * _STEP, lines), steps
    return best
