"""Breaking a paragraph's words into lines. Measures are in ems."""

from enum import IntEnum
from itertools import groupby, pairwise
from typing import NamedTuple

from cardgen.text.pieces import InlineIcon, Piece, Word
from cardgen.text.words import letters_of

_ROUNDING = 1e-6


class Breaking(IntEnum):
    """How far a paragraph may go to fit its width."""

    WHOLE_WORDS = 0
    HYPHENS = 1  # at soft hyphens too
    CUTS = 2  # and anywhere in a word that is longer than a line


class Line(NamedTuple):
    words: list[Word]
    width: float
    top: float
    indent: float = 0
    right_to_left: bool = False
    bullet: bool = False
    marker: Word | None = None
    hang: float = 0  # how far the bullet or marker stands before the words
    height: float = 1  # that of its largest letters
    align: str = ""  # if it has its own
    cell: tuple[float, float] | None = None  # the left and the width of its room, in a table

    def pieces(self) -> list[Piece]:
        """From left to right."""
        pieces: list[Piece] = []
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

    def text(self) -> str:
        return "".join([str(piece) for piece in self.pieces() if not isinstance(piece, InlineIcon)])


Broken = list[tuple[list[Word], float]]  # each line's words and width


def broken(words: list[Word], room: float, breaking: Breaking) -> Broken:
    """Each line takes all that it can. One that cannot be broken comes out wider than the room."""
    lines: Broken = []
    start = 0
    while start < len(words):
        used, gap, end = 0.0, 0.0, start
        for end in range(start, len(words)):
            word = words[end]
            width, space = word.width, word.space
            if used + gap + width > room:
                break
            used += gap + width
            gap = 0 if space is None else space.width
        else:
            return [*lines, (words[start:], used)]
        if end > start and not (word.split or words[end - 1].tied or width > room):  # most lines
            lines.append((words[start:end], used))
            start = end
        elif breaking is Breaking.CUTS and (letters := _cut_up(word, room)):
            words = [*words[:end], *letters, *words[end + 1 :]]
        else:
            line, words = _last_break(words[start:], end - start, room, breaking)
            lines.append((line, _width_of(line)))
            start = 0
    return lines


def _cut_up(word: Word, room: float) -> list[Word]:
    """Its letters, if nothing else will do."""
    if word.width <= room or (word.split and word.split(room, True)):
        return []
    letters = letters_of(word)
    is_done = len(letters) == 1 and letters[0].pieces == word.pieces and not word.with_space
    return [] if is_done else letters


def _last_break(words: list[Word], over: int, room: float, breaking: Breaking) -> tuple[list[Word], list[Word]]:
    """A line and the words after it, where `over` is the first word that does not fit."""
    for n in range(over, -1, -1):
        before, split = words[:n], words[n].split
        space = before[-1].space.width if before and before[-1].space else 0
        halves = split and split(room - _width_of(before) - space, breaking >= Breaking.HYPHENS)
        if halves:
            return [*before, halves[0]], [halves[1], *words[n + 1 :]]
        if before and not before[-1].tied:
            return before, words[n:]
    end = max(1, over) if breaking is Breaking.CUTS else over + 1
    return words[:end], words[end:]


def _width_of(words: list[Word]) -> float:
    used, gap = 0.0, 0.0
    for word in words:
        used += gap + word.width
        gap = word.space.width if word.space else 0
    return used


def balanced(words: list[Word], lines: Broken) -> Broken:
    """As many lines, as even as they can be."""
    if len(lines) < 2:
        return lines
    count, too_narrow, wide = len(lines), 0.0, max([width for _, width in lines])
    gaps = [word.space.width if word.space else 0 for word in words if not (word.split or word.tied)]
    is_simple = len(gaps) == len(words)  # then it is easy to tell widths that need more lines, without trying them
    needed = _even_share(lines, max(gaps) - min(gaps)) if is_simple else 0
    while wide - too_narrow > 0.05:
        room = (too_narrow + wide) / 2
        if room < needed - _ROUNDING:
            too_narrow = room
            continue
        attempt = broken(words, room, Breaking.WHOLE_WORDS)
        widest = max([width for _, width in attempt])
        if len(attempt) <= count and widest <= room:
            lines, wide = attempt, widest
        else:
            too_narrow = room
            if is_simple and len(attempt) > count:
                needed = _room_for_a_word_more(attempt)
    return lines


def _even_share(lines: Broken, spread: float) -> float:
    """Their width if they were quite even. `spread` is how much wider a space a line might end at."""
    return (sum([width for _, width in lines]) - spread * (len(lines) - 1)) / len(lines)


def _room_for_a_word_more(lines: Broken) -> float:
    """The least in which any of them could take a word from the next."""
    longer = [
        width + (line[-1].space.width if line[-1].space else 0) + following[0].width
        for (line, width), (following, _) in pairwise(lines)
    ]
    return min(longer)
