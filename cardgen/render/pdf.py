"""Pages of frames as a PDF file."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from reportlab.pdfbase import pdfdoc

from cardgen.geometry.plane import Rect
from cardgen.model.units import POINT
from cardgen.products.outputs import Page
from cardgen.render.images import Decoded, EmbeddedPictures, Widths
from cardgen.render.objects import Stream, numbers
from cardgen.render.painter import Painter, looks_used_once

if TYPE_CHECKING:
    from cardgen.render.cache import Cache

_DUPLEX_HINTS = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
_PRINT_DPI = 300


def pdf_bytes(
    pages: Sequence[Page],
    title: str = "",
    duplex: str | None = None,
    dpi: int = 300,
    decoded: Decoded | None = None,
    cache: "Cache | None" = None,
    png_widths: Widths | None = None,
) -> bytes:
    """The same pages give the same bytes.

    A frame that is used once gets no form, unless the pages are for PNGs, which `png_widths` says: PDFium rounds a
    little differently without one, and one card must not change another's pixels.
    """
    used_once = looks_used_once(page.frame for page in pages) if png_widths is None else set()
    document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
    document.setTitle(title)
    document.setCreator("cardgen")  # by which a build tells its own files
    document.setAuthor("")
    document.setSubject("")
    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX_HINTS[duplex], "DisplayDocTitle": "true"}
    document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)
    decoded = {} if decoded is None else decoded
    pictures = EmbeddedPictures(document, max(dpi, _PRINT_DPI), decoded, cache, png_widths or {})
    painter = Painter(document, pictures, used_once)
    bookmarks = _Bookmarks(document)
    for page in pages:
        bookmarks.add(page)
        document.addPage(_page(page, painter))
    painter.finish()
    return bytes(document.GetPDFData(bookmarks))


def _page(page: Page, painter: Painter) -> pdfdoc.PDFPage:
    area = page.area or page.frame.box
    operators, resources = painter.content(page.frame.items)
    to_points = f"{1 / POINT:.8f} 0 0 {-1 / POINT:.8f} {numbers(-area.x / POINT, area.bottom / POINT)} cm\n"
    contents = Stream(to_points.encode() + operators)
    painter.document.updateSignature(contents.data)

    def box(rect: Rect) -> str:
        edges = (rect.x - area.x, area.bottom - rect.bottom, rect.right - area.x, area.bottom - rect.y)
        return f"[{numbers(*(edge / POINT for edge in edges))}]"

    written = pdfdoc.PDFPage()
    written.MediaBox, written.Contents = box(area), contents
    written.Resources = resources.encode()  # reportlab takes text a character at a time
    if page.area:
        written.BleedBox, written.TrimBox = box(area), box(page.frame.box)
    return written


class _Bookmarks:
    """Stands where reportlab's outline expects a canvas."""

    def __init__(self, document: pdfdoc.PDFDocument) -> None:
        self.document = document
        self.places: dict[str, pdfdoc.Destination] = {}
        self.level = -1

    def add(self, page: Page) -> None:
        for bookmark in page.bookmarks:
            name = str(len(self.places))
            place = self.places[name] = pdfdoc.Destination(name)
            place.fith((page.frame.size.height - bookmark.y) / POINT)
            place.setPage(self.document.thisPageRef())
            self.level = min(bookmark.level, self.level + 1)  # an outline cannot skip a level
            self.document.outline.addOutlineEntry(name, self.level, bookmark.title)

    def _bookmarkReference(self, name: str) -> pdfdoc.Destination:
        return self.places[name]
