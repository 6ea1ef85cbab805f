"""A Jinja environment for files from strangers: no reach into Python, and a budget on time and memory."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from types import BuiltinMethodType
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator
from jinja2.filters import do_float, do_int
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardgen.expressions.values import number_in
from cardgen.expressions.worded import LANGUAGE, Worded, as_key, as_read, carried
from cardgen.language.typography import in_capitals
from cardgen.model import limits
from cardgen.model.names import slug
from cardgen.model.problems import BadValue, CardgenError, quoted, suggestion

# Left out are the filters that make something huge from a small argument, such as center, indent and format.
_FILTERS = """abs capitalize count default dictsort first items last length list lower map max min reject
rejectattr reverse select selectattr sort string title trim unique upper""".split()  # noqa: SIM905
_TEXT_FILTERS = ("capitalize", "lower", "replace", "string", "title", "trim", "upper")
_METHODS = {"lower", "upper", "title", "capitalize", "strip", "split", "startswith", "endswith"}
_METHODS |= {"items", "keys", "values", "get"}
_LARGEST_NUMBER = 10**15
_OBJECT = "prints-an-object"
_spent: ContextVar[list[int]] = ContextVar("spent")  # steps, characters


def _spend(steps: int = 0, characters: int = 0) -> None:
    spent = _spent.get([0, 0])
    spent[0] += steps
    spent[1] += characters
    limits.TEMPLATE_STEPS.check(spent[0])
    limits.TEMPLATE_OUTPUT.check(spent[1])


def _weighed(value: Any) -> Any:
    """Charges for a value's size, so that doubling it again and again runs out of budget."""
    if isinstance(value, str):
        _spend(characters=len(value))
    elif isinstance(value, list | tuple | dict):
        _spend(characters=len(value))
        for item in value.values() if isinstance(value, dict) else value:
            _weighed(item)
    return value


def _counted(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        _spend(steps=1)
        yield item


def _join(items: Iterable[Any], separator: str = "", attribute: str | None = None) -> str:
    parts = [_spelt(item if attribute is None else item[attribute]) for item in _counted(items)]
    _spend(characters=len(parts) * len(separator))
    joined: str = carried(lambda *texts: str(separator).join(texts), *parts)
    return joined


def _concatenated(parts: tuple[Any, ...]) -> Any:
    return carried(lambda *texts: "".join(map(str, texts)), *map(_joinable, parts))


def _replace(text: object, old: object, new: object) -> str:
    _spend(characters=str(text).count(str(old)) * len(str(new)))
    return str(text).replace(str(old), str(new))


def _sum(items: Iterable[Any], attribute: str | None = None) -> float:
    return sum(number_in(item if attribute is None else item[attribute]) or 0 for item in items)


def _round(value: object, digits: int = 0) -> float:
    return round(number_in(value) or 0, max(0, min(digits, 12)))


def _whole(value: object, default: int = 0, base: int = 10) -> object:
    number = number_in(value) if base == 10 else None
    return do_int(value, default, base) if number is None else int(number)


def _decimal(value: object, default: float = 0.0) -> float:
    number = number_in(value)
    return do_float(value, default) if number is None else float(number)


def _range(*bounds: object) -> range:
    numbers = range(*(int(number_in(bound) or 0) for bound in bounds))
    _spend(steps=len(numbers))
    return numbers


def printed(value: Any) -> str:
    """As readers get it."""
    text: str = as_read(_spelt(value))
    return text


def _spelt(value: Any) -> str:
    """As a person would write it. Python's own spelling of an object never reaches the paper."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, float):
        if not math.isfinite(value):
            raise BadValue(f"this comes out as {value}, which is no number", _OBJECT)
        return f"{value:z.6f}".rstrip("0").rstrip(".")
    if isinstance(value, int | jinja2.Undefined):
        return str(value)
    if isinstance(value, Mapping):
        if "label" in value:  # one of `cards()`
            return _spelt(value["label"])
        raise BadValue(f"this is a set of values, which cannot print; name one of them{suggestion('', value)}", _OBJECT)
    if isinstance(value, Iterable):
        return _join(value, ", ")
    name = getattr(value, "__name__", "")
    if callable(value) and name:
        raise BadValue(f"{quoted(name)} needs its brackets: write {name}()", _OBJECT)
    raise BadValue("this is neither text nor a number, so it cannot print", _OBJECT)


def _joinable(value: Any) -> Any:
    """For `~` and the filters that work on text, which would otherwise ask Python to spell a list."""
    return value if isinstance(value, str | int | float) else _spelt(value)


def _on_text(function: Callable[..., str]) -> Callable[..., str]:
    return lambda *values, **named: carried(partial(function, **named), *map(_joinable, values))


def _comparable(value: Any) -> Any:
    """`name.lower == 'crab'` could never hold."""
    return printed(value) if isinstance(value, BuiltinMethodType) else value


class _Metering(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.Concat):
            node = self._through("_concatenated", nodes.Tuple(node.nodes, "load", lineno=node.lineno))
        elif isinstance(node, nodes.Compare | nodes.Operand) and isinstance(node.expr, nodes.Getattr):
            node.expr = self._through("_comparable", node.expr)
        if isinstance(node, nodes.For):
            node.iter = self._through("_counted", node.iter)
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
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))
    intercepted_unops = frozenset(("-", "+"))

    def __init__(self, shown: Callable[[str], str] = str, for_readers: bool = True, **options: Any) -> None:
        written = printed if for_readers else _spelt

        @jinja2.pass_context  # keeps Jinja from working it out once, at compile time
        def finalize(_: Context, value: Any) -> str:
            text = value if isinstance(value, Verbatim) else shown(written(value))
            _spend(characters=len(text))
            return text

        super().__init__(undefined=jinja2.StrictUndefined, finalize=finalize, optimized=False, **options)
        self.globals = {"range": _range}
        self.filters = {name: self.filters[name] for name in _FILTERS}
        self.filters |= {
            "join": _join,
            "replace": _replace,
            "sum": _sum,
            "round": _round,
            "int": _whole,
            "float": _decimal,
        }
        self.filters["upper"] = lambda text: in_capitals(str(text), LANGUAGE.get())
        self.filters |= {name: _on_text(self.filters[name]) for name in _TEXT_FILTERS}
        self.filters["slug"] = lambda text: slug(str(_joinable(text)))
        self.filters["length"] = self.filters["count"] = lambda value: len(as_read(value))
        self.filters |= {step.__name__: step for step in (_weighed, _counted, _concatenated, _comparable)}
        self.filters["_as_key"] = as_key
        self.filters["_verbatim"] = Verbatim

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, LoopContext):
            return not attr.startswith("_")
        return isinstance(obj, str | dict) and attr in _METHODS

    def wrap_str_format(self, value: Any) -> None:
        """Jinja would let `str.format` through, and a width in it can fill the memory."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Mapping) and attribute in obj:  # a field called `items` is still a field
            return obj[attribute]
        if isinstance(obj, Mapping) and not hasattr(obj, attribute):
            return self.undefined(f"there is no {quoted(attribute)} here{suggestion(attribute, map(str, obj))}")
        return super().getattr(obj, attribute)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        _spend(steps=1)
        if isinstance(text := getattr(function, "__self__", None), Worded):
            return _weighed(carried(lambda each: getattr(each, function.__name__)(*args, **kwargs), text))
        return _weighed(super().call(context, function, *args, **kwargs))

    def _load_template(self, name: Any, globals: Any) -> jinja2.Template:
        _spend(steps=20)
        return super()._load_template(name, globals)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return self.call_binop(context, operator, 0, arg)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [0 if side == "" else number_in(side) for side in (left, right)]
        if numbers[0] is None or numbers[1] is None:
            if operator == "+" and all(isinstance(side, str | list) for side in (left, right)):
                return _weighed(carried(lambda one, other: one + other, left, right))
            culprit = left if numbers[0] is None else right
            raise BadValue(f"{quoted(printed(culprit))} is not a number, so {operator} does not work on it")
        result = self.binop_table[operator](float(numbers[0]) if operator == "**" else numbers[0], numbers[1])
        if abs(result) > _LARGEST_NUMBER:
            raise BadValue(f"over the limit of {_LARGEST_NUMBER:,} for a number")
        return result


@contextmanager
def metered() -> Iterator[None]:
    """A fresh budget. Whatever a template does wrong inside comes out as BadValue, with the cause chained."""
    token = _spent.set([0, 0])
    try:
        yield
    except (BadValue, CardgenError):
        raise
    except Exception as error:  # a template can provoke any of Python's errors, as 1 / 0 does
        raise explained(error) from error
    finally:
        _spent.reset(token)


def explained(error: Exception) -> BadValue:
    if isinstance(error, BadValue):
        return error
    if isinstance(error, RecursionError):
        return BadValue("the template nests or calls itself past the limit")
    if isinstance(error, jinja2.TemplateError):
        advice = "; to compare, write ==" if "got '='" in str(error.message) else ""
        return BadValue(f"in the template: {error.message}{advice}")
    return BadValue(f"the expression cannot be worked out: {error}")
