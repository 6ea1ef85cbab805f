"""Whether a text can be read. Most pass at a glance; of the rest, only the lines and letters in doubt are tried."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cardgen.geometry.plane import Point
from cardgen.model.problems import Level
from cardgen.proofing.blending import blended, coats_at
from cardgen.proofing.bounds import Bounds, moved
from cardgen.proofing.faults import Fault
from cardgen.proofing.letters import Letter
from cardgen.proofing.marks import Mark, ShapeMark, TextMark
from cardgen.proofing.paint import PAPER, paint_of, ratio
from cardgen.proofing.sight import BAD, GOOD, POOR, Sight, Surroundings, glance, sight_at

_LOST, _HARMED = 0.5, 0.3  # shares of a letter's ink
_THIN_LINE = 0.35  # in ems: a line through text leaves it readable
_LEAST_LETTER = 0.3  # in ems, of height: a full stop or an accent that is lost is let go
_LOST_IN_A_ROW = 3
_COLOR_FAULTS = ("text-faint", "text-transparent")
_FEW_LETTERS = 4
# A slot is the room of an average letter. Its measures are in ems, and its points in shares of it.
_SLOT, _SLOT_HEIGHT, _ROWS_AN_EM = 0.55, 0.62, 6
_SLOT_POINTS = [((n + 0.5) / 9, (n * 4 % 9 + 0.5) / 9) for n in range(9)]

Slots = dict[tuple[object, ...], dict[int, Sight]]  # by a ground, an ink and a row; then by column


class TextVerdict(NamedTuple):
    fault: Fault
    blamed: Mark | None


def may_hide(mark: Mark, text: TextMark) -> bool:
    """Text on text is judged elsewhere."""
    if isinstance(mark, ShapeMark):
        return mark.thickness > _THIN_LINE * text.size
    return not isinstance(mark, TextMark)


def strength(text: TextMark, around: Surroundings) -> float:
    """The usual contrast between its colour and its ground, whatever lies on it."""
    letters = text.letters(0)
    points = [point for letter in letters[:: len(letters) // 5 + 1] for point in letter.samples()[1::5]]
    grounds = [coats_at(around.under, *text.enclosure.matrix.point(*point)) for point in points]
    inked = (text, paint_of(text.color))
    ratios = sorted(ratio(blended([*under, inked], PAPER), blended(under, PAPER)) for under in grounds)
    return ratios[len(ratios) // 2] if ratios else 1


def share_shown(text: TextMark, around: Surroundings) -> float:
    """Of the ink of its first line."""
    points = [text.enclosure.matrix.point(*point) for letter in text.letters(0) for point in letter.samples()]
    return sum(sight_at(text, around, *point).grade != BAD for point in points) / (len(points) or 1)


def verdict_on(text: TextMark, around: Surroundings, slots: Slots) -> TextVerdict | None:
    """A letter that is hidden is a fault. A spot in a picture or a pattern may take one here and there."""
    doubts: list[Sight] = []
    count = in_a_row = 0
    for sight, letters in _sights(text, around, slots):
        count += letters
        in_a_row = in_a_row + letters if sight.grade == BAD else 0
        if in_a_row >= (_LOST_IN_A_ROW if sight.code in _COLOR_FAULTS else 1):
            return _verdict(text, "warning", sight)
        if sight.grade != GOOD:
            doubts += [sight] * letters
    lost = [sight for sight in doubts if sight.grade == BAD]
    if lost and 3 * len(lost) >= count:
        return _verdict(text, "warning", lost[0])
    if not lost and 4 * len(doubts) < count:
        doubts = [sight for sight in doubts if sight.code not in _COLOR_FAULTS]
    return _verdict(text, "note", (lost or doubts)[0]) if doubts else None


def _verdict(text: TextMark, level: Level, sight: Sight) -> TextVerdict:
    mark, other = (sight.blamed, sight.blamed.origin) if isinstance(sight.blamed, Mark) else (None, sight.blamed)
    return TextVerdict(Fault(sight.code, level, text.origin, text.words, other), mark)


def _sights(text: TextMark, around: Surroundings, slots: Slots) -> Iterator[tuple[Sight, int]]:
    """In order, each with the number of letters that it speaks for."""
    matrix = text.enclosure.matrix
    for n, line in enumerate(text.lines):
        area, length = moved(line, matrix), len("".join(text.runs[n].words).replace(" ", "").strip(".,"))
        along = around.within(area)
        if length > _FEW_LETTERS and not along.above and text.is_unclipped_in(area):
            yield from ((sight, len(list(alike))) for sight, alike in groupby(_in_slots(text, n, around, slots)))
            continue
        if sight := _all_over(text, along, line):
            yield sight, length
            continue
        for letter in text.letters(n):
            if letter.bounds[3] - letter.bounds[1] >= _LEAST_LETTER * letter.size:
                yield _of_letter(text, along, letter), 1


def _of_letter(text: TextMark, around: Surroundings, letter: Letter) -> Sight:
    area = moved(letter.bounds, text.enclosure.matrix)
    near = around.within(area)
    if sight := _all_over(text, near, letter.bounds):
        return sight
    # A label often lies within the line of a large numeral, but clear of its ink.
    under = [mark for mark in near.under if not isinstance(mark, TextMark) or mark.may_ink(area)]
    if len(under) < len(near.under) and glance(text, near._replace(under=under), area) == "plain":
        return Sight(GOOD)
    return _sampled(text, near, letter.samples())


def _in_slots(text: TextMark, line: int, around: Surroundings, slots: Slots) -> list[Sight]:
    """Only its ground is in doubt, so the letters' shapes hardly matter, and other cards can share the answers."""
    size, (left, _, right, _) = text.runs[line].size, text.lines[line]
    width, row = _SLOT * size, round(text.runs[line].y / size * _ROWS_AN_EM)
    known = slots.setdefault((*around.under, around.edges, text.color, size, text.enclosure, row), {})
    columns = range(math.ceil(left / width), math.floor(right / width))
    unknown = [column for column in columns if column not in known]
    if unknown:
        top = (row / _ROWS_AN_EM - _SLOT_HEIGHT) * size
        strip = (unknown[0] * width, top, (unknown[-1] + 1) * width, top + _SLOT_HEIGHT * size)
        along = Surroundings(around.under, (), around.edges).within(moved(strip, text.enclosure.matrix))
        throughout = _all_over(text, along, strip)
        for column in unknown:
            slot = (column * width, top, (column + 1) * width, strip[3])
            points = [(slot[0] + x * width, top + y * _SLOT_HEIGHT * size) for x, y in _SLOT_POINTS]
            known[column] = throughout or _all_over(text, along, slot) or _sampled(text, along, points)
    return [known[column] for column in columns]


def _all_over(text: TextMark, around: Surroundings, own_area: Bounds) -> Sight | None:
    """None unless it is the same throughout."""
    left, top, right, bottom = area = moved(own_area, text.enclosure.matrix)
    seen = glance(text, around, area)
    if seen == "even":
        return sight_at(text, around, (left + right) / 2, (top + bottom) / 2)
    return Sight(GOOD) if seen == "plain" else None


def _sampled(text: TextMark, around: Surroundings, own_points: list[Point]) -> Sight:
    points = [text.enclosure.matrix.point(*point) for point in own_points]
    sights = [sight_at(text, around, *point) for point in points[::3]]
    if {sight.grade for sight in sights} not in ({GOOD}, {POOR}):
        sights += [sight_at(text, around, *point) for n, point in enumerate(points) if n % 3]
    flaws = [sight for sight in sights if sight.grade != GOOD]
    if not flaws:
        return Sight(GOOD)
    worst = [sight for sight in flaws if sight.grade == BAD]
    if len(worst) < _HARMED * len(sights) and len(flaws) < _LOST * len(sights):
        return Sight(GOOD)
    usual, _ = Counter(worst or flaws).most_common(1)[0]
    return usual._replace(grade=BAD if len(worst) >= _LOST * len(sights) else POOR)
