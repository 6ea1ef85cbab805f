"""Makes a game's faces. This is the way in to the layout stage."""

from collections.abc import Mapping
from typing import Any

from cardgen.drawing.frame import Frame, Group, Item, unclipped_runs
from cardgen.expressions.values import Value
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.compose import Composition
from cardgen.layout.definition import Element, Layout, names_in
from cardgen.layout.finished import finished_face
from cardgen.layout.library import Library
from cardgen.layout.low_ink import Lightener
from cardgen.layout.palette import Palette
from cardgen.layout.scope import Scope, Tally
from cardgen.model.game import NOTHING, Card, Game, Ref
from cardgen.model.names import field_key, is_picture
from cardgen.model.problems import BadValue, CardgenError, Problems, Source, quoted, refusal
from cardgen.model.selector import describe
from cardgen.model.units import BLEED, Size
from cardgen.text.font_book import FontBook

_EMPTY = Value("")


class Studio:
    """Faults go to `problems`, and a face that has one comes out blank, so that a run can report them all."""

    def __init__(self, game: Game, problems: Problems, low_ink: bool = False) -> None:
        self.game, self.problems, self.low_ink = game, problems, low_ink
        self.library = Library(game.folders, problems)
        self.fonts = FontBook(game)
        self.memo: dict[Any, Any] = {}
        self._lightener = Lightener()
        self._faces: dict[tuple[str, str, bool], Frame | None] = {}
        self._warned: set[tuple[str, Source]] = set()
        self._blank_fields = {
            deck.name: {field_key(field): _EMPTY for card in deck.cards for field in card.fields} for deck in game.decks
        }
        self._sizes = {deck.name: deck.size for deck in game.decks}
        self._game_names = names_in([dict(game.palette), dict(game.low_ink)], problems)
        self._constants = {
            "game": {key: Value(text) for key, text in game.about._asdict().items()},
            "values": {key: Value(text) for key, text in game.values.items()},
            "low_ink": low_ink,
            "has_art": self._has_art,
        }

    def front(self, card: Card) -> Frame:
        return self._side(card, card.front or card.layout or Ref("default", card.source), False)

    def back(self, card: Card) -> Frame | None:
        return card.back and self._side(card, card.back, True)

    def face(
        self, layout: Ref, size: Size, fields: Mapping[str, str] = NOTHING, name: str = "", source: Source | None = None
    ) -> Frame:
        """A layout drawn for something other than a card: a board's cell, a box, a diagram."""
        thing = Card(name, 1, fields, source or layout.source)
        with self.problems.at(layout.source):
            return self._laid_out(thing, layout, size, f"{layout.text} {name}".strip())
        return Frame(size, (), BLEED)

    def scope(self, source: Source) -> Scope:
        """The game's own palette and values, for icons and colours outside any layout. Warnings gather in its tally."""
        scope = self._scope(Card("", 1, {}, source), Size(1, 1), ())
        plain = {role: ref.text for role, ref in self.game.palette.items() if "{" not in ref.text}
        base = {
            role: ref.text
            for role, ref in self.library.layout(Ref("base", source)).palette.items()
            if "{" not in ref.text
        }
        return scope._replace(palette=Palette(base | plain))

    def lightened(self, frame: Frame) -> Frame:
        """For art that a product draws itself."""
        return self._lightener.face(frame) if self.low_ink else frame

    def _has_art(self, name: object) -> bool:
        return bool(str(name).strip()) and self.library.find_picture(str(name)) is not None

    def _side(self, card: Card, ref: Ref, is_back: bool) -> Frame:
        key, size = (card.deck, card.id, is_back), self._sizes[card.deck]
        if face := self._faces.get(key):
            return face
        if key in self._faces:
            raise BadValue("a card cannot show a picture of itself")
        self._faces[key] = None
        try:
            if ref is card.front or is_picture(ref.text):
                face = self._finished(card, ref, size, is_back)
            else:
                face = self._laid_out(
                    card, ref, size, f"{'the back of' if is_back else 'card'} {quoted(describe(card))}"
                )
        except (BadValue, CardgenError) as error:
            with self.problems.at(ref.source):
                raise error
            face = Frame(size, (), BLEED)
        self._faces[key] = face
        return face

    def _finished(self, card: Card, ref: Ref, size: Size, is_back: bool) -> Frame:
        path = self.library.find_picture(ref.text, ref.source.file.parent)
        if path is None:
            side = "back" if is_back else "front"
            raise refusal(
                f"there is no picture {quoted(ref.text, 120)} for the {side}; check its name and folder", ref.source
            )
        key = (path, size, card.bleed, is_back)
        if key not in self.memo:
            self.memo[key], warnings = finished_face(self.library.picture(path), path.name, size, card.bleed, is_back)
            for warning in warnings:
                self.problems.warn(warning, ref.source)
        face: Frame = self.memo[key]
        return face

    def _laid_out(self, card: Card, ref: Ref, size: Size, called: str) -> Frame:
        layout = self.library.layout(ref)
        unshown = tuple(
            item for item in card.fields.items() if field_key(item[0]) not in layout.names and item[0] != "label"
        )
        scope = self._scope(card, size, unshown)
        face = Frame(size, self.draw_layout(layout, scope, scope.trim, NOTHING), BLEED)
        for run, box in unclipped_runs(face.items):
            if not scope.trim.contains(box, 0.2):
                scope.warn(f"the text {quoted(''.join(run.words), 30)} runs over the edge; move its box")
        for warning in scope.tally.warnings:
            if (warning, card.source) not in self._warned:  # one entry may make many cards with the same fault
                self._warned.add((warning, card.source))
                self.problems.warn(f"{called}: {warning}", card.source)
        return face if layout.keeps_ink else self.lightened(face)

    def _scope(self, card: Card, size: Size, unshown: tuple[tuple[str, str], ...]) -> Scope:
        variables = {**self._constants, "deck": Value(card.deck), "id": Value(card.id)}
        variables |= self._blank_fields.get(card.deck, NOTHING)
        for field, text in card.fields.items():
            variables[field_key(field)] = Value(text)
        variables["name"], variables["label"] = Value(card.name), Value(card.label)
        return Scope(self, variables, _NO_PALETTE, Rect(0, 0, *size), 1, Tally(), card.source.file.parent, unshown)

    def draw_layout(self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str]) -> list[Item]:
        """`roles` win over the layout's own palette."""
        if min(box.width, box.height) <= 0:
            return []
        variables = dict(scope.variables)
        scope = scope._replace(variables=variables)
        for name, ref in layout.defaults.items():
            if variables.get(name, "") == "":
                variables[name] = Value(scope.text(ref))
        scale = layout.scale_for(Size(box.width, box.height))
        area = Rect(0, 0, box.width / scale, box.height / scale)
        trim = scope.trim if area == box else Matrix.onto(box, area).rect(scope.trim)
        scope = scope._replace(palette=self._palette(layout, scope, roles), trim=trim, scale=scope.scale * scale)
        items = self.draw_elements(layout.elements, scope, area)
        if area == box and not layout.keeps_ink:
            return items
        return [Group(tuple(items), Matrix.onto(area, box), ink="keep" if layout.keeps_ink else "")]

    def draw_elements(self, elements: dict[str, Element], scope: Scope, box: Rect) -> list[Item]:
        return Composition(elements, scope, box).items()

    def _palette(self, layout: Layout, scope: Scope, roles: Mapping[str, str]) -> Palette:
        written = {**layout.palette, **self.game.palette}
        if self.low_ink:
            written |= {**layout.low_ink, **self.game.low_ink}
        # A role may name a field that only other decks have, as long as nothing here is painted with it.
        scope = scope._replace(variables=dict.fromkeys(self._game_names, _EMPTY) | dict(scope.variables))
        texts = {role: scope.text(ref) for role, ref in written.items() if role not in roles} | dict(roles)
        key = tuple(texts.items())
        if key not in self.memo:
            self.memo[key] = Palette(texts)
        palette: Palette = self.memo[key]
        return palette


_NO_PALETTE = Palette({})
