"""The filters that a template may use, and how its values print."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import BuiltinMethodType
from typing import Any

from cardgen.expressions.budget import spend, stepped
from cardgen.expressions.values import number_in
from cardgen.expressions.worded import LANGUAGE, as_read, carried
from cardgen.language.typography import in_capitals
from cardgen.model.names import slug
from cardgen.model.problems import BadValue, quoted, suggestion

# Left out are the filters that make something huge from a small argument, such as center, indent and format.
_FILTERS = """abs capitalize count default dictsort first items last length list lower map max min reject
rejectattr reverse select selectattr sort string title trim unique upper""".split()  # noqa: SIM905
_TEXT_FILTERS = ("capitalize", "lower", "replace", "string", "title", "trim", "upper")
_OBJECT = "prints-an-object"


def allowed_filters(jinjas: Mapping[str, Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    filters = {name: jinjas[name] for name in _FILTERS if name in jinjas}
    filters |= {"join": _join, "replace": _replace, "sum": _sum, "round": _round, "int": _whole, "float": _decimal}
    filters["upper"] = lambda text: in_capitals(str(text), LANGUAGE.get())
    filters |= {name: _on_text(filters[name]) for name in _TEXT_FILTERS if name in filters}
    filters["slug"] = lambda text: slug(str(_joinable(text)))
    filters["length"] = filters["count"] = lambda value: len(as_read(value))
    return filters


def _join(items: Iterable[Any], separator: str = "", attribute: str | None = None) -> str:
    parts = [spelt(item if attribute is None else item[attribute]) for item in stepped(items)]
    spend(characters=len(parts) * len(separator))
    joined: str = carried(lambda *texts: str(separator).join(texts), *parts)
    return joined


def concatenated(parts: Iterable[Any]) -> Any:
    return carried(lambda *texts: "".join(map(str, texts)), *map(_joinable, parts))


def _replace(text: object, old: object, new: object) -> str:
    spend(characters=str(text).count(str(old)) * len(str(new)))
    return str(text).replace(str(old), str(new))


def _sum(items: Iterable[Any], attribute: str | None = None) -> float:
    return sum(number_in(item if attribute is None else item[attribute]) or 0 for item in items)


def _round(value: object, digits: int = 0) -> float:
    return round(number_in(value) or 0, max(0, min(digits, 12)))


def _whole(value: object, default: int = 0, base: int = 10) -> object:
    number = number_in(value) if base == 10 else None
    if number is not None:
        return int(number)
    from jinja2.filters import do_int

    return do_int(value, default, base)


def _decimal(value: object, default: float = 0.0) -> float:
    number = number_in(value)
    if number is not None:
        return float(number)
    from jinja2.filters import do_float

    return do_float(value, default)


def printed(value: Any) -> str:
    """As readers get it."""
    text: str = as_read(spelt(value))
    return text


def spelt(value: Any) -> str:
    """As a person would write it. Python's own spelling of an object never reaches the paper."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, float):
        if not math.isfinite(value):
            raise BadValue(f"this comes out as {value}, which is no number", _OBJECT)
        return f"{value:z.6f}".rstrip("0").rstrip(".")
    if isinstance(value, int) or _is_undefined(value):
        return str(value)
    if isinstance(value, Mapping):
        if "label" in value:  # one of `cards()`
            return spelt(value["label"])
        raise BadValue(f"this is a set of values, which cannot print; name one of them{suggestion('', value)}", _OBJECT)
    if isinstance(value, Iterable):
        return _join(value, ", ")
    name = getattr(value, "__name__", "")
    if callable(value) and name:
        raise BadValue(f"{quoted(name)} needs its brackets: write {name}()", _OBJECT)
    raise BadValue("this is neither text nor a number, so it cannot print", _OBJECT)


def _is_undefined(value: object) -> bool:
    if isinstance(value, list | tuple | dict):  # which are no reason to load Jinja
        return False
    import jinja2

    return isinstance(value, jinja2.Undefined)


def _joinable(value: Any) -> Any:
    """For `~` and the filters that work on text, which would otherwise ask Python to spell a list."""
    return value if isinstance(value, str | int | float) else spelt(value)


def _on_text(function: Callable[..., str]) -> Callable[..., str]:
    return lambda *values, **named: carried(partial(function, **named), *map(_joinable, values))


def comparable(value: Any) -> Any:
    """`name.lower == 'crab'` could never hold."""
    return printed(value) if isinstance(value, BuiltinMethodType) else value
