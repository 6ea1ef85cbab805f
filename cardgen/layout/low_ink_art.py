"""Art under low ink: large drawings turn pale, with outlines. Vector and rasterised SVG are treated alike."""

from collections.abc import Iterable
from math import fsum

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE, channels, contrast, darkened_to, from_channels, ink_share, mixed
from cardgen.drawing.frame import Frame, Gradient, Group, Item, Picture, Shape, all_of, recolored
from cardgen.model.problems import Problems, Source

STRONG = 0.22  # share of ink from which a colour is worth an outline
LINE = 0.35
# Areas are in square millimetres.
_VAST = 1050  # a shape this large turns nearly white
_DETAIL = 2.5  # within large art, eyes and such stay as they are
_THICK = 1.2  # a line this wide is a shape


def flat_color(fill: str | Gradient | None) -> str | None:
    if not isinstance(fill, Gradient):
        return fill
    stops = [channels(color) for _, color in fill.stops]
    return from_channels(*(fsum(values) / len(stops) for values in zip(*stops, strict=True)))


def is_light(color: str) -> bool:
    return contrast(color, WHITE) < 2.4


class ArtLightener:
    """Keeps the drawings that it has lightened, so that each is still stored once.

    `ink` is `pale` for large art, `faint` for a ground pattern, and empty for art that is too small to matter.
    `under` is the strong colour that the ground beneath it has lost.
    """

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._frames: dict[tuple[object, ...], Frame] = {}

    def drawing(self, art: Frame, scale: float, ink: str, under: str | None) -> Frame:
        key = (art.look, round(scale, 3) if ink else 0, under, ink)
        if key not in self._frames:
            colors = {
                color for shape in all_of(Shape, art.items) for color in (flat_color(shape.fill), shape.stroke) if color
            }
            is_light_sign = len(colors) == 1 and is_light(min(colors))
            items = list(art.items)
            if under and is_light_sign and ink != "faint":
                items = recolored(items, darkened_to(under, 2))
            self._frames[key] = Frame(art.size, self._pale(items, scale, ink) if ink else items)
        return self._frames[key]

    def picture(self, picture: Picture, ink: str, under: str | None) -> Picture:
        """Photographs stay as they are, in a file of their own or in an SVG."""
        svg = picture.raster.svg
        if under and picture.tint and is_light(picture.tint):
            picture = picture._replace(tint=under)
        elif under and svg and not picture.tint and ink != "faint" and _is_light_sign(picture):
            picture = picture._replace(tint=darkened_to(under, 2))
        if not svg or not ink:
            return picture
        if "<image" in svg:
            message = "holds a picture of its own, so low ink leaves it as it is; `when: not low_ink` leaves it out"
            self._problems.note(message, Source(picture.raster.file), code="full-ink")
            return picture
        return picture._replace(ink=ink)

    def _pale(self, items: Iterable[Item], scale: float, ink: str) -> list[Item]:
        paler: list[Item] = []
        for item in items:
            if isinstance(item, Group):
                item = item._replace(items=tuple(self._pale(item.items, scale * item.matrix.scale, ink)))
            elif isinstance(item, Frame):
                key = (item.look, round(scale, 3))
                if key not in self._frames:
                    self._frames[key] = Frame(item.size, self._pale(item.items, scale, ink))
                item = self._frames[key]
            elif isinstance(item, Picture):
                item = self.picture(item, ink, None)
            elif isinstance(item, Shape) and scale:
                item = _faint_shape(item) if ink == "faint" else _pale_shape(item, scale)
            paler.append(item)
        return paler


def _is_light_sign(picture: Picture) -> bool:
    from cardgen.art.pixels import thumbnail
    from cardgen.art.silhouette import only_color

    color = only_color(thumbnail(picture.raster))
    return color is not None and is_light(color)


def _faint_shape(shape: Shape) -> Shape:
    fill, stroke = flat_color(shape.fill), shape.stroke
    return shape._replace(fill=fill and mixed(fill, WHITE, 0.9), stroke=stroke and mixed(stroke, WHITE, 0.8))


def _pale_shape(shape: Shape, scale: float) -> Shape:
    fill, stroke = flat_color(shape.fill), shape.stroke
    width = min(shape.stroke_width, LINE / scale)
    if stroke and fill is None and shape.stroke_width * scale > _THICK:
        stroke, width = mixed(stroke, WHITE, 0.55), shape.stroke_width
    area = paths.measure(shape.path)[1] * scale**2
    if fill and area >= _DETAIL:
        if not stroke and ink_share(fill) >= STRONG and shape.fill_opacity == 1:
            stroke, width = mixed(fill, WHITE, 0.15), 0.15 / scale
        fill = mixed(fill, WHITE, 0.93 if area > _VAST else 0.78)
    return shape._replace(fill=fill, stroke=stroke, stroke_width=width)
