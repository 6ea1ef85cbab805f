"""Hex grids, tracks, tables of cells, and games with several boards."""

import itertools
import json
import math
from pathlib import Path

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support import BLUE, RED, ROOT, colour_box, files_of, page_pixels, pdf_text, write

from cardgen.geometry.board_spots import plan_of
from cardgen.geometry.plane import Rect
from cardgen.model.problems import Problems
from cardgen.reading.load import load_game
from cardgen.reading.themes import bundled_themes

START = "format: 2\ntitle: Sail\ndecks: {cards: {cards: [{name: Crab, count: 3}]}}\n"
OUT = Path("output/g")


def board_of(keys):
    write("g/game.yaml", f"{START}boards: {{b: {{{keys}}}}}")
    return load_game("g", Problems()).boards[0]


def distance(one, other):
    """Between two hexagons that do not meet; below zero if they overlap."""
    first, second = (spot.outline.contour()._replace(radius=0) for spot in (one, other))
    dx, dy = other.box.x - one.box.x, other.box.y - one.box.y
    edges = itertools.pairwise((*second.corners, second.corners[0]))
    points = [(a[0] + (b[0] - a[0]) * t + dx, a[1] + (b[1] - a[1]) * t + dy) for a, b in edges for t in (0, 0.5)]
    return -max(map(first.depth, points))


def check_apart_and_within(plan, margin):
    assert all(Rect(0, 0, *plan.size).inset(margin).contains(spot.box) for spot in plan.spots)
    for one, other in itertools.combinations(plan.spots, 2):
        shared = one.box.overlap(other.box)
        if min(shared.width, shared.height) > 1e-6:
            assert one.outline.shape == other.outline.shape == "hexagon" and distance(one, other) > -1e-6


@settings(max_examples=25)
@given(
    st.sampled_from(["rings: 1", "rings: 2", "grid: 4x3", "grid: 2x5"]),
    st.sampled_from(["pointy", "flat"]),
    st.sampled_from(["12mm", "45mm", "30x50mm", "40x42mm"]),
    st.sampled_from([0, 1.5, 6]),
)
def test_hexagons_lie_a_gap_from_each_neighbour_that_their_coordinates_name(cells, orientation, size, gap):
    board = board_of(
        f"shape: hexagon, {cells}, orientation: {orientation}, size: {size}, gap: {gap}, coordinates: axial"
    )
    plan = plan_of(board)
    check_apart_and_within(plan, 8)
    assert {spot.outline.points for spot in plan.spots} == {"top" if orientation == "pointy" else "side"}
    at = {tuple(map(int, spot.cell.coordinate.split(","))): spot for spot in plan.spots}
    for (q, r), spot in at.items():
        for neighbour in filter(None, map(at.get, ((q + 1, r), (q, r + 1), (q + 1, r - 1)))):
            assert distance(spot, neighbour) == pytest.approx(gap, abs=0.01)
    if cells.startswith("rings"):
        reach = range(-(rings := int(cells[-1])), rings + 1)
        assert set(at) == {(q, r) for q in reach for r in reach if q + r in reach}


@settings(max_examples=40)
@given(
    st.integers(8, 60),
    st.sampled_from(["route: edge", "route: snake", "route: snake, across: 5", "across: 3", "rings: 1", "grid: 5x2"]),
    st.sampled_from(["top-left", "top-right", "bottom-left", "bottom-right"]),
    st.sampled_from(["14mm", "20x45mm", "50x18mm"]),
)
def test_a_track_starts_in_its_corner_and_goes_a_step_at_a_time(count, kind, start, size):
    plan = plan_of(board_of(f"track: {count}, {kind}, start: {start}, size: {size}"))
    check_apart_and_within(plan, 8)
    spots = plan.spots[-count:]
    assert [spot.cell.number for spot in spots] == [str(n + 1) for n in range(count)]
    assert all(abs(a.row - b.row) + abs(a.column - b.column) == 1 for a, b in itertools.pairwise(spots))
    first, (width, height) = spots[0].box, plan.size
    assert (first.x if start.endswith("left") else width - first.right) == pytest.approx(8)
    assert (first.y if start.startswith("top") else height - first.bottom) == pytest.approx(8)
    if "snake" not in kind:
        assert math.dist((spots[0].row, spots[0].column), (spots[-1].row, spots[-1].column)) < 1.01 + count % 2


def test_rows_of_hexagons_that_nest_are_centred():
    plan = plan_of(board_of("shape: hexagon, grid: [a a, a a a, a a a a, a]"))
    for _, row in itertools.groupby(plan.spots, lambda spot: spot.row):
        assert numpy.mean([spot.box.centre[0] for spot in row]) == pytest.approx(plan.size.width / 2)


def test_a_hexagon_prints_at_its_size_and_is_cut_to_its_shape(cli):
    write("g/layouts/flat.yaml", 'elements: {ground: {shape: rectangle, bleed: true, fill: "{{ color }}"}}')
    cells = "{all: {layout: flat, color: white}, A1: {color: '#ff0000'}, B2: {color: '#0000ff'}}"
    write("g/game.yaml", f"{START}board: {{grid: 2x2, shape: hexagon, size: 40mm, gap: 0, cells: {cells}}}")
    assert cli("build", "g", "--only", "board", "--dpi", 72, "--strict").status == 0
    (page,) = page_pixels(OUT / "g-mat.pdf")
    red, blue = colour_box(page, RED), colour_box(page, BLUE)
    assert (red[2] - red[0], blue[0] - red[0], blue[1] - red[1]) == pytest.approx((40, 60, 34.64), abs=0.5)
    assert (page == RED).all(axis=2).sum() / 16 == pytest.approx(40 * 34.64, rel=0.04)


@pytest.mark.parametrize(
    ("keys", "table", "expected"),
    [
        (
            "track: 4",
            "Space;Name;Colour\n1, 3;Inn;red\n4.0;Gaol;",
            [("Inn", "red"), ("", None), ("Inn", "red"), ("Gaol", None)],
        ),
        ("track: 3", "name,count,color\nInn,2,red\nGaol,,", [("Inn", "red"), ("Inn", "red"), ("Gaol", None)]),
        ("grid: [w sea], cells: {w: {color: gold}}", "name,label,color\nW,Wood,red", [("Wood", "gold"), ("Sea", None)]),
        ("grid: 3x1", "My map\n\nat,label,color\nb1,Pit,\nA1:C1,,red", [("", "red"), ("Pit", "red"), ("", "red")]),
        ("track: 0..2, cells: {every 2: {color: red}}", "no,name\n2,Top", [("", "red"), ("", None), ("Top", "red")]),
    ],
)
def test_cells_take_their_fields_from_a_table(keys, table, expected):
    write("g/t.csv", table)
    assert [(cell.label, cell.fields.get("color")) for cell in board_of(f"{keys}, table: t.csv").cells] == expected


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("track: 9, table: t.csv", 't.csv:3: the board has no cell "12"; its cells run from 1 to 9'),
        ("track: 12, table: t.csv", 't.csv:2: stack: "lots" is not a count'),
        ("grid: [forest sea], cells: {forrest: {}}", 'no cell "forrest"; did you mean "forest"?'),
        ("track: many", "is not a number of spaces"),
        ("track: 10, across: 5", "from 3 to 4 spaces across"),
        ("track: 99999", "over the limit of 2,500 cells"),
        ("rings: 99", "over the limit of 2,500 cells"),
        ("grid: 0x3", "the grid needs rows"),
        ("grid: 2x2, route: snake", "`route` needs a `track`"),
        ("grid: [a <, ^ b]", 'the parts of "a" must make a rectangle'),
        ("grid: [. <]", "< needs a rectangular cell to its left"),
        ("title: Map", "a board needs `grid:`"),
    ],
)
def test_slips_are_errors_at_their_line(cli, keys, said):
    write("g/t.csv", "at,name,stack\n1,Inn,lots\n12,Gaol,")
    write("g/game.yaml", f"{START}boards: {{b: {{{keys}}}}}")
    ran = cli("list", "g")
    assert ran.status == 2 and said in ran.err


def test_a_grid_of_cards_gives_no_new_meaning_to_its_names_and_fields():
    write("g/game.yaml", START + "board: {grid: [pit], cells: {pit: {name: X}, all: {label: A}, A1: {label: B}}}")
    (cell,) = load_game("g", Problems()).boards[0].cells
    assert (cell.name, cell.label, cell.fields) == ("pit", "", {"name": "X"})


def test_every_product_follows_several_boards(cli):
    boards = "{Big Map: {grid: [cove cove], cells: {cove: {cards: Crab}}}, score: {track: 70..73, cells: {70: {cards: Crab, stack: 2}}}}"
    write("g/game.yaml", f"{START}boards: {boards}")
    counts = "{{ cells() }}/{{ cells('cove') }}/{{ cells('score') }}/{{ cells('', 'big map') }}"
    write("g/rules.md", f"# Crab\n\n{counts}\n\n{{{{ board('score', 30) }}}}")
    ran = cli("build", "g", "--only", "board,rules", "--dpi", 72)
    assert 'needs 4 cards of "Crab", but the game has 3' in ran.err
    names = [f"g-{board}-{end}" for board in ("big-map", "score") for end in ("layout.pdf", "mat.pdf", "mat.png")]
    assert [file.name for file in files_of(OUT, "board")] == names
    assert "Big Map" in pdf_text(OUT / "g-big-map-layout.pdf") and "71 72 73" in pdf_text(OUT / "g-score-mat.pdf")
    rules = pdf_text(OUT / "g-rules.pdf")
    assert "6/2/4/2" in rules and "71 72 73" in rules and "Cove" not in rules
    cli("export", "g", "--to", "tts", "--dpi", 72)
    saved = json.loads((OUT / "export/tts/g.json").read_text("utf-8"))
    assert [each["Nickname"] for each in saved["ObjectStates"][:2]] == ["Big Map", "Score"]


@pytest.mark.parametrize("theme", [theme.name for theme in bundled_themes()])
def test_a_theme_draws_every_part_of_a_cell_and_keeps_its_outline_in_low_ink(cli, theme):
    cells = "{A1: {name: Deep sea, text: Sink., toll: 3}}"
    write("g/game.yaml", f"{START}theme: {theme}\nboard: {{grid: 2x1, gap: 4, size: 30mm, cells: {cells}}}")
    assert cli("build", "g", "--only", "board", "--dpi", 127, "--ink", "low", "--strict").err == ""
    assert "deep sea" in (text := pdf_text(OUT / "g-mat.pdf").lower()) and "sink. toll 3" in text
    across_the_blank_cell = numpy.array(Image.open(OUT / "g-mat.png").convert("L"))[5 * 23]
    assert across_the_blank_cell[5 * 42 : 5 * 44].min() < 200 < across_the_blank_cell[5 * 46 : 5 * 68].min()


def test_the_manual_s_boards_pass_strict(cli):
    write("g/game.yaml", START + (ROOT / "docs/boards.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0])
    assert cli("build", "g", "--only", "board", "--dpi", 72, "--strict").err == ""
    assert pdf_text(OUT / "g-island-mat.pdf").count("Forest") == 3


def test_joined_places_make_one_larger_cell():
    plan = plan_of(board_of("size: 20x30mm, gap: 2, margin: 0, grid: [a b <, c ^ ^]"))
    assert {spot.cell.name: spot.box for spot in plan.spots} == {
        "a": (0, 0, 20, 30),
        "b": (22, 0, 42, 62),
        "c": (0, 32, 20, 30),
    }


@pytest.mark.parametrize(
    ("size", "cell", "said"),
    [(30, "icon: nosuch", 'there is no picture "nosuch"'), (12, "text: Miss a turn.", "its words are too small")],
)
def test_faults_of_a_cell_are_warnings_at_its_line(cli, size, cell, said):
    write("g/game.yaml", f"{START}board:\n  track: 2\n  size: {size}mm\n  cells:\n    2: {{name: Inn, {cell}}}")
    assert f'game.yaml:8: warning: the cell "Inn": {said}' in cli("build", "g", "--only", "board", "--dpi", 72).err
