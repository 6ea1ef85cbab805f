import pytest
from support import write

import cardgen
from cardgen.editing.rules.component_list import component_list
from cardgen.model.problems import Problems
from cardgen.reading.load import load_game

ODD_NAMES = [
    "Draw 2",
    "Red",
    '"a,b=c"',
    "",
    "Card",
    "7",
    "**x** [y]",
    "Épée",
    "Fox",
    "Foxes",
    "Not a cat",
    "<b>_a_</b>",
]


def listed(names, decks=("cards",)):
    write("g/cards.csv", "name,count,color,text\n" + "".join(f"{name},2,red,Some words\n" for name in names))
    write("g/game.yaml", "format: 2\ndecks:\n" + "".join(f"  {deck}: {{table: cards.csv}}\n" for deck in decks))
    write("g/components.md", text := component_list(load_game("g", Problems())))
    return text


def test_the_list_is_in_plain_words():
    assert listed(["Fox", "Owl"]) == "# Components\n\n- Fox: 2\n- Owl: 2\n"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("decks", [("cards",), ("north", "south")])
def test_every_card_is_counted_whatever_its_name(decks):
    listed(ODD_NAMES, decks)
    verdict = cardgen.check("g")
    assert verdict["ok"] and [claim["expected"] for claim in verdict["claims"]] == [2] * len(ODD_NAMES) * len(decks)


@pytest.mark.filterwarnings("error")
def test_a_very_varied_deck_is_counted_as_a_whole():
    assert listed([f"Question {number}" for number in range(200)]) == "# Components\n\n- 400 [deck=cards]\n"
    assert cardgen.check("g")["ok"]
