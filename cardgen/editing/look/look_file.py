"""Where changes to a face's elements are written. A theme, and the elements that a person wrote, stay as they are."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Any

from cardgen.editing.change import Change
from cardgen.editing.yaml_edits import YamlFile
from cardgen.expressions.template import is_template
from cardgen.layout.definition import Element, Layout
from cardgen.layout.keys import KINDS
from cardgen.layout.layers import ALL, Layer, precedence
from cardgen.layout.library import EXTENDABLE, LayoutLibrary
from cardgen.layout.survey import USED, ElementPath, Survey
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.model.selector import parse_selector
from cardgen.reading.files import TEMPLATES, is_within

Entry = dict[str, Any]  # an element's keys, as they are written
Key = tuple[str, ...]


class LookFile:
    """A heading is one of a layout's `overrides`: `all`, or a selector.

    A theme's layout gets one of the same name in the game's folder, which extends it. A layout of the game's own takes
    the changes under `overrides`, so that each can be taken back.
    """

    def __init__(self, change: Change, name: str, path: Path) -> None:
        self._change, self._name, self.path = change, name, path
        self._yaml = YamlFile(change, path)
        self._extends_namesake = change.read(path) is None or self._yaml.get(("extends",)) == name

    @staticmethod
    def of(change: Change, game: Game, name: str, layout: Layout) -> "LookFile":
        file = layout.source.file
        themes = [deck.theme.folder for deck in game.decks if deck.theme]
        is_own = is_within(file, change.folder) and not any(is_within(file, folder) for folder in (TEMPLATES, *themes))
        name = name.replace("\\", "/").removesuffix(".yaml").removesuffix(".yml")
        return LookFile(change, name, file if is_own else change.folder / "layouts" / f"{name}.yaml")

    def headings(self) -> list[str]:
        return [ALL, *(heading for heading in self._yaml.get(("overrides",)) or {} if heading != ALL)]

    def entries(self, heading: str) -> dict[ElementPath, Entry]:
        return _entries_in(self._yaml.get(self._section(heading)), ())

    def all_entries(self) -> list[tuple[str, ElementPath, Entry]]:
        return [(heading, path, entry) for heading in self.headings() for path, entry in self.entries(heading).items()]

    def entry(self, heading: str, path: ElementPath) -> Entry:
        return self.entries(heading).get(path, {})

    def update(self, heading: str, path: ElementPath, changes: Entry) -> None:
        """None takes a key out. Whatever is then empty goes too, and at last the file."""
        if self._change.read(self.path) is None:
            self._change.write_text(self.path, self._opening())
        key, column = self._key(heading, path), column_shown(self.entry(heading, path))
        given = {name: value for name, value in changes.items() if value is not None}
        if given and not self._yaml.get(key):
            self._yaml.set(key, given)
        else:
            for name, value in given.items():
                self._yaml.set((*key, name), value)
        for name in changes.keys() - given.keys():
            self._remove((*key, name))
        self._keep_defaults(column, column_shown(self.entry(heading, path)))
        if self._extends_namesake and self._change.read_text(self.path).strip() == self._opening().strip():
            self._change.delete(self.path)

    def clear(self, heading: str, path: ElementPath) -> None:
        self.update(heading, path, dict.fromkeys(self.entry(heading, path)))

    def clear_all(self) -> None:
        for heading in self.headings():
            self.move_all(heading, None)

    def move_all(self, heading: str, to: str | None) -> None:
        """To another heading, or to none."""
        for path, entry in self.entries(heading).items():
            if to:
                self.update(to, path, entry)
            self.clear(heading, path)

    def _keep_defaults(self, was_shown: str, is_shown: str) -> None:
        """A column that is shown needs a default, or a deck without that column could not be drawn."""
        if is_shown not in ("", "name", was_shown) and self._yaml.get(("defaults", is_shown)) is None:
            self._yaml.set(("defaults", is_shown), "")
        is_blank = was_shown and self._yaml.get(("defaults", was_shown)) == ""
        if is_blank and not re.search(rf"\b{was_shown}\b(?!:)", self._change.read_text(self.path)):
            self._remove(("defaults", was_shown))

    def _remove(self, key: Key) -> None:
        if self._yaml.get(key) is None:
            return
        while len(key) > 1 and len(self._yaml.get(key[:-1])) == 1:
            key = key[:-1]
        self._yaml.remove(key)

    def _opening(self) -> str:
        is_a_bundled_games = "/" in self._name and (TEMPLATES / "layouts" / f"{self._name}.yaml").exists()
        if is_a_bundled_games and self._name not in EXTENDABLE:
            advice = "open a copy of that game, or choose a theme"
            raise BadValue(f"the design {quoted(self._name)} belongs to a bundled game; {advice}", "bundled-file")
        return f"# Changes to {self._name}. Lengths are in millimetres.\nextends: {_spelt(self._name)}\n"

    def _section(self, heading: str) -> Key:
        return ("elements",) if heading == ALL and self._extends_namesake else ("overrides", heading)

    def _key(self, heading: str, path: ElementPath) -> Key:
        key = [*self._section(heading), path[0]]
        for before, step in pairwise(path):
            key += ["changes"] if step == USED else [step] if before == USED else ["elements", step]
        return tuple(key)

    def inherited(self, survey: Survey, heading: str, path: ElementPath) -> Element | None:
        """The element as it is before what stands under that heading. None if that is where it is added."""
        rank = precedence(None if heading == ALL else parse_selector(heading))
        own_heading = "" if self._section(heading) == ("elements",) else heading
        layers = []
        for layer in survey.layout.layers:
            is_here = layer.file == self.path
            if is_here and (layer.override == own_heading or precedence(layer.selector) > rank):
                break
            if layer.applies(survey.scope.variables):
                layers.append(layer)
        return element_at(Layout(layers, Problems(), tuple(range(len(layers)))), path, survey.scope.assets.layouts)

    def layers_without_changes(self, layout: Layout) -> list[Layer]:
        others = [layer for layer in layout.layers if layer.file != self.path]
        own = [layer for layer in layout.layers if layer.file == self.path and not layer.override]
        return others if self._extends_namesake else others + own

    def headings_for(self, survey: Survey) -> list[str]:
        """Those that count for the survey's card, the strongest last."""
        own = (layer for layer in survey.layout.layers if layer.file == self.path and layer.selector)
        return [ALL, *(layer.override for layer in own if layer.applies(survey.scope.variables))]

    def added_under(self, survey: Survey, path: ElementPath) -> str:
        """The heading that adds the element. Empty for one that the design has itself."""
        adding = (heading for heading in self.headings_for(survey) if is_addition(self.entry(heading, path)))
        heading = next(adding, "")
        return heading if heading and self.inherited(survey, heading, path) is None else ""

    def heading_to_change(self, survey: Survey, path: ElementPath, wanted: str) -> str:
        """An element that only some cards have is changed for just those."""
        added = self.added_under(survey, path)
        return wanted if added in ("", ALL) else added


def is_addition(entry: Entry) -> bool:
    return "box" in entry and not KINDS.keys().isdisjoint(entry)


def column_shown(entry: Entry) -> str:
    column = re.fullmatch(r"\{\{ (\w+) \}\}", str(entry.get("text", "")))
    return column[1] if column else ""


def element_at(layout: Layout, path: ElementPath, layouts: LayoutLibrary) -> Element | None:
    elements = layout.elements
    element: Element | None = None
    for step in path:
        if step == USED and element and element.kind == "use" and not is_template(element.keys["use"].text):
            elements = layouts.used_by(element, element.keys["use"]).elements
        elif element := elements.get(step):
            elements = element.children
        else:
            return None
    return element


def _entries_in(elements: Any, within: ElementPath) -> dict[ElementPath, Entry]:
    entries = {}
    for name, keys in elements.items() if isinstance(elements, dict) else ():
        if isinstance(keys, dict):
            if own := {key: value for key, value in keys.items() if key not in ("elements", "changes")}:
                entries[*within, name] = own
            entries |= _entries_in(keys.get("elements"), (*within, name))
            entries |= _entries_in(keys.get("changes"), (*within, name, USED))
    return entries


def _spelt(name: str) -> str:
    is_plain = name.replace("/", "").replace("-", "").replace("_", "").isalnum()
    return name if is_plain else "'" + name.replace("'", "''") + "'"
