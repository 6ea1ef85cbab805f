"""What lies off a piece, or so near its edge that the knife may take it."""

import math
from collections.abc import Callable, Iterator

from cardgen.drawing.frame import Origin
from cardgen.geometry.outline import Outline
from cardgen.model.problems import Level
from cardgen.model.units import Size
from cardgen.proofing.bounds import Bounds, area, bounds_of, common, grown, holds, moved, share_within
from cardgen.proofing.faults import Fault
from cardgen.proofing.letters import Letter
from cardgen.proofing.marks import Mark, PictureMark, TextMark
from cardgen.proofing.scene import FrameMark

_SLACK = 0.2
_NEAR_CUT = 1.0
_NEAR_CUT_SHARE = 0.02  # of the shorter side, so that a small token may use what little room it has
_NONE, _LITTLE, _MOST = 0.01, 0.15, 0.7  # shares of a picture that lie on the piece
_PROBES = [(n + 0.5) / 6 for n in range(6)]
_SMALL_ICON = 0.04  # of the piece's area; a larger one that hangs over the edge is an ornament


class Edge:
    def __init__(self, size: Size, is_cut: bool) -> None:
        """A board's cell and a diagram have an edge, but nobody cuts along it."""
        self._trim: Bounds = (0, 0, size.width, size.height)
        self._margin = min(_NEAR_CUT, _NEAR_CUT_SHARE * min(size)) if is_cut else -_SLACK
        self._safe = grown(self._trim, -self._margin)
        self._worst_levels: dict[tuple[Mark, ...], Level | None] = {}  # most faces share the pictures at their edge

    def faults(self, marks: list[Mark], is_ghost: Callable[[TextMark], bool]) -> Iterator[Fault]:
        left, top, right, bottom = self._safe
        outer = [m for m in marks if (b := m.whole)[0] < left or b[1] < top or b[2] > right or b[3] > bottom]
        pictures: dict[Origin, list[Mark]] = {}
        for mark in outer:
            if isinstance(mark, TextMark):
                if (fault := self._text_fault(mark)) and not is_ghost(mark):
                    yield fault
            elif mark.origin and _is_picture(mark):
                pictures.setdefault(mark.origin, []).append(mark)
        for origin, parts in pictures.items():
            if (key := tuple(parts)) not in self._worst_levels:
                self._worst_levels[key] = self._picture_level(origin, parts, len(parts))
            if self._worst_levels[key]:  # copies that lie further in can only excuse it
                copies = sum(mark.origin is origin and _is_picture(mark) for mark in marks)
                if level := self._picture_level(origin, parts, copies):
                    yield Fault("picture-off-piece", level, origin)

    def _text_fault(self, text: TextMark) -> Fault | None:
        matrix, near = text.enclosure.matrix, None
        for n, run in enumerate(text.runs):
            if holds(self._safe, moved(text.lines[n], matrix)):
                continue
            box = moved(bounds_of(run.box), matrix)
            letters = [moved(letter.bounds, matrix) for letter in text.letters(n)]
            for clip in text.enclosure.clips:  # what a group cuts off is not lost to the knife
                letters = [shown for letter in letters if area(shown := common(letter, clip.bounds))]
            if text.enclosure.clips:
                is_over = any(share_within(letter, self._trim) < 0.5 for letter in letters)
            else:
                is_over = not holds(grown(self._trim, _SLACK), box)
            if is_over:
                return Fault("text-over-edge", "warning", text.origin, "".join(run.words))
            if self._margin > 0 and not all(holds(self._safe, letter) for letter in letters):
                near = near or Fault("text-near-cut", "note", text.origin, "".join(run.words))
        return near

    def _share_on(self, bounds: Bounds) -> float:
        return share_within(bounds, self._trim)

    def _picture_level(self, origin: Origin, parts: list[Mark], copies: int) -> Level | None:
        """`parts` are those of the element's marks that are near the edge, or beyond it."""
        off = [part for part in parts if self._share_on(part.whole) < _NONE]
        if len(off) == copies:
            return "warning"
        shown = [part for part in parts if area(part.bounds)]  # a group may crop a row of them on purpose
        least = min((self._share_on(part.bounds) for part in shown), default=1)
        is_small = area(parts[0].whole) < _SMALL_ICON * area(self._trim)
        if origin.kind == "image" or not is_small or parts[0].enclosure.opacity < 1:
            return "note" if least < _LITTLE else None
        if least < _LITTLE and (origin.fields or copies == 1):  # a border may run off; icons that a card counts may not
            return "warning"
        return "note" if least < _MOST else None


class ShapedEdge(Edge):
    """It goes by a letter's ink, since the corner of its box may well hang over a curve."""

    def __init__(self, outline: Outline, is_cut: bool) -> None:
        super().__init__(outline.size, is_cut)
        self._contour = outline.contour()
        self._safe = bounds_of(outline.inner_box(max(self._margin, 0)))

    def _text_fault(self, text: TextMark) -> Fault | None:
        near = None
        for n, run in enumerate(text.runs):
            depth = min((self._depth_of(letter, text) for letter in text.letters(n)), default=math.inf)
            if depth < -_SLACK:
                return Fault("text-off-shape", "warning", text.origin, "".join(run.words))
            if depth < self._margin:
                near = near or Fault("text-near-cut", "note", text.origin, "".join(run.words))
        return near

    def _depth_of(self, letter: Letter, text: TextMark) -> float:
        matrix, clips = text.enclosure.matrix, text.enclosure.clips
        left, top, right, bottom = bounds = moved(letter.bounds, matrix)
        corners = ((x, y) for x in (left, right) for y in (top, bottom))
        if holds(self._safe, bounds) or min(map(self._contour.depth, corners)) >= max(self._margin, 0):
            return math.inf
        points = [matrix.point(x, y) for x, y in letter.rim()]
        shown = (point for point in points if all(clip.outline.contains(*clip.inverse.point(*point)) for clip in clips))
        return min(map(self._contour.depth, shown), default=math.inf)

    def _share_on(self, bounds: Bounds) -> float:
        left, top, right, bottom = on_box = common(bounds, self._trim)
        if not area(on_box):
            return 0
        points = [(left + (right - left) * x, top + (bottom - top) * y) for x in _PROBES for y in _PROBES]
        return share_within(bounds, self._trim) * sum(self._contour.depth(point) > 0 for point in points) / len(points)


def edge_of(outline: Outline, is_cut: bool) -> Edge:
    return Edge(outline.size, is_cut) if outline.is_boxy else ShapedEdge(outline, is_cut)


def _is_picture(mark: Mark) -> bool:
    kind = mark.origin.kind if mark.origin else ""
    return kind in ("image", "icon", "card") or (kind == "text" and isinstance(mark, FrameMark | PictureMark))
