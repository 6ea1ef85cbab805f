"""Redraws the README's pictures from real output: python scripts/gallery.py"""

import re
import tempfile
from pathlib import Path

import pypdfium2
from manual_pages import ROOT
from pictures import IMAGES
from PIL import Image, ImageDraw, ImageFilter

import cardgen

TABLE = (238, 231, 218)
DPI = 200
# The cards in each picture, by name and one field's value. None is the back of the card before it.
HANDS = {
    "shifumi": [("6", "green"), ("Rock", "red"), ("Paper", "blue"), ("Scissors", "yellow"), ("Shifumi Wild", ""), None],
    "manatee": [("Home", "green"), ("Boat", "blue"), ("Home", "yellow"), ("", "calf"), ("", "waving"), None],
    "heroes": [
        ("Character", "Thor"),
        ("3", "Iron Man"),
        ("Silent Pounce", ""),
        None,
        ("Cinder Baron", ""),
        ("Falling Sky", ""),
    ],
    "classic": [("9", "red"), ("Skip", "yellow"), ("Reverse", "green"), ("Draw Two", "blue"), ("Wild", ""), None],
}


def cut_out(path: Path) -> Image.Image:
    bleed = DPI // 8
    with Image.open(path) as image:
        card = image.convert("RGBA").crop((bleed, bleed, image.width - bleed, image.height - bleed))
    corners = Image.new("L", (card.width * 3, card.height * 3))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 3 * bleed, fill=255)
    card.putalpha(corners.reduce(3))
    return card


def hand(manifest: dict, wanted: list[tuple[str, str] | None]) -> list[Image.Image]:
    cards = [card for deck in manifest["decks"] for card in deck["cards"]]
    paths, card = [], cards[0]
    for n, choice in enumerate(wanted):
        if choice:
            name, value = choice
            fitting = [card for card in cards if name in ("", card["name"]) and value in ("", *card["fields"].values())]
            card = fitting[0] if name else fitting[n * 3 % len(fitting)]
        paths.append(Path(manifest["folder"], card["front" if choice else "back"]))
    return list(map(cut_out, paths))


def pages(manifest: dict, wanted: list[tuple[str, int]]) -> list[Image.Image]:
    documents = [(pypdfium2.PdfDocument(Path(manifest["folder"], name)), page) for name, page in wanted]
    drawn = [document[page].render(1).to_pil().convert("RGBA") for document, page in documents]
    return [page.rotate(90, expand=True) if page.width > page.height else page for page in drawn]


def lay_out(pieces: list[Image.Image], name: str, width: int = 1600, tilt: float = 0) -> None:
    """In a row on a table, each with its shadow."""
    step, tallest = max(piece.width for piece in pieces) + 34, max(piece.height for piece in pieces)
    table = Image.new("RGB", (step * len(pieces) + 90, tallest + 130), TABLE)
    for n, piece in enumerate(pieces):
        piece = piece.rotate(tilt * (-1) ** n * (1 + n % 3) / 2, Image.Resampling.BICUBIC, expand=True)
        x, y = 45 + n * step + (step - piece.width) // 2, (table.height - piece.height) // 2
        shadow = Image.new("L", table.size)
        shadow.paste(90, (x + 3, y + 8), piece)
        table.paste((60, 45, 30), mask=shadow.filter(ImageFilter.GaussianBlur(9)))
        table.paste(piece, (x, y), piece)
    table.thumbnail((width, table.height), Image.Resampling.LANCZOS)
    table.save(IMAGES / f"{name}.jpg", quality=80, subsampling=0, optimize=True)


def fronts(table: Path, theme: str) -> list[Image.Image]:
    manifest = cardgen.build(table, out=table.parent / theme, theme=theme, dpi=DPI, only="png", strict=True)
    return [cut_out(Path(manifest["folder"], card["front"])) for card in manifest["decks"][0]["cards"]]


def themed(folder: Path) -> None:
    """The README's own table."""
    rows, prompts, suits = folder / "cards.md", folder / "prompts.csv", folder / "suits.csv"
    rows.write_text(re.findall(r"(?m)^\| Name .*\n(?:\|.*\n)+", (ROOT / "README.md").read_text("utf-8"))[0], "utf-8")
    prompts.write_text("Category,Prompt\nDare,Roar like a marsh dragon!\n")
    suits.write_text("Rank,Suit\nQ,Hearts\n")
    lay_out(fronts(rows, "modern"), "table", tilt=2)
    tables = {"fantasy": rows, "space": rows, "storybook": rows, "party": prompts, "playing": suits}
    lay_out([fronts(table, theme)[0] for theme, table in tables.items()], "themes", tilt=2)


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        themed(Path(out))
        built = {game: cardgen.build(game, out=out, dpi=DPI, paper="a4") for game in HANDS}
        for game, wanted in HANDS.items():
            lay_out(hand(built[game], wanted), game, tilt=2)
        printed = pages(built["shifumi"], [("shifumi-cards.pdf", 4), ("shifumi-rules.pdf", 0), ("shifumi-box.pdf", 0)])
        lay_out(printed + pages(built["manatee"], [("manatee-layout.pdf", 0)]), "pages")


if __name__ == "__main__":
    main()
