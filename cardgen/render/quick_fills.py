"""The same pixels for less work. PDFium blends a curved shape pixel by pixel, but copies a plain rectangle, and
most of a card's area is rounded panels."""

from functools import lru_cache

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE
from cardgen.drawing.frame import Frame, Item, Shape
from cardgen.model.units import INCH

_WORTH_IT = 400  # square millimetres


def with_quick_fills(frame: Frame, dpi: int) -> Frame:
    items: list[Item] = []
    for item in frame.items:
        if type(item) is not Shape:
            items.append(item)
        elif items or item.fill != WHITE or item.stroke:  # the bitmap starts out white
            items += _rim_and_core(item, INCH / dpi)
    return Frame(frame.size, items, frame.bleed)


@lru_cache(maxsize=256)
def _rim_and_core(shape: Shape, pixel: float) -> tuple[Shape, ...]:
    box, area = paths.measure(shape.path)
    if area < _WORTH_IT or not isinstance(shape.fill, str) or shape.fill_opacity < 1:
        return (shape,)
    radius = float(shape.path.partition(" ")[0]) - box.x
    core = box.inset(0.3 * radius + 2 * pixel)  # clear of the corners, and of the soft edge
    hole = core.inset(2 * pixel)
    if radius <= 0 or min(hole[2:]) <= 0 or not paths.is_close(shape.path, paths.rectangle(box, radius)):
        return (shape,)
    rim = Shape(f"{shape.path} {paths.rectangle(hole)}", shape.fill, even_odd=True)
    return rim, Shape(paths.rectangle(core), shape.fill), shape._replace(fill=None)
