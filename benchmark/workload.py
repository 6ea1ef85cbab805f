"""The benchmark's inputs, the same every time."""

import csv
import random
import shutil
from pathlib import Path

from cardgen.reading.files import DATA

_VOCABULARY = (
    "draw discard reveal every player opponent card token hand deck until your next turn gain lose "
    "two three coins choose one then shuffle attack defend move place top bottom may each other"
)
_COLORS = ("#C8402F", "#E0A800", "#2E8B57", "#2266AA")


def write_table(path: Path, cards: int, copies: int = 1, photos: bool = False) -> Path:
    """Distinct cards, each with a title, a colour, a cost and 12 to 30 words."""
    chance, words = random.Random(1), _VOCABULARY.split()
    path.parent.mkdir(exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["name", "count", "color", "cost", "text", *(["image"] if photos else [])])
        for n in range(cards):
            text = " ".join(chance.choices(words, k=chance.randint(12, 30))).capitalize() + "."
            row = [f"{chance.choice(words).title()} {n + 1}", copies, _COLORS[n % 4], chance.randint(1, 9), text]
            table.writerow([*row, *([f"photo-{n}.jpg"] if photos else [])])
    return path


def write_pieces(folder: Path, count: int, shape: str, faulty: bool = False) -> Path:
    """Distinct tokens with a back. A faulty one's name is too faint to read, and runs off its edge."""
    game = folder / f"{shape}-{count}-{faulty}"
    write_table(game / "pieces.csv", count)
    ink, box = ("{{ color }}", "{top: 1, height: 6}") if faulty else ("{{ color }} contrast", "{inset: 9}")
    (game / "piece.yaml").write_text(
        "elements:\n"
        '  ground: {shape: rectangle, fill: "{{ color }}", bleed: true}\n'
        f'  title: {{text: "{{{{ name }}}}", box: {box}, color: "{ink}", align: center}}\n'
    )
    deck = f"{{shape: {shape}, size: 35mm, layout: piece.yaml, back: piece.yaml, table: pieces.csv}}"
    (game / "game.yaml").write_text(f"format: 2\ndecks:\n  pieces: {deck}\n")
    return game


def copy_of(game: str, folder: Path) -> Path:
    """Of a bundled game, to be edited."""
    return shutil.copytree(DATA / game, folder / game)


def write_photos(folder: Path, count: int) -> None:
    """Different 12-megapixel JPEGs with detail at every scale, as a photograph has."""
    from PIL import Image, ImageChops

    chance, size = random.Random(2), (4000, 3000)

    def noise(across: int) -> Image.Image:
        small = (across, across * 3 // 4)
        return Image.frombytes("RGB", small, chance.randbytes(3 * small[0] * small[1])).resize(size)

    scene = Image.blend(Image.blend(noise(12), noise(160), 0.3), noise(2000), 0.15)
    for n in range(count):
        ImageChops.offset(scene, 19 * n, 13 * n).save(folder / f"photo-{n}.jpg", quality=88)
