import pytest
from support import manifest, pdf_text, write

ENGLISH = "name,type,Attack,text\nFrog,Animal,2,Jump twice.\nLily,Plant,0,Gain 3 [coin].\n"
BOTH = """
    name,type,Attack,text,name_fr,Type (FR),text (fr)
    Frog,Animal,2,Jump twice.,Grenouille,Bête,Sautez 2 fois.
    Lily,Plant,0,Gain 3 [coin].,Nénuphar,Plante,Gagnez 3 [coin].
"""


@pytest.mark.parametrize("theme", ["modern", "party"])
def test_columns_print_in_their_language_and_leave_the_original_as_it_was(edition, theme):
    french = edition(write("both.csv", BOTH), "fr", theme=theme)
    assert all(words in french.texts[0].casefold() for words in ("grenouille", "bête", "sautez 2 fois."))
    assert not any(word in " ".join(french.texts).casefold() for word in ("frog", "jump", "animal", "attack"))
    assert french.warnings == []
    assert [card.name for card in french.game.cards()] == ["Frog", "Lily"]
    alone = edition(write("alone.csv", ENGLISH), theme=theme)
    assert [face.look for face in edition("both.csv", theme=theme).faces] == [face.look for face in alone.faces]


@pytest.mark.parametrize(
    "table",
    [
        "card,card_id\nFrog,frog\n",
        "name,name_id\nFire Bolt,fire_bolt\n",
        "name,set,set_no\nFrog,Pond,12\n",
        "name,cost,cost_hp,cost_pt\nFrog,1,2,3\n",
        "name,is_it,move,move_to\nFrog,yes,Jump,Pond\n",
        "name,text_fr\nFrog,Sautez.\n",
        "name_en,text_en\nFrog,Jump.\n",
        "word_en,word_fr\nFrog,Grenouille\n",
    ],
)
def test_other_headers_are_no_translations(edition, table):
    made = edition(write("cards.csv", table))
    assert made.game.decks[0].translation_columns == {}
    assert set(made.game.decks[0].cards[0].fields) <= set(table.split("\n")[0].split(","))


@pytest.mark.parametrize(
    ("headers", "lang", "tweaks"),
    [
        ("Title,Description,Title FR,Description-fr", "fr", {}),
        ("name,text,name [fr],text.fr", "fr-CA", {}),
        ("name,text,name_pt-BR,text_pt_br", "pt", {}),
        ("name,text,name (id),text (id)", "id", {}),
        ("name_en,text_en,name_fr,text_fr", "fr", {}),
        ("Beast,Deed,Beast_fr,Deed_fr", "fr", {"columns": ("name=Beast", "text=Deed")}),
    ],
)
def test_headers_as_people_spell_them(edition, headers, lang, tweaks):
    write("cards.csv", f"{headers}\nFrog,Jump.,Grenouille,Sautez.\n")
    assert edition("cards.csv", lang, **tweaks).texts == ["Grenouille Sautez."]
    assert edition("cards.csv", **tweaks).texts == ["Frog Jump."]


def test_format_1_prints_such_a_field_until_a_language_is_named(edition):
    spec = "format: 1\ndecks: {cards: {cards: [{name: Frog, text: Jump., text_fr: Sautez.}]}}\n"
    assert "Sautez." in edition(write("game.yaml", spec)).texts[0]
    assert edition(write("game.yaml", spec + "language: en\n")).texts == ["Frog Jump."]


def test_each_fault_is_at_its_row(edition):
    rows = ["A,Draw 2.,Piochez 3.", "B,Pay [coin].,Payez [gem].", "C,Rest.,", f"D,Run.,{'Courez vite. ' * 200}"]
    made = edition(write("cards.csv", "name,text,text_fr\n" + "\n".join(rows)), "fr")
    codes = ["translation-differs", "translation-differs", "translation-missing", "text-overflow"]
    assert made.warnings == [(code, "cards.csv", row) for row, code in enumerate(codes, 2)]
    assert made.texts[2].endswith("Rest.")


def test_conditions_colours_and_icons_go_by_the_original(edition):
    write("art/fire.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1z"/></svg>')
    write("inner.yaml", 'elements: {a: {text: "{{ words | upper }}"}}')
    write(
        "card.yaml",
        """
        elements:
          a: {text: "[{{ element }}] {{ element | capitalize }}", when: element == 'fire', box: {top: 5, height: 9}}
          b: {use: inner, with: {words: "{{ element }}"}, box: {top: 20, height: 9}}
          c: {text: "{{ item }}", for_each: tags, direction: column, box: {top: 40, height: 9}}
          d: {text: "{{ '[' ~ element ~ '] ' ~ [name, tags[:4]] | join('/') }}", box: {top: 70, height: 9}}
        """,
    )
    card = '{name: Imp, name_fr: Lutin, element: fire, element_fr: feu, tags: "tiny, sly", tags_fr: "menu, rusé"}'
    made = edition(write("game.yaml", f"format: 2\ndecks: {{cards: {{layout: card, cards: [{card}]}}}}"), "fr")
    assert made.texts == ["Feu FEU menu rusé Lutin/menu"]
    assert made.warnings == made.errors == []


def test_a_picture_has_its_twin(edition):
    for name, side in (("logo", 1), ("logo.fr", 2), ("other", 2)):
        write(
            f"{name}.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0H{side}V4z"/></svg>'
        )
    wanted = edition(write("a.csv", "name,image\n1,other.svg\n")).faces[0].look
    assert edition(write("b.csv", "name,image\n1,logo.svg\n"), "fr").faces[0].look == wanted
    assert edition("b.csv").faces[0].look != wanted
    assert edition(write("c.csv", "name,image,image_de\n1,logo.svg,other.svg\n"), "de").faces[0].look == wanted


def test_a_french_queen_has_a_d(edition):
    write("cards.csv", "name,name_fr\nQueen of Spades,Dame de pique\n")
    assert edition("cards.csv", "fr", theme="playing").texts[0].split()[0] == "D"


def test_since_keeps_editions_apart(cli):
    write("pond.csv", BOTH)
    sheets = ("--only", "sheets")
    assert cli("build", "pond.csv", *sheets).status == cli("printed", "pond.csv").status == 0
    assert "nothing is recorded" in cli("build", "pond.csv", "--lang", "fr", "--since", "printed").err
    assert cli("build", "pond.csv", "--lang", "fr", "--count", "Frog=2", *sheets).status == 0
    assert manifest("output/pond-fr")["language"] == "fr"
    assert cli("printed", "pond.csv", "--lang", "fr").status == 0
    write("pond.csv", BOTH.replace("Nénuphar", "Lotus"))
    assert "Nothing has changed" in cli("build", "pond.csv", "--since", "printed").out
    assert "To print: 1 card" in cli("build", "pond.csv", "--lang", "fr", "--since", "printed").out
    assert "Lotus" in pdf_text("output/pond-fr/pond-fr-reprint.pdf")
    assert "another language" in cli("build", "pond.csv", "--since", "output/pond-fr").err


@pytest.mark.parametrize(
    "deck", ["{table: t.csv, columns: {text: Gift}}", "{table: [{table: t.csv, columns: {text: Gift}}]}"]
)
def test_a_column_translates_the_role_that_its_original_was_given(edition, deck):
    write("t.csv", "name,Gift,Gift_fr\nCrab,Pinch it hard,Pincez très fort\n")
    french = edition(write("game.yaml", f"format: 2\ntheme: modern\ndecks:\n  cards: {deck}\n"), "fr")
    assert french.texts == ["Crab Pincez très fort"]


def test_advice_names_the_game_as_it_is_typed(cli):
    write("my pond.csv", "name\nFrog")
    write("g/game.yaml", "format: 2\ndecks: {cards: {cards: [{name: Frog}]}}")
    for game, typed in (("my pond.csv", '"my pond.csv"'), ("g", "g")):
        said = cli("list", game, "--lang", "pl").err
        assert f"`cardgen translate {typed} pl`" in said and "GAME" not in said
