"""One value with `{{ }}` in it, or one expression. Plain `{{ field }}` needs no Jinja, which is slow to load."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.expressions.worded import as_read
from cardgen.model import limits
from cardgen.model.values import FALSE_WORDS, TRUE_WORDS, as_number, is_true

if TYPE_CHECKING:
    from cardgen.expressions.sandbox import Sandbox

_NAME = r"(?!(?:true|false|none|not|True|False|None)\b)([^\W\d]\w*)"
_FIELD = re.compile(r"\{\{\s*(?!(?:true|false|none|not|True|False|None)\b)([^\W\d]\w*(?:\.[^\W\d]\w*)?)\s*\}\}")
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
        return _with_jinja(text, expression=False, for_readers=for_readers)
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
            if not isinstance(value, str | int):  # Jinja knows how it prints, or what to say of it
                return str(_with_jinja(text, expression=False, for_readers=for_readers).run(variables))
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
        return Compiled(itemgetter(text), frozenset([text])) if is_name else _with_jinja(text, expression=True)
    if text.lower() in ("on", "off"):  # a card may have a field of that name
        return Compiled(lambda variables: is_true(variables.get(text, text)), frozenset(), optional=frozenset([text]))
    if text.lower() in (*TRUE_WORDS, *FALSE_WORDS):
        return Compiled(lambda _: is_true(text), frozenset())
    parts = [_TEST.fullmatch(part) for part in text.split(" and ")]
    if all(parts):  # `a and not b and c == 'x'` is as far as most conditions go
        tests = [(part[2] or part[3], part[5], not part[1] and part[4] != "!") for part in parts if part]

        compares = any(as_number(literal) is not None for _, literal, _ in tests)

        def run(variables: Mapping[str, Any]) -> bool:
            for name, literal, wanted in tests:
                if (is_true(variables[name]) if literal is None else variables[name] == literal) != wanted:
                    return False
            return True

        return Compiled(run, frozenset(name for name, _, _ in tests), compares=compares)
    return _with_jinja(text, expression=True)


def quoted_words(text: str) -> list[str]:
    """What a template may print from within its quotation marks, as `{{ 'To ' ~ place }}` does."""
    if not is_template(text) or not ("'" in text or '"' in text):
        return []
    from cardgen.expressions.budget import metered
    from cardgen.expressions.labels import printed_constants

    with metered():
        return printed_constants(_sandbox(True).parse(text))


@cache
def _sandbox(for_readers: bool) -> "Sandbox":
    from cardgen.expressions.sandbox import Sandbox

    return Sandbox(for_readers=for_readers, keep_trailing_newline=True, comment_start_string="\0#")


@lru_cache(maxsize=2048)
def _with_jinja(text: str, expression: bool, for_readers: bool = False) -> Compiled:
    from jinja2 import nodes

    from cardgen.expressions.budget import metered
    from cardgen.expressions.emptiness import names_only_tested
    from cardgen.expressions.labels import print_labels

    limits.TEXT_LENGTH.check(len(text))
    sandbox = _sandbox(for_readers)
    with metered():
        tree = sandbox.parse(f"{{{{ {text} }}}}" if expression else text)
        if for_readers:
            print_labels(tree)
        found = list(tree.find_all(nodes.Name))
        own = {node.name for node in found if node.ctx != "load"} | {"loop", *sandbox.globals}
        own |= {macro.name for macro in tree.find_all(nodes.Macro)}
        names = frozenset(node.name for node in found) - own
        only_tested = names_only_tested(tree)
        render: Any = (
            sandbox.compile_expression(text, undefined_to_none=False)
            if expression
            else sandbox.from_string(tree).render
        )

    def run(variables: Mapping[str, Any]) -> Any:
        with metered():
            result = render({name: variables[name] for name in names if name in variables})
            bool(result)  # an undefined result raises here, where it is still explained
            return result

    return Compiled(run, names, compares=True, only_tested=only_tested)
