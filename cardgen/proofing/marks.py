"""What is on a face, as marks. Each says what it paints at a point, and the most that it may do to an area."""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from cardgen.drawing.frame import Gradient, Origin, Picture, Run, Shape
from cardgen.geometry.plane import IDENTITY, Matrix
from cardgen.proofing.bounds import Bounds, bounds_of, common, grown, holds, meet, moved
from cardgen.proofing.letters import Letter, letters_of
from cardgen.proofing.paint import CLEAR, Paint, Tone, between, grey_of, over, paint_along, paint_of, place_in
from cardgen.proofing.region import Region, outline_of

_WIDTH = attrgetter("width")
_THUMBNAIL = 192  # pixels along a picture's longer side
_ASCENT, _DESCENT = 0.8, 0.22  # in ems: as far as the letters of most fonts reach


class Clip(NamedTuple):
    outline: Region
    inverse: Matrix
    bounds: Bounds
    origin: Origin | None


class Layer:
    """A translucent group. It is equal only to itself."""

    def __init__(self, opacity: float) -> None:
        self.opacity = opacity


class Enclosure(NamedTuple):
    """What the groups around a mark do to it."""

    matrix: Matrix = IDENTITY
    inverse: Matrix = IDENTITY
    scale: float = 1
    clips: tuple[Clip, ...] = ()
    layers: tuple[Layer, ...] = ()  # outermost first
    opacity: float = 1  # of those together
    origin: Origin | None = None
    is_used: bool = False  # whether it came by way of `use`


class Mark:
    """Its bounds, and the points and areas that it is asked about, are in the face's coordinates."""

    def __init__(self, own_bounds: Bounds, enclosure: Enclosure, origin: Origin | None) -> None:
        self.enclosure, self.origin = enclosure, origin or enclosure.origin
        self.whole = self.bounds = moved(own_bounds, enclosure.matrix)  # the first is as if nothing clipped it
        for clip in enclosure.clips:
            self.bounds = common(self.bounds, clip.bounds)

    def clip_at(self, x: float, y: float) -> Clip | None:
        """The clip that keeps it from that point."""
        for clip in self.enclosure.clips:
            if not clip.outline.contains(*clip.inverse.point(x, y)):
                return clip
        return None

    def is_unclipped_in(self, area: Bounds) -> bool:
        return all(clip.outline.covers(moved(area, clip.inverse)) for clip in self.enclosure.clips)

    def paint_at(self, x: float, y: float) -> Paint:
        """Before the opacity of its layers."""
        left, top, right, bottom = self.bounds
        if not (left <= x <= right and top <= y <= bottom) or self.clip_at(x, y):
            return CLEAR
        return self._paint_at(*self.enclosure.inverse.point(x, y))

    def tones_in(self, area: Bounds) -> Iterator[Tone]:
        """From the top down."""
        enclosure = self.enclosure
        tones = self._tones_in(moved(area, enclosure.inverse))
        least = enclosure.opacity if not enclosure.clips or self.is_unclipped_in(area) else 0
        if least == 1:
            return tones
        return (Tone(dark, light, low * least, high * enclosure.opacity) for dark, light, low, high in tones)

    def _paint_at(self, x: float, y: float) -> Paint:
        raise NotImplementedError

    def _tones_in(self, area: Bounds) -> Iterator[Tone]:
        raise NotImplementedError


class ShapeMark(Mark):
    def __init__(self, shape: Shape, enclosure: Enclosure) -> None:
        self.shape = shape
        self._outline = outline_of(shape.path, shape.even_odd, not shape.fill)
        self._reach = shape.stroke_width / 2 if shape.stroke else 0
        super().__init__(grown(self._outline.bounds, self._reach), enclosure, shape.origin)

    @property
    def thickness(self) -> float:
        left, top, right, bottom = self._outline.bounds
        filled = min(right - left, bottom - top) if self.shape.fill else 0
        return (filled + 2 * self._reach) * self.enclosure.scale

    def _paint_at(self, x: float, y: float) -> Paint:
        shape, paint = self.shape, CLEAR
        if shape.fill and self._outline.contains(x, y):
            if isinstance(shape.fill, str):
                paint = paint_of(shape.fill, shape.fill_opacity)
            elif shape.fill.matrix.scale:
                place = place_in(shape.fill, *shape.fill.matrix.inverse().point(x, y))
                paint = between(CLEAR, paint_along(shape.fill, place), shape.fill_opacity)
        if shape.stroke and self._outline.passes_within(self._reach, x, y):
            return over(paint_of(shape.stroke, shape.stroke_opacity * (0.5 if shape.dash else 1)), paint)
        return paint

    def _tones_in(self, area: Bounds) -> Iterator[Tone]:
        shape, reach = self.shape, self._reach
        covered = self._outline.covers(grown(area, reach) if reach else area)
        if covered is None and shape.stroke:
            grey = grey_of(paint_of(shape.stroke))
            yield Tone(grey, grey, 0, shape.stroke_opacity)
        if covered is not False and shape.fill:
            if isinstance(shape.fill, str):
                darkest = lightest = grey_of(paint_of(shape.fill))
            else:
                darkest, lightest = _greys_of(shape.fill, area)
            yield Tone(darkest, lightest, shape.fill_opacity if covered else 0, shape.fill_opacity)


def _greys_of(gradient: Gradient, area: Bounds) -> tuple[float, float]:
    left, top, right, bottom = moved(area, gradient.matrix.inverse()) if gradient.matrix.scale else area
    points = [(left, top), (right, top), (left, bottom), (right, bottom)]
    if len(gradient.coords) == 6:  # the point nearest its centre
        points.append((max(left, min(right, gradient.coords[3])), max(top, min(bottom, gradient.coords[4]))))
    places = [place_in(gradient, x, y) for x, y in points]
    first, last = min(places), max(places)
    places = [first, (first + last) / 2, last, *(place for place, _ in gradient.stops if first < place < last)]
    greys = [grey_of(paint_along(gradient, place)) for place in places]
    return min(greys), max(greys)


class PictureMark(Mark):
    """Its file is read only if some text lies on it or under it."""

    def __init__(self, picture: Picture, enclosure: Enclosure) -> None:
        self._picture, self._own_bounds = picture, bounds_of(picture.box)
        super().__init__(self._own_bounds, enclosure, picture.origin)

    def _paint_at(self, x: float, y: float) -> Paint:
        if not holds(self._own_bounds, (x, y, x, y)):
            return CLEAR
        red, green, blue, opacity = self._extremes((x, y, x, y))[0]
        return red * opacity, green * opacity, blue * opacity, opacity

    def _tones_in(self, area: Bounds) -> Iterator[Tone]:
        least, most = self._extremes(area)
        is_whole = holds(self._own_bounds, area)
        yield Tone(grey_of(least), grey_of(most), least[3] if is_whole else 0, most[3])

    def _extremes(self, area: Bounds) -> tuple[Paint, Paint]:
        """The least and the most of each channel."""
        from cardgen.art.pixels import thumbnail

        picture = self._picture
        image, box = thumbnail(picture.raster, _THUMBNAIL, picture.tint, picture.ink), picture.box
        left, right = (max(0, min(image.width - 1, int((x - box.x) / box.width * image.width))) for x in area[::2])
        top, bottom = (max(0, min(image.height - 1, int((y - box.y) / box.height * image.height))) for y in area[1::2])
        extremes = zip(*image.crop((left, top, right + 1, bottom + 1)).getextrema(), strict=True)
        least, most = ((red / 255, green / 255, blue / 255, alpha / 255) for red, green, blue, alpha in extremes)
        return least, most


class TextMark(Mark):
    """Runs of one element, in one colour and size, that follow each other as lines do."""

    def __init__(self, runs: list[Run], enclosure: Enclosure) -> None:
        first = runs[0]
        self.runs, self.color, self.size = runs, first.color, first.size * enclosure.scale
        self.outline = first.outline if first.outline_width else None
        self._letters: dict[int, list[Letter]] = {}
        size, ascent, descent = first.size, _ASCENT * first.size, _DESCENT * first.size
        self.lines: list[Bounds] = [  # of each run, in its own coordinates
            (run.x, run.y - ascent, run.x + size * sum(map(_WIDTH, run.words)), run.y + descent) for run in runs
        ]
        own = self.lines[0]
        if len(runs) > 1:
            lefts, tops, rights, bottoms = zip(*self.lines, strict=True)
            own = (min(lefts), tops[0], max(rights), bottoms[-1])
        super().__init__(own, enclosure, first.origin)

    @cached_property
    def words(self) -> str:
        return " ".join(" ".join(["".join(run.words) for run in self.runs]).split())

    def letters(self, line: int) -> list[Letter]:
        if line not in self._letters:
            self._letters[line] = list(letters_of(self.runs[line]))
        return self._letters[line]

    def letters_in(self, area: Bounds) -> list[Letter]:
        """The area is in its own coordinates."""
        lines = [n for n, line in enumerate(self.lines) if meet(line, area)]
        return [letter for n in lines for letter in self.letters(n) if meet(letter.bounds, area)]

    def may_ink(self, area: Bounds) -> bool:
        return bool(self.letters_in(grown(moved(area, self.enclosure.inverse), self._reach)))

    @property
    def _reach(self) -> float:
        return self.runs[0].outline_width if self.outline else 0

    def _paint_at(self, x: float, y: float) -> Paint:
        reach = self._reach
        near = self.letters_in(grown((x, y, x, y), reach))
        if any(letter.has_ink_at(x, y) for letter in near):
            return paint_of(self.color)
        if self.outline and any(letter.comes_within(reach, x, y) for letter in near):
            return paint_of(self.outline)
        return CLEAR

    def _tones_in(self, area: Bounds) -> Iterator[Tone]:
        if any(meet(line, area) for line in self.lines):
            greys = [grey_of(paint_of(color)) for color in (self.color, self.outline) if color]
            yield Tone(min(greys), max(greys), 0, 1)
