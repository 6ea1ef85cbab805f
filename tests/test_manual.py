"""The tutorial's files, the recipes and the layout reference's examples, run from the text of their pages."""

from pathlib import Path

import manual_pages
import numpy
import pytest
from PIL import Image
from support import BLEED, ROOT, colour_box, page_pixels, page_texts, pdf_text

import cardgen
from cardgen.layout.keys import KINDS

EXAMPLES, RECIPES = manual_pages.layout_examples(), manual_pages.recipes()
PER_MM = 2


def test_the_tutorial_in_files_ends_with_cards_rules_and_a_box(cli):
    steps = manual_pages.steps(manual_pages.page("tutorial"))
    assert len(steps) == 5 and all(step.picture and step.commands for step in steps)
    for step in steps:
        step.save(Path("hoard"))
        said = ""
        for command in step.commands:
            ran = cli(*command, *(["--dpi", 20] if command[0] == "build" else []))
            assert (ran.status, "warning" in ran.err, "not read" in ran.err) == (0, False, False), ran.err
            said += ran.out
        assert all(line in said for line in step.answer.splitlines()), said
    assert pdf_text("output/cards/cards-cards.pdf").count("Look at the next card") == 3
    assert len(page_texts("output/hoard/hoard-cards.pdf")) == 8
    assert "There are 6 Dragons" in pdf_text("output/hoard/hoard-rules.pdf")
    assert "just one more card" in pdf_text("output/hoard/hoard-box.pdf").lower()
    assert "hoard-box.pdf" in pdf_text("output/hoard/hoard-guide.pdf")
    assert cli("check", "hoard", "--count", "Dragon=8").status == 1


def exported(way, deck="cards"):
    """A PDF with a page for each side of each copy. The game must pass `--strict`."""
    manual_pages.make_game(Path("reef"), way)
    return Path(cardgen.export("reef", "pdf", strict=True)["folder"], f"export/pdf/reef-{deck}.pdf")


def colours_at(pdf, x, y):
    """On each page, at millimetres from the card's top left corner."""
    row, column = int((y + BLEED) * PER_MM), int((x + BLEED) * PER_MM)
    return ["#%02x%02x%02x" % tuple(page[row, column]) for page in page_pixels(pdf, PER_MM)]


def test_a_cost_of_nought_has_its_disc_and_no_cost_has_none():
    assert colours_at(exported(RECIPES["recipe-cost"]), 6.2, 10.5) == ["#000080"] * 4 + ["#ffffff"]


def test_each_faction_has_its_frame_out_to_the_bleed():
    assert colours_at(exported(RECIPES["recipe-frames"]), -2, 40) == ["#dc143c"] * 2 + ["#2e8b57"] * 2 + ["#ff8c00"]


def test_art_reaches_the_edges_of_the_bleed():
    for page in page_pixels(exported(RECIPES["recipe-art"]), PER_MM):
        edges = (page[:2], page[-3:-1], page[:, :2], page[:, -3:-1])
        assert all(edge.mean() < 245 for edge in edges)


def test_each_type_has_its_back():
    assert colours_at(exported(RECIPES["recipe-backs"]), 2, 2)[1::2] == ["#008080"] * 3 + ["#4b0082"] * 2


def test_each_copy_has_its_number():
    texts = page_texts(exported(RECIPES["recipe-numbers"]))
    assert [text.splitlines()[-1] for text in texts] == [f"{n} / 5" for n in range(1, 6)]


def test_the_recipes_work_together():
    order = ("start", "art", "cost", "backs", "numbers")
    pdf = exported([RECIPES[f"recipe-{name}"][-1] for name in order])
    assert "5 / 5" in pdf_text(pdf)
    assert colour_box(page_pixels(pdf, PER_MM)[0], (0, 0, 128))


def test_the_reference_has_an_example_of_each_element():
    layouts = "".join(way[-1].files[0].text for way in EXAMPLES.values())
    assert [kind for kind in KINDS if f"    {kind}:" not in layouts] == []


@pytest.mark.parametrize("picture", EXAMPLES)
def test_an_example_draws_the_picture_beside_it(picture):
    """If it is meant to differ: python scripts/manual_pictures.py layouts"""
    drawn = Image.fromarray(page_pixels(exported(EXAMPLES[picture], "examples"))[0])
    with Image.open(ROOT / "docs" / "images" / f"{picture}.png") as shown:
        drawn, shown = (numpy.asarray(middle(image), int) for image in (drawn, shown.convert("RGB")))
    assert abs(drawn - shown).max() < 48


def middle(image):
    """The card without its rim, in blocks of 2 mm. Both pictures have the card's bleed, or as much table, round it."""
    scale = image.width / (60 + 2 * BLEED)
    return image.resize((28, 18), Image.Resampling.BOX, [(BLEED + edge) * scale for edge in (2, 2, 58, 38)])
