"""The box is measured from the lines in its PDF, and folded up in three dimensions."""

import math
import os
from pathlib import Path

import numpy
import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import GAMES, LOW_INK, PAPERS, colour_box, files_of, ink_coverage, page_pixels, page_texts, pdf_text, write

from cardgen.geometry.box_net import Net, inside_for, net_within
from cardgen.model.units import Size

PER_MM = 8


def build(cli, game, *options):
    ran = cli("build", game, "--only", "box", *options)
    assert ran.status == 0, ran.err
    return ran, files_of(f"output/{game.removesuffix('.csv')}", "box")


def game_of(*decks, more=""):
    lines = [f"  {name}: {{size: {size}, cards: [{{name: A, count: {count}}}]}}" for name, size, count in decks]
    write("game/game.yaml", "format: 1\ntitle: Tide Pool\ndecks:\n" + "\n".join(lines) + f"\n{more}")
    return "game"


def folds_in(pdf):
    """The dashed lines of the first page, as pairs of ends in millimetres."""
    lines, dashed = [], False
    with pikepdf.open(pdf) as document:
        for operands, operator in pikepdf.parse_content_stream(document.pages[0]):
            if str(operator) == "d":
                dashed = len(operands[0]) > 0
            elif str(operator) == "S":
                dashed = False
            elif dashed and str(operator) in "ml":
                lines.append([float(value) for value in operands])
    return numpy.reshape(lines, (-1, 2, 2))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "count"), [((63.5, 88.9), 112), ((63.5, 88.9), 1), ((88.9, 63.5), 54), ((69.85, 120.65), 78)]
)
def test_the_printed_folds_make_a_box_that_the_deck_fits(cli, paper, size, count):
    _, [pdf] = build(cli, game_of(("cards", "{}x{}mm".format(*size), count)), "--paper", paper, "--strict")
    folds = folds_in(pdf)
    xs = sorted(start[0] for start, end in folds if start[0] == end[0])
    ys = sorted({start[1] for start, end in folds if start[1] == end[1]})
    back, left, front, right = numpy.diff([folds[..., 0].min(), *xs])
    lid, height = numpy.diff(ys)
    assert (back, left, lid) == pytest.approx((front, right, left), abs=0.01)
    assert 1 <= front - min(size) <= 3
    assert 1 <= height - max(size) <= 3
    assert max(count * 0.33 + 1, 7) <= left <= max(count * 0.33 + 3, 9)
    [page] = page_pixels(pdf, PER_MM)
    margin = math.floor(6.35 * PER_MM)
    assert (page[margin:-margin, margin:-margin] < 255).sum() == (page < 255).sum()


def test_the_folds_are_printed_at_true_size(cli):
    write("game/layouts/lid.yaml", "elements: {all: {shape: rectangle, bleed: true, fill: '#ff0000'}}")
    _, [pdf] = build(cli, game_of(("cards", "poker", 54), more="box: {layout: lid, color: '#0000ff'}"))
    [page] = page_pixels(pdf, PER_MM)
    left, top, right, bottom = colour_box(page, (255, 0, 0), PER_MM)
    assert (right - left, bottom - top) == pytest.approx((65.5, 90.9), abs=0.3)
    assert tuple(page[round((top + 3) * PER_MM), round((left - 2) * PER_MM)]) == (
        0,
        0,
        255,
    )  # the art stops at the fold


@pytest.mark.parametrize("layout", ["box", "lid"])
def test_the_front_is_told_the_colour_of_the_box(cli, layout):
    write("game/layouts/lid.yaml", "elements: {all: {shape: rectangle, bleed: true, fill: '{{ box_color }}'}}")
    _, [pdf] = build(cli, game_of(("cards", "poker", 54), more=f"box: {{layout: {layout}, color: '#0000ff'}}"))
    [page] = page_pixels(pdf, 2)
    left, top, _, bottom = (round(2 * edge) for edge in colour_box(page, (0, 0, 255), 2))
    front_edge = left + round(2 * (65.5 + 20 + 4))  # past the back and a side
    assert tuple(page[(top + bottom) // 2, front_edge]) == (0, 0, 255)


def folded(net):
    """Each panel's least and greatest corner in space, once every fold is bent through a right angle."""
    placed = {}

    def hang(panel, move):
        points = numpy.array([move @ (x, y, 0, 1) for x, y in panel.corners])[:, :3]
        placed[panel] = (points.min(axis=0), points.max(axis=0))
        for other in panels:
            hinge = panel.overlap(other)
            if other not in placed and min(hinge[2:]) > -1e-6 and max(hinge[2:]) > 1 and is_fold(hinge):
                axis = int(hinge.width > hinge.height)  # the one that runs across the hinge
                way, at = numpy.sign(other.centre[axis] - panel.centre[axis]), hinge.centre[axis]
                bend = numpy.identity(4)
                bend[axis], bend[2] = 0, 0
                bend[axis, 2], bend[axis, 3], bend[2, axis], bend[2, 3] = -way, at, way, -way * at
                hang(other, move @ bend)

    def is_fold(hinge):
        x, y = hinge.centre
        return any(a - 1e-6 <= x <= c + 1e-6 and b - 1e-6 <= y <= d + 1e-6 for (a, b), (c, d) in net.folds)

    walls = [net.back, net.left, net.front, net.right, net.lid, net.base]
    panels = [*walls, net.tab, net.tongue, net.under_base, *net.dust_flaps]
    hang(net.front, numpy.identity(4))
    assert len(placed) == len(panels)
    return placed, walls, panels


@given(
    st.floats(5, 200), st.floats(5, 200), st.integers(1, 400), st.floats(0.1, 2), st.sampled_from([(14, 10), (8, 6)])
)
def test_every_net_folds_into_a_closed_box(width, height, count, thickness, tabs):
    net = Net(inside_for([(Size(width, height), count)], thickness), *tabs)
    placed, walls, panels = folded(net)
    low, high = numpy.min([*placed.values()], axis=(0, 1)), numpy.max([*placed.values()], axis=(0, 1))
    assert tuple(high - low) == pytest.approx(net.inside)  # so no flap sticks out
    assert (high - low > (min(width, height), max(width, height), count * thickness)).all()
    middles = {tuple(((sum(placed[wall]) - low - high) / (high - low)).round(6)) for wall in walls}
    assert middles == {tuple(way * row) for row in numpy.identity(3) for way in (1, -1)}
    for flap, wall in ((net.tab, net.back), (net.tongue, net.front), (net.under_base, net.base)):
        assert (placed[flap][0] >= placed[wall][0] - 1e-6).all() and (placed[flap][1] <= placed[wall][1] + 1e-6).all()
    assert all(min(one.overlap(other)[2:]) < 1e-6 for n, one in enumerate(panels) for other in panels[:n])
    assert (max(panel.right for panel in panels), max(panel.bottom for panel in panels)) == pytest.approx(net.size)


def test_tabs_shorten_before_a_box_is_given_up():
    inside = inside_for([(Size(63.5, 88.9), 100)], 0.33)
    generous = net_within(inside, Size(500, 500))
    assert net_within(inside, Size(500, generous.size.height - 5)).tongue_length < generous.tongue_length
    assert net_within(inside, Size(500, generous.size.height - 7)) is None


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_games_get_their_boxes(built, game, paper):
    folder, err = built(game, **PAPERS[paper])
    [pdf] = files_of(folder, "box")
    assert "box" not in err
    texts = page_texts(pdf)
    assert len(texts) == (6 if game == "heroes" else 1)
    assert all("Glue tab A" in text for text in texts)


def test_a_thick_game_gets_a_box_a_deck_and_a_note_for_the_deck_that_is_too_thick(cli):
    ran, [pdf] = build(cli, game_of(("sea-life", "poker", 90), ("tides", "poker", 400), ("pearls", "20x20mm", 3)))
    first, second = (" ".join(text.split()) for text in page_texts(pdf))
    assert "Sea Life" in first and "90 cards" in first
    assert "Pearls" in second and "3 pearls" in second
    assert 'note: there is no box for the deck "tides"' in ran.err


@pytest.mark.parametrize(("count", "paper"), [(400, "a4"), (20, "a5"), (1, "100x150mm")])
def test_a_box_that_the_paper_cannot_hold_is_a_note(cli, count, paper):
    ran, files = build(cli, game_of(("cards", "tarot", count)), "--paper", paper, "--strict")
    assert not files
    assert "note: there is no box for this game" in ran.err


@pytest.mark.parametrize(("paper", "most"), [("a4", 139), ("letter", 148)])
def test_the_most_poker_cards_that_one_sheet_can_box(cli, paper, most):
    assert build(cli, game_of(("cards", "poker", most)), "--paper", paper)[1]
    assert not build(cli, game_of(("cards", "poker", most + 1)), "--paper", paper)[1]


def test_a_spec_called_box_is_not_taken_for_the_layout(cli):
    write("box.yaml", "format: 1\ndecks: {cards: {cards: [{name: Crab}]}}")
    assert cli("build", "box.yaml", "--only", "box", "--strict").status == 0
    assert "1 card" in pdf_text("output/box/box-box.pdf")


def test_thickness_deepens_the_box(cli):
    _, [pdf] = build(cli, game_of(("cards", "poker", 50), more="box: {thickness: 0.6}"))
    assert "66 x 91 x 32 mm" in pdf_text(pdf)


@pytest.mark.parametrize("size", ["poker", "15x15mm", "88.9x63.5mm", "mini"])
def test_a_bare_table_with_a_long_name_gets_a_box_and_no_warning(cli, size):
    stress = "_" if os.name == "nt" else "*"  # Windows allows no * in a file name
    name = f"my {{{{ first }}}} prototype {stress}of{stress} the game about rock pools - copy (2) final"
    write(f"{name}.csv", "name\nCrab\nEel\n")
    ran = cli("build", f"{name}.csv", "--only", "box,guide", "--size", size)
    assert "the box" not in ran.err and "box:" not in ran.err and "the guide" not in ran.err
    assert ran.status == 0
    assert "2 cards" in pdf_text(next(Path("output").glob("*/*-box.pdf")))


def test_the_default_front_shows_the_games_own_cards(cli, tmp_path):
    (tmp_path / "pictures").mkdir()
    for name, colour in (("a[1]b, c", "#ff0000"), ("b", "#00ff00")):
        Image.new("RGB", (750, 1050), colour).save(f"pictures/{name}.png")
    _, [pdf] = build(cli, "pictures", "--strict")
    [page] = page_pixels(pdf)
    for colour in ((255, 0, 0), (0, 255, 0)):
        left, _, right, _ = colour_box(page, colour)
        assert right - left > 65  # on the front as well as on the back


def test_words_that_do_not_fit_and_bad_colours_are_reported(cli):
    ran, _ = build(cli, game_of(("cards", "poker", 9), more="tagline: " + "far too long " * 200))
    assert "warning: the box: the text in `tagline` does not fit" in ran.err
    ran = cli("build", game_of(("cards", "poker", 9), more="box: {color: bleen}"), "--only", "box")
    assert ran.status == 2
    assert 'game.yaml:5: "bleen" is not a colour' in ran.err


@pytest.mark.parametrize("game", GAMES)
def test_low_ink_takes_a_third_at_most(built, game):
    [full], [low] = (files_of(built(game, **options).folder, "box") for options in ({}, LOW_INK))
    assert ink_coverage(low) <= ink_coverage(full) / 3


def test_the_lid_hinges_on_the_back_and_the_notch_is_in_the_front(cli):
    write("game/layouts/lid.yaml", "elements: {all: {shape: rectangle, bleed: true, fill: '#ff0000'}}")
    _, [pdf] = build(cli, game_of(("cards", "poker", 54), more="box: {layout: lid, color: '#0000ff'}"))
    [page] = page_pixels(pdf, PER_MM)
    left, top, right, _ = (round(edge * PER_MM) for edge in colour_box(page, (255, 0, 0), PER_MM))
    middle = (left + right) // 2
    assert tuple(page[top + PER_MM, left + 5 * PER_MM]) == (255, 0, 0)
    assert tuple(page[top + PER_MM, middle]) == tuple(page[top - 5 * PER_MM, middle]) == (255, 255, 255)
    back, *_ = colour_box(page, (0, 0, 255), PER_MM)
    assert tuple(page[top - 2 * PER_MM, round((back + 30) * PER_MM)]) == (0, 0, 255)


def test_folded_cards_are_twice_as_thick(cli):
    cards = "[{name: A, count: 30, back: plain-back}, {name: B, count: 10}]"
    write("game/game.yaml", f"format: 1\nbox: {{thickness: 0.4}}\ndecks: {{cards: {{cards: {cards}}}}}")
    assert "x 18 mm" in pdf_text(build(cli, "game")[1][0])
    assert "x 30 mm" in pdf_text(build(cli, "game", "--backs", "fold")[1][0])
    ran, files = build(cli, "classic", "--backs", "fold")
    assert not files and "108 cards, folded double," in ran.err


@pytest.mark.parametrize("other", ["tarot, count: 1", "120x70mm, count: 1", "20x20mm, count: 50"])
def test_the_main_deck_stands_for_the_game(cli, other):
    size, count = other.split(", ")
    for name, colour in (("main", "#ff0000"), ("odd", "#00ff00")):
        write(f"game/layouts/{name}.yaml", f"elements: {{all: {{shape: rectangle, fill: '{colour}'}}}}")
    decks = f"aid: {{size: {size}, layout: odd, cards: [{{name: B, {count}}}]}}, "
    write("game/game.yaml", f"format: 1\ndecks: {{{decks}cards: {{layout: main, cards: [{{name: A, count: 40}}]}}}}")
    write("game/rules.md", "{{ cover() }}\n\nA and B.")
    assert cli("build", "game", "--only", "sheets,box,guide,rules", "--paper", "a3").status == 0
    for kind in ("box", "guide", "rules"):
        page = page_pixels(f"output/game/game-{kind}.pdf", 2)[0]
        assert colour_box(page, (255, 0, 0)) and not colour_box(page, (0, 255, 0))


def test_tokens_are_not_counted_as_cards(built):
    for kind in ("box", "guide"):
        text = pdf_text(built("shifumi").folder / f"shifumi-{kind}.pdf")
        assert "112 cards and 8 tokens" in text and "120" not in text
