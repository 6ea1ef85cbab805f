import numpy
import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support import FRONTS, GAMES, RED, colour_box, files_of, manifest, page_pixels, page_texts, write

from cardgen.geometry.bleeds import bleeds
from cardgen.geometry.outline import Outline
from cardgen.geometry.packing import Room, fullest
from cardgen.geometry.plane import Rect
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.model.units import BLEED, Size
from cardgen.proofing.marks import TextMark
from cardgen.proofing.scene import Scenes
from cardgen.reading.load import load_game


def red_cards(decks):
    write("g/layouts/red.yaml", "elements: {all: {shape: rectangle, fill: '#f00'}}")
    lines = [f"  d{n}: {{layout: red, cards: [{{name: A, count: {count}}}]}}" for n, count in enumerate(decks)]
    return write("g/game.yaml", "format: 1\ntitle: Reds\nversion: '2.1'\ndecks:\n" + "\n".join(lines))


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_nine_poker_cards_lie_centred_at_true_size(cli, paper, width, height):
    cli("build", red_cards([10]), "--paper", paper, "--only", "sheets")
    [pdf] = files_of("output/g", "sheets")
    full, rest = page_pixels(pdf, per_mm=10)
    left, top = (width - 190.5) / 2, (height - 266.7) / 2
    assert colour_box(full, RED, 10) == pytest.approx((left, top, left + 190.5, top + 266.7), abs=0.2)
    assert colour_box(rest, RED, 10) == pytest.approx((left, top, left + 63.5, top + 88.9), abs=0.2)
    cut = full[int((top + 2) * 10) : int((top + 87) * 10), int((left + 63) * 10) : int((left + 64) * 10)]
    assert cut[..., 0].min() > 240, "a line runs along a card's edge"
    ink = colour_box(full.min(axis=2, keepdims=True), 0, 10, tolerance=199)
    assert Rect(0, 0, width, height).inset(5.3).contains(Rect.between(*ink))
    assert all(words in page_texts(pdf)[1] for words in ("Reds 2.1", "sheet 2 of 2", "actual size", "100 mm"))


@pytest.mark.parametrize(("count", "gap"), [(1, 0), (5, 0), (3, 4)])
def test_each_corner_has_a_cross_and_each_cut_a_crop_mark_at_both_ends(cli, count, gap):
    cli("build", red_cards([count]), "--only", "sheets", "--gap", gap)
    [page] = page_pixels(*files_of("output/g", "sheets"), per_mm=8)
    left, top, right, _ = colour_box(page, RED, 8)
    columns = round((right - left) / 63.5)
    origins = [(left + n % columns * (63.5 + gap), top + n // columns * (88.9 + gap)) for n in range(count)]
    corners = [(x + across, y + down) for x, y in origins for across in (0, 63.5) for down in (0, 88.9)]
    black = page.max(axis=2) < 170

    def is_marked(x, y):
        row, column = round(8 * y), round(8 * x)
        return black[row - 2 : row + 3, column - 2 : column + 3].any()

    for x, y in corners:
        assert all(is_marked(x + dx, y + dy) for dx, dy in ((-0.7, 0), (0.7, 0), (0, -0.7), (0, 0.7))), (x, y)
        assert not is_marked(x + 2, y + 2)
        assert all(is_marked(x, end) for end in (top - 2.8, len(page) / 8 - top + 2.8)), x
        assert all(is_marked(end, y) for end in (left - 2.8, page.shape[1] / 8 - left + 2.8)), y


@pytest.mark.parametrize(("decks", "sheets"), [([4, 5], 1), ([8, 8], 2), ([10, 10, 10], 4)])
def test_decks_share_sheets_where_that_saves_paper(cli, decks, sheets):
    cli("build", red_cards(decks), "--only", "sheets")
    assert len(page_texts(files_of("output/g", "sheets")[0])) == sheets


@pytest.mark.parametrize("paper", [{}, {"paper": "letter"}], ids=["a4", "letter"])
def test_shifumi_takes_fourteen_small_vector_sheets(built, paper):
    [path] = files_of(built("shifumi", **FRONTS, **paper).folder, "sheets")
    with pikepdf.open(path) as pdf:
        assert (len(pdf.pages), pdf.Root.ViewerPreferences.PrintScaling) == (14, "/None")
        assert pdf.check_pdf_syntax() == []
        objects = [o for o in pdf.objects if isinstance(o, pikepdf.Dictionary | pikepdf.Stream)]
        descriptors = [o for o in objects if o.get("/Type") == "/FontDescriptor"]
        assert len(descriptors) == sum(o.get("/Subtype") in ("/Type0", "/Type1", "/TrueType") for o in objects) > 0
        assert all("/FontFile2" in o or "/FontFile3" in o for o in descriptors)
        assert not any(o.get("/Subtype") == "/Image" for o in objects)
        # Each distinct face is stored once: as a form, or on its page if it has one copy.
        rights = [o.BBox[2] for o in objects if "/BBox" in o]
        rights += [x + width for page in pdf.pages for (x, _, width, _), _ in pikepdf.parse_content_stream(page, "re")]
        assert sum(abs(float(right) - 63.5 - BLEED) < 0.01 for right in rights) == 58
    assert path.stat().st_size < 1_000_000


def test_pngs_have_bleed_and_their_dpi(cli):
    cli("build", red_cards([2]), "--only", "png")
    [card] = manifest("output/g")["decks"][0]["cards"]
    with Image.open(f"output/g/{card['front']}") as image:
        assert (image.size, card["back"]) == ((825, 1125), None)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert colour_box(numpy.array(image), RED, 1) == pytest.approx((37.5, 37.5, 787.5, 1087.5), abs=1)


@pytest.mark.parametrize("name", GAMES)
def test_bundled_text_keeps_to_the_safe_zone(name):
    game = load_game(name, Problems())
    face_maker = FaceMaker(game, Problems())
    faces = [(card.id, face_maker.front(card)) for card in game.cards()]
    texts = [
        (card, face, mark)
        for card, face in faces
        for mark in Scenes().marks_of(face.items)
        if isinstance(mark, TextMark) and not mark.enclosure.clips
    ]
    boxes = [
        (card, face.box.inset(BLEED), text.enclosure.matrix.rect(run.box))
        for card, face, text in texts
        for run in text.runs
    ]
    assert boxes and [card for card, safe, box in boxes if not safe.contains(box, 0.1)] == []


sides = st.floats(15, 220)


@settings(max_examples=300)
@given(
    st.builds(Size, sides, sides),
    st.builds(Size, st.floats(90, 450), st.floats(90, 450)),
    st.floats(0, 15),
    st.floats(0, 9),
    st.data(),
)
def test_any_grid_is_true_to_size_within_margins_and_as_full_as_can_be(card, paper, margin, gap, data):
    most = max(
        max(0, int((w - 2 * margin + gap) // (card.width + gap)))
        * max(0, int((h - 2 * margin + gap) // (card.height + gap)))
        for w, h in (paper, paper.turned())
    )
    if not (place := fullest([Room(page, margin, margin) for page in (paper, paper.turned())], Outline(card), gap)):
        assert most == 0
        return
    room, grid = place
    assert grid.capacity >= most
    filled = data.draw(st.integers(1, min(grid.capacity, 40)))
    slots = grid.slots(filled)
    assert all(slot[2:] == card and Rect(0, 0, *room.page).inset(margin).contains(slot, 1e-4) for slot in slots)
    for n, bleed in enumerate(bleeds(grid, filled, BLEED)):
        bleeding = Rect.around(bleed.corners).moved(*slots[n][:2])
        assert all(min(bleeding.overlap(other)[2:]) < 1e-6 for other in slots if other is not slots[n])


def test_an_offset_that_pushes_backs_out_is_reported(cli):
    game = write("g.yaml", "format: 1\ndecks: {cards: {back: plain-back, cards: [A]}}")
    said = [cli("build", game, "--only", "sheets", "--offset", offset).err for offset in ("1,1", "5,0", "15,0")]
    assert said[0] == "" and "note: the offset moves backs into" in said[1] and "warning: " in said[2]


@pytest.mark.parametrize("dpi", [40, 300])
def test_quick_fills_change_no_pixel(cli, monkeypatch, dpi):
    from cardgen.render import workers

    write("t.csv", "name,color,text,cost\nFox,red,Words,2\n,yellow,More words,")
    cli("build", "t.csv", "--only", "png", "--dpi", dpi, "--out", "quick")
    monkeypatch.setattr(workers, "with_quick_fills", lambda frame, dpi: frame)
    cli("build", "t.csv", "--only", "png", "--dpi", dpi, "--out", "plain")
    quick, plain = (
        [numpy.array(Image.open(png), int) for png in files_of(f"{out}/t", "png")] for out in ("quick", "plain")
    )
    assert len(quick) == 2 and abs(numpy.array(quick) - plain).max() <= 1
