"""The face, and the element on it, that a request is about."""

from functools import cached_property

from cardgen.editing.change import Change
from cardgen.editing.look.kinds import Kind, kind_by, kinds_of
from cardgen.editing.look.look_file import LookFile
from cardgen.editing.look.target import Target
from cardgen.layout.survey import Survey, layout_of
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue
from cardgen.model.units import parse_choice
from cardgen.server.calls import Call


class Asked:
    """The page sends `card`, `side`, the field `by` which it chooses cards like it, and the `part`'s path."""

    def __init__(self, call: Call, change: Change | None = None) -> None:
        self._call, self._change = call, change or Change(call.folder)
        self.card = call.card(call.field("card", ""))
        self.side = parse_choice(call.field("side", "front"), ("front", "back"))
        self.layout: Ref | None = layout_of(self.card, self.side)

    @cached_property
    def survey(self) -> Survey:
        if self.layout is None:
            raise BadValue(f"this card's {self.side} has no parts to change", "no-layout")
        return Survey(self._call.face_maker, self.card, self.layout)

    @cached_property
    def file(self) -> LookFile:
        return LookFile.of(self._change, self._call.game, self.survey.name.text, self.survey.layout)

    @cached_property
    def kinds(self) -> list[Kind]:
        return kinds_of(self._call.game, self.card, self.side)

    @property
    def heading(self) -> str:
        return kind_by(self.kinds, self._call.field("by", "")).heading

    @cached_property
    def target(self) -> Target:
        path: list[object] = self._call.field("part", [])
        return Target.at(self.survey, self.file, tuple(map(str, path)), self.heading)


def any_survey(call: Call) -> Survey:
    """For what belongs to the whole game: of the card that is asked for, or else of any that has a layout."""
    for card in (call.card(call.field("card", "")), *call.game.cards()):
        if layout := layout_of(card, "front") or layout_of(card, "back"):
            return Survey(call.face_maker, card, layout)
    raise BadValue("these cards are finished pictures, so colours and fonts do not change them", "no-layout")
