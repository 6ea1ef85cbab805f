"""Reference cards, cut from the rulebook's own text. They are on a sheet of their own, and in no deck."""

from collections.abc import Iterator
from copy import copy

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.game import Card
from cardgen.model.problems import quoted
from cardgen.model.units import BLEED, Size
from cardgen.products import sheets
from cardgen.products.job import Faces
from cardgen.products.outputs import Output, Pdf
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.rulebook import content
from cardgen.products.rulebook.content import Block, Prose, is_ruling, plain_text
from cardgen.products.rulebook.cover import box_art
from cardgen.products.rulebook.pages import packed
from cardgen.products.rulebook.prose import set_blocks
from cardgen.products.rulebook.setting import BODY, Column, ProseStyle
from cardgen.products.rulebook.titles import rules_pdf
from cardgen.text.blocks import Paragraph, Span

_POINTS = (10, 9.5, 9, 8.5, 8, 7.5, 7)  # the largest that fits one card is used
_NARROWEST = 40
_MOST_SETS = 10
_INSET = 4
_HEAD = 10.8


def reference_cards(rulebook: content.Rulebook, page_style: PageStyle) -> list[Output]:
    if not rulebook.references:
        return []
    job, like = page_style.job, box_art(page_style).shown[0]
    size = like.front.size
    if min(size) < _NARROWEST:
        said = f"there are no reference cards: they are the size of the game's, and {size} is too small to read"
        job.problems.note(said, rulebook.references[0].source, code="no-reference-cards")
        return []
    faces = [face for reference in rulebook.references for face in _faces(reference, page_style, size)]
    if not faces:
        return []
    if job.printing.marks == "silhouette":  # no export has their outlines, so they are cut by hand
        job = copy(job)
        job.printing = job.printing._replace(marks="crosses")

    def sets(copies: int) -> list[list[Faces]]:
        card = Card("", copies, {}, rulebook.source, deck=like.card.deck)
        return [[Faces(card, face, None) for face in faces]]

    needed, copies = sheets.sheet_count(sets(1), job.printing), 1
    while copies < _MOST_SETS and sheets.sheet_count(sets(copies + 1), job.printing) == needed:
        copies += 1
    made = sheets.sheets_of(job, sets(copies), "reference")
    return [rules_pdf(job, "reference", [page for pdf in made if isinstance(pdf, Pdf) for page in pdf.pages])]


def _faces(reference: content.Reference, page_style: PageStyle, size: Size) -> list[Frame]:
    """One card, unless the text is too long for it. An opening heading is its title."""
    blocks, title = reference.blocks, page_style.job.game.about.title
    if blocks and isinstance(heading := blocks[0], content.Heading):
        blocks, title = blocks[1:], plain_text(_unsigned(heading.words))
    blocks = list(_words_alone(blocks, page_style.job.words("rulebook.run_in", heading="")))
    for points in _POINTS:
        scale = points / BODY
        room = Size((size.width - 2 * _INSET) / scale, (size.height - _HEAD - 2 - _INSET) / scale)
        column = Column(page_style, *room, ProseStyle(spacing=1.2), page_width=room.width, compact=True)
        if len(pages := packed(set_blocks(blocks, column), room)) <= 1:
            break
    else:
        said = f"the reference card {quoted(title)} runs on to {len(pages)} cards; mark less text to keep it on one"
        page_style.job.problems.note(said, reference.source, code="long-reference")
    onto = Matrix(scale, 0, 0, scale, _INSET, _HEAD + 2)
    titles = [title] if len(pages) == 1 else [f"{title} {n}/{len(pages)}" for n in range(1, len(pages) + 1)]
    return [
        Frame(size, [*_head(each, page_style, size), Group(tuple(page.items), onto)], BLEED)
        for each, page in zip(titles, pages, strict=True)
    ]


def _head(title: str, page_style: PageStyle, size: Size) -> list[Item]:
    ground, ink = page_style.ground_and_ink
    band = Rect.between(BLEED, BLEED, size.width - BLEED, _HEAD)
    words = page_style.label(title, band.inset(1), 13, ink, "center", "display")
    return [Shape(paths.rectangle(band, 2), ground, page_style.accent), *words]


def _words_alone(blocks: list[Block], colon: str) -> Iterator[Block]:
    """Without pictures and notes. Of the text beside a card, only the heading and the first paragraph are kept."""
    for block in blocks:
        match block:
            case content.Text():
                yield content.Text(_unsigned(block.words))
            case content.Heading():
                yield content.Heading(_unsigned(block.words), level=4)
            case content.Listing():
                yield block._replace(items=[list(_words_alone(item, colon)) for item in block.items])
            case content.Table():
                yield block._replace(rows=[[_unsigned(cell) for cell in row] for row in block.rows])
            case content.Beside():
                yield from _run_in(list(_words_alone(block.blocks, colon)), colon)
            case content.Divider():
                yield block


def _run_in(blocks: list[Block], colon: str) -> list[Block]:
    """A heading becomes the first words of its paragraph."""
    match blocks:
        case [content.Heading(words=[name, *_]), content.Text(words=[first, *rest]), *_]:
            lead = [
                span._replace(finish=span.finish._replace(family="heavy")) for span in (*name.spans, Span(f"{colon} "))
            ]
            return [content.Text([Paragraph((*lead, *(span._replace(bold=False) for span in first.spans))), *rest])]
        case [content.Heading(), *_]:
            return blocks[:2]
    return blocks[:1]


def _unsigned(words: Prose) -> Prose:
    """A card has no room to explain the sign of a ruling."""
    return [line._replace(spans=tuple(span for span in line.spans if not is_ruling(span))) for line in words]
