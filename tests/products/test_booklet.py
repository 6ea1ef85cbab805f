import re

import pikepdf
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import files_of, page_pixels, write

from cardgen.geometry.booklet import saddle_stitch

BOOKLET = "output/pool/pool-booklet.pdf"


@given(st.integers(1, 200))
def test_the_folded_sheets_read_in_order(pages):
    sides = saddle_stitch(pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inwards = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    outwards = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert inwards + outwards == [*range(pages), *[None] * (-pages % 4)]


def build(cli, *options):
    write("pool/game.yaml", "format: 1\ndecks: {cards: {cards: [{name: Leaf}]}}")
    page = "Leaf {{ n }}.\n\n{% for k in range(30) %}- HHHH\n{% endfor %}\n> Wide\n{{ page_break() }}"
    write("pool/rules.md", "{% for n in range(1, 7) %}" + page + "{% endfor %}")
    return cli("build", "pool", "--only", "rules", *options)


@pytest.mark.parametrize("paper", ["a4", "letter", "legal", "a3"])
def test_the_booklet_is_in_saddle_stitch_order_and_readable(cli, paper):
    assert build(cli, "--paper", paper).err == ""
    order = []
    with pypdfium2.PdfDocument(BOOKLET) as document:
        for page in document:
            (width, height), letters = page.get_size(), page.get_textpage()
            assert width > height
            halves = (letters.get_text_bounded(left, 0, left + width / 2, height) for left in (0, width / 2))
            order.append(["".join(re.findall(r"Leaf (\d)", half)) for half in halves])
            _, bottom, _, top = letters.get_charbox(letters.get_text_range().index("HHHH"))
            assert (top - bottom) / 0.689 >= 8.5  # the height of Fira Sans's capitals
    assert order == [["", "1"], ["2", ""], ["6", "3"], ["4", "5"]]
    with pikepdf.open(BOOKLET) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


@pytest.mark.parametrize("margin", [6, 12])
def test_the_margin_and_the_fold_stay_clear(cli, margin):
    build(cli, "--margin", margin)
    for page in page_pixels(BOOKLET):
        inked, edge, fold = page.min(axis=2) < 250, 4 * margin - 1, page.shape[1] // 2
        assert inked.sum() == inked[edge:-edge, edge:-edge].sum() > 0
        assert not inked[:, fold - 20 : fold + 20].any()


@pytest.mark.parametrize(("paper", "files"), [("a5", ["pool-rules.pdf"]), ("77x102mm", [])])
def test_small_paper_gives_a_note(cli, paper, files):
    ran = build(cli, "--paper", paper, "--strict")
    assert ran.status == 0 and "note: " in ran.err and "too small" in ran.err
    assert [file.name for file in files_of("output/pool", "rules")] == files
