"""Pictures of faces and pages, each painted when it is first looked at."""

from collections import OrderedDict
from collections.abc import Iterable

from cardgen.drawing.frame import Frame
from cardgen.model.units import BLEED, INCH
from cardgen.pipeline.manifest import Json
from cardgen.products.outputs import Page
from cardgen.render.images import Decoded
from cardgen.render.pdf import pdf_bytes
from cardgen.render.raster import png_bytes
from cardgen.server.outlines import lines_of

LONGEST_SIDE = 3200
_MOST_BYTES = 16_000_000  # of painted pictures, which a browser keeps too
_MOST_DECODED_BYTES = 64_000_000

Shelf = dict[str, Page]  # by name. Whoever needs its pictures to last keeps it


def face_page(face: Frame) -> Page:
    return Page(face, face.box.inset(-BLEED))


def shelved(page: Page, shelf: Shelf) -> Json:
    """Returns what the page needs to show it: its name, its size and bleed in millimetres, and its outline."""
    name = page.frame.look + ("b" if page.area else "")
    shelf.pop(name, None)  # so that the latest come last
    shelf[name] = page
    bleed = -page.area.x if page.area else 0
    return {"name": name, "size": list(page.frame.size), "bleed": bleed, "outline": lines_of(page.frame.outline)}


class Gallery:
    """A picture's name is its frame's `look`, so it is painted again only if it would print differently."""

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        self._painted: OrderedDict[tuple[str, int], bytes] = OrderedDict()
        self._bytes = 0
        self._decoded: Decoded = {}

    def png(self, name: str, longest: int, shelves: Iterable[Shelf]) -> bytes | None:
        key = (name, max(1, min(longest, LONGEST_SIDE)))
        if key not in self._painted:
            if not (page := next((shelf[name] for shelf in shelves if name in shelf), None)):
                return None
            self._painted[key] = self._paint(page, key[1])
            self._bytes += len(self._painted[key])
        self._painted.move_to_end(key)
        while self._bytes > self._most_bytes and len(self._painted) > 1:
            self._bytes -= len(self._painted.popitem(last=False)[1])
        return self._painted[key]

    def _paint(self, page: Page, longest: int) -> bytes:
        area = page.area or page.frame.box
        scale = longest / max(area.width, area.height)
        pixels = (max(1, round(area.width * scale)), max(1, round(area.height * scale)))
        if sum(len(kept.data) + len(kept.alpha or b"") for kept in self._decoded.values()) > _MOST_DECODED_BYTES:
            self._decoded.clear()
        pdf = pdf_bytes([page._replace(bookmarks=())], decoded=self._decoded)
        [png] = png_bytes(pdf, [(0, pixels, round(scale * INCH))])
        return png
