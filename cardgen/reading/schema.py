"""What a YAML file may hold. One declaration reads a file, reports its faults and gives its JSON Schema."""

from collections.abc import Callable
from typing import Any

from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, Problems, Source, quoted, suggestion
from cardgen.model.units import Size, parse_choice
from cardgen.model.values import AMBIGUOUS, ambiguity, parse_flag
from cardgen.reading.yaml_file import Node, YamlList, YamlMap

JsonSchema = dict[str, Any]
FORMAT = 1  # what cardgen writes, where a file needs nothing newer
FORMATS = (1, 2)


class Block(dict[str, Any]):
    """Keys that were read, each with its place."""

    def __init__(self, source: Source, sources: dict[str, Source] | None = None) -> None:
        self.source = source
        self.sources = sources or {}

    def blocks(self) -> dict[str, "Block"]:
        """Of one that holds a block under each name. A name with nothing under it gets an empty one."""
        return {name: self.get(name, Block(source)) for name, source in self.sources.items()}


class Schema:
    takes: type
    wanted: str

    def read(self, node: Node, problems: Problems, key: str = "the file") -> Any:
        """What the node means, or None once its faults are in `problems`."""
        schema = self.choose(node)
        if isinstance(node, Ref) and not node.text and schema.takes is not Ref:
            return None
        try:
            if not isinstance(node, schema.takes):
                advice = "; if this is text, put quotes round it" if schema.takes is Ref else ""
                raise BadValue(f"{key} should be {self.wanted}{advice}")
            return schema.convert(node, problems, key)
        except BadValue as bad:
            problems.error(str(bad), node.source, code=bad.code)
            return None

    def choose(self, node: Node) -> "Schema":
        return self

    def convert(self, node: Any, problems: Problems, key: str) -> Any:
        raise NotImplementedError

    def as_json(self, definitions: JsonSchema) -> JsonSchema:
        raise NotImplementedError


class Scalar(Schema):
    """One value, parsed; with no parser, a Ref for a later stage."""

    takes, wanted = Ref, "a single value"

    def __init__(self, parse: Callable[[str], Any] | None = None, examples: tuple[Any, ...] = ()) -> None:
        self.parse, self.examples = parse, examples

    def convert(self, node: Ref, problems: Problems, key: str) -> Any:
        try:
            value = self.parse(node.text) if self.parse else node
        except BadValue as bad:
            raise BadValue(f"{key}: {bad}", bad.code) from bad
        if isinstance(value, float | Size) and (advice := ambiguity(node.text)):
            problems.note(f"{key}: the comma is taken as a decimal sign, but {advice}", node.source, code=AMBIGUOUS)
        return value

    def as_json(self, definitions: JsonSchema) -> JsonSchema:
        plain: JsonSchema = {"type": ["string", "number", "boolean", "null"]}
        return {**plain, "examples": list(self.examples)} if self.examples else plain


class ListOf(Schema):
    takes, wanted = YamlList, "a list, each item starting with a dash"

    def __init__(self, item: Schema) -> None:
        self.item = item

    def convert(self, node: YamlList, problems: Problems, key: str) -> list[Any]:
        items = [self.item.read(item, problems, f"an item of {key}") for item in node]
        return [item for item in items if item is not None]

    def as_json(self, definitions: JsonSchema) -> JsonSchema:
        return {"type": "array", "items": self.item.as_json(definitions)}


class Keys(Schema):
    """Named keys, and perhaps any `others`. Give it a `name` if it contains itself."""

    takes, wanted = YamlMap, "a set of keys, each as `key: value`"

    def __init__(
        self,
        keys: dict[str, Schema] | None = None,
        others: Schema | None = None,
        required: tuple[str, ...] = (),
        name: str = "",
    ) -> None:
        self.keys, self.others, self.required, self.name = keys or {}, others, required, name

    def convert(self, node: YamlMap, problems: Problems, key: str) -> Block:
        block = Block(node.source, node.key_sources)
        for name, value in node.items():
            if (schema := self.keys.get(name, self.others)) is None:
                problems.error(
                    f"unknown key {quoted(name)}{suggestion(name, self.keys)}",
                    node.key_sources[name],
                    code="unknown-key",
                )
            elif (read := schema.read(value, problems, name)) is not None:
                block[name] = read
        for name in self.required:
            given = node.get(name)
            if given is None or (isinstance(given, Ref) and not given.text):
                example = f": {FORMAT}" if name == "format" else ":"
                problems.error(f"{key} needs `{name}{example}`", node.source, code="missing-key")
        return block

    def as_json(self, definitions: JsonSchema) -> JsonSchema:
        described: JsonSchema = {"type": "object"}
        if self.name not in definitions:
            if self.name:
                definitions[self.name] = described
            described["properties"] = {key: schema.as_json(definitions) for key, schema in self.keys.items()}
            described["additionalProperties"] = self.others.as_json(definitions) if self.others else False
            described["required"] = list(self.required)
        return {"$ref": f"#/definitions/{self.name}"} if self.name else described


class Either(Schema):
    """Whichever of the choices takes that kind of node."""

    def __init__(self, *choices: Schema) -> None:
        self.choices = choices
        self.wanted = ", or ".join(schema.wanted for schema in choices)

    def choose(self, node: Node) -> Schema:
        return next((schema for schema in self.choices if isinstance(node, schema.takes)), self.choices[0])

    def as_json(self, definitions: JsonSchema) -> JsonSchema:
        return {"anyOf": [schema.as_json(definitions) for schema in self.choices]}


def as_list(value: Any) -> list[Any]:
    """For a key that takes one value or a list of them."""
    return value if isinstance(value, list) else [value]


def choice(*choices: str) -> Scalar:
    return Scalar(lambda text: parse_choice(text, choices), choices)


def _parse_format(text: str) -> int:
    if text.strip() not in map(str, FORMATS):
        known = " and ".join(map(str, FORMATS))
        raise BadValue(f"this cardgen reads format {known}, not {quoted(text)}; a higher one needs a newer cardgen")
    return int(text)


def json_schema(schema: Schema) -> JsonSchema:
    definitions: JsonSchema = {}
    root = schema.as_json(definitions)
    return {"$schema": "http://json-schema.org/draft-07/schema#", **root, "definitions": definitions}


FLAG = Scalar(parse_flag, (True, False))
REF = Scalar()
TEXT = Scalar(str)
REFS = Keys(others=REF)
TEXTS = Keys(others=TEXT)
FORMAT_NUMBER = Scalar(_parse_format, FORMATS)


def one_or_more(item: Schema) -> Either:
    return Either(ListOf(item), item)
