"""Makes a game's faces. This is the way in to the layout stage."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.drawing.frame import Frame
from cardgen.expressions.readings import field_of
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Rect
from cardgen.layout.assets import Assets
from cardgen.layout.compose import Composer
from cardgen.layout.definition import Layout
from cardgen.layout.keeping.kept_faces import Drawn, KeptFaces
from cardgen.layout.layout_palettes import LayoutPalettes
from cardgen.layout.palette import Palette
from cardgen.layout.report import Report
from cardgen.layout.scope import Scope
from cardgen.layout.shared_sizes import SharedSizes
from cardgen.layout.stamps import stamps_of
from cardgen.layout.variables import Variables
from cardgen.model.game import NOTHING, Card, Deck, Game, Ref
from cardgen.model.names import field_key, is_picture
from cardgen.model.problems import BadValue, CardgenError, CardId, Problem, Problems, Source, quoted
from cardgen.model.selector import describe
from cardgen.model.store import Store
from cardgen.model.units import BLEED, Size

if TYPE_CHECKING:
    from cardgen.layout.finished import FinishedPictures
    from cardgen.layout.low_ink import Lightener

_NO_PALETTE = Palette({})


class MadeFace(NamedTuple):
    frame: Frame
    called: str  # in messages, as in `the back of "Crab"`
    card: Card  # for a box, a cell or a diagram, one with no deck
    kept_as: str = ""
    is_known_sound: bool = False  # from the proofing of an earlier run


class _Side(NamedTuple):
    card: CardId
    is_back: bool


@lru_cache(maxsize=64)
def _folder_of(file: Path) -> Path:
    """One object for all of a file's cards, since a new path is slow to make and to compare."""
    return file.parent


def front_of(card: Card) -> Ref:
    """Its finished picture, or else its layout."""
    return card.front or card.layout or Ref("default", card.source)


def _is_finished(card: Card, side: Ref) -> bool:
    """Whether that side is a picture, and not a layout."""
    return side is card.front or is_picture(side.text)


def _blank(outline: Outline) -> Frame:
    return Frame(outline.size, (), BLEED, outline)


def _lightener(problems: Problems) -> "Lightener":
    from cardgen.layout.low_ink import Lightener

    return Lightener(problems)


class FaceMaker:
    """Faults go to `problems`, and a face that has one comes out blank, so that a run can report them all."""

    def __init__(
        self, game: Game, problems: Problems, low_ink: bool = False, stamps: bool = True, store: Store | None = None
    ) -> None:
        """With a `store`, a face is taken from an earlier run where it can be."""
        self.assets = Assets(game, problems, stamps)
        self._kept: KeptFaces | None = None
        # A translator learns what is missing, and what is not used, from the texts that it is asked for.
        if store is not None and not game.translator:
            self._kept = KeptFaces(store, self.assets, low_ink, self.side)
        self.made: list[MadeFace] = []  # from layouts, as they print
        self._game, self._problems = game, problems
        self._variables = Variables(self.assets, low_ink, problems)
        self._composer = Composer(LayoutPalettes(game, low_ink, problems), self.side)
        self._lightener = _lightener(problems) if low_ink else None
        self._outlines = {deck.name: Outline.of(deck) for deck in game.decks}
        self._translation_columns = {deck.name: deck.translation_columns for deck in game.decks}
        self._shared_sizes = {deck.name: SharedSizes(partial(self._rehearse, deck)) for deck in game.decks}
        self._sides: dict[_Side, Frame] = {}
        self._started: set[_Side] = set()

    def front(self, card: Card) -> Frame:
        return self._side(card, front_of(card), is_back=False)

    def back(self, card: Card) -> Frame | None:
        return card.back and self._side(card, card.back, is_back=True)

    def side(self, card: Card, side: str) -> Frame:
        """Its `front` or its `back`, which is blank if it has none."""
        if side == "front":
            return self.front(card)
        return self.back(card) or _blank(self._outlines[card.deck])

    def face(
        self,
        layout: Ref,
        size: Size | Outline,
        fields: Mapping[str, str] = NOTHING,
        name: str = "",
        source: Source | None = None,
    ) -> Frame:
        """A layout drawn for something other than a card: a board's cell, a box, a diagram."""
        outline = size if isinstance(size, Outline) else Outline(size)
        thing = Card(name, 1, fields, source or layout.source)
        with self._problems.at(layout.source):
            return self._laid_out(thing, layout, outline, f"the cell {quoted(name)}" if name else layout.text)
        return _blank(outline)

    def scope(self, source: Source) -> Scope:
        """The game's own palette, fonts and values, for icons and colours outside any layout."""
        theme = self._game.theme
        layout = self.assets.layouts.named(Ref(f"{theme.name}/box" if theme else "base", source))
        written = {**layout.palette, **self._game.palette}
        fixed = {role: ref.text for role, ref in written.items() if "{" not in ref.text}
        scope = self._scope(Card("", 1, {}, source), Outline(Size(1, 1)))
        return scope._replace(palette=Palette(fixed), rich=scope.rich or layout.rich, fonts=tuple(layout.fonts.items()))

    def scope_for(self, card: Card, layout: Layout) -> Scope:
        """What one of the card's layouts is drawn with."""
        return self._scope_in(layout, card, self._outlines[card.deck], self._shared_sizes.get(card.deck))

    @property
    def has_printed_stamps(self) -> bool:
        stamps = stamps_of(self._game)
        return any(stamps[name] for layout in self.assets.layouts.loaded for name in layout.stamps)

    def keep(self, sound: Iterable[MadeFace] = ()) -> None:
        """For the next run. `sound` are those in which proofing found no fault."""
        if self._kept:
            self._kept.save({face.kept_as: face.frame.look for face in sound})

    def _side(self, card: Card, ref: Ref, is_back: bool) -> Frame:
        side, outline = _Side(CardId(card.deck, card.id), is_back), self._outlines[card.deck]
        if face := self._sides.get(side):
            return face
        if side in self._started:
            raise BadValue("a card cannot show a picture of itself")
        self._started.add(side)
        face = None
        with self._problems.at(ref.source):
            if _is_finished(card, ref):
                face = self._finished_pictures.face(card, ref, outline, is_back)
            else:
                called = f"{'the back of' if is_back else 'card'} {quoted(describe(card))}"
                face = self._laid_out(card, ref, outline, called)
        self._sides[side] = face or _blank(outline)
        return self._sides[side]

    @cached_property
    def _finished_pictures(self) -> "FinishedPictures":
        from cardgen.layout.finished import FinishedPictures

        return FinishedPictures(self.assets.pictures, self._problems)

    def _laid_out(self, card: Card, ref: Ref, outline: Outline, called: str) -> Frame:
        layout = self.assets.layouts.named(ref)
        scope = self._scope_in(layout, card, outline, self._shared_sizes.get(card.deck))

        def draw() -> Drawn:
            items = self._composer.draw(layout, scope, scope.trim)
            return Frame(outline.size, items, BLEED, outline), tuple(scope.report.findings)

        kept = self._kept
        kept_as, (face, findings) = kept.face(ref, scope, draw, is_card=bool(card.deck)) if kept else ("", draw())
        if self._lightener and not layout.keeps_ink:
            face = self._lightener.face(face)
        cards = (CardId(card.deck, card.id),) if card.deck else ()
        for code, message, level, element, source in findings:
            self._problems.add(Problem(level, code, message, source or card.source, cards, element), called)
        self.made.append(MadeFace(face, called, card, kept_as, bool(kept and kept.sound_look(kept_as) == face.look)))
        return face

    def _rehearse(self, deck: Deck, sizes: SharedSizes) -> None:
        """Faults are left for when each face is made."""
        self.assets.lookups.is_complete = False  # each face now depends on the others
        for card in deck.cards:
            for ref in (front_of(card), card.back):
                if ref and not _is_finished(card, ref):
                    with suppress(BadValue, CardgenError):
                        layout = self.assets.layouts.named(ref)
                        scope = self._scope_in(layout, card, self._outlines[deck.name], sizes)
                        self._composer.draw(layout, scope, scope.trim)

    def _scope_in(self, layout: Layout, card: Card, outline: Outline, sizes: SharedSizes | None) -> Scope:
        hidden = ("label", *self._translation_columns.get(card.deck, ()))
        unshown = [name for name in card.fields if field_key(name) not in layout.names and name not in hidden]
        scope = self._scope(card, outline, tuple((name, field_of(card, name)) for name in unshown))
        is_rich = scope.rich or layout.rich or (card.deck and self._game.deck(card.deck).theme)
        variables = {**scope.variables, **self._variables.by_role(card, layout)} if is_rich else scope.variables
        return scope._replace(variables=variables, shared_sizes=sizes)

    def _scope(self, card: Card, outline: Outline, unshown: tuple[tuple[str, str], ...] = ()) -> Scope:
        variables, trim, folder = self._variables.of(card), Rect(0, 0, *outline.size), _folder_of(card.source.file)
        rich = self._game.format > 1
        return Scope(
            self.assets, variables, _NO_PALETTE, trim, 1, Report(), folder, unshown, rich=rich, outline=outline
        )
