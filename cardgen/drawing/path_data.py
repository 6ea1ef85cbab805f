"""SVG path data, as a path."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from cardgen.drawing.paths import Segment, path_of
from cardgen.geometry.plane import Matrix, Point
from cardgen.model.problems import BadValue, quoted

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBER = re.compile(NUMBER)
_ARC = r"[\s,]*".join([f"((?>{NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{NUMBER}))"] * 2)  # compiled at first use
_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_STRAY = re.compile(r"[^-+.,\d\seMLHVCSQTAZ]", re.IGNORECASE)
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_LARGEST = 1e7


def numbers_in(text: str) -> list[float]:
    numbers = list(map(float, _NUMBER.findall(text)))
    if numbers and (max(numbers) > _LARGEST or min(numbers) < -_LARGEST):
        raise BadValue(f"a number in {quoted(text)} is too large")
    return numbers


@lru_cache(maxsize=8192)
def parse_path(data: str) -> str:
    starts_with_move = data.lstrip()[:1] in ("", "M", "m")
    if not starts_with_move or _STRAY.search(data):
        raise BadValue(f"{quoted(data)} is not SVG path data, which starts with M")
    return path_of(_segments(data))


def has_odd_arc(data: str) -> bool:
    """One whose flags are not 0 or 1, at which a browser stops drawing."""
    if "a" not in data and "A" not in data:
        return False
    return any(_NUMBER.search(re.sub(_ARC, "", rest)) for letter, rest in _COMMAND.findall(data) if letter in "Aa")


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    for letter, rest in _COMMAND.findall(data):
        if letter in "Zz":
            yield letter, []
            continue
        # An arc's two flags need no space after them.
        numbers = numbers_in(re.sub(_ARC, lambda arc: " ".join(arc.groups()) + " ", rest) if letter in "Aa" else rest)
        wanted = _ARGUMENTS[letter.upper()]
        if len(numbers) == wanted:
            yield letter, numbers
            continue
        if not numbers or len(numbers) % wanted:
            raise BadValue(f"in a path, {letter} takes {wanted} numbers at a time, not {quoted(rest)}")
        repeated = {"M": "L", "m": "l"}.get(letter, letter)  # further points after a move are lines
        for start in range(0, len(numbers), wanted):
            yield repeated if start else letter, numbers[start : start + wanted]


def _segments(data: str) -> Iterator[Segment]:
    here = start = control = (0.0, 0.0)
    previous = ""
    for letter, numbers in _commands(data):
        verb = letter.upper()
        if previous == "Z" and verb not in "MZ":
            yield "m", [here]
        dx, dy = (0, 0) if letter == verb else here
        if verb == "Z":
            end = start
        elif verb in "HV":
            end = (numbers[0] + dx, here[1]) if verb == "H" else (here[0], numbers[0] + dy)
        else:
            end = (numbers[-2] + dx, numbers[-1] + dy)
        if verb in "ST":
            is_smooth = previous in (("C", "S") if verb == "S" else ("Q", "T"))
            leaving = (2 * here[0] - control[0], 2 * here[1] - control[1]) if is_smooth else here
        elif verb in "CQ":
            leaving = (numbers[0] + dx, numbers[1] + dy)
        if verb in "CS":
            control = (numbers[-4] + dx, numbers[-3] + dy)
            yield "c", [leaving, control, end]
        elif verb in "QT":
            control = leaving
            yield "c", [_two_thirds(here, control), _two_thirds(end, control), end]
        elif verb == "M":
            start = end
            yield "m", [end]
        elif verb == "A":
            yield from _arc(here, end, *numbers[:5])
        else:
            yield ("h", []) if verb == "Z" else ("l", [end])
        here, previous = end, verb


def _two_thirds(start: Point, end: Point) -> Point:
    return (start[0] + 2 * end[0]) / 3, (start[1] + 2 * end[1]) / 3


def _arc(start: Point, end: Point, rx: float, ry: float, tilt: float, large: float, sweep: float) -> Iterator[Segment]:
    """Worked out on the unit circle, which the arc's ellipse is a stretched and tilted copy of."""
    rx, ry = abs(rx), abs(ry)
    if min(rx, ry) < 1e-6 or math.dist(start, end) < 1e-6:
        yield "l", [end]
        return
    to_circle = Matrix.turn(-tilt).then(Matrix(1 / rx, 0, 0, 1 / ry))
    (x0, y0), (x1, y1) = to_circle.point(*start), to_circle.point(*end)
    half = math.hypot(x1 - x0, y1 - y0) / 2
    radius = max(1.0, half)
    side = 1 if bool(large) != bool(sweep) else -1
    away = math.sqrt(radius**2 - half**2) / (2 * half) * side  # from the chord to the centre, in chords
    cx, cy = (x0 + x1) / 2 - away * (y1 - y0), (y0 + y1) / 2 + away * (x1 - x0)
    first = math.atan2(y0 - cy, x0 - cx)
    turn = (math.atan2(y1 - cy, x1 - cx) - first) % math.tau - (0 if sweep else math.tau)
    steps = max(1, math.ceil(abs(turn) / (math.pi / 2) - 1e-6))
    reach = 4 / 3 * math.tan(turn / steps / 4)
    back = Matrix(radius, 0, 0, radius, cx, cy).then(Matrix(rx, 0, 0, ry)).then(Matrix.turn(tilt))
    for step in range(steps):
        a, b = first + turn * step / steps, first + turn * (step + 1) / steps
        points = [
            (math.cos(a) - reach * math.sin(a), math.sin(a) + reach * math.cos(a)),
            (math.cos(b) + reach * math.sin(b), math.sin(b) - reach * math.cos(b)),
            (math.cos(b), math.sin(b)),
        ]
        yield "c", [back.point(*point) for point in points]
