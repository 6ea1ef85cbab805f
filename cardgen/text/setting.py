"""Shaped paragraphs, rules and tables, set one under another at a width. Measures are in ems."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardgen.text.blocks import Block, Paragraph, Separator, TextTable
from cardgen.text.font import Shaped
from cardgen.text.lines import Breaking, Line, balanced, broken
from cardgen.text.pieces import Word
from cardgen.text.typeface import Typeface
from cardgen.text.words import words_of

BULLET_INDENT = 0.9
_MARKER_GAP = 0.3
_BLANK_LINE = 0.5  # of a line: on a card, room is scarce
_RULE_ROOM = 0.95
_CELL_SIDE = 0.4
_CELL_TOP = 0.24
_STACK_TOP = 0.36
_MOST_STRETCH = 1.6  # above and below a row: further apart, rows no longer read as one list


class Prose(NamedTuple):
    """A paragraph, shaped."""

    words: list[Word]
    right_to_left: bool
    paragraph: Paragraph
    marker: Word | None = None

    @property
    def scale(self) -> float | None:
        """That of all its letters, unless they differ."""
        first, *others = self.paragraph.spans
        scale = first.finish.scale
        return None if others and any(span.finish.scale != scale for span in others) else scale


class ShapedTable(NamedTuple):
    """A table, shaped."""

    rows: list[list[list["ShapedBlock"]]]
    table: TextTable


ShapedBlock = Prose | Separator | ShapedTable


class SeparatorLine(NamedTuple):
    y: float
    strong: bool = False
    cell: tuple[float, float] | None = None  # its left and width, or else it spans the text


class Setting(NamedTuple):
    lines: list[Line]
    dividers: list[SeparatorLine]
    depth: float = 0  # how far down the last table reaches

    @property
    def height(self) -> float:
        return height_of(self.lines, self.depth)


def height_of(lines: list[Line], depth: float) -> float:
    return max(depth, lines[-1].top + lines[-1].height) if lines else 0


def shaped(blocks: Iterable[Block], face: Typeface, icon_aspect: Callable[[str], float]) -> list[ShapedBlock]:
    result: list[ShapedBlock] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            words, right_to_left = words_of(block, face, icon_aspect)
            marker = block.marker and Paragraph((block.marker,), right_to_left=right_to_left)
            result.append(Prose(words, right_to_left, block, marker and words_of(marker, face, icon_aspect)[0][0]))
        elif isinstance(block, TextTable):
            result.append(ShapedTable([[shaped(cell, face, icon_aspect) for cell in row] for row in block.rows], block))
        else:
            result.append(block)
    return result


def words_within(blocks: Iterable[ShapedBlock]) -> list[Word]:
    words: list[Word] = []
    for block in blocks:
        if isinstance(block, Prose):
            words += block.words
        elif isinstance(block, ShapedTable):
            words += words_within(inner for row in block.rows for cell in row for inner in cell)
    return words


class Setter(NamedTuple):
    spacing: float
    paragraph_spacing: float = 0
    breaking: Breaking = Breaking.HYPHENS
    balance: bool = False
    spare: float = 0  # height for a stack's rows to share

    def set(self, blocks: list[ShapedBlock], width: float) -> Setting:
        lines: list[Line] = []
        dividers: list[SeparatorLine] = []
        top = depth = 0.0
        leading = self.spacing - 1
        for n, block in enumerate(blocks):
            if n and self.paragraph_spacing:
                top += self.paragraph_spacing * _gap_between(blocks[n - 1], block)
            if isinstance(block, Prose):
                top = self._add_prose(block, width, top, lines)
            elif isinstance(block, ShapedTable):
                depth = self._add_grid(block, width, top, lines, dividers)
                top = depth + leading
            else:
                dividers.append(SeparatorLine(top + (_RULE_ROOM - leading) / 2, strong=True))
                top += _RULE_ROOM
        return Setting(lines, dividers, depth)

    def _add_prose(self, prose: Prose, width: float, top: float, lines: list[Line]) -> float:
        """Returns the top of whatever follows."""
        words, right_to_left, paragraph, marker = prose
        if not words:
            return top + self.spacing * _BLANK_LINE
        bullet = paragraph.bullet and not marker
        hang = max(paragraph.hang, marker.width + _MARKER_GAP) if marker else BULLET_INDENT * bullet
        indent = min(paragraph.indent, width / 2) + hang
        right_to_left = right_to_left or paragraph.starts_right
        rows = broken(words, width - indent, self.breaking)
        scale = prose.scale
        for row, used in balanced(words, rows) if self.balance else rows:
            height = scale or _tallest(row)
            lines.append(Line(row, used, top, indent, right_to_left, bullet, marker, hang, height, paragraph.align))
            top += self.spacing * height
            bullet, marker = False, None
        return top

    def _add_grid(
        self, grid: ShapedTable, width: float, top: float, lines: list[Line], dividers: list[SeparatorLine]
    ) -> float:
        """Returns its bottom."""
        table = grid.table
        widths = self._column_widths(grid, width)
        whole = math.fsum(widths) + 2 * _CELL_SIDE * (len(widths) - 1)
        stretch = min(_MOST_STRETCH, self.spare / len(grid.rows) / 2) * table.is_stack
        padding = (_STACK_TOP if table.is_stack else _CELL_TOP) + stretch
        top -= _STACK_TOP * table.is_stack  # a stack starts and ends with its words
        for n, row in enumerate(grid.rows):
            rooms = widths if len(row) > 1 else [whole]
            cells = [self._replace(spare=0).set(cell, room) for cell, room in zip(row, rooms, strict=True)]
            height, start = max(cell.height for cell in cells), 0.0
            for cell, room in zip(cells, rooms, strict=True):
                left = whole - start - room if table.right_to_left else start
                down = top + padding + (height - cell.height) / 2
                lines += [line._replace(top=line.top + down, cell=_within(line, left, room)) for line in cell.lines]
                dividers += [
                    SeparatorLine(inner.y + down, inner.strong, _within(inner, left, room)) for inner in cell.dividers
                ]
                start += room + 2 * _CELL_SIDE
            top += height + 2 * padding
            if n < len(grid.rows) - 1:
                dividers.append(SeparatorLine(top, table.has_head and not n, (0, whole)))
        return top - _STACK_TOP * table.is_stack

    def _column_widths(self, grid: ShapedTable, width: float) -> list[float]:
        """They fill the width. A stack's costs take only what they need."""
        count = max(map(len, grid.rows))
        columns = [[row[n] for row in grid.rows if len(row) == count] for n in range(count)]
        most = [max(map(self._natural_width, cells)) for cells in columns]
        room = width - 2 * _CELL_SIDE * (count - 1)
        if width == math.inf:
            spanning = max([self._natural_width(row[0]) for row in grid.rows if len(row) < count], default=0)
            return [*most[:-1], max(most[-1], spanning - math.fsum(most[:-1]))]
        if grid.table.is_stack:
            costs = [min(cost, 0.4 * room) for cost in most[:-1]]
            return [*costs, room - math.fsum(costs)]
        longest = [max([word.width for cell in cells for word in words_within(cell)], default=0) for cells in columns]
        return shared_widths(max(room, 0.01), [word + 0.01 for word in longest], most)

    def _natural_width(self, cell: list[ShapedBlock]) -> float:
        return max([reach(line) for line in self.set(cell, math.inf).lines], default=0) + 0.01


def reach(line: Line) -> float:
    """How much width it needs."""
    return line.cell[0] + max(line.cell[1], line.width + line.indent) if line.cell else line.width + line.indent


def shared_widths(room: float, least: Iterable[float], most: Iterable[float]) -> list[float]:
    """Short columns get all that they want, and the long ones share the rest."""
    least, most = list(least), list(most)
    if sum(most) <= room or sum(least) >= room:
        wanted = most if sum(most) <= room else least
        return [width * room / sum(wanted) for width in wanted]
    low, high = 0.0, room
    for _ in range(40):
        level = (low + high) / 2
        widths = [max(small, min(large, level)) for small, large in zip(least, most, strict=True)]
        low, high = (level, high) if sum(widths) < room else (low, level)
    return widths


def _within(inner: Line | SeparatorLine, left: float, room: float) -> tuple[float, float]:
    return (left + inner.cell[0], inner.cell[1]) if inner.cell else (left, room)


def _tallest(words: list[Word]) -> float:
    return max([1 if isinstance(piece, Shaped) else piece.finish.scale for word in words for piece in word.pieces])


def _gap_between(above: ShapedBlock, below: ShapedBlock) -> float:
    """As a share of the spacing of paragraphs. Rules and blank lines bring their own, and a list holds together."""
    if any(isinstance(block, Separator) or (isinstance(block, Prose) and not block.words) for block in (above, below)):
        return 0
    return 0.4 if isinstance(below, Prose) and below.marker else 1
