"""Choosing where columns and pages end: the whole book at once, for the fewest holes and awkward breaks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.drawing.frame import Group, Item
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model import limits
from cardgen.model.units import Size
from cardgen.products.outputs import Bookmark
from cardgen.products.rulebook.strips import NEVER, Strip, height_of

GUTTER = 6  # between two columns
_COLUMN_COST = 25
_HOLE_COST = 320  # for a whole column, falling with the square
_SQUEEZE_COST = 25
_GAP_GIVE = 0.3
_GAP_STRETCH = 0.5
_UNDER_BAND = 6
_UNEVEN_COST = 0.6  # for each millimetre by which the last two columns differ


class Filled(NamedTuple):
    items: list[Item]
    bookmarks: list[Bookmark]
    is_cover: bool


def paginate(strips: list[Strip], column: Size, across: int = 1) -> list[Filled]:
    """Pages of `across` such columns."""
    pages = _pages(strips, column, across, _COLUMN_COST)
    if len(pages) % 4 == 1:  # a page fewer would save a booklet a whole sheet
        return min(pages, packed(strips, column, across), key=len)
    return pages


def packed(strips: list[Strip], column: Size, across: int = 1) -> list[Filled]:
    """On fewer pages, at the price of some awkward breaks."""
    return _pages(strips, column, across, 8 * _COLUMN_COST)


def _pages(strips: list[Strip], column: Size, across: int, column_cost: float) -> list[Filled]:
    limits.RULEBOOK_PAGES.check(sum(strip.height - strip.give for strip in strips) / (column.height * across))
    pages: list[Filled] = []
    for run in _runs(strips):
        pages += _pages_of_run(run, column, across, column_cost)
        limits.RULEBOOK_PAGES.check(len(pages))
    return pages


def _runs(strips: list[Strip]) -> Iterator[list[Strip]]:
    """The stretches between forced breaks. A break after a heading comes before it instead."""
    run: list[Strip] = []
    for strip in strips:
        if strip.new_page:
            kept = len(run)
            while kept and run[kept - 1].bookmarks and run[kept - 1].holds_next:
                kept -= 1
            yield from filter(None, (run[:kept], [strip] if strip.is_cover else []))
            run = [strip, *run[kept:]] if strip.is_band else run[kept:]
        else:
            run.append(strip)
    if run:
        yield run


def _pages_of_run(run: list[Strip], column: Size, across: int, column_cost: float) -> list[Filled]:
    band, strips = (run[0], run[1:]) if run[0].is_band else (None, run)
    top = band.height + _UNDER_BAND if band else 0
    heights_under_band = [column.height - top] * across if band else []
    ends = _column_ends(strips, [*heights_under_band, column.height], column_cost)
    columns = [strips[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    pages = [Filled(list(band.items) if band else [], [], run[0].is_cover)]
    for first in range(0, len(columns), across):
        if first:
            pages.append(Filled([], [], False))
            top = 0
        on_page, is_last = columns[first : first + across], first + across >= len(columns)
        if is_last and across == 2:
            on_page = _evened(on_page, column.height - top)
        for n, held in enumerate(on_page):
            _fill(pages[-1], held, Rect(n * (column.width + GUTTER), top, column.width, column.height - top), is_last)
    return pages


def _column_ends(strips: list[Strip], heights: list[float], column_cost: float) -> list[int]:
    """The last of the `heights` is that of every further column."""
    # For each height and place, the cost of the best columns from there on, and where the first of them ends.
    best = [[(math.inf, 0)] * len(strips) + [(0.0, 0)] for _ in heights]
    last, starts = len(heights) - 1, _possible_starts(strips, heights)
    for n in reversed(range(len(heights))):
        following = best[min(n + 1, last)]
        for start in reversed(starts[n]):
            for cost, end in _endings(strips, start, heights[n]):
                total = column_cost + following[end][0] + cost
                if total <= best[n][start][0]:
                    best[n][start] = (total, end)
    ends = [0]
    while ends[-1] < len(strips):
        ends.append(best[min(len(ends) - 1, last)][ends[-1]][1])
    return ends[1:]


def _possible_starts(strips: list[Strip], heights: list[float]) -> list[range]:
    """For each height. The first few columns cannot start far into the book."""
    anywhere, starts, furthest = range(len(strips)), [], 0
    for height in heights[:-1]:
        starts.append(anywhere[: furthest + 1])
        furthest = max((end for start in starts[-1] for _, end in _endings(strips, start, height)), default=0)
    return [*starts, anywhere]


def _endings(strips: list[Strip], start: int, height: float) -> Iterator[tuple[float, int]]:
    """Each place at which a column could end, with what that costs."""
    head = strips[start].head
    used, give = (head.height if head else 0), 0.0
    for end in range(start + 1, len(strips) + 1):
        strip, is_first = strips[end - 1], end == start + 1
        gap = 0 if is_first else strip.gap
        used, give = used + gap + strip.height, give + gap * _GAP_GIVE + strip.give
        if used <= height:
            cost, hole = 0.0, 1 - used / height
        elif used - give <= height or is_first:
            cost, hole = _SQUEEZE_COST * min(1, (used - height) / max(give, 0.01)), 0
        else:
            return
        if end < len(strips):
            cost += _HOLE_COST * hole**2 + _break_cost(strips, end)
        else:  # the last may be short, but a few lines alone look lost
            cost += _HOLE_COST * max(0, 0.3 - used / height) ** 2
        yield cost, end


def _break_cost(strips: list[Strip], end: int) -> float:
    return NEVER if strips[end - 1].holds_next else strips[end].cost


def _evened(columns: list[list[Strip]], height: float) -> list[list[Strip]]:
    """The last page's strips, shared between its two columns."""
    strips = [strip for column in columns for strip in column]

    def cost(end: int) -> float:
        left, right = (height_of(_headed(part)) for part in (strips[:end], strips[end:]))
        return math.inf if max(left, right) > height else _UNEVEN_COST * abs(left - right) + _break_cost(strips, end)

    end = min(range(1, len(strips)), key=cost, default=0)
    return [strips[:end], strips[end:]] if end and cost(end) < NEVER / 100 else columns


def _headed(strips: list[Strip]) -> list[Strip]:
    return [*filter(None, [strips[0].head]), strips[0]._replace(gap=0), *strips[1:]]


def _fill(page: Filled, strips: list[Strip], room: Rect, is_last: bool) -> None:
    strips = _headed(strips)
    gaps, give = sum(strip.gap for strip in strips), sum(strip.give for strip in strips)
    spare = room.height - gaps - sum(strip.height for strip in strips)
    squeeze = min(1, max(0, -spare) / max(gaps * _GAP_GIVE + give, 0.01))
    stretch = 0 if is_last or spare <= 0 or not gaps else min(_GAP_STRETCH, spare / gaps)
    y = room.y
    for strip in strips:
        y += strip.gap * (1 + stretch - squeeze * _GAP_GIVE)
        height = min(strip.height - squeeze * strip.give, room.bottom - y)
        scale = height / strip.height
        page.items.append(Group(strip.items, Matrix(scale, 0, 0, scale, room.x + room.width * (1 - scale) / 2, y)))
        page.bookmarks.extend(mark._replace(y=y + mark.y * scale) for mark in strip.bookmarks)
        y += height
