"""What a rulebook says, before any of it is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen.model.game import Card, Ref
from cardgen.model.problems import Source
from cardgen.text.blocks import Finish, Paragraph, Span, words_in
from cardgen.text.markup import without_hints

Prose = list[Paragraph]  # more than one where a line is broken by hand
RULING = Span("*", finish=Finish(color="accent"))  # takes the game's colour when it is set


class Heading(NamedTuple):
    words: Prose
    level: int


class Text(NamedTuple):
    words: Prose


class Listing(NamedTuple):
    items: list[list["Block"]]
    start: int | None  # None for bullets


class Note(NamedTuple):
    blocks: list["Block"]


class Table(NamedTuple):
    rows: list[list[Prose]]  # the first is the head
    aligns: list[str]


class Divider(NamedTuple):
    pass


class Image(NamedTuple):
    file: str
    caption: Prose


class Cover(NamedTuple):
    layout: Ref | None  # None is the front of the box


class TitleBand(NamedTuple):
    cards: list[Card]  # for its fan; with none, a few that stand for the game


class Kind(NamedTuple):
    """Cards that a rulebook speaks of as one."""

    title: str
    cards: list[Card]


class Components(NamedTuple):
    kinds: list[Kind]


class Show(NamedTuple):
    cards: list[tuple[Card, str]]  # each with its caption
    height: float
    back: bool


class Beside(NamedTuple):
    card: Card
    blocks: list["Block"]


class Figure(NamedTuple):
    layout: Ref
    height: float
    caption: str
    width: float


class BoardPicture(NamedTuple):
    height: float
    board: str  # its name


class PageBreak(NamedTuple):
    pass


class Reference(NamedTuple):
    """Text that prints where it stands, and on a reference card too."""

    blocks: list["Block"]
    source: Source


Drawn = Image | Components | Show | Figure | BoardPicture
Block = Heading | Text | Listing | Note | Table | Divider | Cover | TitleBand | Beside | PageBreak | Drawn


class Rulebook(NamedTuple):
    blocks: list[Block]
    source: Source
    find: Callable[[str], Source]  # the line that some words stand on
    columns: int = 1
    has_leaflet: bool = False
    references: tuple[Reference, ...] = ()


def is_ruling(span: Span) -> bool:
    return span.finish is RULING.finish


def plain_text(words: Prose) -> str:
    """Without its icons."""
    return " ".join(without_hints(" ".join(words_in(line.spans) for line in words)).split())
