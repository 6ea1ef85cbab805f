"""Abilities such as `+1: Draw a card`, as rows with their costs in a column of their own."""

import re
from collections.abc import Callable

from cardgen.text.blocks import (
    ICON_LETTER,
    Block,
    Paragraph,
    Separator,
    Span,
    Symbol,
    TextTable,
    letters_in,
    paragraphs_in,
    spans_between,
)

_AMOUNT = r"[+−–-]?(?:\d{1,2}|X)\+?|\d{1,2}[–-]\d{1,2}|[IV]{1,3}"
_COST = re.compile(rf"(?:\[?({_AMOUNT})\]?|((?:[{ICON_LETTER}\d] ?,? ?){{1,6}}?))\s?[:：](?!\d)\s*(?=\S)")
_SIGN = re.compile(rf"()({ICON_LETTER}{{1,4}})\s+(?=\S)")
_COST_SCALE = 1.3

Row = tuple[list[Block], list[Block]]  # its cost, and its words


def stacked(blocks: list[Block], disc: Callable[[str], Symbol], only_if_costs: bool) -> list[Block]:
    """A row starts at each rule, if the text has rules; or else at each paragraph that is not indented or in a list."""
    has_rules = any(isinstance(block, Separator) for block in blocks)
    rows: list[Row] = []
    starts_row = True
    for block in blocks:
        if isinstance(block, Separator) or (
            isinstance(block, Paragraph) and not any(span.text for span in block.spans)
        ):
            starts_row = starts_row or isinstance(block, Separator)
            continue
        row = _row(block, disc, signs=not only_if_costs)
        is_outermost = isinstance(block, Paragraph) and not (block.marker or block.bullet or block.indent)
        if starts_row or (is_outermost and (row[0] or not has_rules)):
            rows.append(row)
        else:
            rows[-1][1].append(block)
        starts_row = False
    if len(rows) < 2 or (only_if_costs and sum(bool(cost) for cost, _ in rows) < 2):
        return blocks
    cells = tuple((tuple(cost), tuple(words)) if cost else (tuple(words),) for cost, words in rows)
    right_to_left = any(paragraph.right_to_left for paragraph in paragraphs_in(blocks))
    return [TextTable(cells, right_to_left=right_to_left, is_stack=True)]


def _row(block: Block, disc: Callable[[str], Symbol], signs: bool) -> Row:
    """With `signs`, icons need no colon after them to be a cost."""
    if not isinstance(block, Paragraph) or block.marker or block.bullet or block.indent:
        return [], [block]
    text = letters_in(block.spans)
    found = _COST.match(text) or (_SIGN.match(text) if signs else None)
    if not found:
        return [], [block]
    if found[1]:
        label = re.sub("^[–-]", "−", found[1]).replace("-", "–")
        cost = [Span(label, icon=True, symbol=disc(label))]
    else:
        cost = spans_between(block.spans, 0, found.end(2))
    large = tuple(span._replace(bold=True, finish=span.finish._replace(scale=_COST_SCALE)) for span in cost)
    words = block._replace(
        spans=tuple(spans_between(block.spans, found.end(), len(text))), align=block.align or "start"
    )
    return [Paragraph(large, align="center")], [words]
