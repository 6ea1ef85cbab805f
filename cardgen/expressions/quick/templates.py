"""Reads a text with `{{ }}`, `{% set %}` and `{% if %}` in it, or one expression."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardgen.expressions.budget import spend
from cardgen.expressions.filters import printed, spelt
from cardgen.expressions.quick import steps
from cardgen.expressions.quick.expressions import Reader, is_variable
from cardgen.expressions.quick.steps import Step, Variables
from cardgen.expressions.quick.tokens import NeedsJinja, tokens_before
from cardgen.expressions.worded import as_key

_OPENER = re.compile(r"\{[{%]")
_CLOSERS = {"{{": "}}", "{%": "%}"}
_TEXT = "text:"  # the token before a stretch of the template's own text
_SPECIAL = ("\r", "\0", "{{-", "{{+")  # Jinja changes line ends, drops comments and trims beside such tags
_MOST_TOKENS = 150  # so that only Jinja meets a template that nests past the limit


class Program(NamedTuple):
    run: Step
    names: frozenset[str]
    only_tested: frozenset[str]


def read_expression(text: str) -> Program:
    reader = _TemplateReader(_tokens_of(f"{{{{ {text} }}}}"), for_readers=False)
    reader.expect("{{")
    step = reader.expression()
    reader.expect("}}")
    return reader.finished(step)


def read_template(text: str, for_readers: bool) -> Program:
    reader = _TemplateReader(_tokens_of(text), for_readers)
    return reader.finished(reader.body())


def _tokens_of(text: str) -> list[str]:
    if any(special in text for special in _SPECIAL):
        raise NeedsJinja
    tokens: list[str] = []
    start = 0
    while start < len(text):
        opener = _OPENER.search(text, start)
        if own_text := text[start : opener.start() if opener else None]:
            tokens += [_TEXT, own_text]
        if not opener:
            break
        closer = _CLOSERS[opener[0]]
        inside, start = tokens_before(closer, text, opener.end())
        tokens += [opener[0], *inside, closer]
    if len(tokens) > _MOST_TOKENS:
        raise NeedsJinja
    return tokens


class _TemplateReader(Reader):
    def __init__(self, tokens: list[str], for_readers: bool) -> None:
        super().__init__(tokens)
        self._for_readers = for_readers
        self._own: set[str] = set()  # the variables that it sets

    def finished(self, step: Step) -> Program:
        self.expect("")
        names = frozenset(self.uses) - self._own
        return Program(step, names, frozenset(name for name in names if self.tests[name] == self.uses[name]))

    def body(self) -> Step:
        """Up to the end, or to an `else` or `endif`."""
        parts = []
        in_brackets = False
        while True:
            if self.skip(_TEXT):
                text = self.take()
                if "[" in text or "]" in text:
                    in_brackets = text.rfind("[") > text.rfind("]")
                parts.append(steps.applied(_charged, steps.constant(text)))
            elif self.skip("{{"):
                parts.append(self._output(in_brackets))
            elif self.next(1) in ("set", "if") and self.skip("{%"):
                parts.append(self._assignment() if self.take() == "set" else self._branches())
                in_brackets = False
            else:
                return lambda variables: "".join([part(variables) for part in parts])

    def _output(self, in_brackets: bool) -> Step:
        start = self.taken
        step = self.expression(is_printed=True)
        if self._for_readers and any(map(_may_be_relabelled, self.since(start))):
            raise NeedsJinja
        self.expect("}}")
        if self._for_readers and in_brackets:  # it names an icon
            step = steps.filtered(as_key, step)
        written: Callable[[object], str] = printed if self._for_readers else spelt
        return lambda variables: _charged(str(written(step(variables))))

    def _assignment(self) -> Step:
        name = self.take()
        if not is_variable(name) or name == "name":
            raise NeedsJinja
        self._own.add(name)
        self.expect("=")
        value = self.expression()
        self.expect("%}")

        def assign(variables: Variables) -> str:
            variables[name] = value(variables)
            return ""

        return assign

    def _branches(self) -> Step:
        condition = self.alternatives()
        self.expect("%}")
        then, otherwise = self.body(), steps.constant("")
        self.expect("{%")
        if self.skip("else"):
            self.expect("%}")
            otherwise = self.body()
            self.expect("{%")
        self.expect("endif")
        self.expect("%}")
        return steps.choice(condition, then, otherwise)


def _may_be_relabelled(token: str) -> bool:
    """By the rules of `labels`, for a card's name and for an icon's."""
    return token.lower() == "name" or token.endswith(("['", '["'))


def _charged(text: str) -> str:
    spend(characters=len(text))
    return text
