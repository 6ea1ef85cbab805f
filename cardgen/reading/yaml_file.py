"""YAML as typed: every value is text with its line, and YAML's silent surprises are reported."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, CardgenError, Problems, Source, quoted, refusal
from cardgen.reading.files import read_text
from cardgen.reading.yaml_errors import LOADER, QUOTE_IT, syntax_error
from cardgen.reading.yaml_unclosed import Unclosed, swallows_keys


class YamlList(list["Node"]):
    source: Source


class YamlMap(dict[str, "Node"]):
    source: Source
    key_sources: dict[str, Source]


class Null(Ref):
    """An unquoted `null` or `~`. A spec takes it as typed, and a list of cards as a blank."""


KeyPath = tuple[str | int, ...]
Node = Ref | YamlList | YamlMap
_NULLS = ("null", "Null", "NULL", "~")


def read_yaml(path: Path, problems: Problems) -> Node:
    return yaml_in(read_text(path), path, problems)


def yaml_in(text: str, path: Path, problems: Problems) -> Node:
    """For a file's text that is already at hand."""
    return only_document(documents_in(text, path, problems))


def documents_in(text: str, path: Path, problems: Problems) -> list[Node]:
    """The nodes are shared with later readers of the same text, so leave them as they are."""
    documents, found = _parser_of(path)(text)
    problems.extend(found)
    return documents


@lru_cache(maxsize=256)
def _parser_of(path: Path) -> Callable[[str], tuple[list[Node], Problems]]:
    """It remembers a file's last two texts. Layouts share parents, and the editor reads all again after an edit."""

    @lru_cache(maxsize=2)
    def parsed(text: str) -> tuple[list[Node], Problems]:
        found = Problems()
        return parse_yaml(text, path, found), found

    return parsed


def only_document(documents: list[Node]) -> Node:
    if len(documents) > 1:
        message = "a second YAML document starts before this line; remove the --- line"
        raise refusal(message, documents[1].source, "bad-yaml")
    return documents[0]


def parse_yaml(text: str, path: Path, problems: Problems) -> list[Node]:
    """Its documents, of which there is at least one."""
    text = _unpasted(text)
    found = Problems()
    composer = _Composer(path, text, found)
    try:
        documents = composer.documents()
    except yaml.MarkedYAMLError as error:
        raise syntax_error(error, text, composer.place, found) from error
    except yaml.YAMLError as error:
        control = re.search("[\0-\x08\x0b-\x1f\x7f-\x9f]", text)
        source = Source(path, text.count("\n", 0, control.start()) + 1 if control else 0)
        raise refusal("holds a control character; save it as plain text", source, "bad-yaml") from error
    except BadValue as bad:
        raise CardgenError([*found, *bad.at(composer.place).problems]) from bad
    problems.extend(found)
    return documents


def _unpasted(text: str) -> str:
    """Text from a web page has no-break spaces where YAML needs plain ones, and may come with its code fence."""
    text = re.sub(r"(?m)^[ \xa0-]*\xa0", lambda indent: indent[0].replace("\xa0", " "), text)
    return re.sub(r"(?m)^```(?:ya?ml)? *$", "", text.replace(":\xa0", ": "))


class _Composer:
    """Builds nodes from the parser's events, so that depth and aliases are limited before they cost anything."""

    def __init__(self, path: Path, text: str, problems: Problems) -> None:
        self.lines = text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, LOADER)
        self.problems = problems
        self.place = Source(path, 1)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.deepest = 0

    def documents(self) -> list[Node]:
        documents: list[Node] = []
        next(self.events)
        for _ in self._until(yaml.StreamEndEvent):
            root = self._node(next(self.events), ())
            if not documents or not isinstance(root, Ref) or root.text:
                documents.append(root)
            next(self.events)
        if not documents:
            raise BadValue("the file is empty; `cardgen new DIR` writes a starter", "empty-file")
        return documents

    def _moved_to(self, event: Any, path: KeyPath) -> Source:
        mark = event.start_mark
        self.place = Source(self.place.file, mark.line + 1, mark.column + 1, path)
        return self.place

    def _grown(self, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        limits.YAML_VALUES.check(self.values)
        limits.YAML_DEPTH.check(depth)

    def _node(self, event: Any, path: KeyPath) -> Node:
        source, depth = self._moved_to(event, path), len(path)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise BadValue(f"no earlier value is named &{event.anchor}; if this is text, {QUOTE_IT}", "bad-yaml")
            node, size, height = self.anchors[event.anchor]
            self._grown(size, depth + height)
            return node
        if event.tag and not event.tag.endswith(":str"):
            raise BadValue(f"YAML tags are not read; if this is text that starts with !, {QUOTE_IT}", "bad-yaml")
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self._grown(1, depth)
        if isinstance(event, yaml.ScalarEvent):
            self.values += len(event.value) // 100
            self._report_lost_text(event, source)
            is_null = not event.style and event.value in _NULLS
            node = (Null if is_null else Ref)(event.value, source)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = enumerate(self._until(yaml.SequenceEndEvent))
            node = YamlList(self._node(item, (*path, position)) for position, item in items)
            node.source = source
        else:
            node = self._mapping(source)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - values_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def _after(self, event: Any) -> str:
        mark = event.end_mark
        return self.lines[mark.line][mark.column : mark.column + 80] if mark.line < len(self.lines) else ""

    def _report_lost_text(self, event: Any, source: Source) -> None:
        start, end = event.start_mark, event.end_mark
        if end.line > start.line and event.style in ('"', "'") and swallows_keys(self.lines, start, end):
            unclosed = Unclosed(source.line, event.style)
            message = f"{unclosed.message}. As it is, the text takes in the keys down to line {end.line + 1}"
            self.problems.warn(message, source, code=unclosed.code)
        if event.style or not (lost := re.match(r"\s*(#\w+)(.*)", self._after(event))):
            return
        if not event.value and re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", lost[1]):
            message = f'YAML takes {lost[1]} for a comment; write "{lost[1]}" in quotes'
            self.problems.error(message, source, code="taken-as-comment")
        elif lost[1][1].isdigit():
            rest = quoted(lost[1] + lost[2])
            self.problems.warn(
                f"YAML takes {rest} for a comment; if it should print, {QUOTE_IT}", source, code="taken-as-comment"
            )

    def _mapping(self, source: Source) -> YamlMap:
        mapping = YamlMap()
        mapping.source, mapping.key_sources = source, {}
        parents: list[Node] = []
        for event in self._until(yaml.MappingEndEvent):
            path = (*source.key, getattr(event, "value", ""))
            key, value = self._node(event, path), self._node(next(self.events), path)
            if not isinstance(key, Ref):
                message = 'text that starts with {{ or [ needs quotes round it: "{{ name }}"'
                self.problems.error(message, key.source, code="bad-yaml")
            elif key.text == "<<":
                parents += value if isinstance(value, YamlList) else [value]
            elif key.text in mapping:
                first = mapping.key_sources[key.text].line
                message = f"{quoted(key.text)} is repeated (first on line {first}); keep one"
                self.problems.error(message, key.source, code="repeated-key")
            elif isinstance(value, Ref) and not value.text and not self._after(event).lstrip().startswith(":"):
                advice = f'add ": " and one, or, if it belongs to the text before the comma, {QUOTE_IT}'
                self.problems.error(f"{quoted(key.text)} has no value; {advice}", key.source, code="bad-yaml")
            else:
                mapping[key.text], mapping.key_sources[key.text] = value, key.source
        for parent in parents:
            if not isinstance(parent, YamlMap):
                raise BadValue("<< merges keys, so it needs an alias of a set of keys", "bad-yaml")
            for name in [name for name in parent if name not in mapping]:
                mapping[name], mapping.key_sources[name] = parent[name], parent.key_sources[name]
        return mapping
