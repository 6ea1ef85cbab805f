"""Redraws the picture in docs/languages.md: python scripts/language_picture.py"""

from pictures import save_png

from cardgen.drawing.frame import Frame, Item
from cardgen.geometry.plane import Rect
from cardgen.layout.elements.card import card_picture
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.model.selector import select
from cardgen.model.units import Size
from cardgen.options.declared import Tweaks
from cardgen.reading.load import load_game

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
save_png("languages", Frame(Size(268, 54.4), items), 5)
