"""What a theme makes of a table's columns."""

import random
import shutil
from functools import partial
from pathlib import Path

import pytest
from PIL import Image
from support import files_of, manifest, pdf_text, write

import cardgen
from cardgen.drawing.colors import contrast
from cardgen.layout.assets import Assets
from cardgen.model.problems import Problems
from cardgen.options.read import read_options
from cardgen.reading.load import load_game
from cardgen.theming.card_values import CardValues

PLAYTEST = Path(__file__).parent / "tables" / "playtest.csv"


def values(table, shown=(), **options):
    """Each card's variables, without their `card_`."""
    problems = Problems()
    game = load_game(write("t.csv", table), problems, read_options(options).tweaks)
    by_role = CardValues(game, game.decks[0], Assets(game, problems).pictures, problems)
    problems.stop_on_errors()
    return [{name[5:]: value for name, value in by_role.of(card, shown).items()} for card in game.cards()]


def labelled(items):
    return [(item["item_label"], item["item"]) for item in items]


def printed(cli, *arguments):
    ran = cli("build", *arguments, "--only", "sheets")
    assert ran.status == 0, ran.err
    return pdf_text(next(Path("output").glob("*/*-cards.pdf"))), ran.err


def test_a_first_spreadsheet_prints_all_but_its_notes_and_says_so(cli):
    text, said = printed(cli, PLAYTEST, "--strict")
    assert all(words in text for words in ("Goblin Scout", "CREATURE", "ATTACK", "Tastes of cherries.", "Deal 4"))
    assert not any(words in text for words in ("ask Sam", "nerfed", "fire}", "[coin", ":heart"))
    assert '"Cost" as cost' in said and '"Attack", "Health" as stats' in said and 'does not print "Notes"' in said


def test_its_fields_keep_their_names_and_modern_is_the_default():
    fields = cardgen.list_cards(PLAYTEST)["decks"][0]["cards"][0]["fields"]
    assert list(fields) == ["Type", "Cost", "Attack", "Health", "text", "Flavor", "Notes"]
    usual, modern, plain = (
        cardgen.build(PLAYTEST, only="sheets", theme=theme)["decks"] for theme in (None, "modern", "plain")
    )
    assert usual == modern != plain


@pytest.mark.parametrize(
    "headers",
    [
        "Name,Card Type,Mana Cost,ATK,HP,VP,Flavour Text,Rarity",
        "name,cardType,manaCost,power,hit_points,victoryPoints,flavorText,rarity",
        "Nom,Type,Coût,Attaque,Vie,Points de victoire,Citation,Rareté",
        "Karte,Typ,Kosten,Angriff,Leben,Siegpunkte,Zitat,Seltenheit",
        "Nombre,Tipo,Coste,Ataque,Vida,Puntos,Cita,Rareza",
        "Название,Тип,Стоимость,Атака,Здоровье,Очки,Цитата,Редкость",
        "名前,種類,コスト,攻撃力,体力,勝利点,フレーバー,レアリティ",
    ],
)
def test_the_usual_headers(headers):
    [card] = values(f"{headers}\nOrc,Beast,0,2,3,4,Grr.,Rare")
    assert [str(card[role]) for role in ("type", "cost", "points", "flavor", "rarity")] == [
        "Beast",
        "0",
        "4",
        "Grr.",
        "Rare",
    ]
    assert [(item["item_kind"], item["item"]) for item in card["stats"]] == [("attack", "2"), ("health", "3")]


@pytest.mark.parametrize(
    "header",
    [
        "Notes",
        "Designer's notes",
        "Notes 2",
        "playtestNotes",
        "Comment",
        "Status",
        "Art status",
        "TODO",
        "To-do",
        "to do",
        "Notizen",
        "Commentaires",
        "備考",
        "_mine",
    ],
)
def test_private_columns_never_print(header):
    assert "SECRET" not in repr(values(f"name,{header},text\nOrc,SECRET,Hit."))
    assert "SECRET" not in repr(values(f"count,{header},cost\n1,SECRET,2"))


@pytest.mark.parametrize(
    "header",
    [
        "Status effect",
        "Notable deed",
        "Terrain",
        "Keywords",
        "Answer",
        "Subtext",
        "Power",
        "Code",
        "Balance of power",
        "Owner bonus",
    ],
)
def test_any_other_column_prints_somewhere(header):
    [card] = values(f"name,{header},text\nOrc,Seen by all,Hit.")
    assert "Seen by all" in card["text"] + card["details"] + card["footer"]


def test_a_fifth_stat_and_other_numbers_are_badges_and_what_is_too_long_is_a_detail():
    first, second = values(
        "name,cost,attack,defence,speed,range,luck,Weight\nOrc,2 wood and 1 stone,1,2,3,4,5,6\nElf,1,1d6+2,-,0,as far as it sees,,"
    )
    assert labelled(first["stats"]) == [("Attack", "1"), ("Defence", "2"), ("Speed", "3"), ("Luck", "5")]
    assert labelled(first["badges"]) == [("Weight", "6")]
    assert (first["cost"], first["details"]) == ("", "**Cost:**\xa02 wood and 1 stone\n**Range:**\xa04")
    assert labelled(second["stats"]) == [("Attack", "1d6+2"), ("Speed", "0")]


def test_columns_overrules_it():
    table = "name,Gold,Cost,Bite,Attack,Source,Notes\nOrc,7,1,2,3,my diary,Sing this"
    [card] = values(table, columns="cost=Gold,stat_1=Bite,notes=Source,flavor=Notes")
    assert (card["cost"], labelled(card["stats"]), card["flavor"]) == ("7", [("Bite", "2")], "Sing this")
    assert labelled(card["badges"]) == [("Cost", "1"), ("Attack", "3")]
    assert "diary" not in repr(card)
    with pytest.raises(cardgen.CardgenError, match='no column "Gould".*did you mean "Gold"'):
        values(table, columns="cost=Gould")


def test_a_specs_fields_have_roles_too(cli):
    write(
        "game.yaml",
        "format: 1\ndecks: {cards: {theme: modern, columns: {points: pearls}, cards: [{name: Orc, pearls: 9, description: Hit hard., todo: Secret}]}}",
    )
    text, said = printed(cli, ".", "--strict")
    assert "Hit hard." in text and "Secret" not in text and '"pearls" as points' in said


def test_cards_with_no_name_take_their_first_words():
    assert values("Monster,count\nOrc,2")[0]["name"] == "Orc"
    [card] = values("Question,Answer,count\nWhat is the capital of Peru?,Lima,1")
    assert (card["name"], card["text"], card["details"]) == ("", "What is the capital of Peru?", "**Answer:**\xa0Lima")


def test_the_usual_types_differ_in_grey_and_in_their_signs():
    cards = values("name,type\nA,Creature\nB,Spell\nC,Item\nD,Event")
    for n, card in enumerate(cards):
        assert all(
            contrast(card["color"], other["color"]) > 1.35 and card["sign"] != other["sign"] for other in cards[:n]
        )


def test_no_other_row_changes_a_card():
    rows = ["Zed,Blorp,1", "Qux,Creature - Elf,2", "Vim,Zorble,"]
    alone = [values(f"name,type,cost\n{row}")[0] for row in rows]
    among = values("name,type,cost\n" + "\n".join([*(f"N{n},Type {n},3" for n in range(40)), *rows[::-1]]))[:-4:-1]
    assert [[card[key] for key in ("color", "sign", "icon")] for card in alone] == [
        [card[key] for key in ("color", "sign", "icon")] for card in among
    ]


def test_a_picture_is_its_own_or_an_icon_or_an_emblem():
    write("art/crab.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    cards = values("name,image\nA,crab\nB,anchor\nC,late.png\nFireball,\nZzyzx,")
    assert [str(card["image"]) for card in cards] == ["crab", "", "late.png", "", ""]
    assert [bool(card["has_emblem"]) for card in cards] == [False, False, False, False, True]
    assert cards[1]["icon"] == "anchor" and "fire" in cards[3]["icon"]


def test_the_games_own_art_wins_over_the_library(draw):
    layout = 'format: 2\nelements: {a: {icon: coin, box: {top: 5, height: 20}}, b: {text: "{coin}", size: 40pt, box: {top: 40, left: 5, height: 20}}}'
    assert draw(layout).text == "" and draw(layout).box((255, 0, 0)) is None
    write(
        "game/art/coin.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#f00"/></svg>',
    )
    _, top, _, bottom = draw(layout).box((255, 0, 0))
    assert top < 6 and bottom > 50


def test_format_1_knows_no_library(draw):
    assert draw('elements: {a: {text: "[coin] {coin} :coin:", box: {inset: 5}}}').text == "[coin] {coin} :coin:"


def test_a_build_writes_the_credits_of_what_it_used(cli):
    cli("build", PLAYTEST, "--dpi", 10)
    credits = files_of("output/playtest", "credits")[0].read_text(encoding="utf-8")
    assert "Font Awesome" in credits and "Fira Sans" in credits and "Cinzel" not in credits
    cli("build", PLAYTEST, "--dpi", 10, "--theme", "plain")
    assert not list(Path("output").rglob("*.txt"))


def test_a_copy_of_a_table_looks_as_the_table_did(cli):
    shutil.copy(PLAYTEST, "t.csv")
    cli("build", "t.csv", "--only", "sheets")
    cli("new", "g", "--from", "t.csv")
    assert "Nothing has changed" in cli("build", "g", "--since", "output/t").out
    assert manifest("output/g")["theme"] == "modern"


def test_a_column_of_yes_and_no_prints_its_header_where_it_says_yes():
    cards = values("Name,isUnique,Flying,Answer\nA,true,no,no\nB,false,Yes,maybe\nC,false,,\n")
    assert [card["details"] for card in cards] == [
        "**Unique**\n**Answer:**\xa0no",
        "**Flying**\n**Answer:**\xa0maybe",
        "",
    ]


@pytest.mark.parametrize(
    "table",
    ["Word\nApple\nPear\n", "Prompts\nName a boat.\nName a pear.\n", "Category,Prompt\nFood,Why?\nSport,Who?\n"],
)
def test_headers_that_only_themes_know_are_usual_too(cli, table):
    ran = cli("build", write("t.csv", table), "--only", "sheets", "--strict")
    assert ran.status == 0 and "2 cards" in ran.out


@pytest.mark.parametrize("first", ["Attack", "Dare"])
def test_a_list_of_names_keeps_a_first_card_that_could_be_a_header(cli, first):
    ran = cli("build", write("t.csv", f"{first}\nApple\nPear\n"), "--only", "sheets")
    assert "3 cards" in ran.out and "it is a card too" in ran.err


def test_usual_icons_in_a_themes_text_have_their_colours_unless_one_is_typed(cli):
    rows = "name,text\nA,[heart]\nB,[blue][heart][/blue]\nC,[anchor]\n"
    cli("build", write("t.csv", rows), "--only", "png", "--dpi", 100)
    colours = [{colour for _, colour in Image.open(png).getcolors(10**6)} for png in files_of("output/t", "png")]
    assert [(0xCF, 0x2B, 0x3A) in found for found in colours] == [True, False, False]


@pytest.mark.parametrize("theme", ["modern", "plain"])
@pytest.mark.parametrize("named", ["notes=Source,Tester", "notes=Source,notes=Tester", "Source=none,Tester=none"])
def test_several_columns_can_be_kept_off_the_cards(cli, theme, named):
    write("t.csv", "Name,Source,Tester,Home\nCrab,a friend,grumpy,the shore\n")
    text, _ = printed(cli, "t.csv", "--theme", theme, "--columns", named)
    assert "shore" in text and "friend" not in text and "grumpy" not in text


def test_a_spec_lists_its_notes(cli):
    write("g/t.csv", "Name,Source,Tester,My thoughts,Do not print\nCrab,a friend,grumpy,dull,secret\n")
    write("g/game.yaml", "format: 2\ntheme: modern\ndecks: {d: {table: t.csv, columns: {notes: [Source, Tester]}}}\n")
    text, _ = printed(cli, "g")
    assert "Crab" in text and not any(word in text for word in ("friend", "grumpy", "dull", "secret"))


def test_a_reprint_keeps_the_columns_and_numbers_and_tells_of_another_size_or_ink(cli):
    write("t.csv", "Name,Count,Source\nCrab,2,a friend\n")
    cli("build", "t.csv", "--only", "sheets", "--columns", "notes=Source", "--numbered")
    cli("printed", "t.csv")
    assert "Nothing has changed" in cli("build", "t.csv", "--since", "printed").out
    said = cli("build", "t.csv", "--since", "printed", "--size", "mini", "--ink", "low").err
    assert "add --ink full" in said and "--size 63.5x88.9mm matches it" in said


def test_a_long_number_is_no_badge():
    first, second = values('Name,Loot\nA,"$10,000"\nB,$0\n')
    assert (first["badges"], first["details"], second["details"]) == ([], "**Loot:**\xa0$10,000", "**Loot:**\xa0$0")


def test_a_quiz_lists_its_choices_and_keeps_its_answer_apart():
    [card] = values("Fach;Frage;A;B;C;Lösung\nErdkunde;Wo?;Hier;Da;Dort;B\n")
    assert (card["type"], card["text"], card["footer"]) == ("Erdkunde", "Wo?\nA) Hier\nB) Da\nC) Dort", "Lösung: B")


def test_a_card_with_no_name_is_called_by_its_words(cli):
    _, said = printed(cli, write("t.csv", "Dish,Course,Image\nSoup,Starter,gone.png\n"))
    assert 'card "Soup, Starter": there is no picture' in said


def test_a_slip_in_a_themes_colours_or_fonts_is_noted(cli):
    write("g/t.csv", "Name,Type\nGuard,Security\n")
    changes = "palette: {brnad: green, Securty: red, sea: blue}\nfonts: {dispaly: anton}\nstamp: version"
    write("g/game.yaml", f"format: 2\ntheme: modern\n{changes}\ndecks: {{d: {{table: t.csv}}}}\n")
    _, said = printed(cli, "g", "--strict")
    assert all(f'did you mean "{name}"' in said for name in ("brand", "Security", "display"))
    assert "has no `version`" in said and '"sea"' not in said


@pytest.mark.parametrize("power", ["*/*", "*/*+1", "1+*/1+*", "*+1/*+1"])
def test_the_stars_of_a_power_are_no_emphasis(cli, power):
    text, _ = printed(cli, write("t.csv", f"Name,P/T,Text\nTitan,{power},Make a {power} token.\n"))
    assert text.count(power) == 2


def test_none_among_the_notes_turns_the_guessing_off():
    table = "Name,Note,Tester,Conservation Status,Art Status\nA,C sharp,grumpy,Rare,late\n"
    assert values(table)[0]["details"].count("**") == 4
    details = values(table, columns="notes=none,Tester")[0]["details"]
    assert "C sharp" in details and "late" in details and "grumpy" not in details


def test_hebrew_headers_are_known():
    [card] = values("שם,כמות,סוג,הערות\nאריה,2,חיה,קשה מדי\n")
    assert (card["name"], card["type"], card["details"], card["badges"]) == ("אריה", "חיה", "", [])


def test_plain_says_that_it_prints_notes(cli):
    assert '--columns "notes=Notes" keeps them off' in printed(cli, PLAYTEST, "--theme", "plain")[1]


def test_a_theme_of_ones_own_is_told_what_it_leaves_out(cli):
    write("ink/card.yaml", 'format: 2\nelements: {title: {text: "{{ card_name }} {{ card_cost }}", box: {inset: 5}}}')
    _, said = printed(cli, write("t.csv", "Name,Cost,Attack\nImp,1,2\nOgre,{2}{R},4\n"), "--theme", "ink")
    assert 'does not print "Attack"' in said and "t.csv:3: warning: a cost too long" in said


def test_a_themes_card_reads_the_roles_without_saying_its_format(cli):
    write("ink/card.yaml", 'elements: {title: {text: "{{ card_name }}", box: {inset: 5}}}')
    assert "Imp" in printed(cli, write("t.csv", "Name\nImp\n"), "--theme", "ink")[0]


def test_tiny_text_and_a_mistyped_icon_are_pointed_out(cli):
    _, said = printed(cli, write("t.csv", f"Name,Image,Text\nA,handshak,Go.\nB,,{'Pass a card to the left. ' * 58}\n"))
    assert 'Did you mean the icon "handshake"?' in said
    assert 'note: card "B": the text in `rules` shrinks below 6 pt' in said


def test_a_plain_reprint_keeps_its_notes_off_too(cli):
    write("t.csv", "Name,Source\nCrab,a friend\n")
    cli("build", "t.csv", "--only", "sheets", "--theme", "plain", "--columns", "notes=Source")
    assert "Nothing has changed" in cli("build", "t.csv", "--theme", "plain", "--since", "output/t").out


def test_what_cards_share_is_what_each_would_get_alone():
    rng = random.Random(3)
    cells = {
        "type": ["Spell", "Item", ""],
        "suit": ["Hearts", "Cups", ""],
        "rank": ["K", "7", ""],
        "color": ["red", ""],
        "cost": ["1", "1.0", "-", "two coins"],
        "points": ["1", "01", ""],
        "attack": ["1", "X"],
        "rarity": ["Rare", ""],
    }
    rows = [",".join([f"Card {n}", *map(rng.choice, cells.values())]) for n in range(40)]
    problems = Problems()
    game = load_game(write("t.csv", "\n".join([",".join(["name", *cells]), *rows])), problems, read_options({}).tweaks)
    fresh = partial(CardValues, game, game.decks[0], Assets(game, problems).pictures, problems)
    for_all = fresh()
    for card in game.cards():
        shown = rng.choice([(), ("card_rank", "card_suit"), ("card_long_cost",)])
        assert repr(for_all.of(card, shown)) == repr(fresh().of(card, shown))
