"""A Jinja environment for files from strangers: no reach into Python, and a budget on time and memory."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardgen.expressions.budget import metered_range, spend, stepped, weighed
from cardgen.expressions.filters import allowed_filters, comparable, concatenated, printed, spelt
from cardgen.expressions.operations import ARITHMETIC, calculated, called, is_safe_method
from cardgen.expressions.worded import as_key
from cardgen.model.problems import quoted, suggestion


class _Metering(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.Concat):
            node = self._through("_concatenated", nodes.Tuple(node.nodes, "load", lineno=node.lineno))
        elif isinstance(node, nodes.Compare | nodes.Operand) and isinstance(node.expr, nodes.Getattr):
            node.expr = self._through("_comparable", node.expr)
        if isinstance(node, nodes.For):
            node.iter = self._through("_stepped", node.iter)
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Filter | nodes.Tuple):
            if getattr(node, "ctx", "load") == "load":
                return self._through("_weighed", node)
        elif isinstance(node, nodes.TemplateData):  # as an expression it is charged for, like any other output
            return self._through("_verbatim", nodes.Const(node.data, lineno=node.lineno))
        return node

    @staticmethod
    def _through(name: str, node: nodes.Node) -> nodes.Filter:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Any = None) -> None:
        metered = _Metering().visit(node)
        metered.set_environment(self.environment)
        super().visit_Template(metered, frame)


class Verbatim(str):
    """The template's own text, as opposed to a value put into it."""


class Sandbox(SandboxedEnvironment):
    """Render inside `with metered():`. `shown` turns each value that a template prints into its text.

    Unless it is `for_readers`, what it prints is a key, a colour or a file's name, and is not translated.
    """

    code_generator_class = MeteredCode
    intercepted_binops = frozenset(ARITHMETIC)
    intercepted_unops = frozenset(("-", "+"))

    def __init__(self, shown: Callable[[str], str] = str, for_readers: bool = True, **options: Any) -> None:
        written = printed if for_readers else spelt

        @jinja2.pass_context  # keeps Jinja from working it out once, at compile time
        def finalize(_: Context, value: Any) -> str:
            text = value if isinstance(value, Verbatim) else shown(written(value))
            spend(characters=len(text))
            return text

        super().__init__(undefined=jinja2.StrictUndefined, finalize=finalize, optimized=False, **options)
        self.globals = {"range": metered_range}
        self.filters = allowed_filters(self.filters)
        self.filters |= {f"_{step.__name__}": step for step in (weighed, stepped, concatenated, comparable)}
        self.filters["_as_key"] = as_key
        self.filters["_verbatim"] = Verbatim

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, LoopContext):
            return not attr.startswith("_")
        return is_safe_method(obj, attr)

    def wrap_str_format(self, value: Any) -> None:
        """Jinja would let `str.format` through, and a width in it can fill the memory."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Mapping) and attribute in obj:  # a field called `items` is still a field
            return obj[attribute]
        if isinstance(obj, Mapping) and not hasattr(obj, attribute):
            return self.undefined(f"there is no {quoted(attribute)} here{suggestion(attribute, map(str, obj))}")
        return super().getattr(obj, attribute)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        call_safely = super().call
        return called(function, lambda each: call_safely(context, each, *args, **kwargs))

    def _load_template(self, name: Any, globals: Any) -> jinja2.Template:
        spend(steps=20)
        return super()._load_template(name, globals)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return self.call_binop(context, operator, 0, arg)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return calculated(operator, left, right)


@cache
def sandbox_for_values(for_readers: bool) -> Sandbox:
    """For a value of a layout or a rule, where `{#` starts no comment."""
    return Sandbox(for_readers=for_readers, keep_trailing_newline=True, comment_start_string="\0#")
