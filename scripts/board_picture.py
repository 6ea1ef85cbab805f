"""Redraws the picture in docs/boards.md from that page's first example: python scripts/board_picture.py"""

import tempfile
from pathlib import Path

from manual_pages import page
from pictures import IMAGES
from PIL import Image

import cardgen

THEMES = {"island": "fantasy", "score": "modern", "race": "storybook"}
HEIGHT, GAP = 520, 16

boards = page("boards").split("```yaml\n")[1].split("```")[0]
mats = []
with tempfile.TemporaryDirectory() as folder:
    spec = Path(folder, "sail.yaml")
    for board, theme in THEMES.items():
        start = f"format: 2\ntitle: Salt and Sail\ntheme: {theme}\ndecks: {{cards: {{cards: [Crab]}}}}\n"
        spec.write_text(start + boards, encoding="utf-8")
        cardgen.build(spec, out=folder, only="board", dpi=150)
        with Image.open(Path(folder, "sail", f"sail-{board}-mat.png")) as mat:
            size = (round(HEIGHT * mat.width / mat.height), HEIGHT)
            mats.append(mat.convert("RGB").resize(size, Image.Resampling.LANCZOS))
picture = Image.new("RGB", (sum(mat.width + GAP for mat in mats) - GAP, HEIGHT), "white")
left = 0
for mat in mats:
    picture.paste(mat, (left, 0))
    left += mat.width + GAP
picture.save(IMAGES / "boards.jpg", quality=85)
