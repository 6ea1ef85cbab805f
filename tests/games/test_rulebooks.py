"""The bundled rulebooks: their length, their order, and the answers that a table needs from them."""

import re
import shutil
from pathlib import Path

import pytest
from support import PAPERS, ROOT, files_of, page_count, pdf_text

import cardgen

# A page is left over for a longer language.
MOST_PAGES = {"classic": 3, "shifumi": 3, "heroes": 5, "manatee": 3}
ORDER = "The aim.*Setting up.*Your turn.*An example.*(special|Action|The) cards.*The end.*Questions"
ANSWERS = {
    "classic": ["until a number shows", "you must play it at once", "never stack", "next turn begins, draw two"],
    "shifumi": [
        "a red Rock does not go on a blue Rock",
        "count to three aloud",
        "only the last one acts",
        "nearest clockwise",
        "Take it back and draw one",
        "you can win this way",
        "It never stops Paper or a duel",
        "you draw six and miss it",
        "You still duel",
        "the first that was emptied wins",
        "leave the discarded Papers out",
        "first to 500 points",
    ],
    "heroes": [
        "Enemies do not attack in a lost turn",
        "to the bottom of your deck",
        "flip first",
        "starting with the player whose turn it is",
        "no colour yet to change",
    ],
    "manatee": [
        "diagonally opposite corners",
        "two different spaces",
        "any number of manatees and boats may share a space",
        "swims over face-down cards",
        "Anyone may swim a stray",
        "Only a moving boat hits",
        "After ten rounds",
        "fewer manatees hit wins",
    ],
}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", MOST_PAGES)
def test_the_rules_are_short_and_their_leaflet_and_reference_cards_take_a_sheet_each(built, game, paper):
    rules, _, leaflet, reference = files_of(built(game, **PAPERS[paper]).folder, "rules")
    assert page_count(rules) <= MOST_PAGES[game] + (paper == "letter")
    assert (page_count(leaflet), page_count(reference)) == (2, 1)


@pytest.mark.parametrize("game", ANSWERS)
def test_the_rules_come_in_the_order_of_play_and_give_their_answers(built, game):
    text = pdf_text(files_of(built(game, **PAPERS["a4"]).folder, "rules")[0]).replace("\ufffe", "-")
    assert re.search(ORDER, text)
    assert [answer for answer in ANSWERS[game] if answer not in text] == []
    assert text.lower().count("house rule") == 1
    assert not {"'", '"'} & set(text)


def test_the_heroes_amounts_come_from_their_cards():
    spec = Path(shutil.copytree(ROOT / "data" / "heroes", "tuned")) / "game.yaml"
    amount = r"(?i)\b(burns?|recovers?|adds?) \d\b"
    spec.write_text(
        re.sub(amount.replace("adds", "draws"), r"\1 9", spec.read_text(encoding="utf-8")), encoding="utf-8"
    )
    text = pdf_text(files_of(cardgen.build("tuned", only="rules")["folder"], "rules")[0])
    untuned = [found[0] for found in re.finditer(amount, text) if not found[0].endswith("9")]
    assert untuned == ["add 1", "add 2"]  # in place of a play, and for a missed call
