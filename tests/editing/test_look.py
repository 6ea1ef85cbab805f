"""Moving, restyling and adding the elements of a card."""

import random
from pathlib import Path

import pytest
from look_support import Edited, themed
from support import pdf_text, tree, write

from cardgen.editing.games.creating import copy_game
from cardgen.editing.look import adding, hiding, moving, parts
from cardgen.geometry.plane import Rect
from cardgen.model.problems import BadValue
from cardgen.reading.themes import bundled_themes

THEMES = [theme.name for theme in bundled_themes()]
ROUNDING = 0.11  # millimetres


@pytest.mark.parametrize("theme", [*THEMES, "plain"])
def test_a_part_lands_where_it_was_dropped_in_every_theme(theme):
    game = themed(theme)
    before = tree(game.folder)
    chance = random.Random(theme)
    others = [spot.path[0] for spot in parts.reachable(game.survey()) if parts.is_drawn(spot)]
    for name in ("stats", "rules", chance.choice(others)):
        dropped = game.drag(name, *(chance.uniform(-3, 3) for _ in "xy"), *(chance.uniform(1, 2) for _ in "wh"))
        assert game.box(name) == pytest.approx(dropped, abs=ROUNDING), name
    game.file().clear_all()
    game.save()
    assert tree(game.folder) == before


@pytest.mark.parametrize(
    ("name", "card", "part"),
    [
        ("shifumi", "Rock", "face/action/title"),
        ("classic", "", "face/left"),
        ("heroes", "", "middle/lettering/figure"),  # in a group that is turned
        ("manatee", "", "subject"),
    ],
)
def test_a_part_of_a_games_own_design_lands_too_and_what_was_written_stays(name, card, part):
    game = Edited(copy_game(name), card)
    path = game.file().path
    written = path.read_bytes()
    dropped = game.drag(part, 2, -3, 4, 1)
    assert game.box(part) == pytest.approx(dropped, abs=ROUNDING)
    assert path.read_bytes().startswith(written)
    game.file().clear("all", tuple(part.split("/")))
    game.save()
    assert path.read_bytes() == written


def test_a_drop_is_exact_on_a_card_that_is_not_the_size_that_the_theme_was_drawn_for():
    write(
        "game/game.yaml", "format: 2\ntheme: modern\ndecks:\n  cards: {size: mini, cards: [{name: Crab, type: Sea}]}\n"
    )
    game = Edited(Path("game/game.yaml"))
    dropped = game.drag("type", 3, -8, 2, 1)  # its width follows its words, which grow with its height
    assert game.box("type") == pytest.approx(dropped, abs=ROUNDING)


def test_repeated_moves_rewrite_one_line_neighbours_follow_and_moving_back_leaves_nothing():
    game = themed()
    before, text = tree(game.folder), game.box("rules")
    game.drag("type", down=1)
    game.drag("type", right=3, down=1)
    assert game.written() == "extends: modern/card\nelements:\n  type:\n    adjust: {right: 3, down: 2}\n"
    assert (game.box("rules").y, game.box("rules").bottom) == pytest.approx((text.y + 2, text.bottom))
    game.drag("type", right=-3, down=-2)
    assert tree(game.folder) == before


def test_a_part_that_would_squeeze_its_neighbours_out_moves_alone_until_it_is_told_otherwise():
    game = themed()
    text = game.box("rules")
    game.drag("stats", down=-50)
    assert (game.let_go, game.box("rules")) == (True, pytest.approx(text))
    moving.set_alone(game.target("stats"), False)
    game.save()
    assert game.box("rules").height == 0


def test_a_change_for_one_kind_reaches_those_cards_alone_and_rides_on_later_changes_for_all():
    game = themed()
    looks, titles = game.looks(), {name: game.box("title", name) for name in ("Eel", "Wave")}
    game.drag("title", down=2, by="type")
    assert [name for name, look in game.looks().items() if look != looks[name]] == ["Crab", "Eel"]
    dropped = game.drag("title", down=1)
    assert game.box("title") == pytest.approx(dropped)
    assert [game.box("title", name).y - box.y for name, box in titles.items()] == pytest.approx([3, 1])


def test_a_style_is_written_once_and_goes_when_it_is_as_the_theme_has_it():
    game = themed()
    before = tree(game.folder)
    for key, value in [("size", 18), ("size", 12), ("align", "center"), ("color", "#ffdd00"), ("font", "cinzel")]:
        game.restyle("title", key, value)
        assert game.style("title", key) == value
    assert game.written().endswith('  title: {size: 12pt, align: center, color: "#ffdd00", font: cinzel}\n')
    for key, value in [("size", 15), ("align", "left"), ("color", None), ("font", "display")]:
        game.restyle("title", key, value)
    assert tree(game.folder) == before


def test_a_size_holds_for_a_text_that_would_grow_to_fill_its_box():
    game = themed("party")
    assert game.style("title", "size") == round(parts.printed_points(game.target("title").spot))
    game.restyle("title", "size", 12)
    assert parts.printed_points(game.target("title").spot) == pytest.approx(12)


def test_a_part_of_several_pieces_is_recoloured_by_the_colours_that_it_uses():
    game = themed()
    looks = game.looks()
    game.restyle("cost", "palette.ink", "#aa0000")
    assert (game.style("cost", "palette.ink"), game.style("rules", "color")) == ("#aa0000", "#1b2030")
    assert game.looks()["Crab"] != looks["Crab"]


def test_the_lettering_of_a_badge_is_changed_within_it_and_on_every_copy():
    game = themed()
    before, looks = tree(game.folder), game.looks()
    dropped = game.drag("stats//value", 1, -1)
    game.restyle("stats//value", "font", "anton")
    assert game.box("stats//value") == pytest.approx(dropped, abs=ROUNDING)
    assert [name for name, look in game.looks().items() if look == looks[name]] == ["Wave"]  # which has no stats
    assert "  stats:\n    changes:\n      value:\n" in game.written()
    game.restyle("stats//value", "font", "heavy")
    game.drag("stats//value", -1, 1)
    assert tree(game.folder) == before


def test_a_parts_trimming_moves_and_hides_with_it():
    game = themed("storybook")
    before, string = tree(game.folder), game.box("_string")
    game.drag("cost", right=30)
    assert game.box("_string").x == pytest.approx(string.x + 30)
    hiding.set_hidden(game.target("cost"), True)
    game.save()
    assert game.box("_string") is None
    hiding.reset(game.target("cost"))
    game.save()
    assert tree(game.folder) == before


def test_a_part_that_is_hidden_for_all_can_be_shown_for_one():
    game = themed()
    looks = game.looks()
    game.restyle("cost", "hide", True)
    game.restyle("cost", "hide", False, by="name")
    assert [name for name, look in game.looks().items() if look == looks[name]] == ["Crab"]


def test_what_is_added_prints_as_typed_moves_by_its_own_box_and_leaves_nothing_when_deleted(cli):
    game = themed(more="  others: {cards: [Gull]}\n")
    before, typed = tree(game.folder), "{{ 6 * 7 }}: #no"
    names = [game.add("text", typed), game.add("column", "rarity", by="type"), game.add("shape", "star")]
    names.append(game.add("icon", "mdi/crown"))
    assert adding.content_of(game.target(names[0]).entry) == ("text", typed)
    dropped = game.drag(names[2], 5, 5)
    adding.put_behind(game.target(names[3]), names[2])
    game.save()
    assert (game.box(names[2]), "adjust" in game.written()) == (pytest.approx(dropped), False)
    assert cli("export", "game", "--to", "pdf").status == 0
    printed = " ".join(pdf_text(pdf) for pdf in Path("output").rglob("*.pdf"))
    assert (printed.count(typed), printed.count("Rare")) == (4, 2)
    for name in names:
        adding.delete(game.target(name))
        game.save()
    assert tree(game.folder) == before


def test_an_edit_that_would_break_the_layout_is_refused():
    game = themed()
    edits = [
        lambda: game.restyle("title", "color", "{{ oops }}"),
        lambda: game.restyle("title", "color", "reddish"),
        lambda: game.restyle("title", "size", 0),
        lambda: game.restyle("title", "font", "no such font"),
        lambda: game.restyle("picture", "size", 12),
        lambda: game.restyle("gone", "hide", True),
        lambda: game.add("column", "no_such_column"),
        lambda: game.add("text", "  "),
        lambda: adding.delete(game.target("title")),
        lambda: moving.place(game.target("title"), Rect(float("nan"), 0, 5, 5)),
    ]
    for edit in edits:
        with pytest.raises(BadValue):
            edit()
    assert not game.change.files
