"""Values spelt in YAML as a person would: short entries on one line, and quotes where text needs them."""

import re
from typing import Any

import yaml
from yaml_edit import Mapping, ScalarValue, Sequence

from cardgen.editing.text_files import as_typed

_NUMBER = re.compile(r"0|-?[1-9]\d{0,14}|-?(0|[1-9]\d{0,6})\.\d{0,3}[1-9]")  # those that no YAML reader respells
_FLOW_SIGNS = re.compile(r"[,:?\[\]{}#]")
_LONGEST_LINE = 100
_STYLES: dict[str, Any] = {"'": "single-quoted", '"': "double-quoted"}


def as_text(value: Any) -> Any:
    """As cardgen reads it back: dicts, lists and text."""
    if isinstance(value, dict):
        return {as_text(key): as_text(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(inner) for inner in value]
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{round(value, 6) + 0.0:f}".rstrip("0").rstrip(".")
    return "" if value is None else as_typed(str(value)).replace(":\xa0", ": ")  # as the reader would


def spelt(value: Any, in_flow: bool, like_block: bool = False, quote: str = "") -> Any:
    """`value` is from `as_text`. `like_block` and `quote` follow the style of a neighbour, or of the old value."""
    if isinstance(value, str):
        return _scalar(value, in_flow, quote)
    flow = in_flow or not value or (not like_block and _fits_a_line(value))
    if isinstance(value, list):
        sequence = Sequence(flow=flow)
        sequence.extend(spelt(inner, flow) for inner in value)
        return sequence
    mapping = Mapping(flow=flow)
    for key, inner in value.items():
        mapping.set(spelt_key(key), spelt(inner, flow))
    return mapping


def spelt_key(key: str) -> Any:
    return _scalar(key, in_flow=True, quote="")


def _fits_a_line(value: Any) -> bool:
    inner = list(value.values()) if isinstance(value, dict) else value
    is_flat = all(isinstance(item, str) or (isinstance(item, list) and _fits_a_line(item)) for item in inner)
    return is_flat and len(repr(value)) < _LONGEST_LINE and "\\n" not in repr(value)


def _scalar(text: str, in_flow: bool, quote: str) -> Any:
    if not quote and _NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    if not quote and text in ("true", "false"):
        return text == "true"
    lines = text.split("\n")
    if len(lines) > 1 and not in_flow and all(line == line.strip() for line in lines) and lines[0] and lines[-1]:
        return ScalarValue(text, "literal")
    if len(lines) > 1 or "\t" in text or "\xa0" in text:  # no-break spaces are read as slips in some places
        return ScalarValue(text, "double-quoted")
    if quote or not _is_plain(text, in_flow):
        return ScalarValue(text, _STYLES[quote or '"'])
    return ScalarValue(text, "plain")


def _is_plain(text: str, in_flow: bool) -> bool:
    if not text or text == "<<" or (in_flow and _FLOW_SIGNS.search(text)):
        return False
    try:
        return bool(yaml.safe_load(f"key: {text}") == {"key": text})
    except (yaml.YAMLError, ValueError, RecursionError):
        return False
