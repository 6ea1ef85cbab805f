"""Redraws the picture in docs/icons.md: python scripts/icon_picture.py"""

from pictures import save_png

from cardgen import icons
from cardgen.drawing.frame import Frame
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.plane import Rect
from cardgen.model.units import Size

SIGNS = (
    "coin victory-point heart sword shield mana energy meeple tap draw-card "
    "discard-card deck wood stone brick ore wheat wool boot d20"
)
CARDS = (
    "Goblin Scout, Stone Golem, Fireball, Healing Potion, Laser Turret, Mouse King, Take the Bus, Ghost Ship, "
    "Survey Ship, Le Chat Noir, Old Windmill, Apple Pie, Black Knight, Snowy Owl, Heiltrank, "
    "Iron Will, Last Stand, Embargo, Zarvox, Second Chance"
)

cells = [(f"[{name}]", icons.drawing(icons.find(name), "#1f2430")) for name in SIGNS.split()]
for name in CARDS.split(", "):
    chosen = icons.choose(name)
    cells.append((name, icons.drawing(chosen, "#27508f") if chosen else icons.emblem(name, "#9c3d2e")))
items = []
for n, (label, frame) in enumerate(cells):
    x, y = 2 + n % 10 * 24, 4 + n // 10 * 25
    items += [frame.at(Rect(x + 4, y, 16, 16)), *caption(label, Rect(x, y + 17.5, 24, 4), 9, Pen(align="center"))]
save_png("icons", Frame(Size(244, 104), items), 6)
