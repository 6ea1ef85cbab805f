"""Ways to look at real output."""

import io
import json
import textwrap
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy
import pikepdf
import pypdfium2

ROOT = Path(__file__).resolve().parent.parent
GAMES = ("shifumi", "manatee", "heroes", "classic")
# Options for the `built` fixture that several files ask for, so that they share a build.
PAPERS = {"a4": {}, "letter": {"paper": "letter", "only": "sheets,rules,board,box,guide"}}
FRONTS = {"only": "sheets", "backs": "none"}
LOW_INK = {"only": "sheets,box", "ink": "low"}
BLEED = 3.175
_LARGE = 40_000  # bytes of PDF
RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def manifest(folder):
    return json.loads((Path(folder) / "manifest.json").read_text(encoding="utf-8"))


def files_of(folder, kind):
    return [Path(folder) / file["path"] for file in manifest(folder)["files"] if file["kind"] == kind]


def sheets_ink(build):
    """The ink coverage of the sheets of a build from the `built` fixture."""
    [sheets] = files_of(build.folder, "sheets")
    return ink_coverage(sheets)


def _content(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def page_count(pdf):
    with pypdfium2.PdfDocument(_content(pdf)) as document:
        return len(document)


def page_texts(pdf):
    return list(_page_texts(_content(pdf)))


@lru_cache(maxsize=32)
def _page_texts(content):
    with pypdfium2.PdfDocument(_without_drawings(content) if len(content) > _LARGE else content) as document:
        return [page.get_textpage().get_text_range() for page in document]


def _without_drawings(content):
    """PDFium parses a form again at each use, which is most of the time that reading a sheet's text takes."""

    @cache
    def has_text(number):
        form = pdf.get_object(number)
        inner = (each for each in form.get("/Resources", {}).get("/XObject", {}).values() if _is_form(each))
        return b"BT" in form.read_bytes() or any(has_text(each.objgen) for each in inner)

    with pikepdf.open(io.BytesIO(content)) as pdf:
        for drawing in [each for each in pdf.objects if _is_form(each) and not has_text(each.objgen)]:
            drawing.write(b"")
        pdf.save(lighter := io.BytesIO(), stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return lighter.getvalue()


def _is_form(thing):
    return isinstance(thing, pikepdf.Stream) and thing.get("/Subtype") == "/Form"


def pdf_text(pdf):
    """All of a PDF's text, with single spaces."""
    return " ".join(" ".join(page_texts(pdf)).split())


def by_channel(pixels):
    """The same pixels, with each channel in one block of memory: `axis=2` and `[..., 0]` are then far quicker."""
    return pixels.transpose(2, 0, 1).copy().transpose(1, 2, 0)


def page_pixels(pdf, per_mm=4):
    """Each page as an array of rows, columns and RGB."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [by_channel(page.render(per_mm * 25.4 / 72, rev_byteorder=True).to_numpy()) for page in document]


def colour_box(pixels, colour, per_mm=4, tolerance=24):
    """Left, top, right and bottom of a colour's pixels in millimetres, or None."""
    found = numpy.ones(pixels.shape[:2], bool)
    for n, level in enumerate(numpy.broadcast_to(colour, pixels.shape[2]).tolist()):
        channel = numpy.ascontiguousarray(pixels[..., n])
        found &= (channel >= max(level - tolerance, 0)) & (channel <= min(level + tolerance, 255))
    rows, columns = (numpy.flatnonzero(found.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return None
    return tuple(edge / per_mm for edge in (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1))


def ink_coverage(pdf):
    """Mean darkness over all pages and channels, from 0 to 1."""
    return _ink_coverage(_content(pdf))


@lru_cache(maxsize=32)
def _ink_coverage(content):
    return float(numpy.mean([1 - page.mean() / 255 for page in page_pixels(content, per_mm=2)]))


class Drawn:
    """What the `draw` fixture made, measured from the card's top left corner."""

    def __init__(self, status, out, err):
        self.status, self.err = status, err

    @cached_property
    def pdf(self):
        assert self.status == 0, self.err
        return next(path for path in files_of("output/game", "export") if path.suffix == ".pdf")

    @cached_property
    def pixels(self):
        return page_pixels(self.pdf)[0]

    @property
    def text(self):
        return " ".join(page_texts(self.pdf)[0].split())

    def box(self, colour):
        box = colour_box(self.pixels, colour)
        return box and tuple(edge - BLEED for edge in box)

    def at(self, x, y):
        return tuple(map(int, self.pixels[int((y + BLEED) * 4), int((x + BLEED) * 4)]))


def tree(folder):
    """Every file's bytes, by its path in the folder."""
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}
