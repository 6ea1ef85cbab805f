"""A glyph's outline."""

import uharfbuzz as hb

from cardgen.drawing.paths import Segment


def segments_of_glyph(font: hb.Font, glyph: int) -> list[Segment]:
    """In ems from the start of its baseline, with y down."""
    em = font.face.upem
    segments: list[Segment] = []

    def add_curve(x1: float, y1: float, x2: float, y2: float, x: float, y: float, _: object) -> None:
        segments.append(("c", [(x1 / em, -y1 / em), (x2 / em, -y2 / em), (x / em, -y / em)]))

    pen = hb.DrawFuncs()  # given no function for quadratic curves, HarfBuzz makes them cubic
    pen.set_move_to_func(lambda x, y, _: segments.append(("m", [(x / em, -y / em)])))
    pen.set_line_to_func(lambda x, y, _: segments.append(("l", [(x / em, -y / em)])))
    pen.set_cubic_to_func(add_curve)
    pen.set_close_path_func(lambda _: segments.append(("h", [])))
    font.draw_glyph(glyph, pen, None)
    return segments
