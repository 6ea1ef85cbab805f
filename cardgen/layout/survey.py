"""Where each of a layout's elements lies on one card, for an editor to point at."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.expressions.template import is_template
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout import boxes
from cardgen.layout.compose import Composer
from cardgen.layout.definition import Element, Layout
from cardgen.layout.effects import flip_and_turn
from cardgen.layout.elements.group import layout_used, scope_of_children
from cardgen.layout.faces import FaceMaker, front_of
from cardgen.layout.layout_palettes import LayoutPalettes
from cardgen.layout.palette import Palette
from cardgen.layout.placing import FIRST_COPY, Placed
from cardgen.layout.report import Report
from cardgen.layout.scope import Scope, Written
from cardgen.model.game import Card, Ref
from cardgen.model.names import is_picture
from cardgen.model.problems import BadValue, CardgenError, Problems
from cardgen.model.units import BLEED

ElementPath = tuple[str, ...]  # the names of the groups that it lies in, then its own
USED = "/"  # the step of a path from a `use` into the layout that it uses
_DEEPEST = 6
_NO_ONES_COLOR = "#010203"
_OWN_COLOR = "main"  # a card's, whatever that is made from


class Spot(NamedTuple):
    path: ElementPath
    element: Element
    placed: Placed
    matrix: Matrix  # from the millimetres of its box to the card's
    scope: Scope
    siblings: dict[str, Element]  # itself among them
    area: Rect  # the card's, or its group's

    @property
    def is_repeated(self) -> bool:
        return self.element.is_repeated

    @property
    def first_scope(self) -> Scope:
        """That of its first copy, if it is repeated."""
        first = self.scope.given(n=FIRST_COPY)
        with suppress(BadValue, CardgenError):
            if "for_each" in self.element.keys and (copies := first.copies(self.element.keys["for_each"])):
                return first._replace(variables={**first.variables, **copies[0]})
        return first


def layout_of(card: Card, side: str) -> Ref | None:
    """None for a side that is blank, or a finished picture."""
    if side == "front":
        return None if card.front else front_of(card)
    return None if card.back is None or is_picture(card.back.text) else card.back


class Survey:
    """Raises CardgenError if the layout cannot be read. It adds nothing to the game's problems."""

    def __init__(self, maker: FaceMaker, card: Card, name: Ref) -> None:
        self._maker = maker
        self._composer = self._new_composer()
        self.card, self.name = card, name
        self.layout: Layout = maker.assets.layouts.named(name)
        outer = maker.scope_for(card, self.layout)
        self.trim = outer.trim
        own, self.scope, area, onto_trim = self._composer.entered(self.layout, outer, self.trim)
        spots = self._spots(own.elements, self.scope, area, onto_trim, ())
        self.spots = {spot.path: spot for spot in spots}

    def rearranged(self, spot: Spot, adjustments: list[Written]) -> dict[str, Placed]:
        """It and its siblings, as they would lie if it had these adjustments."""
        element = copy.copy(spot.element)
        element.adjustments = adjustments
        return self._composer.arranged({**spot.siblings, element.name: element}, spot.scope, spot.area)

    def roles_of(self, spot: Spot, most: int) -> dict[str, str]:
        """The palette's roles that it is painted with, and their colours; the most used first."""
        report, element = _ColorReport(), copy.copy(spot.element)
        element.anchors = []
        # A composer that has drawn it before would not look its colours up again.
        composer = self._new_composer()

        def look(scope: Scope) -> str:
            return self.framed(
                composer.arranged({element.name: element}, scope, spot.placed.room)[element.name].items
            ).look

        drawn = look(spot.scope._replace(report=report))

        def matters(role: str) -> bool:
            """A picture asks for the ink whether it needs it or not, and a role may be set anew further in."""
            other = spot.scope._replace(palette=spot.scope.palette.changed({role: _NO_ONES_COLOR}))
            return role in element.keys.get("palette", ()) or look(other) != drawn

        roles = islice(filter(matters, [role for role, _ in report.uses.most_common()]), most)
        return {role: report.colors[role] for role in roles}

    def only(self, spots: Sequence[Spot]) -> list[Item]:
        return [Group(tuple(spot.placed.items), spot.matrix) for spot in spots]

    def without(self, spots: Sequence[Spot]) -> Frame:
        """The face with those elements taken off, and all else where it was."""
        gone = [item for spot in spots for item in spot.placed.items]
        outermost = [spot for spot in self.spots.values() if len(spot.path) == 1]
        return self.framed(_without(self.only(outermost), gone))

    def framed(self, items: Sequence[Item]) -> Frame:
        return Frame(self.scope.outline.size, items, BLEED, self.scope.outline)

    def _new_composer(self) -> Composer:
        return Composer(LayoutPalettes(self._maker.assets.game, False, Problems()), self._maker.side)

    def _spots(
        self, elements: dict[str, Element], scope: Scope, area: Rect, matrix: Matrix, within: ElementPath
    ) -> Iterator[Spot]:
        for name, placed in self._composer.arranged(elements, scope, area).items():
            spot = Spot((*within, name), elements[name], placed, matrix, scope, elements, area)
            yield spot
            if placed.copies and min(placed.copies[0][2:]) > 0 and len(within) < _DEEPEST:
                yield from self._spots_within(spot)

    def _spots_within(self, spot: Spot) -> Iterator[Spot]:
        """Those of a group, or of a layout that it uses. Of several copies, the first stands for all."""
        element, box = spot.element, spot.placed.copies[0]
        is_one_layout = element.kind == "use" and not is_template(element.keys["use"].text)
        if not is_one_layout and (spot.is_repeated or not element.children):
            return
        scope = spot.first_scope if spot.is_repeated else spot.scope
        matrix = flip_and_turn(element.keys, scope, box).then(spot.matrix)
        room = boxes.with_bleed(box, scope) if scope.flag(element.keys, "bleed") else box
        if element.children:
            yield from self._spots(element.children, scope_of_children(element, scope), room, matrix, spot.path)
        elif used := layout_used(element, scope):
            layout, inner, area, onto_room = self._composer.entered(used[0], used[1], room, used[2])
            yield from self._spots(layout.elements, inner, area, onto_room.then(matrix), (*spot.path, USED))


def _without(items: Sequence[Item], gone: list[Item]) -> tuple[Item, ...]:
    kept = (item for item in items if item not in gone)
    return tuple(item._replace(items=_without(item.items, gone)) if isinstance(item, Group) else item for item in kept)


class _ColorReport(Report):
    counts_colors = True

    def __init__(self) -> None:
        super().__init__()
        self.uses: Counter[str] = Counter()
        self.colors: dict[str, str] = {}

    def saw_color(self, text: str, palette: Palette) -> None:
        """`deep` is counted as `main`, if that is what it is a shade of."""
        chain: list[str] = []
        word = text.lower().strip().partition(" ")[0]
        while word in palette.roles and word not in chain and _OWN_COLOR not in chain:
            chain.append(word)
            word = palette.roles[word].lower().strip().partition(" ")[0]
        with suppress(BadValue):
            if chain and (color := palette.color(chain[-1])):
                self.uses[chain[-1]] += 1
                self.colors[chain[-1]] = color
