"""An SVG's lengths, transforms and outlines."""

import math
import re
from functools import lru_cache

from cardgen.art.svg_known import NotVector
from cardgen.art.svg_styles import Style
from cardgen.drawing import paths
from cardgen.drawing.path_data import NUMBER, has_odd_arc, numbers_in, parse_path
from cardgen.geometry.plane import IDENTITY, Matrix, Rect

_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(rf"\s*({NUMBER})({'|'.join(_PIXELS)})\s*")


@lru_cache(maxsize=4096)
def length(text: str) -> float:
    if not (found := _LENGTH.fullmatch(text)):
        raise NotVector
    return numbers_in(found[1])[0] * _PIXELS[found[2]]


@lru_cache(maxsize=1024)
def fraction(text: str) -> float:
    number = text.removesuffix("%")
    if number[-1:].isalpha():
        raise NotVector
    return length(number) / 100 if text.endswith("%") else length(number)


def outline(tag: str, own: Style) -> str:
    def number(*names: str) -> float:
        """The first of these that is given."""
        for name in names:
            if name in own:
                return length(own[name])
        return 0.0

    if tag == "path":
        if has_odd_arc(own.get("d", "")):
            raise NotVector
        return parse_path(own.get("d", ""))
    if tag in ("polygon", "polyline"):
        return parse_path(f"M{own.get('points', '')}{'Z' if tag == 'polygon' else ''}")
    if tag == "line":
        return paths.polyline([(number("x1"), number("y1")), (number("x2"), number("y2"))])
    rx, ry = number("r", "rx", "ry"), number("r", "ry", "rx")
    if min(rx, ry) < 0:
        raise NotVector
    if tag == "rect":
        box = Rect(number("x"), number("y"), number("width"), number("height"))
        return paths.rectangle(box, rx, ry) if min(box.width, box.height) > 0 else ""
    if tag in ("circle", "ellipse"):
        box = Rect(number("cx") - rx, number("cy") - ry, 2 * rx, 2 * ry)
        return paths.ellipse(box) if min(rx, ry) > 0 else ""
    raise NotVector


@lru_cache(maxsize=4096)
def transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"\b(\w+)\s*\(([^()]*)\)", text):
        if re.search("[a-df-z%]", arguments):  # CSS units
            raise NotVector
        match name, numbers_in(arguments):
            case "matrix", [a, b, c, d, e, f]:
                step = Matrix(a, b, c, d, e, f)
            case "translate", [x]:
                step = Matrix.shift(x, 0)
            case "translate", [x, y]:
                step = Matrix.shift(x, y)
            case "scale", [x]:
                step = Matrix(x, 0, 0, x)
            case "scale", [x, y]:
                step = Matrix(x, 0, 0, y)
            case "rotate", [angle]:
                step = Matrix.turn(angle)
            case "rotate", [angle, x, y]:
                step = Matrix.turn(angle, (x, y))
            case "skewX", [angle]:
                step = Matrix(c=math.tan(math.radians(angle)))
            case "skewY", [angle]:
                step = Matrix(b=math.tan(math.radians(angle)))
            case _:
                raise NotVector
        matrix = step.then(matrix)
    return matrix
