"""A value or an expression that only Jinja can read."""

from typing import Any

from jinja2 import nodes

from cardgen.expressions.budget import metered
from cardgen.expressions.emptiness import names_only_tested
from cardgen.expressions.labels import print_labels, printed_constants
from cardgen.expressions.quick.templates import Program
from cardgen.expressions.sandbox import sandbox_for_values


def read_with_jinja(text: str, expression: bool, for_readers: bool) -> Program:
    sandbox = sandbox_for_values(for_readers)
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
    return Program(render, names, only_tested)


def printed_words(text: str) -> list[str]:
    with metered():
        return printed_constants(sandbox_for_values(True).parse(text))
