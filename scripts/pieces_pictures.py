"""Redraws the pictures of pieces and of cut marks in docs/: python scripts/pieces_pictures.py"""

import re
import tempfile
from pathlib import Path

import manual_pages
import pypdfium2
from pictures import IMAGES, pdf_of

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.elements.card import card_picture
from cardgen.model.problems import Problems
from cardgen.model.units import BLEED, Size
from cardgen.options.declared import MARKS, Printing
from cardgen.products import sheets
from cardgen.products.job import Job
from cardgen.products.outputs import Pdf
from cardgen.reading.load import load_game

LAYOUT = re.search(r"```yaml\n(elements:.*?)```", manual_pages.page("pieces"), re.DOTALL)
GREY, TABLE = "#7d8491", "#e9e4da"
COINS = "shape: circle, cards: [{name: '1', color: '#a8622d', count: 8}, {name: '5', color: '#5b6b7d', count: 6}]"
TILES = "shape: hexagon, cards: [{name: Reef, color: '#c9503f', count: 3}, {name: Sea, color: '#23679b', count: 4}]"
CHITS = "size: 20mm, corner_radius: 5, cards: [{name: Fish, color: '#2c7d62', count: 4}]"
CREW = "standee: true, cards: [{name: Cook, color: '#6a4a9c', count: 2}, {name: Mate, color: '#9c3a62'}]"


def job_of(*decks: str, printing: Printing = Printing(), scaling: str = "") -> Job:  # noqa: B008
    assert LAYOUT
    with tempfile.TemporaryDirectory() as name:
        folder, problems = Path(name), Problems()
        (folder / "piece.yaml").write_text(scaling + LAYOUT[1])
        listed = "".join(f"  d{n}: {{layout: piece, back: piece, {deck}}}\n" for n, deck in enumerate(decks))
        (folder / "game.yaml").write_text(f"format: 2\ntitle: Harbour\ndecks:\n{listed}")
        return Job(load_game(folder, problems), printing, problems, folder)


def pages_of(job: Job) -> list[Frame]:
    return [page.frame for pdf in sheets.make(job) if isinstance(pdf, Pdf) for page in pdf.pages]


def on_paper(page: Frame, shown: Rect, x: float, y: float) -> Item:
    paper = paths.rectangle(shown)
    return Group((Shape(paper, "#ffffff"), page), Matrix.shift(x - shown.x, y - shown.y), paper)


def save(name: str, size: Size, items: list[Item], pixels: int) -> None:
    ground = Shape(paths.rectangle(Rect(0, 0, *size)), TABLE)
    with pypdfium2.PdfDocument(pdf_of(Frame(size, [ground, *items]))) as document:
        image = document[0].render(2 * pixels / document[0].get_width()).to_pil().reduce(2)
    image.quantize(128).save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(name: str, pages: list[Frame]) -> None:
    items, x = [], 8.0
    for page in pages:
        items.append(on_paper(page, page.box, x, 8))
        x += page.size.width + 8
    save(name, Size(x, max(page.size.height for page in pages) + 16), items, 1000)


def layouts() -> None:
    shapes = ("circle, size: 40", "hexagon, size: 40", "hexagon, size: 40, orientation: landscape")
    decks = [f"shape: {keys}" for keys in (*shapes, "rectangle, size: 40, corner_radius: 9")]
    job = job_of(*(f"{deck}, cards: [{{name: Reef, color: '#23679b'}}]" for deck in decks))
    items: list[Item] = []
    for n, [faces] in enumerate(job.decks.values()):
        width, height = faces.front.size
        spot = Rect(28 + 51 * n - width / 2, 28 - height / 2, width, height)
        safe = paths.rectangle(faces.front.outline.inner_box(BLEED).moved(spot.x, spot.y))
        items += [*card_picture(faces.front, spot), Shape(safe, stroke="#ffd84d", dash=(1,))]
    save("pieces-layout", Size(209, 56), items, 900)


def standee() -> None:
    job = job_of("standee: true, cards: [{name: Cook, color: '#6a4a9c'}]", printing=Printing(Size(45, 136), margin=5))
    [page] = pages_of(job)
    items = [on_paper(page, page.box, 6, 4)]
    for words, y in (("flap", 23), ("back", 52), ("front", 92), ("flap", 121)):
        items += caption(words, Rect(54, y - 3, 20, 6), 11, Pen(valign="middle"))
    front = next(iter(job.decks.values()))[0].front
    far_side = paths.polyline([(142, 36), (160, 99), (124, 105)], closed=True)
    base = paths.polyline([(124, 105), (160, 99), (124, 91), (88, 97)], closed=True)
    items += [Shape(far_side, "#3d2a5c"), Shape(base, "#ffffff", GREY)]
    items.append(Group((front.at(front.box),), Matrix(36 / 25, 8 / 25, -18 / 40, 69 / 40, 106, 28)))
    save("pieces-standee", Size(176, 144), items, 520)


def marks() -> None:
    cards = "size: mini, cards: [{name: Reef, color: '#23679b', count: 2}, {name: Sea, color: '#2c7d62', count: 7}]"
    items: list[Item] = []
    for n, style in enumerate(MARKS):
        page = pages_of(job_of(cards, printing=Printing(Size(118, 168), backs="none", marks=style)))[0]
        x, y = 4 + 74 * (n % 3), 4 + 104 * (n // 3)
        items.append(on_paper(page, Rect(0, 0, 70, 92), x, y))
        items += caption(style, Rect(x, y + 93, 70, 7), 15, Pen(align="center"))
    save("marks", Size(226, 210), items, 1100)


def main() -> None:
    side_by_side("pieces-sheet", pages_of(job_of(TILES, CREW, COINS, CHITS)))
    mat = "size: 340x230mm, cards: [{name: Your boat, color: '#23679b'}]"
    side_by_side("pieces-tiled", pages_of(job_of(mat, printing=Printing(backs="none"), scaling="design_size: 50x34\n")))
    layouts()
    standee()
    marks()


if __name__ == "__main__":
    main()
