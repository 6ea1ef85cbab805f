"""Text on text."""

from cardgen.model.problems import Level
from cardgen.proofing.bounds import Bounds, area, common, grown, meet, moved
from cardgen.proofing.letters import Letter
from cardgen.proofing.marks import TextMark

_MUDDLED = 0.3  # the share of a letter's box that lies in the other text's letters
_TOUCH = 0.03  # in ems
_MUCH_LARGER, _FAR_LARGER = 2.5, 5
_INITIALS = 3  # letters


def is_backdrop(lower: TextMark, upper: TextMark) -> bool:
    """Whether the lower serves as a shape, on which the upper needs only contrast: a sign, or a giant letter."""
    times = lower.size / upper.size
    if times >= _FAR_LARGER or (times >= _MUCH_LARGER and len(lower.words) <= _INITIALS):
        return True
    return not any(map(str.isalnum, lower.words)) and any(map(str.isalnum, upper.words))


def overlap(lower: TextMark, upper: TextMark) -> Level | None:
    """Tails and accents may touch the next line; the letters' bodies may not share a place."""
    small, large = sorted((upper, lower), key=lambda text: text.size)
    onto_large = small.enclosure.matrix.then(large.enclosure.inverse)
    muddled = 0
    for letter in small.letters_in(moved(large.bounds, small.enclosure.inverse)):
        if not letter.text.isalnum():
            continue
        body = moved(_body(letter), onto_large)
        others = [other for other in large.letters_in(body) if other.text.isalnum()]
        if sum(area(common(body, _body(other))) for other in others) < _MUDDLED * area(body):
            continue
        points = [onto_large.point(*point) for point in letter.samples()]
        shown = [point for point in points if _is_unclipped(large.enclosure.matrix.point(*point), small, large)]
        muddled += any(_touches(other, x, y) for other in others for x, y in shown)
        if muddled > 1:
            return "warning"
    if not muddled:
        return None
    return "warning" if min(len(small.words), len(large.words)) <= 3 else "note"


def may_overlap(lower: TextMark, upper: TextMark) -> bool:
    """A quick test, which most neighbours fail."""
    return not is_backdrop(lower, upper) and _lines_meet(lower, upper)


def _lines_meet(one: TextMark, other: TextMark) -> bool:
    theirs = [moved(line, other.enclosure.matrix) for line in other.lines]
    mine = [line for own in one.lines if meet(line := moved(own, one.enclosure.matrix), other.bounds)]
    return any(meet(line, their) for line in mine for their in theirs)


def _body(letter: Letter) -> Bounds:
    left, top, right, bottom = letter.bounds
    return left, max(top, letter.y - 0.7 * letter.size), right, min(bottom, letter.y)


def _is_unclipped(point: tuple[float, float], *texts: TextMark) -> bool:
    return not any(text.clip_at(*point) for text in texts)


def _touches(letter: Letter, x: float, y: float) -> bool:
    reach = _TOUCH * letter.size
    return meet(grown(letter.bounds, reach), (x, y, x, y)) and (
        letter.has_ink_at(x, y) or letter.comes_within(reach, x, y)
    )
