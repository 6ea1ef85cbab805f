"""Following the game's files."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from support import write

from cardgen.text.font_sources import bundled_file

LAYOUT = "extends: base\nelements:\n  spot: {shape: rectangle, fill: %s}\n"


def edit(path, old, new):
    write(path, Path(path).read_text(encoding="utf-8").replace(old, new))


def picture(path, colour):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (750, 1050), colour).save(path)


def fronts(game, **sent):
    view = game.view(**sent)
    assert [problem for problem in view["problems"] if problem["level"] == "error"] == []
    return [card["front"]["name"] for card in view["game"]["decks"][0]["cards"]]


def test_each_kind_of_file_is_followed(bench):
    write(
        "g/game.yaml",
        "format: 1\nfonts: {body: type/a.ttf}\ndecks: {cards: {table: lists/cards.csv, columns: {layout: layout}}}",
    )
    write("g/lists/cards.csv", "name,layout,image,text\nOne,spot,,\nTwo,,deep/pic.png,Words\n")
    write("g/layouts/spot.yaml", LAYOUT % "red")
    write("elsewhere/mine.yaml", "palette: {red: pink}")
    picture("g/art/deep/pic.png", "red")
    os.mkdir("g/type")
    shutil.copy(bundled_file("body"), "g/type/a.ttf")
    game = bench("g", variant=["elsewhere/mine.yaml"])
    saves = [
        lambda: edit("elsewhere/mine.yaml", "pink", "orange"),
        lambda: edit("g/lists/cards.csv", "Two", "Three"),
        lambda: os.replace(write("draft", LAYOUT % "blue"), "g/layouts/spot.yaml"),
        lambda: picture("g/art/deep/pic.png", "green"),
        lambda: shutil.copy(bundled_file("display"), "g/type/a.ttf"),
        lambda: edit("g/game.yaml", "{table", "{size: tarot, table"),
    ]
    for number, save in enumerate(saves):
        before = fronts(game)
        save()
        assert fronts(game) != before, number


@pytest.mark.parametrize(
    ("deck", "path", "text"),
    [
        ("{table: a/b/cards.csv}", "a/b/cards.csv", "name\nOne\n"),
        ("{layout: a/b/spot, cards: [One]}", "layouts/a/b/spot.yaml", LAYOUT % "red"),
        ("{back: a/b/back.svg, cards: [One]}", "art/a/b/back.svg", '<svg viewBox="0 0 5 7"/>'),
    ],
)
def test_a_game_that_lacks_a_file_opens_with_the_error_and_mends_when_it_comes(deck, path, text, bench):
    write("g/game.yaml", f"format: 1\ndecks:\n  cards: {deck}\n")
    Path("g", path).parent.mkdir(parents=True)
    game = bench("g")
    assert game.problems()[0]["place"] == f"{Path('g/game.yaml')}:3"
    write(Path("g", path), text)
    assert len(fronts(game)) == 1


def test_a_lone_table_is_followed_without_its_neighbours(bench):
    write("downloads/cards.csv", "name,image\nOne,pics/late.png\n")
    neighbours = [write(f"downloads/{name}", "a") for name in ("film.txt", "other/notes.txt")]
    game = bench("downloads/cards.csv")
    before, revision = fronts(game), game.window.news()
    for path in neighbours:
        write(path, "more")
    assert game.window.news() == revision
    picture("downloads/pics/late.png", "red")
    assert fronts(game) != before


def test_the_folders_beside_a_lone_table_are_followed_only_while_a_picture_is_missing(bench):
    write("downloads/other/notes.txt", "a")
    picture("downloads/pics/here.png", "red")
    whole = bench(write("downloads/whole.csv", "name,image\nOne,pics/here.png\n"))
    waiting = bench(write("downloads/waiting.csv", "name,image\nOne,late.png\n"))
    fronts(whole)
    before, revision = fronts(waiting), whole.window.news()
    picture("downloads/other/late.png", "red")
    assert whole.window.news() == revision
    assert fronts(waiting) != before


def test_a_folder_of_pictures_gains_and_loses_cards(bench):
    picture("deck/2x Sun.png", "yellow")
    game = bench("deck")
    assert list(game.cards()) == ["Sun"]
    picture("deck/Moon.png", "grey")
    os.remove("deck/2x Sun.png")
    assert list(game.cards()) == ["Moon"]


def test_a_tried_count_outlives_a_new_text_but_not_a_new_count(pond, bench):
    game = bench("pond")
    counts = game.counts({"Storm": 5})
    edit(pond, "Everyone", "Nobody")
    assert game.figures({"counts": counts})["total"] == 13
    edit(pond, "Storm, count: 2", "Storm, count: 1")
    assert game.figures({"counts": counts})["total"] == 9


def test_cards_on_screen_come_first_and_the_rest_follow(pond, bench):
    game = bench("pond")
    before, on_screen = fronts(game), [game.cards()["red Crab"]["handle"]]
    edit(pond, "hand: 3", "hand: 3\npalette: {red: pink}")
    first, then = fronts(game, onScreen=on_screen, seconds=0), fronts(game)
    assert then == fronts(bench("pond"))
    assert first == [then[0], *before[1:]] and first not in (before, then)


def test_only_the_cards_that_changed_are_sent_again(pond, bench):
    game = bench("pond")
    edition = game.view()["game"]["edition"]
    assert game.view(has=edition)["game"] is None
    edit(pond, "Cling.", "Hold on.")
    crab, other_crab, limpet, storm = game.view(has=edition)["game"]["decks"][0]["cards"]
    assert (crab, other_crab, storm, limpet["fields"]["text"]) == (0, 1, 3, "Hold on.")


def test_an_error_out_of_sight_marks_its_card_and_never_seems_mended(pond, bench):
    game = bench("pond")
    good = game.cards()["Storm"]
    edit(pond, "name: Storm,", "name: Storm, layout: nowhere,")
    [error] = game.problems()
    assert (error["file"], error["line"], error["cards"]) == ("game.yaml", 10, [good["handle"]])
    assert game.cards()["Storm"]["front"] == good["front"]
    edit(pond, "Pond", "Pond again")
    hurried = game.view(seconds=0)
    assert hurried["unfinished"] and hurried["problems"] == [error] == game.problems()


def test_a_game_that_cannot_be_read_keeps_its_last_cards(pond, bench):
    game = bench("pond")
    good = game.cards()
    edit(pond, "decks:", "decks: [")
    assert not game.view()["readable"] and game.cards() == good
    assert game.problems()[0]["file"] == "game.yaml"
