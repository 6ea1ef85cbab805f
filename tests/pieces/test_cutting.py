"""`--marks`, and the files for a cutting machine."""

import io
import math

import ezdxf
import numpy
import pytest
import resvg_py
from PIL import Image
from support import BLACK, RED, colour_box, files_of, page_pixels, page_texts, pdf_text, write

PER_MM = 6


def red_game(keys="size: poker", count=9):
    write("g/layouts/red.yaml", "elements: {all: {shape: outline, fill: '#f00'}}")
    write("g/game.yaml", f"format: 1\ndecks: {{d: {{{keys}, layout: red, cards: [{{name: A, count: {count}}}]}}}}")


def first_page(cli, *options):
    assert cli("build", "g", "--only", "sheets", *options).status == 0
    return page_pixels(*files_of("output/g", "sheets"), PER_MM)[0]


@pytest.mark.parametrize("keys", ["corner_radius: 0", "shape: hexagon", "shape: circle, size: 60"])
def test_edges_puts_nothing_on_a_piece_and_lines_does(cli, keys):
    red_game(keys, 4)
    inner = (first_page(cli, "--marks", "none", "--gap", 1) == RED).all(axis=2)
    for marks, is_clean in (("edges", True), ("lines", False)):
        page = first_page(cli, "--marks", marks, "--gap", 1)
        assert (page[inner] == RED).all() == is_clean
        assert page[60:-60, :, 0].min() < 150, "nothing shows where to cut"


@pytest.mark.parametrize("options", [["--paper", "a4"], ["--paper", "letter"]])
def test_with_edges_each_cut_has_a_mark_at_both_ends_within_the_margin(cli, options):
    red_game("corner_radius: 0")
    page = first_page(cli, "--marks", "edges", *options)
    left, top, right, bottom = colour_box(page, RED, PER_MM)
    dark = page[..., 0] < 170
    dark[:37], dark[-37:], dark[:, :37], dark[:, -37:] = [False] * 4

    def is_marked(x0, y0, x1, y1):
        return dark[round(y0 * PER_MM) : round(y1 * PER_MM), round(x0 * PER_MM) : round(x1 * PER_MM)].any()

    for x in numpy.arange(left, right + 1, 63.5):
        assert is_marked(x - 0.4, top - 3, x + 0.4, top) and is_marked(x - 0.4, bottom, x + 0.4, bottom + 3)
    for y in numpy.arange(top, bottom + 1, 88.9):
        assert is_marked(left - 3, y - 0.4, left, y + 0.4) and is_marked(right, y - 0.4, right + 3, y + 0.4)


def test_the_choice_is_kept_in_the_settings(cli):
    red_game(count=1)
    assert "marks" in cli("settings", "--marks", "none").out
    assert first_page(cli)[60:-60, :, 0].min() > 240
    assert first_page(cli, "--marks", "crosses")[60:-60, :, 0].min() < 150
    assert 'did you mean "edges"' in cli("build", "g", "--marks", "edge").err


def test_outlines_that_do_not_fit_the_built_sheets_get_a_note(cli):
    red_game("shape: circle")
    cli("build", "g", "--only", "sheets", "--marks", "lines")
    assert cli("export", "g", "--to", "cut", "--backs", "separate", "--gap", 0).err == ""
    assert "do not match" in cli("export", "g", "--to", "cut", "--marks", "silhouette").err
    assert "do not match" in cli("build", "g", "--only", "sheets").err
    assert cli("build", "g", "--only", "sheets", "--marks", "silhouette").err == ""


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_silhouette_has_three_marks_with_bare_paper_round_them(cli, paper):
    red_game()
    page = first_page(cli, "--marks", "silhouette", "--paper", paper)
    assert "length 5 mm" in page_texts(*files_of("output/g", "sheets"))[0]
    left, top, right, bottom = colour_box(page, RED, PER_MM)
    assert (right - left, bottom - top) == pytest.approx((4 * 63.5, 2 * 88.9), abs=0.4)
    reach = round(17.4 * PER_MM)
    corners = [page[::down, ::across][:reach, :reach] for down in (1, -1) for across in (1, -1)]
    inks = [(1 - corner / 255).mean(axis=2).sum() / PER_MM**2 for corner in corners]
    assert inks == pytest.approx([25, 4.75, 4.75, 0], abs=0.4)
    assert all(colour_box(corner, BLACK, PER_MM) == pytest.approx((10, 10, 15, 15), abs=0.35) for corner in corners[:3])


@pytest.mark.parametrize(
    ("keys", "points", "bulge", "area"),
    [
        ("size: poker", 8, 0.4142, 63.5 * 88.9 - (4 - math.pi) * 3.2**2),
        ("size: 20, corner_radius: 0", 4, 0, 400),
        ("shape: circle, size: 1in", 4, 0.4142, math.pi * 12.7**2),
        ("shape: hexagon, size: 45", 6, 0, 0.75 * 45 * 51.96),
    ],
)
def test_the_dxf_has_one_closed_line_a_piece_and_the_svg_lies_on_the_print(cli, keys, points, bulge, area):
    red_game(keys, 5)
    cli("export", "g", "--to", "cut", "--marks", "none", "--gap", 2)
    drawing = ezdxf.readfile("output/g/export/cut/g-sheet-1.dxf")
    audit = drawing.audit()
    assert (drawing.acad_release, drawing.units, audit.errors, audit.fixes) == ("R2010", ezdxf.units.MM, [], [])
    lines = list(drawing.modelspace())
    assert [(line.dxftype(), line.closed, len(line)) for line in lines] == [("LWPOLYLINE", True, points)] * 5
    assert max(point[4] for point in lines[0]) == pytest.approx(bulge, abs=1e-4)
    assert ezdxf.math.area(ezdxf.path.make_path(lines[0]).flattening(0.002)) == pytest.approx(area, rel=0.001)

    printed = (first_page(cli, "--marks", "none", "--gap", 2) == RED).all(axis=2)
    svg = files_of("output/g", "export")[0].read_text().replace('fill="none"', 'fill="red"')
    drawn = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, dpi=PER_MM * 25.4))))
    cut = numpy.array(drawn.getchannel("A").resize(printed.shape[::-1])) > 128
    assert drawn.size == pytest.approx(printed.shape[::-1], abs=1)
    assert (printed ^ cut).sum() < 0.04 * cut.sum()


@pytest.mark.parametrize(
    ("keys", "options", "said", "unsaid"),
    [
        ("shape: hexagon", [], "one side at a time", "cross to cross"),
        ("standee: true, back: red", ["--backs", "separate"], "Fold both flaps under", "Turn it over"),
        ("back: red", ["--backs", "fold", "--marks", "silhouette"], "length 5 mm", "dashed line along it"),
        ("standee: true", [], "Cut along the lines", "cross to cross"),
        ("size: 300x400", [], "join the tiles", "cross to cross"),
    ],
)
def test_the_guide_tells_how_to_cut_and_fold_these_pieces(cli, keys, options, said, unsaid):
    red_game(keys, 1)
    assert cli("build", "g", "--only", "guide", *options).status == 0
    guide = pdf_text("output/g/g-guide.pdf")
    assert said in guide and unsaid not in guide
