"""Reads an expression by Jinja's grammar. Each method reads what binds more tightly than the one above it."""

import operator
from collections import Counter
from collections.abc import Callable

from cardgen.expressions.filters import allowed_filters, comparable, concatenated
from cardgen.expressions.quick import steps
from cardgen.expressions.quick.steps import Step
from cardgen.expressions.quick.tokens import NeedsJinja, Tokens

_CONSTANTS = {"true": True, "True": True, "false": False, "False": False, "none": None, "None": None}
_RESERVED = {*_CONSTANTS, "and", "or", "not", "in", "is", "if", "else", "loop", "range", "self"}
_JINJAS_FILTERS = {
    "lower": lambda text: str(text).lower(),
    "string": lambda text: text if isinstance(text, str) else str(text),
    "trim": lambda text: str(text).strip(),
}
_FILTERS = allowed_filters(_JINJAS_FILTERS)


def is_variable(token: str) -> bool:
    return token.isidentifier() and token not in _RESERVED


class Reader(Tokens):
    def __init__(self, tokens: list[str]) -> None:
        super().__init__(tokens)
        self.uses: Counter[str] = Counter()  # of each variable
        self.tests: Counter[str] = Counter()  # the uses that only ask whether it is empty

    def expression(self, is_printed: bool = False) -> Step:
        """Where it `is_printed` as it stands, an `if` may lack its `else`."""
        step = self.alternatives()
        if not self.skip("if"):
            return step
        condition = self.alternatives()
        if is_printed and self.next() != "else":
            return steps.choice(condition, step, steps.constant(""))
        self.expect("else")
        return steps.choice(condition, step, self.expression(is_printed))

    def alternatives(self) -> Step:
        step = self._conjunction()
        while self.skip("or"):
            step = steps.either(step, self._conjunction())
        return step

    def _conjunction(self) -> Step:
        step = self._negation()
        while self.skip("and"):
            step = steps.both(step, self._negation())
        return step

    def _negation(self) -> Step:
        return steps.applied(operator.not_, self._negation()) if self.skip("not") else self._comparison()

    def _comparison(self) -> Step:
        start = self.taken
        first, links = self._sum(), []
        while sign := self._comparing_sign():
            links.append((sign, self._sum()))
        if not links:
            return first
        match self.since(start):
            case [name, "==" | "!=", "''" | '""']:
                self.tests[name] += 1
        return steps.comparison(_compared(first), [(sign, _compared(operand)) for sign, operand in links])

    def _comparing_sign(self) -> str:
        if (self.next(), self.next(1)) == ("not", "in"):
            return f"{self.take()} {self.take()}"
        return self.take() if self.next() in steps.COMPARISONS else ""

    def _sum(self) -> Step:
        return self._arithmetic(("+", "-"), self._concatenation)

    def _concatenation(self) -> Step:
        parts = [self._product()]
        while self.skip("~"):
            parts.append(self._product())
        return parts[0] if len(parts) == 1 else steps.collected(concatenated, parts)

    def _product(self) -> Step:
        return self._arithmetic(("*", "/", "//", "%"), self._filtered)

    def _arithmetic(self, signs: tuple[str, ...], operand: Callable[[], Step]) -> Step:
        step = operand()
        while self.next() in signs:
            step = steps.calculation(self.take(), step, operand())
        return step

    def _filtered(self) -> Step:
        step = steps.calculation("-", steps.constant(0), self._looked_up()) if self.skip("-") else self._looked_up()
        while self.skip("|"):
            name = self.take()
            arguments = self._items(")") if self.skip("(") else []
            if name not in _FILTERS or (arguments and name in _JINJAS_FILTERS):
                raise NeedsJinja
            step = steps.filtered(_FILTERS[name], step, *arguments)
        return step

    def _looked_up(self) -> Step:
        step = self._primary()
        while True:
            if self.skip("("):
                step = steps.applied(steps.call, step, *self._items(")"))
            elif self.skip("["):
                step = self._subscript(step)
            elif self.next() == "." and self.next(1).isidentifier():
                self.take()
                step = steps.Attribute(step, self.take())
            else:
                return step

    def _subscript(self, owner: Step) -> Step:
        start = steps.constant(None) if self.next() == ":" else self.expression()
        if self.skip("]"):
            return steps.applied(steps.item, owner, start)
        self.expect(":")
        stop = steps.constant(None) if self.next() == "]" else self.expression()
        self.expect("]")
        return steps.applied(steps.part, owner, start, stop)

    def _primary(self) -> Step:
        token = self.take()
        if is_variable(token):
            self.uses[token] += 1
            return steps.variable(token)
        if token in _CONSTANTS:
            return steps.constant(_CONSTANTS[token])
        if token[:1].isdigit():
            return steps.constant(float(token) if "." in token else int(token))
        if token.startswith(("'", '"')):
            return steps.constant(token[1:-1])
        if token == "[":
            return steps.collected(list, self._items("]"))
        if token == "{":
            return steps.collected(dict, self._items("}", self._pair))
        if token != "(":
            raise NeedsJinja
        first = self.expression()
        if self.skip(","):
            return steps.collected(tuple, [first, *self._items(")")])
        self.expect(")")
        return first

    def _pair(self) -> Step:
        key = self.expression()
        self.expect(":")
        return steps.applied(lambda *pair: pair, key, self.expression())

    def _items(self, closer: str, item: Callable[[], Step] | None = None) -> list[Step]:
        items = []
        while not self.skip(closer):
            items.append(item() if item else self.expression())
            if self.next() != closer:
                self.expect(",")
        return items


def _compared(operand: Step) -> Step:
    return steps.applied(comparable, operand) if isinstance(operand, steps.Attribute) else operand
