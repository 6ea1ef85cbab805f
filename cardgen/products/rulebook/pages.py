"""Choosing where pages end: the whole book at once, for the fewest holes and awkward breaks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.drawing.frame import Group, Item
from cardgen.geometry.plane import Matrix
from cardgen.model import limits
from cardgen.model.units import Size
from cardgen.products.outputs import Bookmark
from cardgen.products.rulebook.strips import NEVER, Strip

_PAGE_COST = 25
_HOLE_COST = 320  # for a whole page, falling with the square
_SQUEEZE_COST = 25
_GAP_GIVE = 0.3
_GAP_STRETCH = 0.5


class Filled(NamedTuple):
    items: list[Item]
    bookmarks: list[Bookmark]
    is_cover: bool


def paginate(strips: list[Strip], room: Size) -> list[Filled]:
    limits.RULEBOOK_PAGES.check(sum(strip.height - strip.give for strip in strips) / room.height)
    pages = _pages(strips, room, _PAGE_COST)
    if len(pages) % 4 == 1:  # a page fewer would save a booklet a whole sheet
        return min(pages, _pages(strips, room, 8 * _PAGE_COST), key=len)
    return pages


def _pages(strips: list[Strip], room: Size, page_cost: float) -> list[Filled]:
    pages: list[Filled] = []
    for run in _runs(strips):
        ends = _page_ends(run, room.height, page_cost)
        pages += [_filled(run[start:end], room, end == len(run)) for start, end in zip([0, *ends], ends, strict=False)]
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
            run = run[kept:]
        else:
            run.append(strip)
    if run:
        yield run


def _page_ends(strips: list[Strip], height: float, page_cost: float) -> list[int]:
    # For each place, the cost of the best pages from there on, and where the first of them ends.
    best = [(math.inf, 0)] * len(strips) + [(0.0, 0)]
    for start in reversed(range(len(strips))):
        head = strips[start].head
        used, give = (head.height if head else 0), 0.0
        for end in range(start + 1, len(strips) + 1):
            strip = strips[end - 1]
            gap = strip.gap if end > start + 1 else 0
            used, give = used + gap + strip.height, give + gap * _GAP_GIVE + strip.give
            if used - give > height and end > start + 1:
                break
            cost = page_cost + best[end][0]
            if used > height:
                cost += _SQUEEZE_COST * min(1, (used - height) / max(give, 0.01))
            if end < len(strips):
                cost += _HOLE_COST * max(0, 1 - used / height) ** 2 + (NEVER if strip.holds_next else strips[end].cost)
            else:  # a last page may be short, but a few lines alone look lost
                cost += _HOLE_COST * max(0, 0.3 - used / height) ** 2
            if cost <= best[start][0]:
                best[start] = (cost, end)
    ends = [best[0][1]]
    while ends[-1] < len(strips):
        ends.append(best[ends[-1]][1])
    return ends


def _filled(strips: list[Strip], room: Size, is_last: bool) -> Filled:
    strips = [*filter(None, [strips[0].head]), strips[0]._replace(gap=0), *strips[1:]]
    gaps, give = sum(strip.gap for strip in strips), sum(strip.give for strip in strips)
    spare = room.height - gaps - sum(strip.height for strip in strips)
    squeeze = min(1, max(0, -spare) / max(gaps * _GAP_GIVE + give, 0.01))
    stretch = 0 if is_last or spare <= 0 or not gaps else min(_GAP_STRETCH, spare / gaps)
    page, y = Filled([], [], strips[0].is_cover), 0.0
    for strip in strips:
        y += strip.gap * (1 + stretch - squeeze * _GAP_GIVE)
        height = min(strip.height - squeeze * strip.give, room.height - y)
        scale = height / strip.height
        page.items.append(Group(strip.items, Matrix(scale, 0, 0, scale, room.width * (1 - scale) / 2, y)))
        page.bookmarks.extend(mark._replace(y=y + mark.y * scale) for mark in strip.bookmarks)
        y += height
    return page
