"""A mat or a large piece at full size on several sheets, after a map of how they join."""

from collections.abc import Sequence

from cardgen.drawing import paths
from cardgen.drawing.colors import INK, WHITE
from cardgen.drawing.contours import path_round
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.duplex import Flip
from cardgen.geometry.plane import Matrix, Point, Rect
from cardgen.geometry.tiles import SMALLEST_ROOM, Tile, Tiling, best_tiling
from cardgen.language.words import Words
from cardgen.model.units import POINT, Size
from cardgen.options.declared import Printing
from cardgen.products.parts import marks
from cardgen.products.parts.heading import HEADING_HEIGHT, WIDTH, heading, on_paper
from cardgen.products.parts.page_style import PageStyle

_MARKS = 3  # room for crop marks on each side
_CAPTION = 5
_TARGET = 1.5  # the radius of an alignment mark


def tiling_for(
    size: Size, printing: Printing, across: Sequence[float] = (), down: Sequence[float] = ()
) -> Tiling | None:
    """`across` and `down` are good places for seams. None if the paper is too small."""
    width, height = (side - 2 * (printing.margin + _MARKS) for side in printing.paper.upright())
    if width - _CAPTION < SMALLEST_ROOM:
        return None
    return best_tiling(size, [Size(width, height - _CAPTION), Size(height, width - _CAPTION)], across, down)


def page_of(tiling: Tiling, printing: Printing) -> Size:
    edge = printing.margin + _MARKS
    return Size(tiling.room.width + 2 * edge, tiling.room.height + 2 * edge + _CAPTION)


def _onto_page(tile: Tile, margin: float) -> Matrix:
    edge = margin + _MARKS
    return Matrix.shift(edge - tile.own.x, edge + _CAPTION - tile.own.y)


def _with_edge(mat: Frame) -> list[Item]:
    if mat.outline.is_usual:
        art, edge = Group((mat,)), paths.rectangle(mat.box)
    else:
        art = Group((mat,), clip=path_round(mat.outline.contour(-marks.FRONT_BLEED)))
        edge = path_round(mat.outline.contour())
    return [art, Shape(edge, stroke=marks.GREY, stroke_width=2 * marks.HAIRLINE)]


def behind_tile(back: Frame, tile: Tile, margin: float, flip: Flip) -> Item:
    """What lies behind the tile and its flaps, so that the back is whole too once the tiles are joined."""
    slot = _onto_page(tile, margin).rect(back.box)
    shown = tile.printed._replace(x=back.size.width - tile.printed.right).inset(-_MARKS)
    art = back if back.outline.is_usual else Group((back,), clip=path_round(back.outline.contour(-_MARKS)))
    return Group((art,), flip.placement(slot), paths.rectangle(shown))


def tile_pages(page_style: PageStyle, mat: Frame, tiling: Tiling, name: str = "") -> list[Frame]:
    """`name` tells it from other things that are tiled."""
    words, margin = page_style.job.words, page_style.job.printing.margin
    edge = margin + _MARKS
    page = page_of(tiling, page_style.job.printing)
    called = " · ".join(filter(None, (name, page_style.job.heading)))
    pages = []
    for number, tile in enumerate(tiling.tiles(), 1):
        onto_page = _onto_page(tile, margin)
        joins = [*_targets(tile, mat.size), *_flaps(tile, number, tiling.columns, words)]
        items: list[Item] = [
            Group((*_with_edge(mat), *joins), onto_page, paths.rectangle(tile.printed)),
            Group(tuple(_crop_marks(tile)), onto_page),
        ]
        strip = Rect(edge, margin + 0.2, tiling.room.width, _CAPTION - 1)
        if strip.width > 90:
            items += marks.ruler(50, strip.right - 50, strip.y + 0.8)
            items += caption("50 mm", Rect(strip.right - 62, strip.y, 11, 4), 7, Pen(marks.GREY, "right", "middle"))
            strip = strip._replace(width=strip.width - 63)
        items += page_style.label(
            words("tiles.caption", number=number, total=tiling.sheets, name=called), strip, 9, INK, "left"
        )
        pages.append(Frame(page, items))
    return pages


def _crop_marks(tile: Tile) -> list[Item]:
    own, printed = tile
    pairs: list[tuple[Point, Point]] = []
    near, far = 0.6, _MARKS
    for x in (own.x, *([own.right] if printed.width <= own.width + 1e-6 else [])):
        pairs += [((x, own.y - near), (x, own.y - far)), ((x, printed.bottom + near), (x, printed.bottom + far))]
    for y in (own.y, *([own.bottom] if printed.height <= own.height + 1e-6 else [])):
        pairs += [((own.x - near, y), (own.x - far, y)), ((printed.right + near, y), (printed.right + far, y))]
    return marks.lines(pairs)


def _targets(tile: Tile, mat: Size) -> list[Item]:
    """Two on each seam. The upper tile has half of each, and the flap below shows the rest."""
    own = tile.own
    xs, ys = (
        [start + length * share for share in (0.2, 0.8)] for start, length in ((own.x, own.width), (own.y, own.height))
    )
    centres = [(x, y) for x in (own.x, own.right) if 0 < x < mat.width - 1e-6 for y in ys]
    centres += [(x, y) for y in (own.y, own.bottom) if 0 < y < mat.height - 1e-6 for x in xs]
    items: list[Item] = []
    for x, y in centres:
        items.append(Shape(paths.ellipse(Rect(x, y, 0, 0).inset(-_TARGET)), WHITE, marks.GREY, marks.HAIRLINE))
        items += marks.lines([((x - _TARGET, y), (x + _TARGET, y)), ((x, y - _TARGET), (x, y + _TARGET))], marks.GREY)
    return items


def _flaps(tile: Tile, number: int, columns: int, words: Words) -> list[Item]:
    own, printed = tile
    right = (printed.width - own.width, own.height, Matrix(0, -1, 1, 0, own.right, own.bottom), number + 1)
    below = (printed.height - own.height, own.width, Matrix.shift(own.x, own.bottom), number + columns)
    items: list[Item] = []
    for depth, length, onto_flap, neighbour in (right, below):
        if depth > 1e-6:
            width = min(32, length)
            label = Rect((length - width) / 2, 3, width, 5)
            seam = Shape(paths.polyline([(0, 0.15), (length, 0.15)]), stroke=marks.GREY, stroke_width=0.15, dash=(1.5,))
            said = caption(words("tiles.flap", number=neighbour), label.inset(0.5), 8, Pen(INK, "center", "middle"))
            items.append(Group((seam, Shape(paths.rectangle(label, 2.5), WHITE), *said), onto_flap))
    return items


def map_page(
    page_style: PageStyle, mat: Frame, tiling: Tiling, height: float, name: str = "", has_back: bool = False
) -> Frame:
    words = page_style.job.words
    room = Rect(1, HEADING_HEIGHT + 1, WIDTH - 2, height - HEADING_HEIGHT - 58)
    spot = room.fitted(mat.size.width / mat.size.height)._replace(y=room.y)
    items = [*heading(page_style, words("tiles.title", name=name) if name else words("tiles.mat_title")), mat.at(spot)]
    onto_map = Matrix.onto(mat.box, spot)
    boxes = [onto_map.rect(tile.own) for tile in tiling.tiles()]
    radius = min(8, *(0.4 * min(box.width, box.height) for box in boxes))
    outlines = " ".join(map(paths.rectangle, boxes))
    for color, share in ((WHITE, 0.2), (page_style.accent, 0.08)):
        items.append(Shape(outlines, stroke=color, stroke_width=radius * share))
    for number, box in enumerate(boxes, 1):
        items += page_style.badge(str(number), Rect(*box.centre, 0, 0).inset(-radius))
    width, depth = (round(side, 2) for side in mat.size)
    summary = words("tiles.size" if name else "tiles.mat_size", tiles=tiling.sheets, width=width, height=depth)
    items += page_style.label(summary, Rect(0, spot.bottom + 3, WIDTH, 6), 11, marks.GREY, "center")
    steps = (words("tiles.print_with_back" if has_back else "tiles.print"), words("tiles.cut"), words("tiles.join"))
    for number, step in enumerate(steps, 1):
        box = Rect(11, spot.bottom + 14 * number, WIDTH - 11, 12)
        fitted = page_style.flow(page_style.marked_up(step)).fit(12 * POINT, box.width, box.height, 6 * POINT)
        items += page_style.badge(str(number), Rect(0.5, box.y + 2, 8, 8))
        items += page_style.write(fitted, box, Pen(valign="middle"))
    return on_paper(page_style, items)
