"""Redraws the pictures in docs/rulebooks.md from real output: python scripts/rulebook_pictures.py"""

import tempfile
from pathlib import Path

from pictures import IMAGES, smooth_pages
from PIL import Image

import cardgen

TABLE = (238, 231, 218)
DPI = 60
GAP = 16
PICTURES = {"rulebook.png": ("rules",), "leaflet.png": ("leaflet", "reference")}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(cardgen.build("shifumi", out=scratch, only="rules", paper="a4", strict=True)["folder"])
        for name, forms in PICTURES.items():
            pages = [page for form in forms for page in smooth_pages(folder / f"shifumi-{form}.pdf", DPI / 25.4)]
            width, height = pages[0].size
            row = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), TABLE)
            for n, page in enumerate(pages):
                row.paste(page, (GAP + n * (width + GAP), GAP))
            row.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    main()
