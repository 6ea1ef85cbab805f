"""The test sheet is read here as a person reads it: by its pixels and the numbers beside them."""

import re
from pathlib import Path

import numpy
import pikepdf
import pypdfium2
import pytest
from support import colour_box, page_pixels, pdf_text, write

PER_MM = 8
SHEET = Path("output/calibration.pdf")


def labels():
    """Each number on the back page's scales, with the x and y of its middle in millimetres."""
    with pypdfium2.PdfDocument(SHEET) as document:
        page = document[1]
        letters = page.get_textpage()
        text = letters.get_text_range()
        start = text.index("left and right")
        for found in re.finditer(r"-?\d+(\.\d+)?", text):
            if found.start() > start:
                left, bottom, _, _ = letters.get_charbox(found.start())
                _, _, right, top = letters.get_charbox(found.end() - 1)
                middle = numpy.array([(left + right) / 2, page.get_height() - (bottom + top) / 2]) * 25.4 / 72
                yield found[0], "y" if found.start() > text.index("up and down") else "x", middle


def drifted(page, drift):
    return numpy.roll(page, [round(length * PER_MM) for length in drift[::-1]], axis=(0, 1))


def turned(front, edge):
    """The front as it shows through to someone who looks at the back."""
    return numpy.fliplr(front) if (edge == "long") == (front.shape[0] > front.shape[1]) else numpy.flipud(front)


def read_sheet(drift, edge):
    """The labels of the two dashes that cover most of the lines behind them."""
    front, back = (page.max(axis=2) < 20 for page in page_pixels(SHEET, PER_MM))
    both = turned(front, edge) & drifted(back, drift)
    covered = {"x": {}, "y": {}}
    for label, axis, middle in labels():
        x, y = ((middle + drift) * PER_MM).round().astype(int)
        strip = both[y - 2 : y + 2, x - 24 * PER_MM : x] if axis == "x" else both[y - 22 * PER_MM : y, x - 2 : x + 2]
        covered[axis][label] = strip.sum()
    assert all(len(scale) == 25 and max(scale.values()) for scale in covered.values())
    return [max(scale, key=scale.get) for scale in covered.values()]


@pytest.mark.parametrize("paper", ["a4", "letter", "297x210mm"])
@pytest.mark.parametrize(
    ("mode", "edge", "drift"),
    [("duplex", "long", (1.5, -2)), ("duplex-short", "short", (-5.5, 0.625)), ("separate", "long", (0, 5.875))],
)
def test_the_reading_cancels_the_drift_and_a_second_sheet_confirms_it(cli, paper, mode, edge, drift):
    assert cli("calibrate", "--paper", paper, "--backs", mode).status == 0
    reading = read_sheet(drift, edge)
    assert [float(figure) for figure in reading] == pytest.approx([-length for length in drift], abs=0.25)
    cli("calibrate", "--paper", paper, "--backs", mode, "--offset", ",".join(reading))
    assert read_sheet(drift, edge) == reading
    assert f"made with --offset {','.join(reading)}." in pdf_text(SHEET)


def test_a_sheet_made_with_a_wrong_offset_still_reads_the_right_one(cli):
    cli("calibrate", "--offset", "3,1")
    assert read_sheet((1, -2.5), "long") == ["-1", "2.5"]


@pytest.mark.parametrize(("mode", "edge"), [("duplex", "long"), ("duplex-short", "short")])
def test_the_reading_once_kept_lines_up_a_real_card(cli, mode, edge):
    drift = (2.5, -1.5)
    cli("calibrate", "--backs", mode)
    assert cli("settings", "--backs", mode, "--offset", ",".join(read_sheet(drift, edge))).status == 0
    write("game/layouts/dot.yaml", "elements: {dot: {shape: rectangle, box: {inset: 20}, fill: '#ff0000'}}")
    write("game/game.yaml", "format: 1\ndecks: {cards: {layout: dot, back: dot, cards: [{name: A}]}}")
    cli("build", "game", "--only", "sheets")
    front, back = page_pixels("output/game/game-cards.pdf", PER_MM)
    boxes = [colour_box(page, (255, 0, 0), PER_MM) for page in (turned(front, edge), drifted(back, drift))]
    assert boxes[1] == pytest.approx(boxes[0], abs=0.26)


@pytest.mark.parametrize(
    ("mode", "hint", "words"),
    [
        ("duplex", "/DuplexFlipLongEdge", "flip on the long edge"),
        ("duplex-short", "/DuplexFlipShortEdge", "flip on the short edge"),
        ("separate", "/Simplex", "Turn it over about its long edge"),
        ("none", "/DuplexFlipLongEdge", "flip on the long edge"),
    ],
)
def test_it_says_how_to_print_it_and_what_to_type(cli, mode, hint, words):
    cli("calibrate", "--backs", mode)
    assert words in pdf_text(SHEET)
    assert "cardgen settings --offset X,Y" in pdf_text(SHEET)
    with pikepdf.open(SHEET) as document:
        assert document.Root.ViewerPreferences.Duplex == hint


@pytest.mark.parametrize("paper", ["a5", "letter", "a3"])
def test_the_ruler_is_true_and_nothing_is_in_the_margin(cli, paper):
    cli("calibrate", "--paper", paper)
    front, back = (page.max(axis=2) < 235 for page in page_pixels(SHEET, PER_MM))
    edges = numpy.diff(front[: 36 * PER_MM].astype(int), axis=1)
    runs = numpy.nonzero(edges == -1)[1] - numpy.nonzero(edges == 1)[1]
    assert runs.max() / PER_MM == pytest.approx(100, abs=0.4)
    margin = round(6.35 * PER_MM)
    for page in (front, back):
        assert page[margin:-margin, margin:-margin].sum() == page.sum()


def test_paper_that_is_too_small_is_refused(cli):
    ran = cli("calibrate", "--paper", "100x150mm")
    assert ran.status == 2
    assert "choose a larger --paper" in ran.err
    assert not SHEET.exists()
