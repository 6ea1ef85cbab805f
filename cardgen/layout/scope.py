"""What an element is drawn with: the card's fields, the palette, and ways to read the element's keys."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from cardgen.drawing.frame import Frame, Item
from cardgen.expressions.template import Compiled, compile_expression, compile_template, is_template
from cardgen.expressions.values import is_true
from cardgen.geometry.plane import Rect
from cardgen.layout.definition import Element, Layout
from cardgen.layout.library import Library
from cardgen.layout.palette import Palette, UnknownColor, stand_in
from cardgen.model import limits
from cardgen.model.game import Card, Game, Ref
from cardgen.model.problems import BadValue, quoted, refusal, suggestion
from cardgen.model.units import parse_choice, parse_flag, parse_length, parse_number
from cardgen.text.font_book import FontBook

T = TypeVar("T")
Written = Mapping[str, Any]


class Workshop(Protocol):
    """What elements may ask of the studio that draws them."""

    game: Game
    library: Library
    fonts: FontBook
    memo: dict[Any, Any]

    def front(self, card: Card) -> Frame: ...
    def back(self, card: Card) -> Frame | None: ...
    def draw_layout(self, layout: Layout, scope: "Scope", box: Rect, roles: Mapping[str, str]) -> list[Item]: ...
    def draw_elements(self, elements: dict[str, Element], scope: "Scope", box: Rect) -> list[Item]: ...


class Tally:
    """One face's warnings, and how much has been drawn on it."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self.drawn = 0

    def add(self, elements: int) -> None:
        self.drawn += elements
        limits.ELEMENTS.check(self.drawn)


class Scope(NamedTuple):
    studio: Workshop
    variables: Mapping[str, Any]
    palette: Palette
    trim: Rect  # the card's edge, in the coordinates of the layout that is being drawn
    scale: float  # real millimetres to one of that layout's
    tally: Tally
    folder: Path  # of the file that the card came from
    unshown: tuple[tuple[str, str], ...] = ()  # the fields that the layout never mentions
    depth: int = 0

    def given(self, **variables: Any) -> "Scope":
        return self._replace(variables={**self.variables, **variables})

    def warn(self, message: str) -> None:
        self.tally.warnings.append(message)

    def text(self, ref: Ref) -> str:
        return str(self._run(compile_template, ref)) if is_template(ref.text) else ref.text

    def holds(self, ref: Ref) -> bool:
        return is_true(self._run(compile_expression, ref))

    def _run(self, compiler: Callable[[str], Compiled], ref: Ref) -> Any:
        try:
            compiled = compiler(ref.text)
            for name in compiled.names:
                if name not in self.variables:
                    hint = suggestion(name, self.variables)
                    raise refusal(f"no card in this deck has a field {quoted(name)}{hint}", ref.source)
            return compiled.run(self.variables)
        except BadValue as bad:
            raise refusal(str(bad), ref.source) from bad

    def read(self, keys: Written, key: str, parse: Callable[[str], T], default: T) -> T:
        """A key's value. One that is absent, or comes out empty, is the default."""
        ref = keys.get(key)
        if ref is None or not (text := self.text(ref)).strip():
            return default
        try:
            return parse(text)
        except BadValue as bad:
            card = f" (on the card {quoted(self.variables['name'])})" if is_template(ref.text) else ""
            raise refusal(f"{key}: {bad}{card}", ref.source) from bad

    def length(self, keys: Written, key: str, default: float = 0) -> float:
        return self.read(keys, key, parse_length, default)

    def number(self, keys: Written, key: str, default: float = 0) -> float:
        return self.read(keys, key, parse_number, default)

    def flag(self, keys: Written, key: str, default: bool = False) -> bool:
        return self.read(keys, key, parse_flag, default)

    def choice(self, keys: Written, key: str, *choices: str) -> str:
        """The first choice is the default."""
        return self.read(keys, key, lambda text: parse_choice(text.replace("centre", "center"), choices), choices[0])

    def color(self, keys: Written, key: str) -> str | None:
        return self.read(keys, key, self.resolve_color, None)

    def resolve_color(self, text: str) -> str | None:
        try:
            return self.palette.color(text)
        except UnknownColor as unknown:
            if not any(
                isinstance(value, str) and value.lower().strip() == unknown.name for value in self.variables.values()
            ):
                raise
            self.warn(f"{unknown}. It prints in a stand-in colour")
            return self.palette.changed({unknown.name: stand_in(unknown.name)}).color(text)

    def role(self, name: str) -> str | None:
        return self.resolve_color(name) if name.lower() in self.palette.roles else None

    def roles(self, keys: Written) -> dict[str, str]:
        """An element's own `palette`, worked out in the palette around it."""
        written = keys.get("palette", {})
        return {role: self.color(written, role) or "none" for role in written}

    def recolored(self, keys: Written) -> "Scope":
        return self._replace(palette=self.palette.changed(self.roles(keys))) if "palette" in keys else self
