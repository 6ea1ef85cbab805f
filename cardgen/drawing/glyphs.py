"""A glyph's outline."""

import uharfbuzz as hb

from cardgen.drawing.paths import Segment


def segments_of_glyph(font: hb.Font, glyph: int) -> list[Segment]:
    """In ems from the start of its baseline, with y down."""
    em = font.face.upem
    segments: list[Segment] = []

    def add(verb: str, *numbers: float) -> None:
        segments.append((verb, [(x / em, -y / em) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]))

    pen = hb.DrawFuncs()  # given no function for quadratic curves, HarfBuzz makes them cubic
    pen.set_move_to_func(lambda x, y, _: add("m", x, y))
    pen.set_line_to_func(lambda x, y, _: add("l", x, y))
    pen.set_cubic_to_func(lambda *numbers: add("c", *numbers[:6]))
    pen.set_close_path_func(lambda _: add("h"))
    font.draw_glyph(glyph, pen, None)
    return segments
