"""Choosing a game's theme, colours and fonts."""

from pathlib import Path

import pytest
from look_support import CARDS, Edited, themed
from support import tree, write

from cardgen.editing.look.colors import colors_of, set_color
from cardgen.editing.look.fonts import add_font, set_font
from cardgen.editing.look.themes import give_back
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.problems import BadValue
from cardgen.text.font_sources import bundled_file


def spec_of(game):
    return YamlFile(game.change, game.spec)


def with_layout(layout, deck="layout: card"):
    write("game/cards.csv", CARDS)
    write("game/layouts/card.yaml", layout)
    write("game/game.yaml", f"format: 2\ntheme: modern\ndecks:\n  cards: {{table: cards.csv, {deck}}}\n")
    return Edited(Path("game/game.yaml"))


def test_what_was_added_comes_along_to_another_theme_and_what_was_changed_waits_with_the_old():
    game = themed()
    game.drag("banner", down=2)
    star = game.add("shape", "star")
    looks, place = game.looks(), game.box(star)
    game.choose("fantasy")
    assert (game.box(star), game.box("banner")) == (place, None)
    assert game.looks() != looks
    game.choose("modern")
    assert game.looks() == looks
    assert not (game.folder / "layouts/fantasy/card.yaml").exists()


def test_a_layout_that_follows_the_theme_keeps_the_changes_that_still_fit():
    game = with_layout("extends: theme\n")
    game.drag("banner", down=2)
    game.drag("type", right=2)
    game.restyle("type", "color", "#ff0000")  # a text here, but not in the next theme
    game.choose("space")
    assert game.file().entries("all") == {("type",): {"adjust": {"right": "2"}}}
    assert game.looks()


@pytest.mark.parametrize("theme", ["party", "plain"])
def test_a_theme_takes_the_place_of_a_design_whose_file_stays(theme):
    expected = themed(theme).looks()
    game = with_layout("elements:\n  title: {text: '{{ name }}'}\n", "layout: card, back: card")
    game.choose(theme)
    assert game.looks() == expected
    assert (game.folder / "layouts/card.yaml").exists()


def test_one_deck_can_have_a_theme_of_its_own_until_the_game_is_given_one():
    game = themed(more="  others: {cards: [Gull]}\n")
    written = game.spec.read_text()
    game.choose("space", deck="others")
    assert [deck.theme.name for deck in game.game.decks] == ["modern", "space"]
    game.choose("modern")
    assert game.spec.read_text() == written


def test_a_deck_without_backs_is_given_the_themes():
    game = with_layout("extends: theme\n", "back: none")
    give_back(spec_of(game), game.game.deck("cards"))
    game.save()
    assert game.card().back.text == "modern/back"


def test_a_types_colour_changes_those_cards_alone_and_can_be_taken_back():
    game = themed()
    before, looks = tree(game.folder), game.looks()
    offered = [color.role for color in colors_of(game.survey()) if color.group != "more"]
    assert offered == ["brand", "paper", "ink", "Creature", "Spell"]
    set_color(spec_of(game), game.survey(), "Spell", "#aa5500")
    game.save()
    assert [name for name, look in game.looks().items() if look != looks[name]] == ["Wave"]
    set_color(spec_of(game), game.survey(), "Spell", None)
    game.save()
    assert tree(game.folder) == before


def test_a_font_is_chosen_by_name_or_brought_as_a_file():
    game = themed()
    before, looks = tree(game.folder), game.looks()
    set_font(spec_of(game), game.survey().scope, "display", "lilita")
    game.save()
    by_name = game.looks()
    set_font(spec_of(game), game.survey().scope, "display", "")
    game.save()
    assert (by_name != looks, tree(game.folder)) == (True, before)
    with pytest.raises(BadValue, match='"notes.ttf" is not a font'):
        add_font(game.change, spec_of(game), "display", "notes.ttf", b"only words")
    add_font(game.change, spec_of(game), "display", "Mine.ttf", bundled_file("display").read_bytes())
    game.save()
    assert (game.looks(), (game.folder / "fonts/Mine.ttf").exists()) == (by_name, True)
