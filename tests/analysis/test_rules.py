from pathlib import Path

import pytest

from cardgen.analysis.functions import DeckFunctions
from cardgen.model.game import Ref, Rule
from cardgen.model.problems import BadValue, Source

SOURCE = Source(Path("game.yaml"), 12)


def deck_functions(game):
    return DeckFunctions(game).among(list(game.cards()))


def with_rule(game, expression, for_each=""):
    return game._replace(rules=(Rule("It is fair.", Ref(expression, SOURCE), for_each),))


def test_the_functions(games, recount):
    functions = deck_functions(recount(games["tides"], {"Crab[color=red]": 0}))
    count, total, cards, distinct = (functions[name] for name in ("count", "total", "cards", "distinct"))
    assert (count(), count("crab"), count(2), count("[color=red]"), count("Dragon")) == (122, 6, 12, 25, 0)
    assert (total(), total("Cards"), total("tokens")) == (122, 116, 6)
    assert distinct("color", "Crab") == ["yellow", "green", "blue"]
    assert cards("Crab[color=red]") == []
    [token] = cards("Crab token")
    assert token | {"id": ""} == {
        "name": "Crab token",
        "label": "Crab token",
        "count": 6,
        "id": "",
        "deck": "tokens",
    } | (dict.fromkeys(["color", "kind", "eats"], ""))
    assert cards("2")[0]["name"] == 2
    with pytest.raises(BadValue, match='did you mean "tokens"'):
        total("tokns")


def test_cells(games):
    cells = deck_functions(games["oddities"])["cells"]
    assert (cells(), cells("Den"), cells("sea"), deck_functions(games["tides"])["cells"]()) == (1, 1, 0, 0)


@pytest.mark.parametrize(
    ("expression", "expected", "found", "ok", "explanation"),
    [
        ("count('Crab') == count('Limpet')", 8, 8, True, "expected 8, found 8"),
        ("count('[kind=storm]') == 2 * total('tokens')", 12, 10, False, "expected 12, found 10"),
        ("count('Crab[color!=red]') >= 7", 7, 6, False, "expected at least 7, found 6"),
        ("count('Crab') == count('Limpet') == count('0') == 4", 4, 8, False, "expected 4, found 8"),
        ("count('Crab') == 8 and total() < 9", 1, 0, False, "it does not hold"),
        ("'red' in distinct('color')", 1, 1, True, "it holds"),
        ("cards('Crab') | length == 4", 4, 4, True, "expected 4, found 4"),
    ],
)
def test_a_rule_gives_its_figures(games, check, expression, expected, found, ok, explanation):
    outcome = check(with_rule(games["tides"], expression))
    assert outcome.verdict.claims == (("It is fair.", SOURCE, expected, found, ok, explanation),)
    assert list(outcome.problems) == []


def test_for_each_narrows_the_functions_and_names_the_value(games, check, recount):
    game = with_rule(games["tides"], "count('Crab') == count('Limpet')", "Color")
    assert check(game).verdict.ok
    [failed] = check(recount(game, {"Crab[color=red]": 3, "Crab[color=blue]": 1})).failed
    assert failed.explanation == 'for "red": expected 2, found 3; for "blue": expected 2, found 1'
    assert check(with_rule(game, "total() == (10 if color == 'black' else 27)", "color")).verdict.ok


@pytest.mark.parametrize(
    ("expression", "warning"),
    [
        ("count('Crabb') == 0", '"Crabb" selects no card; did you mean "Crab"?'),
        ("distinct('colr') == []", 'no card has a field "colr"; did you mean "color"?'),
        ("cells('sea') == 0", 'the board has no cell "sea"'),
        ("count('Limpet') + count('Crab token[color=red]') == 0", None),
    ],
)
def test_only_what_the_game_has_never_had_is_a_warning(games, check, recount, expression, warning):
    outcome = check(with_rule(recount(games["tides"], {"Limpet": 0}), expression))
    assert outcome.verdict.ok
    assert outcome.said("warning") == ([f"game.yaml:12: warning: {warning}"] if warning else [])


@pytest.mark.parametrize(
    ("expression", "for_each", "error"),
    [
        ("cuont('Crab') == 8", "", 'did you mean "count"?'),
        ("count('Crab') = 8", "", "in the template"),
        ("count", "", "neither true nor false"),
        ("count('Crab')", "colour", 'did you mean "color"?'),
        ("count('[color') == 1", "", "no closing ]"),
        ("1 / 0", "", "cannot be worked out"),
        ("count.__globals__", "", "unsafe"),
        ("", "", "in the template"),
    ],
)
def test_a_broken_rule_is_an_error_at_its_line(games, check, expression, for_each, error):
    outcome = check(with_rule(games["tides"], expression, for_each))
    [said] = outcome.said("error")
    assert said.startswith("game.yaml:12: ")
    assert error in said
    assert outcome.verdict.claims == ()
