"""Fitted lines of text, as items in a box."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.colors import INK
from cardgen.drawing.frame import Item, Run, Shape
from cardgen.geometry.plane import Rect
from cardgen.model.units import POINT
from cardgen.text.fitting import Fitted, Flow, Line
from cardgen.text.font import Shaped
from cardgen.text.font_book import FontBook
from cardgen.text.markup import plain
from cardgen.text.words import ICON_HEIGHT, Icon, Typeface

_SHARE_BEFORE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class Pen(NamedTuple):
    color: str = INK
    align: str = "start"
    valign: str = "top"
    underline: bool = False
    outline: str | None = None
    outline_width: float = 0
    icon: Callable[[str, Rect], list[Item]] = lambda name, box: []


def lettered(fitted: Fitted, box: Rect, pen: Pen) -> list[Item]:
    size, font = fitted.size, fitted.face.chain().first
    top = box.y + max(0, box.height - fitted.height) * _SHARE_BEFORE[pen.valign]
    items: list[Item] = []
    for line in fitted.lines:
        align = ("right" if line.right_to_left else "left") if pen.align == "start" else pen.align
        x = box.x + (box.width - (line.width + line.indent) * size) * _SHARE_BEFORE[align]
        y = round(top + (line.top + 0.5 + font.cap_height / 2) * size, 3)  # capitals sit in the middle of their line
        if line.bullet:
            dot = (fitted.face.chain().font_for("•") or font).shape("•")
            dot_x = x + (line.width + line.indent - dot.width) * size if line.right_to_left else x
            items.append(Run((dot,), dot.font, size, dot_x, y, pen.color))
        x += 0 if line.right_to_left else line.indent * size
        items += _line_items(line, x, y, size, font.cap_height, pen)
        if pen.underline:
            bar = paths.rectangle(Rect(x, y + 0.09 * size, line.width * size, 0.085 * size), 0.03 * size)
            if pen.outline:
                items.append(Shape(bar, pen.outline, pen.outline, 2 * pen.outline_width))
            items.append(Shape(bar, pen.color))
    return items


def _line_items(line: Line, x: float, y: float, size: float, cap_height: float, pen: Pen) -> list[Item]:
    pieces: list[Any] = [word.with_space for word in line.words]
    if all(pieces):  # most lines are one run
        pieces[-1] = line.words[-1].pieces[0]
        return [Run(tuple(pieces), pieces[0].font, size, round(x, 3), y, pen.color, pen.outline, pen.outline_width)]
    items: list[Item] = []
    run: list[Shaped] = []
    start = x
    for piece in (*line.pieces(), None):
        if run and (type(piece) is not Shaped or piece.font is not run[0].font):
            items.append(Run(tuple(run), run[0].font, size, round(start, 3), y, pen.color, *pen[4:6]))
            run = []
        if type(piece) is Shaped:
            start = start if run else x
            run.append(piece)
        elif isinstance(piece, Icon):
            top = y - (cap_height + ICON_HEIGHT) / 2 * size
            items += pen.icon(piece.name, Rect(x, top, piece.width * size, ICON_HEIGHT * size))
        x += piece.width * size if piece else 0
    return items


_BUNDLED_FONTS = FontBook()


def caption(
    text: str,
    box: Rect,
    points: float = 9,
    pen: Pen = Pen(),  # noqa: B008
    family: str = "body",
    bold: bool = False,
    book: FontBook = _BUNDLED_FONTS,
) -> list[Item]:
    """Plain text for a page's own words. It wraps, and shrinks to half its size if it must."""
    flow = Flow(plain(text), Typeface(book, family, bold))
    return lettered(flow.fit(points * POINT, box.width, box.height, points * POINT / 2), box, pen)
