"""The shapes that YAML may take. One declaration reads a file, reports its faults and gives its JSON Schema."""

from collections.abc import Callable
from typing import Any

from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, Problems, Source, quoted, suggestion
from cardgen.model.units import parse_choice
from cardgen.reading.yaml_file import Node, YamlList, YamlMap

Schema = dict[str, Any]
FORMAT = 1


class Block(dict[str, Any]):
    """Keys that were read, each with its place."""

    def __init__(self, source: Source, sources: dict[str, Source] | None = None) -> None:
        self.source = source
        self.sources = sources or {}


class Shape:
    takes: type
    wanted: str

    def read(self, node: Node, problems: Problems, key: str = "the file") -> Any:
        """What the node means, or None once its faults are in `problems`."""
        shape = self.choose(node)
        if isinstance(node, Ref) and not node.text and shape.takes is not Ref:
            return None
        try:
            if not isinstance(node, shape.takes):
                advice = "; if this is text, put quotes round it" if shape.takes is Ref else ""
                raise BadValue(f"{key} should be {self.wanted}{advice}")
            return shape.convert(node, problems, key)
        except BadValue as bad:
            problems.error(str(bad), node.source)
            return None

    def choose(self, node: Node) -> "Shape":
        return self

    def convert(self, node: Any, problems: Problems, key: str) -> Any:
        raise NotImplementedError

    def schema(self, definitions: Schema) -> Schema:
        raise NotImplementedError


class Scalar(Shape):
    """One value, parsed; with no parser, a Ref for a later stage."""

    takes, wanted = Ref, "a single value"

    def __init__(self, parse: Callable[[str], Any] | None = None, examples: tuple[Any, ...] = ()) -> None:
        self.parse, self.examples = parse, examples

    def convert(self, node: Ref, problems: Problems, key: str) -> Any:
        try:
            return self.parse(node.text) if self.parse else node
        except BadValue as bad:
            raise BadValue(f"{key}: {bad}") from bad

    def schema(self, definitions: Schema) -> Schema:
        plain: Schema = {"type": ["string", "number", "boolean", "null"]}
        return {**plain, "examples": list(self.examples)} if self.examples else plain


class ListOf(Shape):
    takes, wanted = YamlList, "a list, each item starting with a dash"

    def __init__(self, item: Shape) -> None:
        self.item = item

    def convert(self, node: YamlList, problems: Problems, key: str) -> list[Any]:
        items = [self.item.read(item, problems, f"an item of {key}") for item in node]
        return [item for item in items if item is not None]

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "array", "items": self.item.schema(definitions)}


class Keys(Shape):
    """Named keys, and perhaps any `others`. Give it a `name` if it contains itself."""

    takes, wanted = YamlMap, "a set of keys, each as `key: value`"

    def __init__(
        self,
        keys: dict[str, Shape] | None = None,
        others: Shape | None = None,
        required: tuple[str, ...] = (),
        name: str = "",
    ) -> None:
        self.keys, self.others, self.required, self.name = keys or {}, others, required, name

    def convert(self, node: YamlMap, problems: Problems, key: str) -> Block:
        block = Block(node.source, node.key_sources)
        for name, value in node.items():
            if (shape := self.keys.get(name, self.others)) is None:
                problems.error(f"unknown key {quoted(name)}{suggestion(name, self.keys)}", node.key_sources[name])
            elif (read := shape.read(value, problems, name)) is not None:
                block[name] = read
        for name in self.required:
            given = node.get(name)
            if given is None or (isinstance(given, Ref) and not given.text):
                example = f": {FORMAT}" if name == "format" else ":"
                problems.error(f"{key} needs `{name}{example}`", node.source)
        return block

    def schema(self, definitions: Schema) -> Schema:
        schema: Schema = {"type": "object"}
        if self.name not in definitions:
            if self.name:
                definitions[self.name] = schema
            schema["properties"] = {key: shape.schema(definitions) for key, shape in self.keys.items()}
            schema["additionalProperties"] = self.others.schema(definitions) if self.others else False
            schema["required"] = list(self.required)
        return {"$ref": f"#/definitions/{self.name}"} if self.name else schema


class Either(Shape):
    """Whichever of the shapes takes that kind of node."""

    def __init__(self, *shapes: Shape) -> None:
        self.shapes = shapes
        self.wanted = ", or ".join(shape.wanted for shape in shapes)

    def choose(self, node: Node) -> Shape:
        return next((shape for shape in self.shapes if isinstance(node, shape.takes)), self.shapes[0])

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [shape.schema(definitions) for shape in self.shapes]}


def choice(*choices: str) -> Scalar:
    return Scalar(lambda text: parse_choice(text, choices), choices)


def _parse_format(text: str) -> int:
    if text.strip() != str(FORMAT):
        raise BadValue(f"this cardgen reads format {FORMAT}, not {quoted(text)}; a higher one needs a newer cardgen")
    return FORMAT


def json_schema(shape: Shape) -> Schema:
    definitions: Schema = {}
    root = shape.schema(definitions)
    return {"$schema": "http://json-schema.org/draft-07/schema#", **root, "definitions": definitions}


REF = Scalar()
TEXT = Scalar(str)
REFS = Keys(others=REF)
TEXTS = Keys(others=TEXT)
FORMAT_NUMBER = Scalar(_parse_format, (FORMAT,))
