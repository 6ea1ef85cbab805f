"""A frame's items as a flat list of marks, lowest first, in which those near a place are quickly found."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce

from cardgen.drawing.frame import Frame, Group, Item, Origin, Picture, Run, Shape
from cardgen.geometry.plane import IDENTITY, Matrix
from cardgen.proofing.blending import blended, coats_at, tones_of
from cardgen.proofing.bounds import Bounds, grown, holds, joined, moved
from cardgen.proofing.marks import Clip, Enclosure, Layer, Mark, PictureMark, ShapeMark, TextMark
from cardgen.proofing.paint import CLEAR, Paint, Tone
from cardgen.proofing.region import outline_of

ON_THE_FACE = Enclosure()
_FEW = 40  # marks, which are quicker gone through than indexed
_FEW_QUESTIONS = 24  # an index takes about as long to make as this many do without it
_LEAST_LEADING = 0.62  # in ems; lines that are closer may print on each other


class Scene:
    def __init__(self, marks: list[Mark]) -> None:
        self.marks = marks
        self._cells: dict[tuple[int, int], list[int]] = {}
        self._large: list[int] = []
        self._tones: dict[Bounds, list[Tone]] = {}
        self._questions = 0

    def near(self, area: Bounds) -> list[Mark]:
        """Those whose bounds meet the area, lowest first."""
        marks = self.marks
        self._questions += 1
        if len(marks) > _FEW and self._questions >= _FEW_QUESTIONS:
            if self._questions == _FEW_QUESTIONS:
                self._index()
            columns, rows = self._reach(area)
            found = set(self._large).union(*[self._cells.get((column, row), ()) for column in columns for row in rows])
            marks = [marks[n] for n in sorted(found)]
        left, top, right, bottom = area
        return [m for m in marks if (b := m.bounds)[1] <= bottom and top <= b[3] and b[0] <= right and left <= b[2]]

    def tones_in(self, area: Bounds) -> list[Tone]:
        """From the top down, with the many small opaque parts of a drawing as one."""
        if area not in self._tones:
            merged: list[Tone] = []
            for tone in reversed(tones_of(self.near(area), area)):
                if merged and merged[-1][2:] == tone[2:] == (0, 1):
                    last = merged.pop()
                    tone = Tone(min(last.darkest, tone.darkest), max(last.lightest, tone.lightest), 0, 1)
                merged.append(tone)
            self._tones[area] = merged
        return self._tones[area]

    def _index(self) -> None:
        self._side = math.isqrt(len(self.marks))
        left, top, right, bottom = reduce(joined, [mark.bounds for mark in self.marks])
        self._grid = (left, top, self._side / (right - left or 1), self._side / (bottom - top or 1))
        for n, mark in enumerate(self.marks):
            columns, rows = self._reach(mark.bounds)
            if len(columns) * len(rows) > 2 * self._side:
                self._large.append(n)
                continue
            for column in columns:
                for row in rows:
                    self._cells.setdefault((column, row), []).append(n)

    def _reach(self, area: Bounds) -> tuple[range, range]:
        left, top, across, down = self._grid
        return (
            range(max(0, int((area[0] - left) * across)), min(self._side, int((area[2] - left) * across)) + 1),
            range(max(0, int((area[1] - top) * down)), min(self._side, int((area[3] - top) * down)) + 1),
        )


class FrameMark(Mark):
    """A drawing, a pattern or another face. It is paint only: text in it is proofed where that face is."""

    def __init__(self, frame: Frame, enclosure: Enclosure, scenes: "Scenes") -> None:
        self.frame, self._scenes = frame, scenes
        self._own_bounds = grown((0, 0, *frame.size), frame.bleed)
        super().__init__(self._own_bounds, enclosure, None)

    def _paint_at(self, x: float, y: float) -> Paint:
        spot = (x, y, x, y)
        if not holds(self._own_bounds, spot):
            return CLEAR
        return blended(coats_at(self._scenes.inside(self.frame).near(spot), x, y), CLEAR)

    def _tones_in(self, area: Bounds) -> Iterator[Tone]:
        tones = self._scenes.inside(self.frame).tones_in(_rounded_out(area))
        return iter(tones if holds(self._own_bounds, area) else [tone._replace(least_opacity=0) for tone in tones])


def _rounded_out(area: Bounds) -> Bounds:
    """So that the next card's text, which lies in much the same place, asks the same question."""
    left, top, right, bottom = area
    step = 2.0 ** (math.frexp(min(right - left, bottom - top))[1] - 4)
    return left // step * step, top // step * step, -(-right // step) * step, -(-bottom // step) * step


class Scenes:
    """Faces share most of their items, and so they share those items' marks."""

    def __init__(self) -> None:
        self._inside: dict[Frame, Scene] = {}
        self._by_id: dict[int, tuple[Item, Enclosure, list[Mark]]] = {}
        self._by_value: dict[tuple[Item, Enclosure], list[Mark]] = {}

    def inside(self, frame: Frame) -> Scene:
        if frame not in self._inside:
            self._inside[frame] = Scene(self.marks_of(frame.items))
        return self._inside[frame]

    def marks_of(self, items: Iterable[Item], enclosure: Enclosure = ON_THE_FACE) -> list[Mark]:
        marks: list[Mark] = []
        runs: list[Run] = []
        for item in items:
            if type(item) is Run:
                if runs and not _follows(runs[-1], item):
                    marks.append(TextMark(runs, enclosure))
                    runs = []
                runs.append(item)
                continue
            if runs:
                marks.append(TextMark(runs, enclosure))
                runs = []
            # An item that many faces share is one object, and asking by its id spares hashing all that is in it.
            known = self._by_id.get(id(item))
            if known is None or known[1] is not enclosure:
                known = self._by_id[id(item)] = item, enclosure, self._marks_for(item, enclosure)
            marks += known[2]
        return [*marks, TextMark(runs, enclosure)] if runs else marks

    def _marks_for(self, item: Item, enclosure: Enclosure) -> list[Mark]:
        if isinstance(item, Group):
            inner = _within(enclosure, item.matrix, item.clip, item.origin)
            if item.opacity < 1:
                inner = inner._replace(
                    layers=(*inner.layers, Layer(item.opacity)), opacity=inner.opacity * item.opacity
                )
            return self.marks_of(item.items, inner) if inner.opacity and inner.scale else []
        marks = self._by_value.get((item, enclosure))
        if marks is None:
            marks = self._by_value[item, enclosure] = self._new_marks(item, enclosure)
        return marks

    def _new_marks(self, item: Item, enclosure: Enclosure) -> list[Mark]:
        """One, or none if it paints nothing."""
        if isinstance(item, Shape):
            return [ShapeMark(item, enclosure)] if item.path and (item.fill or item.stroke) else []
        if isinstance(item, Frame):
            return [FrameMark(item, enclosure, self)]
        return [PictureMark(item, enclosure)] if isinstance(item, Picture) and min(item.box[2:]) > 0 else []


def _follows(last: Run, run: Run) -> bool:
    if run.origin is not last.origin or run.size != last.size or run.color != last.color or run.outline != last.outline:
        return False
    if run.y == last.y:
        return run.x > last.box.right - 0.01
    return _LEAST_LEADING * run.size <= run.y - last.y < 3 * run.size


@lru_cache(maxsize=4096)
def _within(outer: Enclosure, matrix: Matrix, clip: str, origin: Origin | None) -> Enclosure:
    """Inside an opaque group."""
    origin = origin or outer.origin
    inner = outer._replace(origin=origin, is_used=outer.is_used or bool(origin and origin.kind == "use"))
    if matrix != IDENTITY:
        matrix = matrix.then(outer.matrix)
        inner = inner._replace(
            matrix=matrix, inverse=matrix.inverse() if matrix.scale else IDENTITY, scale=matrix.scale
        )
    if clip:
        outline = outline_of(clip)
        inner = inner._replace(
            clips=(*outer.clips, Clip(outline, inner.inverse, moved(outline.bounds, inner.matrix), origin))
        )
    return inner
