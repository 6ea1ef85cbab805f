"""Redraws the picture in docs/languages.md: python scripts/language_picture.py"""

from pathlib import Path

from cardgen.drawing.frame import Frame, Item
from cardgen.geometry.plane import Rect
from cardgen.layout.elements.card import card_picture
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.model.selector import select
from cardgen.model.units import Size
from cardgen.options.declared import Tweaks
from cardgen.products.outputs import Page
from cardgen.reading.load import load_game
from cardgen.render.pdf import pdf_bytes
from cardgen.render.raster import png_bytes

SHOWN = (("shifumi", "Rock[color=green]", 36), ("shifumi", "Paper[color=blue]", 36), ("manatee", "Boat[color=red]", 50))

items: list[Item] = []
left = 2.0
for name, selector, width in SHOWN:
    for language in (None, "fr"):
        game = load_game(name, Problems(), Tweaks(lang=language))
        face = FaceMaker(game, Problems()).front(select(selector, game.cards())[0])
        items += card_picture(face, Rect(left, 2, width, width * face.size.height / face.size.width))
        left += width + 2
    left += 5
(png,) = png_bytes(pdf_bytes([Page(Frame(Size(268, 54.4), items))]), [(0, (1340, 272), 127)])
(Path(__file__).resolve().parent.parent / "docs" / "images" / "languages.png").write_bytes(png)
