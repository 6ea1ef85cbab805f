"""The bundled game Heroes: its counts, its cards as printed, and adding a hero."""

import shutil
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from PIL import Image
from support import FRONTS, LOW_INK, ROOT, files_of, ink_coverage, manifest, page_count, pdf_text, write

import cardgen

COLORS = ("red", "yellow", "green", "blue")
NAMES = ("1", "2", "3", "4", "5", "6", "Skip", "Reverse", "Draw Two")
# Each hero's deck, the numbers that carry a danger icon, and the wilds.
HEROES = {
    "Black Panther": ("black-panther", "12", ("Silent Pounce", "Patient Hunter")),
    "Captain Marvel": ("captain-marvel", "1234", ("Starlight Sweep", "Second Sunrise")),
    "Iron Man": ("iron-man", "1234", ("Target Locked", "Decoy Swarm")),
    "Thor": ("thor", "12", ("Hammer Toll", "Sky Splitter")),
}
ENEMIES = ("Scrap Colossus", "Wire Wraith", "Cinder Baron")
EVENTS = ("Falling Sky", "Citywide Alarm", "In the Spotlight", "Heavy Burden", "Quiet Hour", "Ricochet")
FIFTH_HERO = """\
            - hero: Sea Witch
              tint: "#116644"
              power: "When you play a Skip, [recover] **recover 3**."
              set: {"[name=5|6]": {danger: yes}}
              cards:
                - {name: Riptide, count: 3, kind: wild, text: "Every opponent [burn] **burns 1**."}
                - {name: Sea Fog, count: 3, kind: wild, text: "The next player [add] **adds 1**."}
"""


def decks_of(listing):
    return {deck["name"]: deck for deck in listing["decks"]}


def tally(deck):
    return Counter({(card["fields"].get("color", ""), card["name"]): card["count"] for card in deck["cards"]})


@pytest.fixture
def printed(built):
    """The words on a sheet of just the selected cards."""
    return lambda selector: pdf_text(*files_of(built("heroes", **FRONTS, select=selector).folder, "sheets"))


@pytest.fixture(scope="module")
def decks():
    return decks_of(cardgen.list_cards("heroes"))


@pytest.fixture
def folder(built):
    return built("heroes").folder


def test_the_box_holds_200_cards_and_44_belong_to_each_hero(decks):
    heroes = Counter()
    for deck in decks.values():
        for card in deck["cards"]:
            heroes[card["fields"].get("hero", "")] += card["count"]
    assert heroes == {**dict.fromkeys(HEROES, 44), "": 24}
    assert {name: deck["total"] for name, deck in decks.items()} == {
        **{deck: 42 for deck, _, _ in HEROES.values()},
        "characters": 8,
        "danger": 24,
    }


@pytest.mark.parametrize("hero", HEROES)
def test_a_hero_has_the_common_cards_two_wilds_and_danger_icons(decks, hero):
    name, dangerous, wilds = HEROES[hero]
    assert tally(decks[name]) == Counter(product(COLORS, NAMES)) + Counter({("", wild): 3 for wild in wilds})
    marked = Counter(card["name"] for card in decks[name]["cards"] if card["fields"].get("danger"))
    assert marked == dict.fromkeys(dangerous, 4)


def test_the_danger_deck_has_each_enemy_in_each_colour_and_each_event_twice(decks):
    assert tally(decks["danger"]) == Counter(product(COLORS, ENEMIES)) + Counter({("", name): 2 for name in EVENTS})


def test_the_component_list_and_the_rules_hold():
    assert cardgen.check("heroes")["ok"]


@pytest.mark.parametrize(("decks", "status"), [(4, 0), (5, 1)])
def test_a_document_may_count_character_decks(cli, decks, status):
    ran = cli("check", "heroes", "--against", write("list.txt", f"{decks} character decks (42 cards each)"))
    assert ran.status == status and "warning" not in ran.err


def test_unequal_hero_decks_break_a_rule():
    claims = cardgen.check("heroes", count={"Hammer Toll": 4})["claims"]
    assert "The hero decks are equal in size." in [claim["text"] for claim in claims if not claim["ok"]]


def test_each_deck_has_one_back_of_its_own(folder):
    backs = [{(folder / card["back"]).read_bytes() for card in deck["cards"]} for deck in manifest(folder)["decks"]]
    assert [len(back) for back in backs] == [1] * 6
    assert len(set().union(*backs)) == 6


def test_every_wild_enemy_event_and_character_has_its_own_picture(folder):
    pictures = {}
    for deck in manifest(folder)["decks"]:
        for card in deck["cards"]:
            fields = card["fields"]
            if fields["kind"] not in ("number", "action") and fields.get("color", "") in ("", "red"):
                with Image.open(folder / card["front"]) as face:
                    middle = (face.width // 4, face.height // 3, face.width * 3 // 4, face.height // 2)
                    pictures[card["id"]] = face.crop(middle).tobytes()
    assert len(set(pictures.values())) == len(pictures) == 8 + 3 + 6 + 8


def test_no_card_falls_back_on_stand_in_art():
    wanted = [("danger", name) for name in (*ENEMIES, *EVENTS)]
    wanted += [(deck, wild) for deck, _, wilds in HEROES.values() for wild in wilds]
    for folder, name in wanted:
        assert (ROOT / "data" / "heroes" / "art" / folder / f"{name.lower().replace(' ', '-')}.svg").is_file()


@pytest.mark.parametrize(
    ("selector", "words"),
    [
        ("Character[hero=Black Panther]", "Recover 2 for each Enemy you defeat."),
        ("Foil Character[hero=Black Panther]", "Recover 2 for each Enemy you defeat."),
        ("Target Locked", "burns 7"),
        ("Cinder Baron[color=blue]", "Burn 3"),
        ("Cinder Baron[color=blue]", "play a blue card"),
    ],
)
def test_cards_say_what_they_do_with_icons_drawn(printed, selector, words):
    text = printed(selector)
    assert words in text
    assert not any(icon in text for icon in ("[add]", "[burn]", "[recover]"))


def test_only_cards_with_a_danger_icon_call_for_a_flip(printed):
    assert printed("[hero=Thor]").count("Flip a Danger card.") == 8


@pytest.mark.parametrize(
    ("inks", "pages"), [((FRONTS, {**FRONTS, "ink": "low"}), 23), (({}, LOW_INK), 46)], ids=["fronts", "duplex"]
)
def test_the_sheets_are_small_and_low_ink_takes_a_third_at_most(built, inks, pages):
    [full], [low] = (files_of(built("heroes", **options).folder, "sheets") for options in inks)
    assert page_count(full) == pages
    assert max(full.stat().st_size, low.stat().st_size) < 1_000_000
    assert ink_coverage(low) <= ink_coverage(full) / 3


def test_the_rulebook_covers_the_heroes_the_danger_deck_and_both_wins(folder):
    text = pdf_text(files_of(folder, "rules")[0])
    wilds = [wild for _, _, pair in HEROES.values() for wild in pair]
    for words in (*HEROES, *wilds, *ENEMIES, *EVENTS, "200 cards", "two ways to win"):
        assert words in text


def test_the_rulebook_takes_its_counts_from_the_deck():
    with pytest.warns(cardgen.CardgenWarning):
        folder = cardgen.build("heroes", only="rules", count={"Ricochet": 5})["folder"]
    text = pdf_text(files_of(folder, "rules")[0])
    assert "203 cards" in text
    assert "all 27 Danger cards" in text
    assert "200" not in text


def test_a_fifth_hero_is_one_block_of_yaml_and_its_art(decks):
    game = Path(shutil.copytree(ROOT / "data" / "heroes", "five"))
    spec = (game / "game.yaml").read_text(encoding="utf-8")
    thor = "            - hero: Thor\n"
    (game / "game.yaml").write_text(spec.replace(thor, FIFTH_HERO + thor), encoding="utf-8")
    for name in ("emblem", "character", "foil", "riptide", "sea-fog"):
        art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#ff00ff"/></svg>'
        write(game / "art" / "sea-witch" / f"{name}.svg", art)

    with pytest.warns(cardgen.CardgenWarning) as caught:
        five = cardgen.build(game, only="png,rules", dpi=72)

    # The list on the box is a document for people, so it is now out of date. Nothing else is amiss.
    assert [str(warning.message) for warning in caught if "components.md" not in str(warning.message)] == []
    after = decks_of(five)
    assert (after["sea-witch"]["total"], after["characters"]["total"]) == (42, 10)
    assert tally(after["thor"]) == tally(decks["thor"])
    own = [card for deck in five["decks"] for card in deck["cards"] if card["fields"].get("hero") == "Sea Witch"]
    for picture in {card["front"] for card in own} | {after["sea-witch"]["cards"][0]["back"]}:
        with Image.open(Path(five["folder"]) / picture) as face:
            assert (255, 0, 255) in {color for _, color in face.convert("RGB").getcolors(face.width * face.height)}, (
                picture
            )
    rules = pdf_text(files_of(five["folder"], "rules")[0])
    for words in ("244 cards", "5 hero decks", "Sea Witch", "When you play a Skip", "Riptide", "Sea Fog"):
        assert words in rules


@pytest.mark.parametrize(
    "count",
    [
        {"Character[hero=Thor]": 0, "Foil Character[hero=Thor]": 2},
        {
            "Character[hero=Thor]": 0,
            "Foil Character[hero=Thor]": 2,
            "Character[hero=Iron Man]": 2,
            "Foil Character[hero=Iron Man]": 0,
        },
        {
            "Reverse[hero=Thor,color=red]": 0,
            "Skip[hero=Thor,color=red]": 2,
            "Reverse[hero=Iron Man,color=red]": 2,
            "Skip[hero=Iron Man,color=red]": 0,
        },
    ],
)
def test_a_trade_that_keeps_the_totals_breaks_a_rule_and_the_list(count):
    broken = str([claim for claim in cardgen.check("heroes", count=count)["claims"] if not claim["ok"]])
    assert "game.yaml" in broken and "components.md" in broken
