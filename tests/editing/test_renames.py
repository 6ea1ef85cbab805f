"""What names a card, a deck or a column follows its new name, or the user is told."""

from pathlib import Path

import pytest
from card_editing import cards, editing, rows_in
from support import write

from cardgen.editing.cards import decks, roles
from cardgen.editing.cards.renames import FieldRename
from cardgen.editing.cards.renaming import rename_card

SPEC = """
    format: 2
    decks:
      beasts:
        table: beasts.csv
        layout: beast
        set: {"[gold=2]": {Gold: 3}}
      danger:
        cards: [{name: Storm, color: red, count: 2}, {name: Fog, color: red, deck: beasts}]
    aliases: {threats: "[color=red,deck=danger]"}
    rules:
      - {say: Few., check: "total('danger') == count('[deck!=beasts]')"}
      - {say: Priced., for_each: gold, check: "gold != '9'"}
    play: {match: [color, gold], aside: "[deck=danger]", points: {Crab: gold}}
    board: {grid: [pile], deck: danger, cells: {pile: {cards: "[deck=danger]"}}}
    variants: {wild: {add: {danger: [{name: Hail}]}, counts: {"[deck=danger|beasts]": 1}}}
    """
LAYOUT = """
    defaults: {gold: 0}
    elements:
      price: {text: "gold: {{ Gold * 2 }}", when: gold > 0, box: {top: 5, height: 9}, color: black}
      crown: {icon: star, when: "name == 'Crab' and deck != 'danger'", box: {bottom: 5, height: 9}}
    overrides:
      "[name=Crab]": {price: {color: navy}}
      "[deck=danger]": {price: {color: red}}
      "[gold=3]": {price: {italic: true}}
    """
RULES = "The danger is gold. {{ total('danger') }} {{ distinct('gold') }} {{ cards('Crab')[0].gold }}\n"
FILES = ("game.yaml", "layouts/beast.yaml", "rules.md", "components.md", "variants/calm.yaml")


@pytest.fixture
def before():
    write("beasts.csv", "Name,Count,Color,Gold\nCrab,2,red,1\nEel,1,red,2\n")
    listed = "# Components\n- 6 cards\n- 2 Danger cards\n- 2 Storm[deck=danger]\n- 2 Crab\n- 1 [gold=3]\n- 1 Fog\n"
    texts = (SPEC, LAYOUT, RULES, listed, "remove: ['Fog[deck!=danger]']\n")
    return {name: write(name, text).read_text() for name, text in zip(FILES, texts, strict=True)}


def now():
    return {name: Path(name).read_text() for name in FILES}


def test_a_deck_is_followed_everywhere_but_in_prose(before, cli):
    with editing("game.yaml") as files:
        decks.rename_deck(files, "danger", "peril")
    wanted = {name: text.replace("danger", "peril").replace("Danger", "Peril") for name, text in before.items()}
    assert now() == wanted | {"rules.md": RULES.replace("'danger'", "'peril'")}
    assert (files.change.notes, cli("check", ".").status) == ([], 0)


def test_a_deck_called_cards_leaves_the_word_alone():
    write("game.yaml", "format: 2\ndecks: {cards: {cards: [Crab]}}\n")
    write("components.md", "## Cards\n- 1 cards\n- 1 [deck=cards]\n")
    with editing("game.yaml") as files:
        decks.rename_deck(files, "cards", "Sea life")
    assert Path("components.md").read_text() == "## Sea life\n- 1 cards\n- 1 [deck=Sea life]\n"


def test_a_card_is_followed_into_layouts(before):
    with rows_in("game.yaml", "beasts") as rows:
        rename_card(rows, 0, "Hermit")
    assert now() == {name: text.replace("Crab", "Hermit") for name, text in before.items()}


def test_a_card_is_followed_into_a_deck_list():
    write("pool.csv", "Name,Cost\nEel,1\nEel King,2\n")
    write("starter.txt", "3 Eel\nEel King x2\n")
    write("game.yaml", "format: 2\npool: pool.csv\ndecks: {cards: {list: starter.txt}}\n")
    with rows_in("game.yaml") as rows:
        rename_card(rows, 0, "Moray")
    assert cards("game.yaml") == [("Moray", 3), ("Eel King", 2)]


def test_a_column_is_followed_into_layouts_and_selectors(before, cli):
    with rows_in("game.yaml", "beasts") as rows:
        roles.rename_column(rows, "Gold", "Sea Shells")
    assert "gold" not in (now()["game.yaml"] + now()["components.md"]).lower()
    assert now()["layouts/beast.yaml"].lower().count("gold") == 1
    assert '"gold: {{ sea_shells * 2 }}"' in now()["layouts/beast.yaml"]
    assert now()["rules.md"] == RULES.replace("'gold'", "'sea_shells'").replace(".gold", ".sea_shells")
    assert cards("game.yaml", "sea_shells")[:2] == [("Crab", 2, "1"), ("Eel", 1, "3")]
    assert cli("build", ".", "--only", "sheets").status == 0


def test_a_filter_a_function_and_a_text_are_no_column():
    written = "{{ title | title }} {{ game.title }} {{ title(title=title) }} {{ kind == 'title' }}"
    wanted = "{{ rank | title }} {{ game.title }} {{ title(title=rank) }} {{ kind == 'title' }}"
    assert FieldRename("title", "Rank").in_template(written, sees_a_card=True) == wanted


def test_what_cannot_follow_is_named_at_once(before):
    write("game.yaml", before["game.yaml"].replace("count: 2}", "count: 2, gold: 1}"))
    with rows_in("game.yaml", "beasts") as rows:
        roles.rename_column(rows, "Gold", "Shells")
        rename_card(rows, 0, "Eel")
    column, card = rows.files.change.notes
    assert "stays in game.yaml, beast.yaml, rules.md, components.md, since other cards still have" in column
    assert 'another card is called "Eel"' in card
    assert now()["layouts/beast.yaml"] == before["layouts/beast.yaml"]
    assert '"[shells=2]": {Shells: 3}' in now()["game.yaml"].replace("'", '"')
