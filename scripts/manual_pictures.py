"""Redraws the pictures of the tutorial's files, the recipes, the layout reference and the reprint, from their pages.

python scripts/manual_pictures.py [tutorial] [recipes] [layouts] [tweaking]
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import manual_pages
from gallery import DPI, TABLE, cut_out, lay_out, pages
from pictures import IMAGES
from PIL import Image

import cardgen
from cardgen.cli.main import main

WIDTH = 1200  # of a row of cards, in pixels


def built(game: Path, only: str = "png") -> dict:
    return cardgen.build(game, out=game.parent / "output", only=only, dpi=DPI, paper="a4", strict=True)


def faces(manifest: dict, side: str = "front") -> list[Image.Image]:
    return [cut_out(Path(manifest["folder"], card[side])) for card in manifest["decks"][0]["cards"]]


def pile(face: Image.Image, count: int) -> Image.Image:
    step = face.height // 14
    whole = Image.new("RGBA", (face.width, face.height + step * (count - 1)))
    for n in range(count):
        whole.alpha_composite(face, (0, n * step))
    return whole


def tutorial(scratch: Path) -> None:
    game = scratch / "hoard"
    table, theme, layout, counts, rules = manual_pages.steps(manual_pages.page("tutorial"))
    table.save(game)
    lay_out(faces(built(game / "cards.csv")), table.picture, WIDTH)

    theme.save(game)
    manifest = built(game)
    lay_out([*faces(manifest), faces(manifest, "back")[0]], theme.picture, WIDTH)

    layout.save(game)
    manifest = built(game)
    fronts = faces(manifest)
    lay_out(fronts[-2:], layout.picture, 600)
    lay_out([*fronts, faces(manifest, "back")[0]], "tutorial-hand", 1500, tilt=2)

    counts.save(game)
    copies = [card["count"] for card in cardgen.list_cards(game)["decks"][0]["cards"]]
    lay_out(list(map(pile, fronts, copies)), counts.picture, 1000)

    rules.save(game)
    manifest = built(game, only="sheets,rules,box,guide")
    lay_out(pages(manifest, [("hoard-rules.pdf", 0)]), rules.picture, 700)
    printed = [("hoard-guide.pdf", 0), ("hoard-cards.pdf", 4), ("hoard-cards.pdf", 5), ("hoard-box.pdf", 0)]
    lay_out(pages(manifest, printed), "tutorial-printed", 1500)


def recipes(scratch: Path) -> None:
    for picture, way in manual_pages.recipes().items():
        manifest = built(manual_pages.make_game(scratch / picture, way))
        shown = faces(manifest)
        if manifest["decks"][0]["cards"][0]["back"]:
            backs = faces(manifest, "back")
            shown = [shown[0], backs[0], shown[-1], backs[-1]]
        lay_out(shown, picture, 225 * len(shown))


def layouts(scratch: Path) -> None:
    for picture, way in manual_pages.layout_examples().items():
        face = faces(built(manual_pages.make_game(scratch / picture, way)))[0]
        rim = DPI // 8  # as wide as the bleed that was cut off
        table = Image.new("RGB", (face.width + 2 * rim, face.height + 2 * rim), TABLE)
        table.paste(face, (rim, rim), face)
        table.quantize(256, kmeans=2).save(IMAGES / f"{picture}.png", optimize=True)


def tweaking(scratch: Path) -> None:
    with contextlib.chdir(scratch):
        for step in manual_pages.parts(manual_pages.page("tweaking")):
            step.save(scratch)
            for command in step.commands:
                main([*command, *(["--paper", "a4", "--backs", "duplex"] if command[0] == "build" else [])])
    written = {"folder": scratch / "output" / "my-shifumi-full"}
    lay_out(pages(written, [("my-shifumi-full-reprint.pdf", n) for n in (0, 2)]), "reprint", 800)


if __name__ == "__main__":
    for draw in (tutorial, recipes, layouts, tweaking):
        if draw.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as name:
                draw(Path(name))
