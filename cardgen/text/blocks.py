"""What a text is made of, once its markup has been read. Measures are in ems."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

ICON_LETTER = "\ufffc"  # stands for an icon among letters


class Finish(NamedTuple):
    """How some words differ from the text around them."""

    color: str = ""
    family: str = ""
    scale: float = 1
    rise: float = 0
    underline: bool = False
    strike: bool = False


PLAIN = Finish()


class Symbol(NamedTuple):
    """A label on an icon; or, with `fills`, on a disc. A disc of two fills is halved, and its label is `A/B`."""

    label: str
    fills: tuple[str, ...] = ()
    path: str = ""  # drawn in place of the label, in a square of side 1


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False  # it is drawn, not lettered: the text is a picture's name, unless its symbol is a disc
    finish: Finish = PLAIN
    symbol: Symbol | None = None


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    bullet: bool = False
    indent: float = 0
    keeps_gaps: bool = False  # three or more spaces in a row print as wide as they were typed
    marker: Span | None = None  # of an item in a list, in place of the plain bullet
    hang: float = 0  # the room for that marker
    align: str = ""
    right_to_left: bool | None = None  # or else as its first letter
    starts_right: bool = False  # whichever way it runs


class Separator(NamedTuple):
    """A line across the text."""


class TextTable(NamedTuple):
    """A row of one cell spans the table."""

    rows: tuple[tuple[tuple["Block", ...], ...], ...]
    has_head: bool = False
    right_to_left: bool = False
    is_stack: bool = False  # its first column holds costs, and its rows share any room that is left


Block = Paragraph | Separator | TextTable


def paragraphs_in(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        elif isinstance(block, TextTable):
            yield from paragraphs_in(inner for row in block.rows for cell in row for inner in cell)


def changed(blocks: Iterable[Block], change: Callable[[Paragraph], Paragraph]) -> list[Block]:
    """With each paragraph changed, in the order of reading."""
    result: list[Block] = []
    for block in blocks:
        if isinstance(block, TextTable):
            block = block._replace(
                rows=tuple(tuple(tuple(changed(cell, change)) for cell in row) for row in block.rows)
            )
        elif isinstance(block, Paragraph):
            block = change(block)
        result.append(block)
    return result


def words_in(spans: Iterable[Span]) -> str:
    return "".join([span.text for span in spans if not span.icon])


def letters_in(spans: Iterable[Span]) -> str:
    """With one letter for each icon."""
    return "".join([ICON_LETTER if span.icon else span.text for span in spans])


def spans_between(spans: Iterable[Span], start: int, end: int) -> list[Span]:
    """An icon counts as one character."""
    kept, place = [], 0
    for span in spans:
        length = 1 if span.icon else len(span.text)
        if place < end and place + length > start:
            kept.append(span if span.icon else span._replace(text=span.text[max(0, start - place) : end - place]))
        place += length
    return kept
