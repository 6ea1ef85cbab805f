"""A game's own rules about its deck, as expressions."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from cardgen.analysis.functions import DeckFunctions
from cardgen.analysis.verdict import Checked
from cardgen.expressions.template import compile_expression
from cardgen.expressions.values import Value, on_ambiguous_numbers
from cardgen.model.game import Card, Game, Rule
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, Problems, quoted, some_of, suggestion
from cardgen.model.values import AMBIGUOUS, as_number, is_true

_EXPECTED = {"==": "", "!=": "anything but ", "<": "under ", "<=": "at most ", ">": "over ", ">=": "at least "}
_SYNTAX = re.compile(r"""'[^']*'|"[^"]*"|[][(){}]|[=!<>]=|[<>]|\b(?:and|or|not|if|in|is)\b""")


def check_rules(game: Game, problems: Problems, explains_all: bool = True) -> list[Checked]:
    """The figures of a rule take longer than its verdict, so unless `explains_all`, one that holds gets none."""
    functions = DeckFunctions(game)
    checked = []
    for rule in game.rules:
        source = rule.check.source
        functions.warn = partial(problems.warn, source=source, code="unknown-name")
        with problems.at(source), on_ambiguous_numbers(partial(problems.say, source=source, code=AMBIGUOUS)):
            checked.append(_check(rule, game, functions, explains_all))
    return checked


def _check(rule: Rule, game: Game, functions: DeckFunctions, explains_all: bool) -> Checked:
    expression = compile_expression(rule.check.text)
    comparison = _comparison(rule.check.text)
    outcomes = []
    for value, cards in _scopes(rule, game, functions).items():
        variables: dict[str, Any] = {field_key(rule.for_each): Value(value)} if rule.for_each else {}
        variables |= functions.among(cards)
        variables["values"] = {name: Value(text) for name, text in game.values.items()}
        for name in sorted(expression.names - variables.keys()):
            raise BadValue(f"a rule cannot use {quoted(name)}{suggestion(name, variables)}")
        result = expression.run(variables)
        if not isinstance(result, int | float | str | list) or callable(variables.get(rule.check.text.strip())):
            raise BadValue("this rule is neither true nor false; write a comparison such as count('Storm') == 4")
        ok = is_true(result)
        figures = _figures(comparison, variables) if explains_all or not ok else None
        expected, found, explanation = figures or (1, int(ok), _plainly(ok))
        if value:
            explanation = f"for {quoted(value)}: {explanation}"
        outcomes.append(Checked(rule.say or rule.check.text, rule.check.source, expected, found, ok, explanation))
    failed = [outcome for outcome in outcomes if not outcome.ok]
    if not failed:
        return outcomes[0]
    return failed[0]._replace(explanation=some_of([outcome.explanation for outcome in failed], 4, "; "))


def _plainly(ok: bool) -> str:
    return "it holds" if ok else "it does not hold"


def _scopes(rule: Rule, game: Game, functions: DeckFunctions) -> dict[str, list[Card]]:
    """The cards that the rule sees, for each value that it must hold for."""
    if not rule.for_each:
        return {"": list(game.cards())}
    if complaint := functions.unknown_field(rule.for_each):
        raise BadValue(f"for_each: {complaint}")
    scopes: dict[str, list[Card]] = {}
    spellings: dict[str, str] = {}
    for card in game.cards():
        if card.copies and (value := card.value(rule.for_each)):
            scopes.setdefault(spellings.setdefault(value.casefold(), value), []).append(card)
    if not scopes:
        raise BadValue(f"for_each: no card that is left in the game has a {quoted(rule.for_each)}")
    return scopes


def _comparison(text: str) -> list[str]:
    """The sides and operators of `a == b` or `a < b < c`, in turn. Empty for any other expression."""
    pieces, depth, start = [], 0, 0
    for found in _SYNTAX.finditer(text):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        if depth == 0 and found[0].isalpha():
            return []
        if depth == 0 and found[0] in _EXPECTED:
            pieces += [text[start : found.start()], found[0]]
            start = found.end()
    return [*pieces, text[start:]] if pieces else []


def _figures(comparison: list[str], variables: Mapping[str, Any]) -> tuple[int, int, str] | None:
    """Expected, found and a sentence: for the first link of the comparison that fails, or else the last."""
    figures = None
    for at in range(1, len(comparison), 2):
        left, operator, right = comparison[at - 1 : at + 2]
        found, expected = (as_number(compile_expression(side).run(variables)) for side in (left, right))
        if found is None or expected is None or found % 1 or expected % 1:
            return None
        figures = int(expected), int(found), f"expected {_EXPECTED[operator]}{int(expected)}, found {int(found)}"
        if not compile_expression(left + operator + right).run(variables):
            break
    return figures
