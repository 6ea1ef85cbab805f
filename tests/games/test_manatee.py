from collections import Counter
from itertools import combinations

import numpy
import pypdfium2
import pytest
from PIL import Image
from support import FRONTS, files_of, manifest, page_texts, pdf_text, sheets_ink, write

import cardgen

COLOURS = ("red", "yellow", "green", "blue")
HOMES = {"red": "Coral Cove", "yellow": "Sunny Sandbar", "green": "Mangrove Creek", "blue": "Crystal Falls"}


def of_kind(game, kind):
    return [card for card in game["decks"][0]["cards"] if card["fields"]["kind"] == kind]


def grey(folder, path):
    with Image.open(f"{folder}/{path}") as picture:
        return numpy.array(picture.convert("L")) / 255


def test_one_deck_of_52_square_cards():
    (deck,) = cardgen.list_cards("manatee")["decks"]
    assert (deck["name"], deck["total"], deck["size_mm"]) == ("cards", 52, [63.5, 63.5])


@pytest.mark.parametrize(("kind", "each"), [("manatee", 10), ("boat", 2), ("home", 1)])
def test_counts_in_each_colour(kind, each):
    found = Counter()
    for card in of_kind(cardgen.list_cards("manatee"), kind):
        found[card["fields"]["color"]] += card["count"]
    assert found == dict.fromkeys(COLOURS, each)


def test_five_poses_twice_in_each_colour():
    manatees = of_kind(cardgen.list_cards("manatee"), "manatee")
    assert {card["count"] for card in manatees} == {2}
    assert list(Counter(card["fields"]["picture"] for card in manatees).values()) == [4] * 5


def test_grey_printers_tell_every_face_apart(built):
    folder = built("manatee").folder
    faces = {card["id"]: grey(folder, card["front"]) for card in manifest(folder)["decks"][0]["cards"]}
    assert len(faces) == 32
    for one, other in combinations(faces, 2):
        assert (abs(faces[one] - faces[other]) > 0.1).mean() > 0.02, (one, other)


@pytest.mark.parametrize("options", [{}, {"only": "png", "ink": "low"}], ids=["full", "low"])
def test_all_manatees_share_one_dark_back(built, options):
    folder = built("manatee", **options).folder
    (path,) = {card["back"] for card in of_kind(manifest(folder), "manatee")}
    back = grey(folder, path)
    assert back.mean() < 0.45
    assert (back > 0.8).mean() < 0.05


@pytest.mark.parametrize("paper", [{}, {"paper": "letter"}], ids=["a4", "letter"])
def test_five_sheets_with_homes_and_their_boats_on_the_first(built, paper):
    (sheets,) = files_of(built("manatee", **FRONTS, **paper).folder, "sheets")
    pages = page_texts(sheets)
    assert len(pages) == 5
    for home in HOMES.values():
        assert (pages[0].count(home), pages[0].count(f"To {home}")) == (3, 2)


def test_low_ink_fronts_take_a_third_of_the_ink(built):
    assert sheets_ink(built("manatee", **FRONTS, ink="low")) < 0.31 * sheets_ink(built("manatee", **FRONTS))


@pytest.mark.parametrize("size", ["bridge", "88.9x63.5mm"])
def test_the_seagrass_grows_from_the_sand_at_any_size(built, size):
    folder = built("manatee", only="png", dpi=127, size=size).folder
    card = next(card for card in of_kind(manifest(folder), "manatee") if card["fields"]["picture"] == "munching")
    red, green, blue = numpy.array(Image.open(f"{folder}/{card['front']}").convert("RGB"), int).transpose(2, 0, 1)
    roots = numpy.nonzero(green > red + 30)[0].max()
    sand = (abs(red - 0xF8) + abs(green - 0xE7) + abs(blue - 0xBD) < 6).mean(axis=1) > 0.3
    assert sand[roots : roots + 10].any()


def test_added_cards_need_no_art_or_known_colour(cli):
    extra = write(
        "extra.yaml",
        """
        add:
          - {name: Dugong}
          - {name: Boat, color: purple, picture: ferry, layout: manatee/boat}
          - {name: Home, color: purple, layout: manatee/home}
        """,
    )
    ran = cli("build", "manatee", "--variant", extra, "--only", "sheets", "--size", "mini", "--out", "out")
    assert ran.status == 0, ran.err
    assert "layouts" not in ran.err


def test_the_manatees_must_fill_the_board(cli):
    assert cli("check", "manatee").status == 0
    ran = cli("check", "manatee", "--count", "Manatee[picture=calf]=4")
    assert ran.status == 1
    assert "two to each space of open water" in ran.out + ran.err


def test_the_layout_sheet_shows_the_set_up(built):
    pdfs = [file for file in files_of(built("manatee").folder, "board") if file.suffix == ".pdf"]
    (sheet,) = [pdf for pdf in pdfs if len(pypdfium2.PdfDocument(pdf.read_bytes())) == 1]
    for words in ("each corner", "face up in the centre", "Two manatees, face down", "Flip", "Swim", "sail"):
        assert words in pdf_text(sheet)


def test_the_rulebook_takes_its_counts_from_the_deck(cli):
    ran = cli("build", "manatee", "--only", "rules", "--count", "Boat=2", "--out", "out")
    assert ran.status == 0, ran.err
    text = pdf_text(files_of("out/manatee", "rules")[0])
    for words in ("60 cards", "16 boats", "40 manatees", "20 spaces", "cooperative game", "strays"):
        assert words in text
    assert "52" not in text
