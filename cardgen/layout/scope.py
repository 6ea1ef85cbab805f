"""What an element is drawn with: the card's fields, the palette, and ways to read the element's keys."""

import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cardgen.expressions.template import Compiled, compile_expression, compile_template, is_template
from cardgen.expressions.values import Value, on_ambiguous_numbers
from cardgen.expressions.worded import Worded, as_value, carried, in_language
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Rect
from cardgen.layout.assets import Assets
from cardgen.layout.inputs import emptiness
from cardgen.layout.palette import Palette, UnknownColor, stand_in
from cardgen.layout.report import Finding, Report
from cardgen.layout.shared_sizes import SharedSizes
from cardgen.layout.stamps import STAMP
from cardgen.model.game import Ref
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, Level, quoted, refusal, suggestion
from cardgen.model.units import Size, parse_choice, parse_length
from cardgen.model.values import AMBIGUOUS, ambiguity, is_true, parse_flag, parse_number

T = TypeVar("T")
Written = Mapping[str, Any]


def _parts_of(text: object) -> list[str]:
    return [part.strip() for part in re.split("[,;\n]", str(text)) if part.strip()]


class Scope(NamedTuple):
    assets: Assets
    variables: Mapping[str, Any]
    palette: Palette
    trim: Rect  # the card's edge, in the coordinates of the layout that is being drawn
    scale: float  # real millimetres to one of that layout's
    report: Report
    folder: Path  # of the file that the card came from
    unshown: tuple[tuple[str, str], ...] = ()  # the fields that the layout never mentions
    depth: int = 0
    rich: bool = False  # whether text takes the markup of format 2
    fonts: tuple[tuple[str, str], ...] = ()  # the layout's own, by the family that each stands for
    shared_sizes: SharedSizes | None = None  # of the card's deck
    outline: Outline = Outline(Size(1, 1))  # what `trim` is the box of, in real millimetres

    def given(self, /, **variables: Any) -> "Scope":
        return self._replace(variables={**self.variables, **variables})

    def spelt(self, names: Collection[str], only_tested: Collection[str] = (), trim: bool = False) -> str:
        """Their values, to remember a result by. `1` and `1.0` are equal as values, but they print differently."""
        if not (names or only_tested or trim):
            return ""
        values = list(map(self.variables.get, names))
        if only_tested:
            values += map(emptiness, map(self.variables.get, only_tested))
        return repr((values, tuple(self.trim)) if trim else values)

    def warn(self, message: str, *, code: str) -> None:
        self.report.findings.append(Finding(code, message))

    def note(self, message: str, *, code: str) -> None:
        self.report.findings.append(Finding(code, message, "note"))

    def font(self, family: str) -> str:
        """What a family such as `display` means here. The game's own fonts win over a layout's."""
        return family if family in self.assets.game.fonts else dict(self.fonts).get(family, family)

    def text(self, ref: Ref, for_readers: bool = False) -> str:
        if for_readers and (translator := self.assets.game.translator):
            from cardgen.layout.wording import translated_ref

            ref = translated_ref(ref, translator)
        if not is_template(ref.text):
            return ref.text
        if for_readers and not self.assets.prints_stamps:
            ref = ref._replace(text=STAMP.sub("", ref.text))
        return str(self._run(lambda text: compile_template(text, for_readers), ref))

    def value(self, ref: Ref) -> Value:
        """For a variable that the layout sets, which may be compared or may print."""
        text = self.text(ref)
        if not self.assets.game.translator:
            return as_value(text)
        inputs = sorted(compile_template(ref.text).names) if is_template(ref.text) else []
        as_it_is_now = self.given()
        telling = (ref.source, self.spelt([*inputs, *map(field_key, inputs)]))
        return Worded(text, lambda: as_it_is_now.text(ref, for_readers=True), telling)

    def holds(self, ref: Ref) -> bool:
        return is_true(self._run(compile_expression, ref))

    def copies(self, ref: Ref) -> list[Mapping[str, Any]]:
        """The variables of each copy of a `for_each`: over a list, or over a text's parts between commas."""
        listed = self._run(lambda text: compile_expression(text, as_value=True), ref)
        if not isinstance(listed, list | tuple | range):
            listed = carried(_parts_of, listed)
        values = (item if isinstance(item, Mapping | Worded) else Value(item) for item in listed)
        return [item if isinstance(item, Mapping) else {"item": item} for item in values]

    def _run(self, compiler: Callable[[str], Compiled], ref: Ref) -> Any:
        try:
            compiled = compiler(ref.text)
            variables = self.variables
            for name in compiled.names:
                if name not in variables:
                    variables = {**variables, name: self._in_other_case(name, ref)}
            return self._result(compiled, variables) if compiled.compares else compiled.run(variables)
        except BadValue as bad:
            raise bad.at(ref.source) from bad

    def _result(self, compiled: Compiled, variables: Mapping[str, Any]) -> Any:
        """Jinja is slow, and most cards ask it what others have asked."""
        asked = [variables[name] == "" if name in compiled.only_tested else variables[name] for name in compiled.names]
        question = (compiled, repr(asked))
        if (result := self.assets.results.get(question)) is not None:
            return result
        findings_before = len(self.report.findings)
        with on_ambiguous_numbers(self._report_ambiguity), in_language(self.assets.game.language.tag):
            result = compiled.run(variables)
        if isinstance(result, str | int) and len(self.report.findings) == findings_before:
            self.assets.results[question] = result
        return result

    def _in_other_case(self, name: str, ref: Ref) -> Any:
        """People copy a header as it stands: `{{ Cost }}`, `{{ Hit_Points }}`."""
        if field_key(name) not in self.variables:
            hint = suggestion(name, self.variables)
            raise refusal(f"no card in this deck has a field {quoted(name)}{hint}", ref.source, "no-field")
        return self.variables[field_key(name)]

    def _report_ambiguity(self, level: Level, message: str) -> None:
        self.report.findings.append(Finding(AMBIGUOUS, message, level))

    def read(self, keys: Written, key: str, parse: Callable[[str], T], default: T) -> T:
        """A key's value. One that is absent, or comes out empty, is the default."""
        ref = keys.get(key)
        if ref is None or not (text := self.text(ref)).strip():
            return default
        try:
            value = parse(text)
        except BadValue as bad:
            card = f" (on the card {quoted(self.variables['name'])})" if is_template(ref.text) else ""
            raise refusal(f"{key}: {bad}{card}", ref.source, bad.code) from bad
        if "," in text and isinstance(value, float) and (advice := ambiguity(text)):
            self.note(f"{key}: the comma is taken as a decimal sign, but {advice}", code=AMBIGUOUS)
        return value

    def length(self, keys: Written, key: str, default: float = 0) -> float:
        return self.read(keys, key, parse_length, default)

    def number(self, keys: Written, key: str, default: float = 0) -> float:
        return self.read(keys, key, parse_number, default)

    def flag(self, keys: Written, key: str, default: bool = False) -> bool:
        return self.read(keys, key, parse_flag, default) if key in keys else default

    def choice(self, keys: Written, key: str, *choices: str) -> str:
        """The first choice is the default."""
        if key not in keys:
            return choices[0]
        return self.read(keys, key, lambda text: parse_choice(text.replace("centre", "center"), choices), choices[0])

    def color(self, keys: Written, key: str) -> str | None:
        return self.read(keys, key, self.resolve_color, None)

    def resolve_color(self, text: str) -> str | None:
        self.report.saw_color(text, self.palette)
        try:
            return self.palette.color(text)
        except UnknownColor as unknown:
            field_values = (value.lower().strip() for value in self.variables.values() if isinstance(value, str))
            if unknown.name not in field_values:  # the layout's own slip
                raise
            self.warn(f"{unknown}. It prints in a stand-in colour", code="unknown-color")
            self.assets.lookups.is_complete = False  # later cards share it, even if their own fields lack the word
            return self.palette.changed({unknown.name: stand_in(unknown.name)}).color(text)

    def role(self, name: str) -> str | None:
        return self.resolve_color(name) if name.lower() in self.palette.roles else None

    def roles(self, keys: Written) -> dict[str, str]:
        """An element's own `palette`, worked out in the palette around it."""
        written = keys.get("palette", {})
        return {role: self.color(written, role) or "none" for role in written}

    def recolored(self, keys: Written) -> "Scope":
        return self._replace(palette=self.palette.changed(self.roles(keys))) if "palette" in keys else self
