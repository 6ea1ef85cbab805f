"""Redraws the picture in docs/pools.md from that page's own files: python scripts/pool_picture.py"""

import re
import tempfile
from pathlib import Path

from manual_pages import page
from pictures import save_png

from cardgen.drawing.frame import Frame, Item
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.plane import Rect
from cardgen.layout.elements.card import card_picture
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.model.units import Size
from cardgen.reading.load import load_game

with tempfile.TemporaryDirectory() as folder:
    for name, text in re.findall(r"`([\w.]+)`:\n\n```\w+\n(.*?)```", page("pools"), re.DOTALL):
        Path(folder, name).write_text(text, encoding="utf-8")
    game = load_game(folder, Problems())
    face_maker = FaceMaker(game, Problems())
    items: list[Item] = []
    for n, deck in enumerate(game.decks):
        left = 4 + n * 70
        items += caption(deck.name, Rect(left, 2, 62, 7), 14, Pen(align="center"))
        for place, card in enumerate(deck.cards):
            items += card_picture(face_maker.front(card), Rect(left + 32 * place, 10, 30, 42))
            items += caption(f"× {card.copies}", Rect(left + 32 * place, 54, 30, 6), 12, Pen(align="center"))
    save_png("pools", Frame(Size(280, 62), items), 5)
