"""A YAML file as plain dicts, lists and text, which its edits are checked against."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.model.game import Ref
from cardgen.model.problems import Problems
from cardgen.reading.yaml_file import KeyPath, Node, YamlList, yaml_in

MISSING = object()

Aliases = dict[KeyPath, list[KeyPath]]  # for each value that is shared, where else it stands


def read_data(text: str, path: Path, aliases: Aliases) -> Any:
    """It fills `aliases`."""
    return _plain(_parsed(text, path), (), aliases)


@lru_cache(maxsize=2)
def _parsed(text: str, path: Path) -> Node:
    """An edit reads the text before it and the one after it, each several times."""
    problems = Problems()
    document = yaml_in(text, path, problems)
    problems.stop_on_errors()
    return document


def _plain(node: Node, key: KeyPath, aliases: Aliases) -> Any:
    if node.source.key != key:
        aliases.setdefault(node.source.key, []).append(key)
    if isinstance(node, Ref):
        return node.text
    if isinstance(node, YamlList):
        return [_plain(item, (*key, index), aliases) for index, item in enumerate(node)]
    return {name: _plain(value, (*key, name), aliases) for name, value in node.items()}


def value_at(data: Any, key: KeyPath) -> Any:
    for step in key:
        is_in_list = isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data)
        if not is_in_list and not (isinstance(data, dict) and step in data):
            return MISSING
        data = data[step]
    return data


def put_at(data: Any, key: KeyPath, value: Any) -> None:
    step, rest = key[0], key[1:]
    if isinstance(data, list) != isinstance(step, int):
        raise LookupError(step)
    if isinstance(data, list) and step == len(data):
        data.append("")
    if not rest:
        data[step] = value
        return
    if not isinstance(value_at(data, (step,)), dict | list):
        data[step] = [] if isinstance(rest[0], int) else {}
    put_at(data[step], rest, value)
