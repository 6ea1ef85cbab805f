"""Blocks, set as strips."""

import math

from cardgen.drawing import paths
from cardgen.drawing.frame import Item, Shape
from cardgen.geometry.plane import Rect
from cardgen.layout.elements.card import card_picture
from cardgen.model.game import Ref
from cardgen.model.units import Size
from cardgen.products.outputs import Bookmark
from cardgen.products.rulebook import content, pictures
from cardgen.products.rulebook.band import title_band
from cardgen.products.rulebook.components import components
from cardgen.products.rulebook.content import Block, plain_text
from cardgen.products.rulebook.cover import cover
from cardgen.products.rulebook.setting import BLOCK_GAP, PARAGRAPH_GAP, Column, ProseStyle
from cardgen.products.rulebook.strips import (
    BETWEEN_BLOCKS,
    NEVER,
    RELUCTANTLY,
    WITHIN_BLOCK,
    Strip,
    height_of,
    joined,
    kept_together,
    on_ground,
    starting,
)
from cardgen.products.rulebook.tables import table
from cardgen.text.direction import starts_right_to_left

_HEADINGS = {1: (30, 9), 2: (21, 7.5), 3: (15, 4.5)}  # points, and the gap above
_OPENING = 11
_ORNAMENT = 3
_SHORT_LIST = 5
_CARD_ROOM = Rect(0, 0, 26, 34)
_COMPACT_CARD_ROOM = Rect(0, 0, 16, 22.4)


def set_blocks(blocks: list[Block], column: Column) -> list[Strip]:
    strips: list[Strip] = []
    before: Block | None = None
    for block in blocks:
        if not (new := _set(block, column)):
            continue
        gap, cost = new[0].gap, new[0].cost
        if isinstance(before, content.Heading):
            gap = min(gap, 0.8 if before.level > 2 and isinstance(block, content.Text) else 2.6)
        elif not isinstance(before, content.Text | content.Listing):
            gap = max(gap, BLOCK_GAP)
        if _belong_together(before, block):
            cost = max(cost, RELUCTANTLY)
        strips += starting(new, gap, cost)
        before = block
    return _with_openings_kept(strips)


def _belong_together(before: Block | None, block: Block) -> bool:
    """A picture and the words that lead up to it or explain it, or a colon and what follows."""
    if isinstance(before, content.Text) and plain_text(before.words).endswith(":"):
        return True
    if isinstance(before, content.Text | content.Listing):
        return isinstance(block, content.Drawn)
    return isinstance(before, content.Show) and isinstance(block, content.Listing | content.Table)


def _with_openings_kept(strips: list[Strip]) -> list[Strip]:
    """A heading over just a line or two at the foot of a page looks almost as lost as one alone."""
    kept, under_heading = [], math.inf
    for strip in strips:
        kept.append(strip._replace(cost=strip.cost + 3 * RELUCTANTLY) if under_heading < _OPENING else strip)
        under_heading = 0 if strip.holds_next and strip.bookmarks else under_heading + strip.height
    return kept


def _set(block: Block, column: Column) -> list[Strip]:
    match block:
        case content.Text():
            return starting(column.lines(block.words, column.style), PARAGRAPH_GAP)
        case content.Heading():
            return _heading(block, column)
        case content.Listing():
            return starting(_listing(block, column), PARAGRAPH_GAP, WITHIN_BLOCK)
        case content.Note():
            return starting(_note(block, column), BLOCK_GAP - 0.5, WITHIN_BLOCK)
        case content.Beside():
            return starting(_beside(block, column), BLOCK_GAP)
        case content.Table():
            return starting(table(block, column), BLOCK_GAP)
        case content.Components():
            return starting(components(block, column), BLOCK_GAP, WITHIN_BLOCK)
        case content.Divider():
            return [Strip(0.4, (_bar(Rect(0, 0, column.width, 0.4), column.page_style.hairline),), BLOCK_GAP)]
        case content.PageBreak():
            return [Strip(0, (), new_page=True)]
        case content.TitleBand():
            return [title_band(block, column)]
        case content.Cover():
            return [Strip(column.height, (), new_page=True, is_cover=True).under(cover(block, column))]
    return starting(pictures.set_picture(block, column), BLOCK_GAP, WITHIN_BLOCK)


def _bar(box: Rect, color: str) -> Item:
    return Shape(paths.rectangle(box, box.height / 2), color)


def _rule(column: Column) -> Strip:
    """Under a heading. A theme draws its own."""
    job = column.page_style.job
    if job.game.theme is None:
        return Strip(0.5, (_bar(Rect(0, 0, column.width, 0.5), column.page_style.hairline),))
    layout = Ref(f"{job.game.theme.name}/heading", job.game.source)
    ornament = job.face_maker.face(layout, Size(column.width, _ORNAMENT), {"game_color": column.page_style.accent})
    return Strip(_ORNAMENT, (ornament,))


def _heading(heading: content.Heading, column: Column) -> list[Strip]:
    page_style = column.page_style
    points, gap = _HEADINGS.get(heading.level, (column.style.points, 4))
    style = ProseStyle(points, page_style.accent, "display" if heading.level in _HEADINGS else "heavy", spacing=1.15)
    strips = [strip._replace(holds_next=True) for strip in column.lines(heading.words, style)]
    if not strips:
        return []
    if heading.level <= 2:
        last = strips[-1]
        rule = _rule(column).moved(0, last.height + 0.4)
        strips[-1] = last.under(rule.items)._replace(height=rule.height)
    if title := plain_text(heading.words):
        strips[0] = strips[0]._replace(bookmarks=(Bookmark(title, heading.level),))
    return starting(strips, gap, 0 if heading.level <= 2 else BETWEEN_BLOCKS / 2)


def _listing(listing: content.Listing, column: Column) -> list[Strip]:
    style, page_style = column.style, column.page_style
    digits = 0 if listing.start is None else len(str(listing.start + len(listing.items) - 1))
    disc = 0.88 * style.pitch * max(1, digits / 2)
    inner = column.narrowed(disc + 2.4 if digits else 5.5)
    strips: list[Strip] = []
    for n, item in enumerate(listing.items):
        lines = set_blocks(item, inner) or [Strip(style.pitch, ())]
        mirrored = _runs_right_to_left(item)
        spot = Rect(column.width - disc if mirrored else 0, 0.06 * style.pitch, disc, 0.88 * style.pitch)
        if listing.start is None:
            sign = [_bar(Rect(*spot.centre, 0, 0).inset(-0.8), page_style.accent)]
        else:
            sign = page_style.badge(str(listing.start + n), spot)
        lines = [line.moved(0 if mirrored else column.width - inner.width) for line in lines]
        lines[0] = lines[0].under(sign)
        lonely = n in (1, len(listing.items) - 1) or len(listing.items) <= _SHORT_LIST
        strips += starting(
            kept_together(lines, 2 * RELUCTANTLY), 1.3, 1.5 * RELUCTANTLY if lonely else 2 * WITHIN_BLOCK
        )
    return strips


def _runs_right_to_left(blocks: list[Block]) -> bool:
    first = blocks[0] if blocks else None
    return isinstance(first, content.Text) and starts_right_to_left(plain_text(first.words))


def _note(note: content.Note, column: Column) -> list[Strip]:
    inner = column.narrowed(8.5)._replace(style=column.style._replace(points=11.5, spacing=1.28))
    strips = [strip.moved((column.width - inner.width) * 0.6) for strip in set_blocks(note.blocks, inner)]
    bands = [(0, column.width, column.page_style.tint), (0, 1.3, column.page_style.accent)]
    return kept_together(on_ground(strips, 2.2, bands))


def _beside(beside: content.Beside, column: Column) -> list[Strip]:
    face = column.page_style.job.face_maker.front(beside.card)
    room, gap = (_COMPACT_CARD_ROOM, 3) if column.compact else (_CARD_ROOM, 5)
    room = room._replace(width=min(room.width, column.width / 3))
    spot = room.fitted(face.size.width / face.size.height)._replace(y=0)
    inner = column.narrowed(room.width + gap)
    strips = [strip.moved(column.width - inner.width) for strip in set_blocks(beside.blocks, inner)]
    count = 1  # of the strips that stand next to the card
    while count < len(strips) and height_of(strips[:count]) < spot.height and not strips[count].new_page:
        count += 1
    has_text_beside = strips and not strips[0].new_page
    first, rest = (joined(strips[:count]), strips[count:]) if has_text_beside else (Strip(0, ()), strips)
    first = first.moved(0, max(0, spot.height - first.height) / 2)
    first = first.under(card_picture(face, spot))._replace(height=max(first.height, spot.height))
    return kept_together([first, *rest], NEVER / 100)
