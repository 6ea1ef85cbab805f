import csv
import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import numpy
import pikepdf
import pytest
from PIL import Image
from support import ROOT, colour_box, files_of, page_pixels, write

from cardgen.products.exports.stocks import shop_named


def front_of(n):
    return (200, 3 * n % 256, 40 + n // 80 * 40)


def back_of(n):
    return (40 + n // 80 * 40, 3 * n % 256, 200)


def game_of(faces, copies=lambda n: 1, back=lambda n: back_of(0), size="poker", more=""):
    """Each face is one colour, with a green bleed and a black square 10 mm in from its top left corner."""
    for side in ("front", "back"):
        write(
            f"my game/layouts/{side}.yaml",
            f"""
            elements:
              bleed: {{shape: rectangle, bleed: true, fill: "#00ff00"}}
              face: {{shape: rectangle, fill: "{{{{ {side}_color }}}}"}}
              mark: {{shape: rectangle, box: {{left: 10, top: 10, width: 5, height: 5}}, fill: "#000000"}}
            """,
        )
    rows = [
        f"    - {{name: c{n}, count: {copies(n)}, front_color: 'rgb{front_of(n)}', "
        + (f"back: back, back_color: 'rgb{back(n)}'}}" if back(n) else "back: none}")
        for n in range(faces)
    ]
    deck = f"format: 1\ndecks:\n  cards:\n    size: {size}\n    layout: front\n    cards:\n"
    write("my game/game.yaml", deck + "\n".join(rows) + f"\n{more}")


def export(cli, target, *options, game="my game"):
    ran = cli("export", game, "--to", target, *options)
    assert ran.status == 0, ran.err
    return ran, Path("output", game, "export", target)


def pixels_of(path):
    with Image.open(path) as image:
        assert image.mode == "RGB"
        return numpy.array(image)


def at(url):
    assert url.startswith("file:///")
    return pixels_of(url2pathname(urlparse(url).path))


def middle(pixels):
    return tuple(pixels[len(pixels) // 2, pixels.shape[1] // 2])


def objects_in(folder):
    [saved] = folder.glob("*.json")
    assert pixels_of(saved.with_suffix(".png")).shape == (256, 256, 3)
    return json.loads(saved.read_text())["ObjectStates"]


def sides_of(deck):
    """Each card's name, front and back, cut from the sheets as the game cuts them."""
    cards = deck.get("ContainedObjects", [deck])
    images = {url: at(url) for sheet in deck["CustomDeck"].values() for url in (sheet["FaceURL"], sheet["BackURL"])}
    assert all(max(image.shape) <= 4096 for image in images.values())
    for card in cards:
        key, cell = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert columns <= 10 and rows <= 7 and sheet["BackIsHidden"] and card["CustomDeck"] == {str(key): sheet}
        front, back = images[sheet["FaceURL"]], images[sheet["BackURL"]]
        front = numpy.hsplit(numpy.vsplit(front, rows)[cell // columns], columns)[cell % columns]
        if sheet["UniqueBack"]:
            back = numpy.hsplit(numpy.vsplit(back, rows)[cell // columns], columns)[cell % columns]
        yield card["Nickname"], front, back


@pytest.mark.parametrize("faces", [1, 2, 69, 70, 71, 141])
@pytest.mark.parametrize("unique", [False, True])
def test_tts_every_card_id_leads_to_its_own_pixels(cli, faces, unique):
    game_of(faces, copies=lambda n: 1 if n else 3, back=lambda n: back_of(n * unique))
    [deck] = objects_in(export(cli, "tts", "--strict", "--dpi", 300 if faces == 70 else 60)[1])
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(set(deck["DeckIDs"])) == faces
    assert len(deck["CustomDeck"]) == -(-faces // 70)
    assert {sheet["UniqueBack"] for sheet in deck["CustomDeck"].values()} == {unique and faces > 1}
    for n, (name, front, back) in zip([0, 0, *range(faces)], sides_of(deck), strict=True):
        assert name == f"c{n}"
        for pixels, colour in ((front, front_of(n)), (back, back_of(n * unique))):
            height, width, _ = pixels.shape
            assert width / height == pytest.approx(63.5 / 88.9, abs=0.004)
            rim = numpy.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
            assert (rim == colour).all()  # no gap, no bleed, and nothing of a neighbour
            assert pixels[round(12.5 / 88.9 * height), round(12.5 / 63.5 * width)].max() == 0


def test_tts_one_card_is_no_deck_and_gets_a_plain_back(cli):
    game_of(1, back=lambda n: None)
    ran, folder = export(cli, "tts", "--strict")
    [card] = objects_in(folder)
    [(_, front, back)] = sides_of(card)
    assert (card["Name"], card["CardID"], middle(front)) == ("Card", 100, front_of(0))
    assert back.mean() < 128
    assert "note: a plain back was given to 1 card" in ran.err


@pytest.mark.parametrize("base", ["https://example.org/my%20cards", "https://example.org/my%20cards/"])
def test_tts_base_url_and_new_names_for_changed_pictures(cli, base):
    def names():
        _, folder = export(cli, "tts", "--base-url", base, "--dpi", 30)
        [sheet] = objects_in(folder)[0]["CustomDeck"].values()
        found = [sheet[key].removeprefix("https://example.org/my%20cards/") for key in ("FaceURL", "BackURL")]
        assert {path.name for path in folder.glob("*.png")} == {*found, "my game.png"}
        return found

    game_of(3)
    before = names()
    game_of(4)
    assert [old == new for old, new in zip(before, names(), strict=True)] == [False, True]


def test_tts_has_the_tokens_and_the_board_to_scale(cli):
    deck, *tokens = objects_in(export(cli, "tts", "--dpi", 50, game="shifumi")[1])
    assert len(deck["DeckIDs"]) == 112 and deck["Transform"]["scaleX"] == 1
    assert [token["Name"] for token in tokens] == ["Custom_Tile"] * 8
    assert len({(token["Transform"]["posX"], token["Transform"]["posZ"]) for token in tokens}) == 8
    assert at(tokens[0]["CustomImage"]["ImageURL"]).shape == (59, 59, 3)
    board, cards = objects_in(export(cli, "tts", "--dpi", 50, game="manatee")[1])
    short_side = min(at(board["CustomImage"]["ImageURL"]).shape[:2]) / 50 * 25.4
    in_game = 2 * board["Transform"]["scaleX"] / (3.06 * cards["Transform"]["scaleX"])
    assert in_game == pytest.approx(short_side / 63.5, rel=0.01)


def test_tts_decks_lie_face_down_and_tokens_face_up_side_by_side(cli):
    game_of(2, more="  spare: {cards: [A, B]}\n  chips: {size: 20x20mm, cards: [{name: Chip, count: 2}]}")
    placed = [thing["Transform"] for thing in objects_in(export(cli, "tts", "--dpi", 20)[1])]
    assert [(at["rotX"], at["rotY"], at["rotZ"]) for at in placed] == [(0, 180, 180)] * 2 + [(0, 180, 0)] * 2
    half_widths = numpy.array([63.5, 63.5, 20, 20]) / 2 * 3.06 / 88.9
    assert (numpy.diff([at["posX"] for at in placed]) > half_widths[:-1] + half_widths[1:]).all()


def test_tts_decks_never_share_an_id(cli):
    decks = objects_in(export(cli, "tts", "--dpi", 20, game="heroes")[1])
    keys = [key for deck in decks for key in deck["CustomDeck"]]
    assert len(set(keys)) == len(keys) == 6
    assert sum(len(deck["DeckIDs"]) for deck in decks) == 200


def order_in(folder):
    with open(folder / "cards/quantities.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {path.name for path in folder.rglob("*.png")} == {row[side] for row in rows for side in ("front", "back")}
    return rows


@pytest.mark.parametrize(("shop", "shape"), [("mpc", (1122, 822, 3)), ("tgc", (1125, 825, 3))])
@pytest.mark.parametrize("unique", [False, True])
def test_a_shop_gets_pairs_at_its_size_with_quantities(cli, shop, shape, unique):
    game_of(3, copies=lambda n: n + 1, back=lambda n: back_of(n * unique))
    _, folder = export(cli, shop, "--strict")
    rows = order_in(folder)
    assert [row["quantity"] for row in rows] == ["1", "2", "3"]
    for n, row in enumerate(rows):
        assert row["front"].endswith(f"-x{n + 1}-front.png" if shop == "mpc" else f"[face,{n + 1}].png")
        assert row["back"] == (row["front"].replace("front", "back").replace("face", "back") if unique else "back.png")
        for side, colour in (("front", front_of(n)), ("back", back_of(n * unique))):
            pixels = pixels_of(folder / "cards" / row[side])
            x, y = (shape[1] - 750) / 2, (shape[0] - 1050) / 2
            assert pixels.shape == shape
            assert colour_box(pixels, colour, 1, 0) == pytest.approx((x, y, x + 750, y + 1050), abs=1.1)


@pytest.mark.parametrize("shop", ["mpc", "tgc"])
def test_every_size_that_a_shop_sells_is_true_to_scale_and_bleeds_to_the_edge(cli, shop):
    for stock in (stock for stock in shop_named(shop).stocks if stock.kind != "boards"):
        game_of(1, size="{}x{}mm\n    shape: {}".format(*stock.size, stock.shape))
        _, folder = export(cli, shop, "--strict")
        pixels = pixels_of(folder / "cards" / order_in(folder)[0]["front"])
        left, top, right, bottom = colour_box(pixels, front_of(0), 300 / 25.4, 0)
        assert (right - left, bottom - top) == pytest.approx(stock.size, abs=0.2)
        assert pixels.shape[1::-1] == stock.pixels
        assert min(left, top) > 2.9 and max(left, top) < (5.5 if stock.shape == "hexagon" else 4.3)
        assert (numpy.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]) == (0, 255, 0)).all()


def test_landscape_cards_are_turned_so_that_both_sides_share_a_top(cli):
    game_of(1, size="88.9x63.5mm")
    _, folder = export(cli, "tgc", "--strict")
    front, back = (pixels_of(folder / "cards" / order_in(folder)[0][side]) for side in ("front", "back"))
    assert front.shape == back.shape == (1125, 825, 3)
    upright_front, upright_back = numpy.rot90(front), numpy.fliplr(numpy.rot90(numpy.fliplr(back)))
    for side in (upright_front, upright_back):
        assert colour_box(side, (0, 0, 0), 300 / 25.4)[:2] == pytest.approx((13.175, 13.175), abs=0.2)


@pytest.mark.parametrize("shop", ["mpc", "tgc"])
def test_a_size_that_is_not_sold_is_left_out_or_refused(cli, shop):
    game_of(1, size="60x89mm")
    ran = cli("export", "my game", "--to", shop)
    assert ran.status == 2 and "The nearest size is bridge, 57.15 x 88.9 mm" in ran.err
    assert not list(Path().rglob("*.png"))
    game_of(1, more="  chips: {size: 30x30mm, cards: [{name: Chip}]}")
    ran, folder = export(cli, shop)
    assert "warning: 30 x 30 mm is not a known size" in ran.err and '"chips" is left out' in ran.err
    assert [path.name for path in folder.iterdir()] == ["cards"]


@pytest.mark.parametrize(("shop", "shape"), [("mpc", (2244, 1644, 3)), ("tgc", (1125, 825, 3))])
def test_dpi_counts_only_where_the_shop_allows_it(cli, shop, shape):
    game_of(1, back=lambda n: None)
    ran, folder = export(cli, shop, "--dpi", 600)
    assert pixels_of(folder / "cards/back.png").shape == shape
    assert ("whatever --dpi says" in ran.err) == (shop == "tgc")


def test_pdf_has_a_side_a_page_with_its_boxes(cli):
    game_of(3, copies=lambda n: 1 if n else 2, back=lambda n: back_of(n) if n < 2 else None)
    export(cli, "pdf", "--strict")
    [pdf] = files_of("output/my game", "export")
    pages = page_pixels(pdf)
    expected = [front_of(0), back_of(0)] * 2 + [front_of(1), back_of(1), front_of(2), (255, 255, 255)]
    assert list(map(middle, pages)) == expected
    assert tuple(pages[0][1, 1]) == (0, 255, 0)
    assert colour_box(pages[0], front_of(0)) == pytest.approx((3.175, 3.175, 66.675, 92.075), abs=0.4)
    with pikepdf.open(pdf) as document:
        for page in document.pages:
            boxes = [list(map(float, box)) for box in (page.MediaBox, page.BleedBox, page.TrimBox)]
            assert boxes == [[0, 0, 198, 270], [0, 0, 198, 270], [9, 9, 189, 261]]


def test_pdf_of_a_deck_with_no_backs_has_only_fronts(cli):
    game_of(2, back=lambda n: None)
    export(cli, "pdf")
    assert list(map(middle, page_pixels(*files_of("output/my game", "export")))) == [front_of(0), front_of(1)]


def test_a_deck_over_the_shop_s_limit_is_split_evenly(cli):
    game_of(2, copies=lambda n: (200, 130)[n], size="tarot")
    ran, folder = export(cli, "mpc", "--strict")
    assert "has 330 cards, and MakePlayingCards takes at most 160 in a tarot deck" in ran.err
    parts = [
        list(csv.DictReader((part / "quantities.csv").read_text().splitlines())) for part in sorted(folder.iterdir())
    ]
    assert [[(row["front"][:2], row["quantity"]) for row in rows] for rows in parts] == [
        [("c0", "110")],
        [("c0", "90"), ("c1", "20")],
        [("c1", "110")],
    ]
    assert (
        middle(pixels_of(folder / "cards-2" / parts[1][1]["front"])) == front_of(1) and "-x20-" in parts[1][1]["front"]
    )


def test_a_pointy_hexagon_is_turned_for_the_shop_and_for_the_table(cli):
    game_of(1, back=lambda n: None, size="1.75in\n    shape: hexagon\n    pieces: true")
    ran, folder = export(cli, "tgc", "--strict")
    assert 'order "cards" as small hex tiles' in ran.err
    front, back = (pixels_of(folder / "cards" / order_in(folder)[0][side]) for side in ("front", "back"))
    assert front.shape == (600, 675, 3) and colour_box(front, (0, 0, 0), 1)[0] > 400
    assert abs(numpy.rot90(back, 2).astype(int) - front).mean() < 1
    (tile,) = objects_in(export(cli, "tts")[1])
    assert (tile["CustomImage"]["CustomTile"]["Type"], tile["Transform"]["rotY"]) == (1, 90)
    picture = at(tile["CustomImage"]["ImageURL"])
    left, top, right, bottom = colour_box(picture, front_of(0), 1)
    assert picture.shape[0] == picture.shape[1] == pytest.approx(right - left, abs=2)
    assert (bottom - top) / (right - left) == pytest.approx(0.866, abs=0.01)


def test_coins_round_cards_and_standees_take_their_forms_on_the_table(cli):
    more = "  coins: {shape: circle, cards: [A]}\n  heroes: {standee: true, cards: [{name: B, count: 2}]}"
    game_of(2, size="3.5in\n    shape: circle", more=more)
    deck, coin, *figures = objects_in(export(cli, "tts", "--dpi", 72)[1])
    assert deck["CustomDeck"]["1"]["Type"] == 4 and coin["CustomImage"]["CustomTile"]["Type"] == 2
    assert [figure["Name"] for figure in figures] == ["Figurine_Custom"] * 2
    assert at(figures[0]["CustomImage"]["ImageSecondaryURL"]).shape == (113, 71, 3)
    assert "The nearest size is circle, 88.9 x 88.9 mm: set the deck's `size` to 88.9mm" in export(cli, "mpc")[0].err


def test_a_board_keeps_its_size_on_the_smallest_that_the_shop_sells(cli):
    cells = "{all: {layout: front, front_color: '#ff0000'}}"
    game_of(1, more=f"board: {{grid: 2x1, size: 40mm, gap: 0, background: sea, cells: {cells}}}")
    write("my game/layouts/sea.yaml", "elements: {sea: {shape: rectangle, bleed: true, fill: '#0000ff'}}")
    ran, folder = export(cli, "tgc", "--strict")
    pixels = pixels_of(folder / "board.png")
    assert "order the board as the 4 in square board" in ran.err and pixels.shape == (1275, 1275, 3)
    assert colour_box(pixels, (255, 0, 0), 300 / 25.4) == pytest.approx((13.98, 33.98, 93.98, 73.98), abs=0.2)
    assert tuple(pixels[0, 0]) == tuple(pixels[-1, -1]) == (0, 0, 255)
    assert "note: the board is left out" in export(cli, "mpc", "--strict")[0].err


def test_the_manual_lists_every_stock():
    manual = (ROOT / "docs/exports.md").read_text("utf-8")
    for stock in (*shop_named("mpc").stocks, *shop_named("tgc").stocks):
        rows = [
            row for row in manual.splitlines() if f"| {stock.name} | {str(stock.size).removesuffix(' mm')} |" in row
        ]
        assert any("| {} x {} |".format(*stock.pixels) in row and f"{stock.most or ''} |" in row for row in rows), stock
