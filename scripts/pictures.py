"""What the scripts that draw the manual's pictures share."""

from pathlib import Path

import pypdfium2
from PIL import Image

from cardgen.drawing.frame import Frame
from cardgen.products.outputs import Page
from cardgen.render.pdf import pdf_bytes
from cardgen.render.raster import png_bytes

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def pdf_of(frame: Frame) -> bytes:
    return pdf_bytes([Page(frame)])


def smooth_pages(pdf: bytes | Path, per_mm: float) -> list[Image.Image]:
    """Drawn twice as large, and then reduced."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(2 * per_mm * 25.4 / 72).to_pil().reduce(2) for page in document]


def save_png(name: str, frame: Frame, per_mm: int) -> None:
    pixels = (round(frame.size.width * per_mm), round(frame.size.height * per_mm))
    (png,) = png_bytes(pdf_of(frame), [(0, pixels, round(25.4 * per_mm))])
    (IMAGES / f"{name}.png").write_bytes(png)
