"""The files that a product asks for. Paths are relative to the game's output folder, with forward slashes."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.drawing.frame import Frame
from cardgen.geometry.contour import Contour
from cardgen.geometry.plane import Rect


class Bookmark(NamedTuple):
    title: str
    level: int  # 0 is the top
    y: float = 0


class Page(NamedTuple):
    frame: Frame
    area: Rect | None = None  # if the page is more than the frame's own box, which is then its TrimBox
    bookmarks: tuple[Bookmark, ...] = ()


class Pdf(NamedTuple):
    path: str
    title: str
    pages: Sequence[Page]
    about: str  # a few words on what it holds, for the summary and the guide
    duplex: str | None = None  # the edge that a two-sided print turns on: `long` or `short`
    optional: bool = False  # the game is whole without it, as with the same rules in another form
    is_tiled: bool = False  # it holds pieces that are larger than the paper

    @property
    def sheets(self) -> int:
        return (len(self.pages) + 1) // 2 if self.duplex else len(self.pages)

    @property
    def sides(self) -> str:
        return f"two-sided, flip on the {self.duplex} edge" if self.duplex else "one-sided"


class Png(NamedTuple):
    path: str
    frame: Frame
    area: Rect  # the part of the frame that is shown
    pixels: tuple[int, int]
    dpi: int
    edge: Contour | None = None  # outside which it is clear


class TextFile(NamedTuple):
    path: str
    text: str


Output = Pdf | Png | TextFile
