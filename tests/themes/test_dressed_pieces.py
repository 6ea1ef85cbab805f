"""Coins, tiles, standees and mats, as the themes dress them."""

import re

import pytest
from support import colour_box, files_of, ink_coverage, page_pixels, page_texts, pdf_text, write

import cardgen
from cardgen.model.problems import Problems
from cardgen.reading.files import THEMES, bundled_yaml
from cardgen.reading.load import load_game
from cardgen.reading.themes import bundled_themes

NAMES = [theme.name for theme in bundled_themes()]
FULL = "{name: Deep Forest, value: 12, text: Take a log., attack: 7}"


def game(decks, theme="modern", more=""):
    write("g/game.yaml", f"format: 2\ntitle: Cove\ntheme: {theme}\n{more}decks:\n  {decks}\n")


def exported(cli, *options):
    ran = cli("export", "g", "--to", "pdf", "--strict", *options)
    assert ran.status == 0, ran.err
    return files_of("output/g", "export")


@pytest.mark.parametrize(("theme", "ink"), [(theme, ink) for theme in [*NAMES, "plain"] for ink in ("full", "low")])
def test_every_piece_prints_all_that_it_says(cli, theme, ink):
    small, large = (16, 90) if ink == "full" else (45, 30)
    forms = (
        f"shape: circle, size: {small}",
        f"shape: hexagon, size: {large}, orientation: {'portrait' if ink == 'full' else 'landscape'}",
        f"standee: true, size: {small}x{small * 1.5}mm",
        "size: 297x210mm",
    )
    game("\n  ".join(f"d{n}: {{{form}, cards: [{FULL}]}}" for n, form in enumerate(forms)), theme)
    pdfs = exported(cli, "--ink", ink)
    assert len(pdfs) == 4
    for pdf in pdfs:
        letters = re.sub(r"\W", "", page_texts(pdf)[0]).lower()
        assert all(words in letters for words in ("deepforest", "12", "takealog", "attack", "7")), pdf
    assert ink == "full" or ink_coverage(pdfs[1]) < 0.2


def sides(decks):
    game(decks)
    card = next(iter(load_game("g", Problems()).cards()))
    return card.layout.text, card.back and card.back.text


@pytest.mark.parametrize(
    ("keys", "front", "back"),
    [
        ("shape: circle", "modern/coin", "modern/coin"),
        ("shape: circle, back: none", "modern/coin", None),
        ("shape: circle, back: theme/back", "modern/coin", "theme/tile-back"),
        ("shape: circle, size: 89", "modern/tile", "modern/tile-back"),
        ("shape: hexagon", "modern/tile", "modern/tile-back"),
        ("standee: true", "modern/standee", None),
        ("size: 400x250mm", "modern/card", "modern/back"),
        ("size: 25x25mm", "modern/token", None),
        ("size: 200x140mm", "modern/card", "modern/back"),
    ],
)
def test_the_shape_chooses_both_sides(keys, front, back):
    assert sides(f"things: {{{keys}, cards: [Crab]}}") == (front, back)


def test_a_tile_has_the_colour_of_its_terrain_however_that_is_said(cli):
    game("tiles: {shape: hexagon, back: none, cards: [Deep Sea, {name: Qwzx, terrain: Ocean}, Meadow]}")
    [pdf] = exported(cli)
    foot = [tuple(page[4 * 50, 4 * 25][:3]) for page in page_pixels(pdf)]
    assert foot == [(0x2F, 0x8F, 0xD6)] * 2 + [(0x86, 0xBF, 0x45)]


def test_every_scene_has_its_picture():
    scenes = {row["scene"] for row in bundled_yaml(THEMES / "common/terrain.yaml") if "scene" in row}
    assert scenes == {file.stem for file in (THEMES / "common/art").iterdir()}


def test_coins_differ_by_metal_or_value_and_the_palette_wins(cli):
    coins = "[5 Gold, {name: 1 coin, type: Money}, 5 coins, Silver, {name: Water, type: Money}]"
    game(f"coins: {{shape: circle, back: none, cards: {coins}}}", more="palette: {Silver: '#102030'}\n")
    [pdf] = exported(cli)
    faces = [tuple(page[62, 28][:3]) for page in page_pixels(pdf)]
    assert faces == [(0xE9, 0xB6, 0x2F), (0xB9, 0x64, 0x2C), (0xB4, 0xBD, 0xC9), (0x10, 0x20, 0x30), (0x1A, 0x62, 0xB8)]


def test_a_number_prints_but_a_key_does_not(cli):
    tiles = "a: {shape: hexagon, cards: [{name: Hill, number: 11}]}"
    keyed = "b: {shape: hexagon, cards: [{name: Hill, code: 77}]}"
    game(f"{tiles}\n  {keyed}\n  cards: {{shape: circle, numbered: true, cards: [{{name: Rat, count: 2}}]}}")
    a, b, rats = exported(cli)
    assert "11" in pdf_text(a) and "77" not in pdf_text(b)
    assert [sorted(text.split()) for text in page_texts(rats)[::2]] == [["1", "RAT"], ["2", "RAT"]]


def test_a_field_wins_over_a_variable_of_its_name(cli):
    write("g/mine.yaml", "elements: {words: {text: '{{ card_name }} {{ piece_color }} {{ piece_value }}'}}")
    game("cards: {layout: mine, cards: [{name: Rook, piece_color: ebony, piece_value: five}]}")
    assert "Rook ebony five" in pdf_text(exported(cli)[0])


@pytest.mark.parametrize(("deck", "size"), [("mats", "200x140mm"), ("heroes", "400x250mm")])
def test_a_mat_is_no_card(cli, deck, size):
    game(f"{deck}: {{size: {size}, cards: [Knight]}}")
    ran = cli("build", "g", "--only", "sheets", "--strict")
    assert "1 piece" in ran.out and "1 card" not in ran.out
    assert "layout: theme/mat" in ran.err


def test_pieces_with_no_back_are_not_said_to_have_one(cli):
    game("cards: {cards: [Crab]}\n  coins: {shape: circle, back: none, cards: [{name: Gold, count: 3}]}")
    assert "1 card with backs, 3 coins without backs" in cli("build", "g", "--only", "sheets").out


def test_white_words_on_a_translucent_panel_show_in_low_ink(cli):
    ground = "ground: {shape: rectangle, bleed: true, fill: '#102080'}"
    veil = "veil: {shape: rectangle, box: {inset: 8}, fill: white, opacity: 0.2}"
    words = "words: {text: HHH, box: {inset: 12}, size: 30pt, bold: true, color: white}"
    write("g/mine.yaml", f"elements:\n  {ground}\n  {veil}\n  {words}\n")
    game("cards: {layout: mine, back: none, cards: [Crab]}")
    [page] = page_pixels(exported(cli, "--ink", "low")[0])
    assert colour_box(page[56:120, 56:200], (0x10, 0x20, 0x80))


def test_conditions_may_stand_in_brackets_of_their_own():
    game("cards: {cards: [{each: {name: [Crab, Eel], color: [red, blue]}}]}")
    assert cardgen.odds("g", "[color=red][name!=Eel]", hand=1)["probability"] == 0.25
