"""From an element of a face to the line, key or cell behind it."""

from pathlib import Path

import pytest
from support import write

from cardgen.layout.faces import FaceMaker
from cardgen.layout.survey import Survey
from cardgen.model.problems import CardId, Problems
from cardgen.reading.load import load_game

LAYOUT = """
palette: {main: "{{ color }}", deep: main darker 10%}
elements:
  disc: {shape: circle, box: {left: 0, top: 0, width: 20, height: 20}, fill: deep}
  title: {text: "{{ name }}", box: {left: 30, top: 5, width: 25, height: 8}, size: 20pt}
  corner:
    rotate: 180
    elements:
      price: {icon: star, repeat: "{{ cost }}", box: {left: 0, top: 0, height: 10}}
  rest: {fields: others, box: {left: 5, top: 40, width: 50, height: 10}, size: 14pt}
"""
SPEC = """
format: 1
decks:
  cards:
    size: 60x80mm
    layout: face
    fields: {power: 9}
    cards:
      - each: {color: [red, blue]}
        name: Crab
        cost: 2
"""


def spot_and_places(*path, which=0):
    """An element, and where the fields that it reads were written."""
    game = load_game("game.yaml", Problems())
    card = game.decks[0].cards[which]
    spot = Survey(FaceMaker(game, Problems()), card, card.layout).spots[path]
    read = spot.placed.items[0].origin.fields
    return spot, {name: place for name, place in card.places.items() if name in read}


@pytest.fixture(autouse=True)
def game():
    write("face.yaml", LAYOUT)
    write("game.yaml", SPEC)


def test_an_element_leads_to_its_line_and_to_the_key_of_its_field():
    spot, places = spot_and_places("title")
    source = spot.element.source
    assert (source.file.name, source.line, source.key) == ("face.yaml", 4, ("elements", "title"))
    assert {name: place[1:4] for name, place in places.items()} == {
        "name": (9, 9, ("decks", "cards", "cards", 0, "name"))
    }


def test_a_colour_leads_through_the_palette_to_its_item_of_an_each():
    _, places = spot_and_places("disc", which=1)
    assert places["color"][1:4] == (8, 29, ("decks", "cards", "cards", 0, "each", "color", 1))


def test_an_element_in_a_turned_group_is_found_where_it_prints():
    spot, places = spot_and_places("corner", "price")
    assert spot.matrix.rect(spot.placed.box) == pytest.approx((39, 70, 21, 10), abs=1.5)
    assert (spot.element.source.key, list(places)) == (("elements", "corner", "elements", "price"), ["cost"])


def test_a_field_that_a_deck_gives_leads_to_the_deck():
    assert spot_and_places("rest")[1]["power"].key == ("decks", "cards", "fields", "power")


def test_a_field_of_a_table_leads_to_its_cell():
    write("cards.csv", "My cards\nColour,Title,cost\nred,Crab,1\nblue,Eel,2")
    write("game.yaml", "format: 1\ndecks: {cards: {size: 60x80mm, layout: face, table: cards.csv}}")
    assert spot_and_places("title", which=1)[1]["name"][:3] == (Path("cards.csv").absolute(), 4, 2)
    assert spot_and_places("disc")[1]["color"][1:3] == (3, 1)


def test_a_card_keeps_its_handle_while_its_name_fields_and_line_change():
    before = list(load_game("game.yaml", Problems()).cards())
    write(
        "game.yaml",
        "# A new first line\n" + SPEC.replace("Crab", "Lobster").replace("blue", "green").replace("cost: 2", "cost: 3"),
    )
    after = list(load_game("game.yaml", Problems()).cards())
    assert [card.handle for card in before] == [card.handle for card in after]
    assert len({card.handle for card in after}) == 2
    assert {card.id for card in before}.isdisjoint(card.id for card in after)


def test_a_problem_knows_its_code_its_cards_and_its_element():
    write("face.yaml", "elements: {art: {image: crab.png}}")
    problems = Problems()
    game = load_game("game.yaml", problems)
    maker = FaceMaker(game, problems)
    for card in game.cards():
        maker.front(card)
    [problem] = problems
    assert (problem.code, problem.element) == ("no-picture", "art")
    assert problem.cards == tuple(CardId("cards", card.id) for card in game.cards())
    assert 'card "red Crab": there is no picture' in problem.message and '(also on card "blue Crab")' in problem.message
