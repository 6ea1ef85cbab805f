"""A PNG that is clear outside a piece's bleed."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, PngImagePlugin

_FINER = 3  # the mask is drawn so many times larger, for a smooth edge
_MOST_MASK_PIXELS = 30_000_000


def cut_out_png(rows: memoryview, pixels: tuple[int, int], dpi: int, edge: Sequence[tuple[float, float]]) -> bytes:
    """Each row starts with a spare byte, and there is one after the last. `edge` is in shares of the width and height.

    What is clear is white too, for programs that drop transparency.
    """
    width, height = pixels
    drawn = Image.frombuffer("RGB", pixels, rows[1:], "raw", "RGB", 3 * width + 1, 1)  # type: ignore[arg-type]
    finer = _FINER if width * height * _FINER**2 <= _MOST_MASK_PIXELS else 1
    mask = Image.new("L", (width * finer, height * finer))
    ImageDraw.Draw(mask).polygon([(x * mask.width, y * mask.height) for x, y in edge], fill=255)
    mask = mask.reduce(finer)
    image = Image.composite(drawn, Image.new("RGB", pixels, "white"), mask.point(lambda level: 255 * bool(level)))
    image.putalpha(mask)
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_text("Software", "cardgen")
    image.save(file, "PNG", dpi=(dpi, dpi), pnginfo=notes, compress_level=2)
    return file.getvalue()
