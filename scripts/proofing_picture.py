"""Redraws the picture in docs/proofing.md, with the verdicts that cardgen gives: python scripts/proofing_picture.py"""

import tempfile
from pathlib import Path

import pypdfium2
from pictures import IMAGES, pdf_of

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.plane import Rect
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.model.units import Size
from cardgen.proofing.proof import proof
from cardgen.reading.load import load_game

WORDS = "text: Draw two cards, size: 12pt, font: display, align: center, valign: middle"
NAVY = "ground: {shape: rectangle, fill: '#22304f'}"
LAYOUTS = (
    f"words: {{{WORDS}}}, star: {{icon: star, color: gold, box: {{x: 27, width: 14}}}}",
    f"words: {{{WORDS}}}, cost: {{text: Cost 3, size: 12pt, color: red, valign: middle, box: {{left: 12}}}}",
    f"{NAVY}, words: {{{WORDS}}}",
    f"words: {{{WORDS}, color: '#c8c8c8'}}",
    f"ghost: {{text: '2', font: display, size: 50pt, opacity: 0.12, align: center}}, words: {{{WORDS}}}",
    f"shadow: {{{WORDS}, color: gold, box: {{left: 0.8, top: 0.8}}}}, words: {{{WORDS}}}",
    f"words: {{{WORDS}, color: white, outline: black}}",
    f"words: {{{WORDS}}}, line: {{shape: line, stroke: red, stroke_width: 0.5, box: {{left: 4, right: 4}}}}",
)
COLORS = {"warning": "#b3261e", "note": "#8a5a00", "passes": "#1b6e3c"}


def proofed(elements: str) -> tuple[Frame, str]:
    with tempfile.TemporaryDirectory() as name:
        folder, problems = Path(name), Problems()
        (folder / "face.yaml").write_text(f"elements: {{{elements}}}")
        (folder / "game.yaml").write_text("format: 1\ndecks: {a: {size: 40x24mm, layout: face, cards: [{name: A}]}}")
        game = load_game(folder, problems)
        face_maker = FaceMaker(game, problems)
        face = face_maker.front(next(iter(game.cards())))
        proof(face_maker.made, (), problems)
    return face, next((f"{problem.level}: {problem.code}" for problem in problems), "passes")


def main() -> None:
    items = []
    for n, elements in enumerate(LAYOUTS):
        face, verdict = proofed(elements)
        spot = Rect(4 + 44 * (n % 4), 4 + 35 * (n // 4), *face.size)
        items += [face.at(spot, 2), Shape(paths.rectangle(spot, 2), stroke="#7d8491", stroke_width=0.2)]
        pen = Pen(COLORS[verdict.partition(":")[0]], "center")
        items += caption(verdict, Rect(spot.x, spot.bottom + 1.5, spot.width, 5), 9, pen)
    with pypdfium2.PdfDocument(pdf_of(Frame(Size(180, 72), items))) as document:
        document[0].render(1.8).to_pil().quantize(128).save(IMAGES / "proofing.png", optimize=True)


if __name__ == "__main__":
    main()
