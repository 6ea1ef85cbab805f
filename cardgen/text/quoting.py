"""A card's text where a page quotes it among other words."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cardgen.text.blocks import Block, Paragraph, Span, TextTable
from cardgen.text.markup import parse_markup

if TYPE_CHECKING:
    from cardgen.text.tag_meanings import MarkupNames


def quoted_lines(text: str, is_icon: Callable[[str], bool], vocabulary: "MarkupNames | None") -> list[Paragraph]:
    """With a vocabulary, the text is rich; rules are then left out, and each row of a table is a line."""
    if vocabulary is None:
        return parse_markup(text, is_icon)
    from cardgen.text.rich_markup import parse_rich

    return _flattened(parse_rich(text, vocabulary))


def _flattened(blocks: Iterable[Block]) -> list[Paragraph]:
    lines = []
    for block in blocks:
        if isinstance(block, Paragraph):
            marker = (block.marker, Span("\xa0")) if block.marker else ()
            lines.append(Paragraph((*marker, *block.spans), indent=block.indent))
        elif isinstance(block, TextTable):
            for row in block.rows:
                cells = [line.spans for cell in row for line in _flattened(cell)]
                lines.append(Paragraph(tuple(span for cell in cells for span in (Span(" | "), *cell))[1:]))
    return lines
