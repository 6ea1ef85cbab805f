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
    view = game.seen(**sent)
    assert view["errors"] == []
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
    view = game.seen()
    assert "game" not in view
    assert view["errors"][0]["place"] == f"{Path('g/game.yaml')}:3"
    write(Path("g", path), text)
    assert list(game.cards()) == ["One"]


def test_a_lone_table_is_followed_without_its_neighbours(bench):
    write("downloads/cards.csv", "name,image\nOne,pics/late.png\n")
    neighbours = [write(f"downloads/{name}", "a") for name in ("film.txt", "other/notes.txt")]
    game = bench("downloads/cards.csv")
    before, revision = fronts(game), game.watch.revision()
    for path in neighbours:
        write(path, "more")
    assert game.watch.revision() == revision
    picture("downloads/pics/late.png", "red")
    assert fronts(game) != before


def test_the_folders_beside_a_lone_table_are_followed_only_while_a_picture_is_missing(bench):
    write("downloads/other/notes.txt", "a")
    picture("downloads/pics/here.png", "red")
    whole = bench(write("downloads/whole.csv", "name,image\nOne,pics/here.png\n"))
    waiting = bench(write("downloads/waiting.csv", "name,image\nOne,late.png\n"))
    fronts(whole)
    before, revision = fronts(waiting), whole.watch.revision()
    picture("downloads/other/late.png", "red")
    assert whole.watch.revision() == revision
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
    assert game.seen(counts=counts)["figures"]["total"] == 13
    edit(pond, "Storm, count: 2", "Storm, count: 1")
    assert game.seen(counts=counts)["figures"]["total"] == 9


def test_cards_on_screen_come_first_and_the_rest_follow(pond, bench):
    game = bench("pond")
    before, on_screen = fronts(game), [game.cards()["red Crab"]["key"]]
    edit(pond, "hand: 3", "hand: 3\npalette: {red: pink}")
    first, then = fronts(game, on_screen=on_screen), fronts(game, on_screen=on_screen)
    assert then == fronts(bench("pond"))
    assert first == [then[0], *before[1:]] and first not in (before, then)


def test_an_error_out_of_sight_brings_back_the_last_good_view(pond, bench):
    game = bench("pond")
    good, on_screen = game.seen()["game"], [game.cards()["red Crab"]["key"]]
    edit(pond, "name: Storm,", "name: Storm, layout: nowhere,")
    assert game.seen(on_screen=on_screen)["unfinished"]
    for _ in range(2):
        view = game.seen(on_screen=on_screen)
        assert view["game"] == good and not view["unfinished"]
        assert [error["place"] for error in view["errors"]] == [f"{Path('pond/game.yaml')}:10"]
        edit(pond, "Pond", "Pond again")
