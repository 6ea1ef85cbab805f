"""Pieces of every shape on real sheets. The paper is turned and folded here as pixels."""

import math
import random
from itertools import combinations

import ezdxf
import numpy
import pytest
from ezdxf import bbox
from support import files_of, page_count, page_pixels, page_texts, write

from cardgen.geometry.bleeds import bleeds
from cardgen.geometry.outline import Outline
from cardgen.geometry.packing import Lot, Room, fullest, shared
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.units import BLEED, Size
from cardgen.options.declared import BACK_MODES, MARKS

PER_MM = 3
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210)}
SHARES_OF_BOX = {"rectangle": 1, "circle": math.pi / 4, "hexagon": 0.75}
INSET = 1  # of each piece's colour, which keeps it clear of the marks
FACE = """
elements:
  ground: {{shape: rectangle, bleed: true, fill: "#888"}}
  piece: {{shape: outline, box: {{inset: {inset}}}, fill: "rgb({red}, {{{{ name }}}}, 0)"}}
  spot: {{shape: rectangle, box: {{x: 35%, y: 35%, width: 2, height: 2}}, fill: "rgb({red}, {{{{ name }}}}, 255)"}}
"""
FRONT, BACK = 250, 10


def any_outline(chance, smallest=14, largest=60):
    shape, width = chance.choice(list(SHARES_OF_BOX)), round(chance.uniform(smallest, largest), 1)
    height = width if shape == "circle" else round(width * chance.choice([0.8, 0.866, 1.155, 1.3]), 1)
    return Outline(Size(width, height), shape, chance.choice([None, 0, 2]) if shape != "circle" else None)


def game_of(decks):
    """Each piece has its own level of green, as its name."""
    write("g/layouts/front.yaml", FACE.format(red=FRONT, inset=INSET))
    write("g/layouts/back.yaml", FACE.format(red=BACK, inset=INSET))
    lines, outlines = [], {}
    for number, (outline, count) in enumerate(decks):
        names = [5 + 4 * n for n in range(len(outlines), len(outlines) + count)]
        outlines |= dict.fromkeys(names, outline)
        radius = "" if outline.corner_radius is None else f"corner_radius: {outline.corner_radius}, "
        keys = f"shape: {outline.shape}, size: {outline.size.width}x{outline.size.height}, {radius}"
        lines.append(f"  d{number}: {{{keys}layout: front, back: back, cards: {list(map(str, names))}}}")
    write("g/game.yaml", "format: 1\ndecks:\n" + "\n".join(lines))
    return outlines


def found_on(page, red):
    """For each piece: its box, its area, and the middle of its spot, in millimetres."""
    rows, columns = numpy.nonzero(page[..., 0] == red)
    greens, blues = page[rows, columns, 1], page[rows, columns, 2]
    found = {}
    for green in numpy.flatnonzero(numpy.bincount(greens) > 200).tolist():
        own = greens == green
        xs, ys, spot = columns[own] / PER_MM, rows[own] / PER_MM, blues[own] == 255
        box = Rect.between(xs.min(), ys.min(), xs.max() + 1 / PER_MM, ys.max() + 1 / PER_MM)
        found[green] = (box, len(xs) / PER_MM**2, (xs[spot].mean(), ys[spot].mean()) if spot.any() else None)
    return found


def sides_of(mode):
    """Each sheet's front, and its back as it shows through."""
    pages = [page_pixels(pdf, PER_MM) for pdf in files_of("output/g", "sheets")]
    if mode == "none":
        return [(front, None) for front in pages[0]]
    if mode == "fold":
        return [(page, numpy.flipud(page)) for page in pages[0]]
    pairs = zip(*pages, strict=True) if mode == "separate" else zip(pages[0][::2], pages[0][1::2], strict=True)
    return [
        (front, numpy.fliplr(back) if (mode != "duplex-short") == (len(back) > len(back[0])) else numpy.flipud(back))
        for front, back in pairs
    ]


@pytest.mark.parametrize("seed", range(15))
def test_each_piece_is_whole_within_the_margin_with_its_back_behind_it_and_its_cut_round_it(cli, seed):
    chance = random.Random(seed)
    mode, marks = BACK_MODES[seed % 5], MARKS[(seed + seed // 5) % 5]
    paper, margin, gap = chance.choice(list(PAPERS)), chance.choice([4, 6.35, 12]), chance.choice([0, 0, 2.5])
    decks = [(any_outline(chance, largest=42), chance.randint(1, 14)) for _ in range(chance.randint(1, 3))]
    outlines = game_of(decks)
    options = ["--paper", paper, "--margin", margin, "--gap", gap, "--backs", mode, "--marks", marks, "--strict"]
    assert cli("build", "g", "--only", "sheets", *options).status == 0
    assert cli("export", "g", "--to", "cut", *options).status == 0
    cut_files = sorted(path for path in files_of("output/g", "export") if path.suffix == ".dxf")
    seen = []
    for (front, behind), cut_file in zip(sides_of(mode), cut_files, strict=True):
        width, height = PAPERS[paper] if len(front) > len(front[0]) else PAPERS[paper][::-1]
        extents = [bbox.extents([line]) for line in ezdxf.readfile(cut_file).modelspace()]
        cuts = [Rect(each.extmin.x, height - each.extmax.y, each.size.x, each.size.y) for each in extents]
        fronts = found_on(front, FRONT)
        assert len(cuts) == len(fronts) * (2 if (mode, marks) == ("fold", "silhouette") else 1)
        assert all(Rect(0, 0, width, height).inset(margin).contains(cut, 0.01) for cut in cuts)
        backs = fronts if behind is None else found_on(behind, BACK)
        assert backs.keys() == fronts.keys()
        for name, (box, area, spot) in fronts.items():
            size, shape = outlines[name].size, outlines[name].shape
            [cut] = [cut for cut in cuts if math.dist(cut.centre, box.centre) < 0.6]
            assert cut[2:] == pytest.approx(size, abs=1.3 if outlines[name].corner_radius else 0.01)
            assert box[2:] == pytest.approx((size.width - 2 * INSET, size.height - 2 * INSET), abs=2.2)
            assert area == pytest.approx(SHARES_OF_BOX[shape] * box.width * box.height, rel=0.09)
            assert spot[0] < box.centre[0] and spot[1] < box.centre[1]
            if behind is not None:
                back_box, back_area, back_spot = backs[name]
                assert back_box == pytest.approx(box, abs=0.75) and back_area == pytest.approx(area, rel=0.07)
                assert back_spot == pytest.approx((2 * box.centre[0] - spot[0], spot[1]), abs=1)
        seen += fronts
    assert sorted(seen) == sorted(outlines)


def apart(one, other):
    """The widest gap between two convex outlines, along any side's direction or that between them."""
    way = numpy.subtract(other.box.centre, one.box.centre)
    directions = [way / numpy.hypot(*way), *(side[:2] for side in (*one.sides(), *other.sides()))]
    return max(-other.reach(-x, -y) - one.reach(x, y) for x, y in directions)


@pytest.mark.parametrize("seed", range(30))
def test_no_piece_or_its_bleed_lies_on_another(seed):
    chance = random.Random(seed)
    page, gap = Size(chance.uniform(110, 170), chance.uniform(110, 170)), chance.choice([0, 0, 1, 7])
    rooms = [Room(each, 6, 6) for each in (page, page.turned())]
    outlines = [any_outline(chance, 20, 50) for _ in range(3)]
    room, lattice = fullest(rooms, outlines[0], gap)
    sheets = [(room, [(lattice, chance.randint(1, lattice.capacity))])]
    lots = [Lot(each, gap, min(chance.randint(1, 4), fullest(rooms, each, gap)[1].capacity)) for each in outlines]
    shares = shared(rooms, lots)
    assert sorted(n for share in shares for n in share.lattices) == [0, 1, 2]
    sheets += [(share.room, [(each, lots[n].pieces) for n, each in share.lattices.items()]) for share in shares]
    for room, blocks in sheets:
        pieces = []
        for lattice, filled in blocks:
            assert len(lattice.slots()) == lattice.capacity >= filled
            assert Rect.around(point for slot in lattice.slots() for point in slot.corners) == pytest.approx(
                lattice.area()
            )
            for slot, bleed in zip(lattice.slots(filled), bleeds(lattice, filled, BLEED), strict=True):
                assert Rect(0, 0, *room.page).inset(6).contains(slot, 1e-4)
                edge, shift = lattice.outline.contour(), Matrix.shift(slot.x, slot.y)
                assert min(map(bleed.depth, edge.points(1))) > -0.01
                pieces.append((slot, edge.moved(shift), bleed.moved(shift)))
        for (slot, edge, bleed), (other_slot, other, other_bleed) in combinations(pieces, 2):
            if min(slot.inset(-8).overlap(other_slot)[2:]) > 0:
                assert apart(edge, other) > gap - 1e-4
                assert max(*map(other.depth, bleed.corners), *map(edge.depth, other_bleed.corners)) < 1e-4


@pytest.mark.parametrize(("keys", "count"), [("shape: hexagon, size: 45x51.96mm", 22), ("shape: circle", 84)])
@pytest.mark.parametrize(("more", "sheets"), [(0, 1), (1, 2)])
def test_how_many_fill_an_a4_sheet(cli, keys, count, more, sheets):
    write("g/layouts/none.yaml", "elements: {}")
    write(
        "g/game.yaml", f"format: 1\ndecks: {{d: {{{keys}, layout: none, cards: [{{name: A, count: {count + more}}}]}}}}"
    )
    cli("build", "g", "--only", "sheets")
    assert page_count(*files_of("output/g", "sheets")) == sheets


@pytest.mark.parametrize("size", [Size(45, 51.96), Size(51.96, 45), Size(30, 50)])
def test_hexagons_share_their_edges(size):
    outline = Outline(size, "hexagon")
    _, lattice = fullest([Room(Size(210, 297), 6.35, 6.35)], outline, 0)
    corners = [
        (round(slot.x + x, 3), round(slot.y + y, 3)) for slot in lattice.slots() for x, y in outline.contour().corners
    ]
    assert max(map(corners.count, corners)) == 3


SMALL_DECKS = [(Outline(Size(25, 25), "circle"), 9), (Outline(Size(45, 52), "hexagon"), 5), (Outline(Size(20, 30)), 4)]


def test_small_decks_share_a_sheet_unless_all_are_plain_cards(cli):
    game_of(SMALL_DECKS)
    cli("build", "g", "--only", "sheets", "--backs", "none")
    assert page_count(*files_of("output/g", "sheets")) == 1
    game_of([(Outline(outline.size), count) for outline, count in SMALL_DECKS])
    cli("build", "g", "--only", "sheets", "--backs", "none")
    assert page_count(*files_of("output/g", "sheets")) == 3


def test_a_reprint_and_a_selection_hold_just_their_pieces_and_have_their_own_cuts(cli):
    game_of(SMALL_DECKS[:2])
    cli("build", "g", "--only", "sheets", "--out", "first")
    game_of([(Outline(Size(25, 25), "circle"), 9), (Outline(Size(45, 52), "hexagon"), 7)])
    for options, name, wanted in ((["--since", "first/g"], "reprint", {61, 65}), (["--select", "9"], "selection", {9})):
        cli("build", "g", *options)
        cli("export", "g", "--to", "cut", *options)
        assert set(found_on(page_pixels(f"output/g/g-{name}.pdf", PER_MM)[0], FRONT)) == wanted
        assert len(ezdxf.readfile(f"output/g/export/cut/g-{name}-1.dxf").modelspace()) == len(wanted)
    assert "--to cut alone" in cli("export", "g", "--to", "pdf", "--select", "9").err


@pytest.mark.parametrize("base", [0, 15])
def test_a_standee_is_a_strip_whose_two_sides_meet_at_their_heads(cli, base):
    game_of([])
    deck = f"{{standee: true, size: 30x40, base: {base}, layout: front, back: back, cards: ['5']}}"
    write("g/game.yaml", f"format: 1\ndecks: {{figures: {deck}}}")
    cli("build", "g", "--only", "sheets")
    said = cli("export", "g", "--to", "cut").err
    [page] = page_pixels(*files_of("output/g", "sheets"), PER_MM)
    (front, _, spot), (back, _, back_spot) = (found_on(page, side)[5] for side in (FRONT, BACK))
    assert back == pytest.approx(front.moved(0, -40), abs=0.4)
    head = (front.centre[0], front.y - INSET)
    assert back_spot == pytest.approx((2 * head[0] - spot[0], 2 * head[1] - spot[1]), abs=0.9)
    assert ("Glue" in page_texts(*files_of("output/g", "sheets"))[0]) == bool(base)
    lines = ezdxf.readfile("output/g/export/cut/g-sheet-1.dxf").modelspace()
    assert bbox.extents(lines.query("LWPOLYLINE")).size.xyz[:2] == pytest.approx((30, 80 + 2 * base))
    folds = [len(page) / PER_MM - line.dxf.start.y - head[1] for line in lines.query("LINE[layer=='FOLD']")]
    assert folds == pytest.approx([-40, 0, 40] if base else [0], abs=0.6) and "FOLD" in said


@pytest.mark.parametrize("mode", ["duplex", "duplex-short"])
def test_a_piece_larger_than_the_paper_is_tiled_with_its_back_behind_it(cli, mode):
    game_of([(Outline(Size(230, 150)), 1)])
    ran = cli("build", "g", "--only", "sheets,guide", "--paper", "a5", "--backs", mode, "--strict")
    assert ran.status == 0 and "each is in 2 tiles" in ran.err
    [pdf] = files_of("output/g", "sheets")
    assert pdf.name == "g-cards-tiled.pdf" and "How to join" in page_texts(pdf)[0]
    tiles = [(found_on(front, FRONT)[5], found_on(behind, BACK)[5]) for front, behind in sides_of(mode)[1:]]
    assert sum(front[0].width for front, _ in tiles) == pytest.approx(230 - 2 * INSET + 10, abs=1.5)
    assert all(
        back[0].inset(-0.7).contains(front[0]) and front[0].inset(-3.7).contains(back[0]) for front, back in tiles
    )
    has_spot = [[bool(side[2]) for side in tile] for tile in tiles]
    assert has_spot == [[True, False], [False, True]]  # the back's left is behind the front's right


def test_a_piece_too_large_to_fold_has_its_back_beside_it(cli):
    game_of([(Outline(Size(90, 150)), 1)])
    assert "glue each behind its front" in cli("build", "g", "--only", "sheets", "--backs", "fold").err
    [page] = page_pixels(*files_of("output/g", "sheets"), PER_MM)
    assert found_on(page, BACK)[5][0] == pytest.approx(found_on(page, FRONT)[5][0].moved(90, 0), abs=0.4)
