"""A deck's one outline, wherever it shows."""

import numpy
import pytest
from PIL import Image, ImageDraw
from support import BLEED, RED, WHITE, Drawn, files_of, manifest, pdf_text, write

import cardgen

GROUND = "elements: {all: {shape: rectangle, bleed: true, fill: '#f00'}}"


def game(keys, layout=GROUND, card="A"):
    write("game/layouts/face.yaml", layout)
    return write("game/game.yaml", f"format: 1\ndecks:\n  d: {{{keys}, layout: face, cards: [{card}]}}")


def drawn(cli, *options):
    return Drawn(*cli("export", "game", "--to", "pdf", *options))


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("shape: circle", {"shape": "circle", "size_mm": [25, 25]}),
        ("shape: Circle, size: 1in", {"shape": "circle", "size_mm": [25.4, 25.4]}),
        ("shape: hexagon, size: 45", {"shape": "hexagon", "size_mm": [45, 51.96]}),
        ("shape: hexagon, size: 45mm, orientation: landscape", {"size_mm": [51.96, 45]}),
        ("size: 20mm, corner_radius: 0", {"shape": "rectangle", "size_mm": [20, 20], "corner_radius_mm": 0}),
        ("standee: true", {"shape": "rectangle", "size_mm": [25, 40], "base_mm": 18}),
        ("size: poker", {"shape": "rectangle"}),
    ],
)
def test_the_manifest_tells_the_shape(keys, told):
    assert cardgen.build(game(keys), only="sheets")["decks"][0].items() >= told.items()


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("shape: hexagone", 'did you mean "hexagon"'),
        ("shape: circle, size: poker", "give its diameter"),
        ("shape: circle, corner_radius: 2", "no corners"),
        ("size: 20, corner_radius: 11", "at most 10 mm"),
        ("shape: circle, standee: true", "cannot be a circle"),
        ("base: 10", "only a standee"),
        ("standee: true, base: 90", "deeper than"),
    ],
)
def test_a_shape_that_cannot_be_is_an_error_at_its_line(cli, keys, said):
    ran = cli("list", game(keys))
    assert ran.status == 2 and "game.yaml:3" in ran.err and said in ran.err


def test_a_table_takes_its_shape_from_the_command_line_and_keeps_its_own_field():
    write("t.csv", "name,shape\nA,star")
    [deck] = cardgen.list_cards("t.csv", shape="hexagon", size="30mm")["decks"]
    assert (deck["shape"], deck["size_mm"], deck["cards"][0]["fields"]) == ("hexagon", [30, 34.64], {"shape": "star"})


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_a_plain_table_of_pieces_needs_no_layout(cli, shape):
    write("t.csv", "name,value,text\nGold,5,\nSilver coin,1,Pay it to cross the river")
    ran = cli("build", "t.csv", "--shape", shape, "--size", 40, "--theme", "plain", "--only", "sheets", "--strict")
    assert ran.status == 0 and "cross the" in pdf_text(*files_of("output/t", "sheets")), ran.err


def test_a_layout_knows_the_shape_unless_a_field_has_that_name(cli):
    layout = "elements: {t: {text: '{{ piece_shape }} {{ piece_points }} {{ shape }}', box: {inside: safe}}}"
    game("shape: hexagon", layout, "{name: A, shape: own}")
    assert drawn(cli).text == "hexagon top own"
    game("shape: hexagon", layout, "{name: A, shape: own, piece_shape: mine}")
    assert drawn(cli).text == "mine top own"


def test_a_change_of_shape_alone_is_a_change_to_reprint():
    keys = ("size: 30", "size: 30, shape: circle", "size: 30, standee: true")
    assert len({cardgen.build(game(each), only="sheets")["decks"][0]["cards"][0]["look"] for each in keys}) == 3


@pytest.mark.parametrize("element", ["shape: outline, fill: '#f00'", f"clip: outline, {GROUND}"])
def test_an_inset_outline_runs_parallel_to_the_cut_at_any_design_size(cli, element):
    game("shape: hexagon, size: 60", f"design_size: 30x34.64\nelements: {{a: {{box: {{inset: 2}}, {element}}}}}")
    tip = 4 / numpy.cos(numpy.pi / 6)
    assert drawn(cli).box(RED) == pytest.approx((4, tip, 56, 69.28 - tip), abs=0.5)


def test_a_circle_and_a_square_of_one_size_have_their_own_safe_boxes(cli):
    write("game/layouts/face.yaml", "elements: {a: {shape: rectangle, box: {inside: safe}, fill: '#f00'}}")
    deck = "size: 40, layout: face, cards: [A]"
    write("game/game.yaml", f"format: 1\ndecks: {{square: {{{deck}}}, round: {{shape: circle, {deck}}}}}")
    cli("build", "game", "--only", "png", "--dpi", 127)
    images = (numpy.array(Image.open(png).convert("RGB")) for png in files_of("output/game", "png"))
    widths = [(image == RED).all(axis=2).any(axis=0).sum() / 5 for image in images]
    assert widths == pytest.approx([40 - 2 * BLEED, (40 - 2 * BLEED) / 2**0.5], abs=0.5)


@pytest.mark.parametrize(
    ("keys", "element", "said"),
    [
        ("shape: circle", "text: Go, box: {left: 1, top: 1}", 'warning: card "A": the piece\'s shape leaves no room'),
        ("shape: hexagon, size: 25", "text: Go, box: {left: 1, top: 1}", "shape leaves no room"),
        ("size: 25, corner_radius: 10", "text: Go, box: {left: 1, top: 1}", "shape leaves no room"),
        ("shape: circle, size: 6", "text: Go, box: {inside: safe}", "warning"),
        ("shape: circle", "icon: star, box: {left: 0, top: 0, width: 3, height: 3}", "lies off the edge"),
        ("size: 25", "text: Go, box: {left: 1, top: 1}", ""),
        ("shape: circle", "text: O, size: 84pt, align: center, valign: middle, box: {inset: -9}", ""),
    ],
)
def test_proofing_goes_by_the_outline(cli, keys, element, said):
    ran = cli("build", game(keys, f"elements: {{a: {{{element}}}}}"), "--only", "sheets")
    assert said in ran.err and bool(ran.err) == bool(said)


def test_a_png_is_clear_beyond_the_bleed(cli):
    cli("build", game("shape: circle, size: 1in"), "--only", "png", "--dpi", 200)
    with Image.open(*files_of("output/game", "png")) as image:
        assert (image.size, round(image.info["dpi"][0])) == ((250, 250), 200)
        assert [image.getpixel(at) for at in ((30, 30), (42, 42), (2, 125))] == [(*WHITE, 0), *[(*RED, 255)] * 2]
    assert manifest("output/game")["decks"][0]["cards"][0]["front"]


def test_low_ink_rings_a_round_ground(cli):
    game("shape: circle, size: 40")
    face = drawn(cli, "--ink", "low")
    along = 20 - 17.6 / 2**0.5
    assert [face.at(*point) == WHITE for point in ((20, 20), (3, 3), (2.4, 20), (along, along))] == [1, 1, 0, 0]


def test_a_round_picture_bleeds_all_round(cli):
    picture = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(picture).ellipse((0, 0, 399, 399), "red")
    game("shape: circle", card="{name: A, front: coin.png}")
    picture.save("game/coin.png")
    face = drawn(cli)
    assert max(face.at(at, at)[1] for at in numpy.arange(2, 5, 0.25)) < 10


def test_a_picture_of_a_piece_is_cut_to_its_outline(cli):
    write("game/layouts/face.yaml", GROUND)
    write("game/layouts/shows.yaml", "elements: {a: {card: Coin}}")
    decks = "a: {size: 50, layout: shows, cards: [A]}, b: {shape: circle, layout: face, cards: [Coin]}"
    write("game/game.yaml", f"format: 1\ndecks: {{{decks}}}")
    face = drawn(cli)
    assert (face.at(6, 6), face.at(9, 9)) == (WHITE, RED)
