"""One value with `{{ }}` in it, or one expression. Plain `{{ field }}` needs no Jinja, which is slow to load."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.expressions.values import is_true
from cardgen.model import limits

if TYPE_CHECKING:
    from cardgen.expressions.sandbox import Sandbox

_NAME = r"(?!(?:true|false|none|not|True|False|None)\b)([^\W\d]\w*)"
_FIELD = re.compile(rf"\{{\{{\s*{_NAME}\s*\}}\}}")
_TEST = re.compile(rf"(not\s+)?{_NAME}|{_NAME} ([=!])= '([^'\\]*)'")


class Compiled(NamedTuple):
    """`run` may raise BadValue. `names` are the variables that it needs."""

    run: Callable[[Mapping[str, Any]], Any]
    names: frozenset[str]


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(maxsize=2048)
def compile_template(text: str) -> Compiled:
    parts = _FIELD.split(text)
    if any(map(is_template, parts)):
        return _with_jinja(text, expression=False)

    def run(variables: Mapping[str, Any]) -> str:
        return "".join([str(variables[part]) if n % 2 else part for n, part in enumerate(parts)])

    return Compiled(run, frozenset(parts[1::2]))


@lru_cache(maxsize=2048)
def compile_expression(text: str) -> Compiled:
    text = text.strip()
    if text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1:
        text = text[2:-2].strip()
    if text.lower() in ("true", "yes", "false", "no"):
        return Compiled(lambda _: is_true(text), frozenset())
    parts = [_TEST.fullmatch(part) for part in text.split(" and ")]
    if all(parts):  # `a and not b and c == 'x'` is as far as most conditions go
        tests = [(part[2] or part[3], part[5], not part[1] and part[4] != "!") for part in parts if part]

        def run(variables: Mapping[str, Any]) -> bool:
            for name, literal, wanted in tests:
                if (is_true(variables[name]) if literal is None else variables[name] == literal) != wanted:
                    return False
            return True

        return Compiled(run, frozenset(name for name, _, _ in tests))
    return _with_jinja(text, expression=True)


@cache
def _sandbox() -> "Sandbox":
    from cardgen.expressions.sandbox import Sandbox

    return Sandbox(keep_trailing_newline=True, comment_start_string="\0#")


def _with_jinja(text: str, expression: bool) -> Compiled:
    from jinja2 import nodes

    from cardgen.expressions.sandbox import metered

    limits.TEXT_LENGTH.check(len(text))
    sandbox = _sandbox()
    with metered():
        tree = sandbox.parse(f"{{{{ {text} }}}}" if expression else text)
        found = list(tree.find_all(nodes.Name))
        own = {node.name for node in found if node.ctx != "load"} | {"loop", *sandbox.globals}
        own |= {macro.name for macro in tree.find_all(nodes.Macro)}
        names = frozenset(node.name for node in found) - own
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

    return Compiled(run, names)
