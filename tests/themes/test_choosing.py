"""Which theme a card gets, and themes of one's own."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from support import RED, ROOT, colour_box, files_of, manifest, page_pixels, page_texts, pdf_text, write


@pytest.fixture(autouse=True)
def table():
    write("t.csv", "name,count\nCrab,2\nEel,1")


def pages(cli, *arguments):
    ran = cli("build", *arguments, "--only", "sheets", "--out", "o")
    assert ran.status == 0, ran.err
    return len(page_texts(next(Path("o").glob("*/*-cards.pdf"))))


def looks(cli, *arguments):
    shutil.rmtree("o", ignore_errors=True)
    pages(cli, *arguments)
    return [deck["cards"][0]["look"] for deck in manifest(next(Path("o").iterdir()))["decks"]]


def test_a_table_has_backs_only_if_asked_and_a_spec_unless_it_says_none(cli):
    assert [pages(cli, "t.csv"), pages(cli, "t.csv", "--backs", "duplex")] == [1, 2]
    for back, expected in (("", 2), (", back: none", 1)):
        shutil.rmtree("o")
        write("game.yaml", f"format: 1\ndecks: {{cards: {{table: t.csv, theme: space{back}}}}}")
        assert pages(cli, ".") == expected


def test_the_command_line_wins_over_a_deck_and_a_deck_over_the_game(cli):
    write(
        "game.yaml",
        "format: 1\ntheme: space\ndecks: {a: {table: t.csv}, b: {table: t.csv, theme: fantasy}, c: {table: t.csv, theme: plain}}",
    )
    space, fantasy, plain = looks(cli, ".")
    assert len({space, fantasy, plain}) == 3
    assert looks(cli, ".", "--theme", "Fantasy") == [fantasy] * 3
    assert looks(cli, ".", "--theme", "plain") == [plain] * 3


def test_a_game_with_its_own_layouts_is_left_as_it_is_and_told_so(cli):
    assert looks(cli, "classic", "--theme", "space") == looks(cli, "classic")
    assert "--theme changes no card" in cli("list", "classic", "--theme", "space").err


def test_a_layout_called_default_beside_a_table_is_still_its_layout(cli):
    write("default.yaml", "elements: {a: {text: Mine, box: {inset: 9}}}")
    cli("build", "t.csv", "--only", "sheets")
    assert "Mine" in pdf_text("output/t/t-cards.pdf")


def test_an_unknown_theme_is_an_error_at_its_line(cli):
    write("game.yaml", "format: 1\ndecks:\n  cards: {table: t.csv, theme: fantsy}")
    assert 'game.yaml:3: there is no theme "fantsy"; did you mean "fantasy"?' in cli("build").err
    assert '--theme: there is no theme "spaec"; did you mean "space"?' in cli("build", "t.csv", "--theme", "spaec").err


def test_since_a_manifest_from_before_themes_uses_plain_and_says_so(cli):
    cli("build", "t.csv", "--theme", "plain", "--only", "sheets")
    old = {key: value for key, value in manifest("output/t").items() if key not in ("theme", "has_backs")}
    write("old.json", json.dumps(old))
    ran = cli("build", "t.csv", "--since", "old.json")
    assert (
        "Nothing has changed" in ran.out
        and 'the theme is "plain", since the earlier build is from before themes' in ran.err
    )
    assert "To print: 3 cards" in cli("build", "t.csv", "--since", "old.json", "--theme", "modern").out


def test_since_keeps_the_theme_and_backs_that_were_printed(cli):
    cli("build", "t.csv", "--theme", "space", "--backs", "duplex", "--only", "sheets")
    cli("printed", "t.csv")
    write("t.csv", "name,count\nCrab,2\nEel,2")
    ran = cli("build", "t.csv", "--since", "printed")
    assert "To print: 1 card" in ran.out and "with backs" in ran.out


@pytest.mark.parametrize(("folder", "named"), [("themes/reef", "reef"), ("reef", "reef"), ("looks/reef", "looks/reef")])
def test_a_folder_is_a_theme_with_its_own_parts_and_its_parents_others(cli, folder, named):
    write(
        f"g/{folder}/card.yaml",
        "extends: space\nelements: {mark: {use: ./mark, box: {left: 4, top: 30, width: 5, height: 5}}}",
    )
    write(f"g/{folder}/mark.yaml", "format: 2\nelements: {dot: {image: ./art/dot}}")
    write(
        f"g/{folder}/art/dot.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#f00"/></svg>',
    )
    write("g/game.yaml", f"format: 1\ntheme: {named}\ndecks: {{cards: {{cards: [Crab]}}}}")
    sides = {}
    for out, options in (("own", ()), ("space", ("--theme", "space"))):
        ran = cli("export", "g", "--to", "pdf", "--out", out, *options)
        assert ran.status == 0, ran.err
        sides[out] = page_pixels(files_of(f"{out}/g", "export")[0])
    assert colour_box(sides["own"][0], RED, tolerance=4) and not colour_box(sides["space"][0], RED, tolerance=4)
    assert (sides["own"][1] == sides["space"][1]).all()
    assert cli("new", "copy", "--from", "g").status == cli("build", "copy", "--only", "box").status == 0


@pytest.mark.parametrize("theme", ["modern", "fantasy", "playing"])
def test_a_copy_of_a_bundled_theme_works_from_anywhere(cli, theme):
    shutil.copytree(ROOT / "templates/themes" / theme, "elsewhere/mine")
    write("cards/t.csv", "name,count,cost,attack\nCrab,2,1,2")
    assert looks(cli, "cards/t.csv", "--theme", "elsewhere/mine", "--backs", "fold") == looks(
        cli, "cards/t.csv", "--theme", theme, "--backs", "fold"
    )
    assert cli("build", "cards/t.csv", "--theme", "elsewhere/mine", "--only", "box").status == 0


def test_a_specs_theme_cannot_lie_outside_its_game(cli):
    write("outside/card.yaml", "extends: modern")
    write("g/game.yaml", "format: 1\ntheme: ../outside\ndecks: {cards: {cards: [Crab]}}")
    assert 'game.yaml:2: there is no theme "../outside"' in cli("build", "g").err


def test_a_theme_whose_name_the_system_refuses_is_an_error_at_its_line(cli):
    write("game.yaml", 'format: 1\ntheme: "themes\\01"\ndecks: {cards: {cards: [Crab]}}')
    assert "game.yaml:2: there is no theme" in cli("list", ".").err


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights there")
def test_a_theme_that_is_a_link_to_itself_is_an_error_at_its_line(cli):
    write("game.yaml", "format: 1\ntheme: mine\ndecks: {cards: {cards: [Crab]}}").with_name("mine").symlink_to("mine")
    assert 'game.yaml:2: there is no theme "mine"' in cli("list", ".").err


def test_long_text_moves_the_starters_picture(cli):
    cli("new", "g")
    spec = Path("g/game.yaml").read_text(encoding="utf-8")
    write("g/game.yaml", spec.replace("to the left.", "to the left. " + "Then the tide turns again. " * 7 + "The end."))
    ran = cli("build", "g", "--only", "sheets", "--strict")
    assert ran.status == 0, ran.err
    assert "The end." in pdf_text("output/g/g-cards.pdf")
