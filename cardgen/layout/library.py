"""Finding a game's layouts by name, each read once."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.layout.definition import Element, Layout
from cardgen.layout.keys import KINDS, LAYOUT
from cardgen.layout.layers import Layer, layers_of
from cardgen.model import limits
from cardgen.model.game import Game, Ref, Theme
from cardgen.model.lookups import Lookups
from cardgen.model.problems import CardgenError, Problems, did_you_mean, quoted, refusal, suggestion
from cardgen.reading.files import TEMPLATES, THEMES, is_file, is_within, is_yaml, names_of_files, recorded_in
from cardgen.reading.schema import Block
from cardgen.reading.spec import read_block
from cardgen.reading.themes import USUAL_THEME, bundled_themes, own_themes

Part = Layout | Element
EXTENDABLE = ("base", "default", "plain-back", "plain-piece")
_BUNDLED_LAYOUTS = TEMPLATES / "layouts"
_ENDINGS = (".yaml", ".yml")
# Those that a theme need not bring.
_THEME_PARTS = ("back", "token", "coin", "tile", "tile-back", "standee", "mat", "box", "heading", "board", "cell")


class LayoutLibrary:
    def __init__(self, game: Game, problems: Problems, lookups: Lookups | None = None) -> None:
        self.files_read: set[Path] = set()
        self._game, self._problems, self._lookups = game, problems, lookups or Lookups()
        self._own_folders = [place for folder in game.folders for place in (folder / "layouts", folder)]
        in_use = [theme for theme in (game.theme, *(deck.theme for deck in game.decks)) if theme]
        self._themes = list(dict.fromkeys([*in_use, *own_themes(game), *bundled_themes()]))
        self._games_theme = game.theme.name if game.theme else USUAL_THEME
        self._layouts: dict[tuple[str, Path | None], Layout | CardgenError] = {}
        self._files: dict[tuple[str, Path, bool], list[Path]] = {}
        self._changed: dict[tuple[Layout, Element], Layout] = {}
        self._overridden: dict[tuple[Layout, tuple[int, ...]], Layout] = {}
        self._all_in: dict[Part, frozenset[Part] | None] = {}

    def named(self, name: Ref) -> Layout:
        key = (name.text, name.source.file if name.text.startswith(".") else None)
        if key not in self._layouts:
            with recorded_in(self._lookups):
                self._layouts[key] = self._read(name)
            self._lookups.record(("layout", name.text, str(key[1] or self._game.source.file)))
        layout = self._layouts[key]
        if isinstance(layout, CardgenError):
            raise CardgenError(layout.problems)
        return layout

    def used_by(self, element: Element, name: Ref) -> Layout:
        """With the element's `changes`. A theme may rename what lies in its parts, so one that is gone is a note."""
        layout = self.named(name)
        if element.changes and (layout, element) not in self._changed:
            keys, changes = Block(layout.source), Block(element.changes.source)
            for inner, written in element.changes.items():
                if inner in layout.elements or not KINDS.keys().isdisjoint(written):
                    changes[inner] = written
                else:
                    message = f"{quoted(name.text)} has no element {quoted(inner)} to change"
                    self._problems.note(message + suggestion(inner, layout.elements), written.source, code="no-element")
            keys["elements"] = changes
            self._changed[layout, element] = Layout([*layout.layers, Layer(keys, changes.source.file)], self._problems)
        return self._changed.get((layout, element), layout)

    def for_card(self, layout: Layout, variables: Mapping[str, Any]) -> Layout:
        """With those of its `overrides` that pick the card."""
        picked = tuple(n for n in layout.for_some if layout.layers[n].applies(variables))
        return self._with_overrides(layout, picked) if picked else layout

    def _with_overrides(self, layout: Layout, picked: tuple[int, ...]) -> Layout:
        if (layout, picked) not in self._overridden:
            self._overridden[layout, picked] = Layout(layout.layers, self._problems, picked)
        return self._overridden[layout, picked]

    @property
    def loaded(self) -> list[Layout]:
        return [layout for layout in self._layouts.values() if isinstance(layout, Layout)]

    def all_in(self, part: Part) -> frozenset[Part] | None:
        """Itself and all that lies within it. None if what that reads can be told only by drawing it."""
        if part not in self._all_in:
            self._all_in[part] = None  # which is the answer for a layout that uses itself
            self._all_in[part] = self._gathered(part)
        return self._all_in[part]

    def _gathered(self, part: Part) -> frozenset[Part] | None:
        inner: list[Part] = [*(part.elements if isinstance(part, Layout) else part.children).values()]
        if isinstance(part, Element) and part.kind == "use":
            used = part.keys["use"]
            # A user's layout is read only once a card needs it, since one that none needs may be absent.
            if "{" in used.text or not is_within(used.source.file, THEMES):
                return None
            inner.append(self.used_by(part, used))
        elif isinstance(part, Element) and part.kind in ("card", "fields"):
            return None
        within = [self.all_in(each) for each in inner]
        return None if None in within else frozenset([part]).union(*filter(None, within))

    def _read(self, name: Ref) -> Layout | CardgenError:
        """One with a faulty key is still drawn, so that the faults in its values are found in the same run."""
        path, faults = self._file(name, []), Problems()
        layout = None
        with faults.at(name.source):
            layout = Layout(self._layers([path], faults), faults)
            if layout.for_some:
                self._take_in_overrides(layout, faults)
        self._problems.extend(faults)
        return layout or CardgenError(faults.of("error"))

    def _take_in_overrides(self, layout: Layout, faults: Problems) -> None:
        """Their faults are left for the cards that they pick, since one may change what another adds."""
        fullest = Layout(layout.layers, Problems(), tuple(layout.for_some))
        layout.names |= {name for name in fullest.names if name.startswith("card_")}
        layout.stamps |= fullest.stamps
        for layer in layout.layers if self._game.decks else ():
            if layer.picks_none_of(self._game.cards()):
                message = f"the changes for {quoted(layer.override)} reach no card; was one renamed?"
                faults.note(message, layer.keys.sources["elements"], code="unused-override")

    def _layers(self, chain: list[Path], problems: Problems) -> list[Layer]:
        self.files_read.add(chain[-1])
        keys = read_block(chain[-1], LAYOUT, problems)
        own = layers_of(chain[-1], keys, problems)
        if not (parent := keys.pop("extends", None)):
            return own
        limits.LAYOUT_DEPTH.check(len(chain))
        path = self._file(parent, chain)
        is_private = is_within(path, _BUNDLED_LAYOUTS) and parent.text not in EXTENDABLE
        if is_private and not is_within(chain[-1], TEMPLATES):
            advice = f"extend a theme or {', '.join(EXTENDABLE)}, or take a copy with `cardgen new DIR --from GAME`"
            raise refusal(f"{quoted(parent.text)} belongs to a bundled game and may change; {advice}", parent.source)
        return [*self._layers([*chain, path], problems), *own]

    def _file(self, named: Ref, children: list[Path]) -> Path:
        """A layout may extend the bundled one that it replaces, so its children are passed over."""
        name = named.text.replace("\\", "/").removesuffix(".yaml").removesuffix(".yml")
        found = self.files_named(name, named.source.file, is_parent=bool(children))
        if usable := [path for path in found if path not in children]:
            return usable[0]
        if found:
            raise refusal(f"the layout {quoted(name)} ends up extending itself", named.source)
        own = names_of_files(self._own_folders[::2], _ENDINGS)
        known = [*own, *EXTENDABLE, *(theme.name for theme in self._themes)]
        hint = suggestion(name, known)
        if not is_yaml(named.source.file) and not did_you_mean(name, known):
            hint = ". A table's `back` column names a picture or a layout; rename a column that holds text"
        raise refusal(f"there is no layout {quoted(name)}{hint}", named.source, "no-layout")

    def files_named(self, name: str, asker: Path, is_parent: bool) -> list[Path]:
        """The best first. `asker` is the file that names it."""
        if not is_parent and not name.startswith("."):  # it is then the same whichever file asks
            asker = self._game.source.file
        key = (name, asker, is_parent)
        if key not in self._files:
            self._files[key] = self._candidates(*key)
            self._lookups.record(("layout files", name, str(asker), is_parent), self._files[key])
        return self._files[key]

    def _candidates(self, name: str, asker: Path, is_parent: bool) -> list[Path]:
        if is_parent and name in EXTENDABLE and is_within(asker, TEMPLATES):
            return _files_in([_BUNDLED_LAYOUTS], name)  # a user's `base` must not change what the bundled layouts are
        if name.startswith(".") and is_within(asker, THEMES):
            return _files_in([THEMES], str(asker.parent / name))
        if name.startswith("../common/"):  # a copy of a bundled theme still finds what those share
            return _files_in([THEMES], name.removeprefix("../"))
        beside = [theme.folder for theme in self._themes if name.startswith("./") and is_within(asker, theme.folder)]
        return _files_in([*beside, *self._own_folders, _BUNDLED_LAYOUTS], name) + self._of_themes(name)

    def _of_themes(self, name: str) -> list[Path]:
        """`fantasy` is that theme's card, and `theme` that of the game's theme.

        A part that a theme lacks comes from the theme that it extends.
        """
        theme_name, _, part = name.partition("/")
        theme_name = self._games_theme if theme_name == "theme" else theme_name
        themes = [theme for theme in self._themes if theme.name == theme_name]
        if themes and part in _THEME_PARTS and not _files_in([themes[0].folder], part):
            themes += self._parents(themes[0])
        return _files_in([theme.folder for theme in themes], part or "card")

    def _parents(self, theme: Theme) -> list[Theme]:
        card = read_block(theme.folder / "card.yaml", LAYOUT, Problems())
        extended = card["extends"].text.partition("/")[0] if "extends" in card else ""
        return [other for name in (extended, USUAL_THEME) for other in self._themes if other.name == name]


def _files_in(folders: list[Path], name: str) -> list[Path]:
    if name == "game":
        return []
    paths = ((folder, folder / f"{name}{ending}") for folder in folders for ending in _ENDINGS)
    return [path for folder, path in paths if is_file(path) and is_within(path, folder)]
