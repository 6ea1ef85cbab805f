from pathlib import Path

import pytest
from support import tree, write

import cardgen
from cardgen.model.problems import BadValue, Problems
from cardgen.model.selector import matching
from cardgen.reading.load import load_game


def test_a_bare_table_gets_a_rulebook_a_list_and_facts_and_undo_takes_them_away(open_window):
    write("sea/cards.csv", "name,count\nCrab,2\nEel,1\n")
    window, before = open_window("sea/cards.csv"), tree("sea")
    window.edit("rules/start_rulebook")
    window.edit("rules/count_components")
    window.edit("rules/set_fact", fact="ages", text=" 7+ #kids ")
    texts = window.ask("rules/texts")
    assert (texts["rulebook"]["file"], texts["facts"]["ages"]) == ("rules.md", "7+ #kids")
    assert [claim["expected"] for claim in cardgen.check("sea/cards.yaml")["claims"]] == [2, 1]
    assert [problem for problem in window.ask("rules/pages")["problems"] if problem["level"] != "note"] == []
    for _ in range(3):
        window.undo()
    assert tree("sea") == before


def test_a_card_that_came_after_the_rulebook_is_added_beside_the_others(open_window, pond):
    window = open_window("pond")
    window.edit("rules/start_rulebook")
    write(pond, pond.read_text().replace("name: Storm", "name: Gale"))
    assert "*Say who starts.*" in window.ask("rules/texts")["prompts"]
    assert window.ask("print/setup")["unwritten"] == Path("pond/rules.md").read_text(encoding="utf-8").count(".*\n") > 0
    assert "not-in-rulebook" in [problem["code"] for problem in window.problems()]
    window.edit("rules/explain_missing")
    assert "not-in-rulebook" not in [problem["code"] for problem in window.problems()]
    text = Path("pond/rules.md").read_text(encoding="utf-8")
    assert text.count("### Crab") == 1 and text.index("### Storm") < text.index("### Gale") < text.rindex("\n## ")


def test_the_list_keeps_its_line_ends_and_a_wrong_count_is_at_its_line(open_window, pond):
    path = Path("pond/components.md")
    path.write_bytes(b"- 6 Crab cards\r\n- 2 Limpet cards\r\n")
    window = open_window("pond")
    window.edit("rules/write", file="components.md", text="- 6 Crab cards\n- 3 Limpet cards\n")
    assert path.read_bytes() == b"- 6 Crab cards\r\n- 3 Limpet cards\r\n"
    assert [(claim["line"], claim["ok"]) for claim in window.ask("rules/verdict")["claims"]] == [(1, True), (2, False)]
    window.edit("rules/count_components", file="components.md")
    assert [claim["ok"] for claim in window.ask("rules/verdict")["claims"]] == [True] * 3


def test_only_the_games_own_documents_are_written_and_never_over_anothers_change(open_window, pond):
    window = open_window("pond")
    for name in ("game.yaml", "../components.md"):
        with pytest.raises(BadValue):
            window.edit("rules/write", file=name, text="")
    write("pond/components.md", "- 10 cards\n")
    with pytest.raises((BadValue, cardgen.CardgenError), match="another"):
        window.edit("rules/write", file="components.md", text="mine")
    assert Path("pond/components.md").read_text() == "- 10 cards\n"


def test_each_card_on_offer_is_picked_by_what_the_toolbar_writes(open_window):
    write("odd.csv", "name,count,text\n1,2,a\n2,3,b\nA [b],4,c\n,6,No name\n")
    cards = list(load_game("odd.csv", Problems()).cards())
    offered = open_window("odd.csv").ask("rules/cards")["cards"]
    picked = [sum(card.copies for card in matching(each["selector"], cards)) for each in offered]
    assert picked == [each["count"] for each in offered] == [5, 4, 6]
