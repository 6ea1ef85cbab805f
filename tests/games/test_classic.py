"""The bundled game Classic: its counts, its own back, and its rulebook."""

from itertools import product
from pathlib import Path

import numpy
import pytest
from PIL import Image
from support import files_of, ink_coverage, manifest, pdf_text

import cardgen


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("classic")
    return Path(cardgen.build("classic", out=out, backs="none", dpi=96, strict=True)["folder"])


def back_in(folder):
    return numpy.array(Image.open(Path(folder) / "png/cards/back.png").convert("RGB").reduce(4), int)


def test_the_deck_is_the_usual_108():
    [deck] = cardgen.list_cards("classic")["decks"]
    colors = ("red", "yellow", "green", "blue")
    assert {(card["fields"].get("color"), card["name"]): card["count"] for card in deck["cards"]} == {
        **dict.fromkeys(product(colors, "0"), 1),
        **dict.fromkeys(product(colors, [*"123456789", "Skip", "Reverse", "Draw Two"]), 2),
        (None, "Wild"): 4,
        (None, "Wild Draw Four"): 4,
    }
    assert deck["total"] == 108


def test_the_54_faces_all_look_different(folder):
    assert len({card["look"] for card in manifest(folder)["decks"][0]["cards"]}) == 54


def test_the_list_tells_the_two_wilds_apart():
    claims = cardgen.check("classic", count={"Wild": 5, "Wild Draw Four": 3})["claims"]
    assert [(claim["expected"], claim["found"]) for claim in claims if not claim["ok"]] == [(4, 5), (4, 3)]


def test_the_back_is_its_own_and_has_no_up_or_down(folder):
    back, other = back_in(folder), back_in(cardgen.build("shifumi", only="png", dpi=96)["folder"])
    assert numpy.abs(back - back[::-1, ::-1]).mean() < 5
    assert numpy.abs(back[2, 2] - other[2, 2]).max() > 40


def test_low_ink_takes_at_most_a_third(folder):
    low = cardgen.build("classic", only="sheets", backs="none", ink="low")["folder"]
    assert ink_coverage(files_of(low, "sheets")[0]) <= ink_coverage(files_of(folder, "sheets")[0]) / 3


def test_the_rulebook_has_the_count_and_the_rulings(folder):
    rules = pdf_text(files_of(folder, "rules")[0])
    for words in ("108 cards", "With two players it works as a Skip", "they draw six", "500 points"):
        assert words in rules
