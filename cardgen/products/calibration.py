"""A two-sided sheet from which a printer's offset is read against the light.

The front has two long lines. Across each, the back has a staircase of dashes, every one moved by the offset that it is
labelled with. The dash that lands on the line names the offset that brings the two sides together.
"""

from cardgen.drawing.colors import BLACK, INK
from cardgen.drawing.frame import Frame, Group, Item
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.duplex import flip_for
from cardgen.geometry.plane import Matrix, Rect
from cardgen.language.words import Words
from cardgen.model.problems import BadValue
from cardgen.model.units import Size
from cardgen.options.declared import Printing
from cardgen.products.outputs import Page, Pdf
from cardgen.products.parts import marks

_STEP = 0.5
_REACH = 6
_SHIFTS = [n * _STEP - _REACH for n in range(round(2 * _REACH / _STEP) + 1)]
_LINE = 0.4  # thick enough to show through card, and thinner than a step
_BAND = 31  # for words, at the top and the bottom, so that none lie behind a scale however the sheet is turned
_Y_SCALE = 30
_LONGEST_SCALE = 125  # along a longer one, a sheet that is fed askew would falsify the reading
_LEAST_ROOM = Size(120, 172)
_WIDEST = 176
_RULER = 100
_LEADER = "#c3c8d1"


def make(printing: Printing, words: Words) -> Pdf:
    """The page lies as the paper was typed, since a printer's drift differs between portrait and landscape."""
    page, edge = printing.paper, printing.flip_edge
    room = Rect(0, 0, *page).inset(printing.margin + max(_REACH, *map(abs, printing.offset)))
    if room.width < _LEAST_ROOM.width or room.height < _LEAST_ROOM.height:
        raise BadValue(
            f"the test sheet needs {_LEAST_ROOM} inside its margins, which {printing.paper_name} paper does not leave; "
            "choose a larger --paper, or a smaller --margin or --offset"
        )
    width = min(room.width, _WIDEST)
    room = Rect((page.width - width) / 2, room.y, width, room.height)
    free = room.height - 2 * _BAND - _Y_SCALE - 3
    length = min(free, _LONGEST_SCALE)
    across = Rect(room.x, room.y + _BAND + 3 + (free - length) / 2, room.width, length)
    down = Rect(room.x, across.bottom + 6, room.width, _Y_SCALE - 6)

    flip = flip_for(page, short_edge=edge == "short")
    upright = flip.behind(Rect(across.centre[0], across.y - 2, 0, across.height + 4))
    level = flip.behind(Rect(down.x, _level(down), down.width, 0))
    lines = marks.lines([(line.corners[0], line.corners[2]) for line in (upright, level)], BLACK, _LINE)
    front = _front_words(printing, edge, room, words) + lines
    back = _back_words(printing, room, words)
    back += _x_scale(across, printing.offset[0], words("calibration.across"))
    back += _y_scale(down, printing.offset[1], words("calibration.down"))
    pages = [Page(Frame(page, front)), Page(Frame(page, [Group(tuple(back), Matrix.shift(*printing.offset))]))]
    duplex = None if printing.backs == "separate" else edge
    return Pdf("calibration.pdf", words("calibration.title"), pages, words("calibration.about"), duplex)


def _level(box: Rect) -> float:
    return box.y + _REACH + 4


def _figure(millimetres: float) -> str:
    return f"{round(millimetres, 2) + 0:g}"


def _label(offset: float, shift: float, box: Rect, align: str) -> list[Item]:
    points = 8.5 if min(box.height * 2.6, box.width * 1.4) > 8.5 else 7
    return caption(_figure(offset + shift), box, points, Pen(INK, align, "middle"), bold=shift == 0)


def _x_scale(box: Rect, offset: float, way: str) -> list[Item]:
    pitch, middle = box.height / len(_SHIFTS), box.centre[0]
    labels = Rect(middle + _REACH + 6, box.y, 11, pitch)
    items = caption("X", Rect(middle - 40, box.centre[1] - 9, 26, 12), 30, Pen(INK, "center", "middle"), "display")
    items += caption(way, Rect(middle - 40, box.centre[1] + 3, 26, 4), 8.5, Pen(marks.GREY, "center"))
    for n, shift in enumerate(_SHIFTS):
        x, row = middle + shift, labels.moved(0, n * pitch)
        items += marks.lines([((x + 1.5, row.centre[1]), (row.x - 1, row.centre[1]))], _LEADER)
        items += marks.lines([((x, row.y + 0.4), (x, row.bottom - 0.4))], BLACK, _LINE)
        items += _label(offset, shift, row, "left")
    return items


def _y_scale(box: Rect, offset: float, way: str) -> list[Item]:
    pitch, level = box.width / len(_SHIFTS), _level(box)
    labels = Rect(box.x, level + _REACH + 5, pitch, 4)
    items = caption("Y", Rect(box.x, box.y - 17, 26, 12), 30, Pen(INK, "center", "middle"), "display")
    items += caption(way, Rect(box.x, box.y - 5, 26, 4), 8.5, Pen(marks.GREY, "center"))
    for n, shift in enumerate(_SHIFTS):
        y, column = level + shift, labels.moved(n * pitch, 0)
        items += marks.lines([((column.centre[0], y + 1.5), (column.centre[0], column.y - 0.5))], _LEADER)
        items += marks.lines([((column.x + 0.4, y), (column.right - 0.4, y))], BLACK, _LINE)
        items += _label(offset, shift, column.inset(0.3), "center")
    return items


def _titled(title: str, text: str, room: Rect, height: float) -> list[Item]:
    heading = caption(title, room._replace(height=7), 18, family="display")
    return heading + caption(text, Rect(room.x, room.y + 9, room.width, height), 10.5)


def _front_words(printing: Printing, edge: str, room: Rect, words: Words) -> list[Item]:
    two_sided = words("calibration.two_sided", sides=words(f"parts.two_sided_{edge}"))
    how = words("calibration.by_hand") if printing.backs == "separate" else two_sided
    items = _titled(words("calibration.front"), how, room, 9)
    items += marks.ruler(_RULER, room.x, room.y + 20)
    about_ruler = words("calibration.ruler", length=_RULER)
    return items + caption(about_ruler, Rect(room.x, room.y + 24, room.width, 4), 8.5, Pen(marks.GREY))


def _back_words(printing: Printing, room: Rect, words: Words) -> list[Item]:
    steps = (words("calibration.hold"), words("calibration.find"), words("calibration.type"))
    check = words("calibration.check", offset=",".join(map(_figure, printing.offset)))
    foot = Rect(room.x, room.bottom - _BAND + 9, room.width, 8)
    items = _titled(words("calibration.back"), "\n".join(f"{n}. {step}" for n, step in enumerate(steps, 1)), room, 18)
    items += caption("cardgen settings --offset X,Y", foot, 16, Pen(INK, "center"), bold=True)
    return items + caption(check, foot.moved(0, 9), 9, Pen(marks.GREY, "center"))
