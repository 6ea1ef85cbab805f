"""Redraws the picture in docs/text.md from real output: python scripts/text_picture.py"""

import json
import tempfile
from pathlib import Path

from pictures import IMAGES
from PIL import Image

import cardgen

LAYOUT = """
format: 2
extends: base
palette: {main: "#8a2b2b"}
defaults: {font: body, align: start, largest: ""}
elements:
  typed:
    text: "{{ typed }}"
    box: {left: 2, right: 2, top: 2, height: 30}
    size: 8
    color: "#4a5060"
    fill: "#f0f1f4"
    radius: 2
    padding: 2
    paragraph_spacing: 0
    valign: middle
    keywords: false
  printed:
    text: "{{ text }}"
    box: {below: typed, left: 2, right: 2, top: 1.5, bottom: 3}
    font: "{{ font }}"
    size: 11
    max_size: "{{ largest }}"
    balance: "{{ largest != '' }}"
    align: "{{ align }}"
    valign: middle
    accent: main
    stack: auto
    stroke: main
    radius: 3
    padding: 4
"""
KEYWORDS = {
    "Flying": "Only flyers can block it.",
    "Armour": {"reminder": "Prevent {n} damage.", "icon": "heart", "color": "blue"},
}
CARDS = [
    {"text": "{2}{R}{R}, {T}: Add {W/U}.\nPay [heart:2] to gain :star:.\n[red]Burn[/red] it [big]all[/big]."},
    {"text": "Flying\nArmour 2\n---\n*It never lands.*", "font": "crimson"},
    {"text": "# Battle\n1. Choose a foe.\n2. Roll, then:\n    - strike, or\n    - flee", "font": "alegreya"},
    {"text": "Roll | Result\n--- | ---\n1-2 | Miss\n3-5 | Hit, and push one space\n6 | **Critical**"},
    {"text": "+1: Draw a card.\n-2: Deal 3 damage to any target.\n-8: Take another turn."},
    {"text": "{T}: Add {G}.\n{1}{U}: Look at the top card of your deck.", "font": "rajdhani"},
    {"text": "What would you never bring to an island?", "font": "fredoka", "align": "center", "largest": "60"},
    {"text": "בחר אחד:\n1. קלף Fire (Ice) חזק\n2. קח שני קלפים"},
]


def escaped(text: str) -> str:
    return "".join(f"\\{char}" if char in "*[]{}:#|.-" else char for char in text)


def main() -> None:
    cards = [{"name": str(n), "typed": escaped(card["text"]), **card} for n, card in enumerate(CARDS)]
    spec = {"format": 2, "keywords": KEYWORDS, "decks": {"cards": {"layout": "sample", "cards": cards}}}
    with tempfile.TemporaryDirectory() as scratch:
        game = Path(scratch, "game")
        game.mkdir()
        (game / "sample.yaml").write_text(LAYOUT, encoding="utf-8")
        (game / "game.yaml").write_text(json.dumps(spec, ensure_ascii=False), encoding="utf-8")
        cardgen.build(game, out=Path(scratch, "out"), only="png", dpi=150, strict=True)
        faces = [Image.open(path).convert("RGB") for path in sorted(Path(scratch, "out").rglob("*.png"))]
    width, height = faces[0].size
    sheet = Image.new("RGB", (4 * width, 2 * height), "white")
    for n, face in enumerate(faces[: len(CARDS)]):
        sheet.paste(face, (n % 4 * width, n // 4 * height))
    sheet.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(IMAGES / "text.png", optimize=True)


if __name__ == "__main__":
    main()
