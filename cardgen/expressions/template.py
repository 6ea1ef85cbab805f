"""One value with `{{ }}` in it, or one expression. Jinja is slow to load, so it gets only what needs it."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple

from cardgen.expressions.worded import as_read
from cardgen.model import limits
from cardgen.model.values import FALSE_WORDS, TRUE_WORDS, as_number, is_true

_WORD = r"[^\W\d]\w*"
_NOT_RESERVED = r"(?!(?:true|false|none|not|True|False|None)\b)"
_NAME = f"{_NOT_RESERVED}({_WORD})"
_FIELD = re.compile(rf"\{{\{{\s*{_NOT_RESERVED}({_WORD}(?:\.{_WORD})?)\s*\}}\}}")
_TEST = re.compile(rf"(not\s+)?{_NAME}|{_NAME} ([=!])= '([^'\\]*)'")


class Compiled(NamedTuple):
    """`run` may raise BadValue. `names` are the variables that it needs."""

    run: Callable[[Mapping[str, Any]], Any]
    names: frozenset[str]
    optional: frozenset[str] = frozenset()  # those that it reads if they are there
    compares: bool = False  # whether it may compare values as numbers
    only_tested: frozenset[str] = frozenset()  # the names of which it asks nothing but whether they are empty


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(maxsize=2048)
def compile_template(text: str, for_readers: bool = False) -> Compiled:
    """In text `for_readers`, `name` prints the card's label."""
    parts = _FIELD.split(text)
    if any(map(is_template, parts)):
        return _in_full(text, expression=False, for_readers=for_readers)
    literals, paths = parts[::2], parts[1::2]
    paths = ["label" if for_readers and path.lower() == "name" else path for path in paths]
    fields = [path.partition(".")[::2] for path in paths]
    names = frozenset(name for name, _ in fields)

    # Within brackets, as in `[{{ suit }}]`, a field names an icon.
    befores = accumulate(literals[:-1])
    are_read = [for_readers and before.rfind("[") <= before.rfind("]") for before in befores]

    def run(variables: Mapping[str, Any]) -> str:
        made = literals[0]
        for (name, key), is_read, literal in zip(fields, are_read, literals[1:], strict=True):
            value = variables[name]
            if key:
                value = value.get(key) if isinstance(value, dict) else None
            if not isinstance(value, str | int):  # the long way knows how it prints, or what to say of it
                return str(_in_full(text, expression=False, for_readers=for_readers).run(variables))
            made += f"{as_read(value) if is_read else value}{literal}"
        return made

    return Compiled(run, names)


@lru_cache(maxsize=2048)
def compile_expression(text: str, as_value: bool = False) -> Compiled:
    """Unless `as_value`, its result may be only true or false."""
    text = text.strip()
    if text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1:
        text = text[2:-2].strip()
    if as_value:
        is_name = re.fullmatch(_NAME, text)
        return Compiled(itemgetter(text), frozenset([text])) if is_name else _in_full(text, expression=True)
    if text.lower() in ("on", "off"):  # a card may have a field of that name
        return Compiled(lambda variables: is_true(variables.get(text, text)), frozenset(), optional=frozenset([text]))
    if text.lower() in (*TRUE_WORDS, *FALSE_WORDS):
        return Compiled(lambda _: is_true(text), frozenset())
    parts = [_TEST.fullmatch(part) for part in text.split(" and ")]
    if all(parts):  # `a and not b and c == 'x'` is as far as most conditions go
        tests = [(part[2] or part[3], part[5], not part[1] and part[4] != "!") for part in parts if part]

        compares = any(as_number(literal) is not None for _, literal, _ in tests)
        names = frozenset(name for name, _, _ in tests)
        only_tested = names - {name for name, literal, _ in tests if literal != ""}

        def run(variables: Mapping[str, Any]) -> bool:
            for name, literal, wanted in tests:
                if (is_true(variables[name]) if literal is None else variables[name] == literal) != wanted:
                    return False
            return True

        return Compiled(run, names, compares=compares, only_tested=only_tested)
    return _in_full(text, expression=True)


def quoted_words(text: str) -> list[str]:
    """What a template may print from within its quotation marks, as `{{ 'To ' ~ place }}` does."""
    if not is_template(text) or not ("'" in text or '"' in text):
        return []
    from cardgen.expressions.with_jinja import printed_words

    return printed_words(text)


@lru_cache(maxsize=2048)
def _in_full(text: str, expression: bool, for_readers: bool = False) -> Compiled:
    from cardgen.expressions.budget import metered
    from cardgen.expressions.quick import templates as quick
    from cardgen.expressions.quick.tokens import NeedsJinja

    limits.TEXT_LENGTH.check(len(text))
    try:
        program = quick.read_expression(text) if expression else quick.read_template(text, for_readers)
    except NeedsJinja:
        from cardgen.expressions.with_jinja import read_with_jinja

        program = read_with_jinja(text, expression, for_readers)

    def run(variables: Mapping[str, Any]) -> Any:
        with metered():
            result = program.run({name: variables[name] for name in program.names if name in variables})
            bool(result)  # an undefined result raises here, where it is still explained
            return result

    return Compiled(run, program.names, compares=True, only_tested=program.only_tested)
