"""Lightening what is still heavy after the low-ink palette: white grounds, pale art, coloured outlines."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.colors import INK, WHITE, darkened_to, ink_share, mixed
from cardgen.drawing.contours import path_round
from cardgen.drawing.frame import Frame, Group, Item, Origin, Picture, Run, Shape
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import IDENTITY, Matrix, Rect
from cardgen.layout.low_ink_art import LINE, STRONG, ArtLightener, flat_color, is_light
from cardgen.model.problems import Problems
from cardgen.model.units import Size

# Areas are in square millimetres.
_GROUND = 350  # a shape this large turns white
_PATCH = 45  # and one this large turns pale
_LARGE_ART = 130
_LARGE_TEXT = 14  # millimetres
_VEIL = 0.75  # a pale panel that is less opaque shows the ground under it, so what is on it may be light
_BORDER_INSET = 2.6  # the outline of a ground that bleeds keeps clear of the cut
_BORDER_SHARE = 0.06  # of a shaped piece's width, if that is less
_BORDER_RADIUS = 2
_BORDER_SLACK = 0.9  # how far inside that border a shape's own outline may run, and still be drawn as it


class _Ground(NamedTuple):
    box: Rect
    lost: str | None  # the strong colour that it had, if it was lightened
    is_kept: bool = False  # at full ink
    is_art: bool = False  # mostly clear, perhaps, so only light text takes it for a ground


class _Place(NamedTuple):
    """Where an item lies on the face."""

    matrix: Matrix = IDENTITY
    clips: tuple[str, ...] = ()  # in the face's coordinates
    own_clip: str = ""  # the innermost, if it is in the item's own coordinates
    is_faint: bool = False
    origin: Origin | None = None
    opacity: float = 1

    def within(self, group: Group) -> "_Place":
        matrix = group.matrix.then(self.matrix)
        clips = (*self.clips, paths.transformed(group.clip, matrix)) if group.clip else self.clips
        own_clip = group.clip or (self.own_clip if group.matrix == IDENTITY else "")
        return _Place(
            matrix, clips, own_clip, group.ink == "faint", group.origin or self.origin, self.opacity * group.opacity
        )


def _is_pattern(item: Item) -> bool:
    return isinstance(item, Group) and (item.ink == "faint" or all(map(_is_pattern, item.items)))


def _area(box: Rect) -> float:
    return box.width * box.height


class Lightener:
    def __init__(self, problems: Problems) -> None:
        self._art = ArtLightener(problems)
        self._grounds: list[_Ground] = []
        self._card = Rect(0, 0, 0, 0)
        self._outline = Outline(Size(0, 0))
        self._borders: list[Item] = []  # of grounds that bleed, in the face's own coordinates

    def face(self, face: Frame) -> Frame:
        self._grounds, self._card, self._borders = [], face.box, []
        self._outline = face.outline
        items: list[Item] = []
        for item in face.items:
            if not _is_pattern(item):  # a pattern lies under its ground's border
                items += self._borders
                self._borders = []
            items += self._items([item], _Place())
        return Frame(face.size, items + self._borders, face.bleed, face.outline)

    def _ground_under(self, box: Rect, with_art: bool = False) -> _Ground:
        centre = Rect(*box.centre, 0, 0)
        grounds = (ground for ground in reversed(self._grounds) if with_art or not ground.is_art)
        return next((ground for ground in grounds if ground.box.contains(centre)), _Ground(self._card, None))

    def _items(self, items: Iterable[Item], place: _Place) -> list[Item]:
        lightened: list[Item] = []
        for item in items:
            if isinstance(item, Group):
                lightened.append(self._group(item, place))
            elif isinstance(item, Shape):
                lightened.append(self._shape(item, place))
            elif isinstance(item, Run):
                lightened.append(self._run(item, place.matrix))
            else:
                lightened.append(self._picture(item, place))
        return lightened

    def _group(self, group: Group, around: _Place) -> Group:
        place = around.within(group)
        if group.ink != "keep" and group.matrix.scale:
            return group._replace(items=tuple(self._items(group.items, place)))
        for item in group.items:
            if isinstance(item, Shape) and item.fill:
                self._grounds.append(_Ground(place.matrix.rect(paths.measure(item.path)[0]), None, is_kept=True))
        return group

    def _shape(self, shape: Shape, place: _Place) -> Shape:
        fill, scale = flat_color(shape.fill), place.matrix.scale
        line = min(shape.stroke_width, 2 * LINE / scale) if shape.stroke else LINE / scale
        if fill and not shape.stroke and ink_share(fill) >= STRONG and _fills_clip(shape, place.own_clip):
            outlined, line = shape._replace(path=place.own_clip), 2 * line  # the clip takes half of the line
        else:
            outlined = shape
        bounds, area = paths.measure(outlined.path)
        box, area = place.matrix.rect(bounds), area * scale**2
        under = self._ground_under(box).lost
        has_light_stroke = shape.stroke and ink_share(shape.stroke) < STRONG
        stroke = darkened_to(under, 2) if under and has_light_stroke else shape.stroke
        if fill is None:
            return shape._replace(stroke=stroke, stroke_width=line)
        is_strong = ink_share(fill) >= STRONG
        if is_strong and area < _PATCH:
            self._grounds.append(_Ground(box, None, is_kept=True))
            return shape
        is_veil = not is_strong and place.opacity < _VEIL
        self._grounds.append(_Ground(box, fill if is_strong else under if is_veil else None))
        edge = darkened_to(fill, 2) if is_strong else under and darkened_to(under, 2)
        paler = WHITE if area >= _GROUND else mixed(fill, WHITE, 0.8 if is_strong else 0.4)
        margin = min(0.5, 0.03 * max(self._card.width, self._card.height))  # a tiny token's own is narrower
        if self._card.inset(margin).contains(box):
            return outlined._replace(fill=paler, stroke=stroke or edge, stroke_width=line)
        if is_strong:
            path = paths.transformed(outlined.path, place.matrix)
            self._borders += self._border(
                Shape(path, stroke=edge, origin=shape.origin or place.origin), box, area, place
            )
        return shape._replace(fill=paler, stroke=None)

    def _border(self, outline: Shape, box: Rect, area: float, place: _Place) -> list[Item]:
        """For a ground that reaches the card's edge: a frame if it is a rectangle there, else its own outline."""
        inner = self._card.inset(_BORDER_INSET)
        shown = box.overlap(inner)
        is_boxy = area >= 0.9 * _area(box) and min(shown.width, shown.height) > 0
        frame = outline._replace(path=paths.rectangle(shown, _BORDER_RADIUS), stroke_width=2 * LINE)
        own = Group((outline._replace(stroke_width=LINE),), clip=paths.rectangle(inner), origin=outline.origin)
        border: list[Item] = [own]
        if not self._outline.is_boxy:
            ring = path_round(self._outline.contour(min(_BORDER_INSET, _BORDER_SHARE * min(self._outline.size))))
            frame = frame._replace(path=ring)
            border = [own._replace(clip=ring), Group((frame,), clip=outline.path, origin=outline.origin)]
        elif is_boxy and not paths.enters(outline.path, shown.inset(_BORDER_SLACK)):
            border = [frame]
        elif is_boxy and area > _area(self._card) / 3:  # a ground with a notch keeps the rest of its frame
            border.append(Group((frame,), clip=outline.path, origin=outline.origin))
        for clip in reversed(place.clips):
            if paths.enters(clip, shown.inset(_BORDER_SLACK)):
                border = [Group(tuple(border), clip=clip, origin=outline.origin)]
        return border

    def _run(self, run: Run, matrix: Matrix) -> Run:
        box, scale = matrix.rect(run.box), matrix.scale
        under = self._ground_under(box, with_art=is_light(run.color)).lost
        is_large = run.size * scale > _LARGE_TEXT
        if run.outline and not is_light(run.outline):
            thin = min(run.outline_width, (0.5 if is_large else 0.4) / scale)
            return run._replace(color=mixed(run.color, WHITE, 0.65) if is_large else run.color, outline_width=thin)
        color = under if under and is_light(run.color) else run.color
        if is_large:
            outline = darkened_to(color, 3)
            return run._replace(color=mixed(color, WHITE, 0.65), outline=outline, outline_width=0.45 / scale)
        return run._replace(color=darkened_to(color, 4.5)) if under else run

    def _picture(self, art: Frame | Picture, place: _Place) -> Frame | Picture:
        box = place.matrix.rect(art.box)
        ground = self._ground_under(box)
        ink = "faint" if place.is_faint else "pale" if _area(box) >= _LARGE_ART else ""
        if isinstance(art, Frame):
            art = self._art.drawing(art, place.matrix.scale, ink, ground.lost)
        else:
            is_light_icon = art.tint and is_light(art.tint)
            art = self._art.picture(art, ink, ground.lost)
            if not art.ink:
                self._grounds += [] if is_light_icon else [_Ground(box, None, is_kept=True)]
                return art
        if ink == "pale" and _area(box) > _area(self._card) / 3:
            self._grounds.append(_Ground(box, ground.lost or INK))
        elif ink == "pale" and not ground.lost and not ground.is_kept:
            self._grounds.append(_Ground(box, INK, is_art=True))
        return art


def _fills_clip(shape: Shape, clip: str) -> bool:
    """So that what is seen has the clip's outline, and not its own."""
    if not clip or paths.is_close(shape.path, clip):
        return False
    clip_box = paths.measure(clip)[0]
    return paths.measure(shape.path)[0].contains(clip_box, 0.01) and not paths.enters(shape.path, clip_box.inset(0.01))
