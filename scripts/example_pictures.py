"""Redraws the pictures of docs/example.md, and that of the themes' pieces: python scripts/example_pictures.py"""

import tempfile
from pathlib import Path

from manual_pages import ROOT
from pictures import IMAGES, pdf_of, smooth_pages
from PIL import Image, ImageFilter

import cardgen
from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Item, Shape
from cardgen.geometry.plane import Rect
from cardgen.layout.elements.card import card_picture
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.model.units import Size
from cardgen.reading.load import load_game
from cardgen.reading.themes import bundled_themes

EXAMPLE = ROOT / "examples" / "island-post"
TABLE, GAP = "#e9e4da", 4
SAMPLER = """
decks:
  coins: {shape: circle, cards: [{name: Copper, value: 1}, {name: Gold, value: 10}]}
  tiles: {shape: hexagon, cards: [{name: Forest, value: 2, text: Take 1 wood.}, {name: Sea}]}
  crew: {standee: true, cards: [Wizard]}
"""


def faces_of(spec: Path) -> tuple[dict[str, list[Frame]], dict[str, Frame]]:
    """Each deck's fronts, and its back."""
    game = load_game(spec, Problems())
    maker = FaceMaker(game, Problems())
    fronts = {deck.name: [maker.front(card) for card in deck.cards] for deck in game.decks}
    return fronts, {deck.name: maker.side(deck.cards[0], "back") for deck in game.decks}


def on_table(rows: list[list[Frame]], per_mm: float = 4) -> Image.Image:
    items: list[Item] = []
    width, top = 0.0, float(GAP)
    for row in rows:
        left, height = float(GAP), max(face.size.height for face in row)
        for face in row:
            items += card_picture(face, Rect(left, top + (height - face.size.height) / 2, *face.size))
            left += face.size.width + GAP
        width, top = max(width, left), top + height + GAP
    ground = Shape(paths.rectangle(Rect(0, 0, width + 1, top + 1)), TABLE)
    return smooth_pages(pdf_of(Frame(Size(width, top), [ground, *items])), per_mm)[0]


def joined(pictures: list[Image.Image], is_column: bool = False, gap: int = 16) -> Image.Image:
    along = int(is_column)
    length = sum(picture.size[along] + gap for picture in pictures) + gap
    breadth = max(picture.size[1 - along] for picture in pictures) + 2 * gap
    whole, place = Image.new("RGB", (breadth, length) if is_column else (length, breadth), TABLE), gap
    for picture in pictures:
        aside = (breadth - picture.size[1 - along]) // 2
        whole.paste(picture, (aside, place) if is_column else (place, aside))
        place += picture.size[along] + gap
    return whole


def board_on(page: Image.Image) -> Image.Image:
    """It lies between the set-up sheet's heading and its legend, and is the only thing that is wide and coloured."""
    inked = page.convert("L").point(lambda grey: 255 * (grey < 250))
    solid = inked.filter(ImageFilter.MinFilter(3)).resize((1, page.height), Image.Resampling.BOX)
    _, top, _, bottom = solid.point(lambda share: 255 * (share > 128)).getbbox() or (0, 0, *page.size)
    left, _, right, _ = inked.getbbox() or (0, 0, *page.size)
    return page.crop((left, top, right, bottom))


def save(picture: Image.Image, name: str) -> None:
    small = picture.quantize(200) if name.endswith(".png") else picture
    small.save(IMAGES / name, optimize=True, quality=82)


def example(folder: Path) -> None:
    fronts, backs = faces_of(EXAMPLE)
    save(on_table([[*fronts["tiles"], backs["tiles"]]], 3.6), "example-tiles.png")
    save(on_table([fronts["coins"]]), "example-coins.png")
    save(on_table([fronts["couriers"]]), "example-couriers.png")
    save(on_table([[backs[deck], *fronts[deck]] for deck in ("morning", "evening")], 3.2), "example-cards.png")
    cardgen.build(EXAMPLE, out=folder, only="sheets,board,rules", dpi=76, paper="a4", backs="duplex")
    built = folder / EXAMPLE.name
    island, day = (Image.open(built / f"island-post-{board}-mat.png") for board in ("island", "day"))
    save(joined([island, day]), "example-boards.jpg")
    save(joined(smooth_pages(built / "island-post-rules.pdf", 2.8)), "example-rules.jpg")
    sheets = smooth_pages(built / "island-post-cards.pdf", 2.2)
    save(joined([*sheets[:2], sheets[-2]]), "example-sheets.jpg")
    set_up = board_on(smooth_pages(built / "island-post-island-layout.pdf", 4.4)[0])
    hand = [backs["morning"], fronts["morning"][2], fronts["evening"][-1], backs["evening"]]
    boards = joined([set_up, joined([day, on_table([fronts["coins"]], 3.4)], is_column=True, gap=0)])
    save(joined([boards, on_table([[*hand, *fronts["couriers"]]], 3.2)], is_column=True, gap=0), "example.jpg")


def themes(folder: Path) -> None:
    rows = []
    for theme in bundled_themes():
        (folder / "game.yaml").write_text(f"format: 2\ntheme: {theme.name}{SAMPLER}", encoding="utf-8")
        rows.append([face for deck in faces_of(folder)[0].values() for face in deck])
    save(joined([on_table(rows[:3], 3.8), on_table(rows[3:], 3.8)], gap=0), "pieces-themes.jpg")


if __name__ == "__main__":
    for draw in (example, themes):
        with tempfile.TemporaryDirectory() as name:
            draw(Path(name))
