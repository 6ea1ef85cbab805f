"""Moving and resizing an element, so that it lands where it was dropped and keeps its ties."""

from collections.abc import Mapping
from typing import Any

from cardgen.editing.look.parts import is_drawn
from cardgen.editing.look.target import Target
from cardgen.geometry.plane import Rect
from cardgen.layout.adjustments import Adjustment, adjustment_of
from cardgen.layout.keys import OPPOSITES
from cardgen.layout.placing import Placed
from cardgen.layout.scope import Written
from cardgen.layout.survey import Spot
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue
from cardgen.model.values import is_true

_DECIMALS = 1
_UNMEANT = 0.049  # mm: what rounds to nothing
_SQUEEZED = 0.4  # of its area, which a neighbour must keep if it is to follow
_OWN_BOX = ("left", "top", "width", "height")


def box_on_card(spot: Spot) -> Rect | None:
    """In the card's millimetres, before it is turned about its centre."""
    if (box := spot.placed.box) is None:
        return None
    return _about(spot.matrix.point(*box.centre), box.width * spot.matrix.scale, box.height * spot.matrix.scale)


def moved_so_far(spot: Spot) -> tuple[float, float]:
    """How far its adjustments have taken it, in the card's millimetres."""
    right, down, *_ = adjustment_of(spot.element.adjustments, spot.first_scope)
    return spot.matrix._replace(e=0, f=0).point(right, down)


def place(target: Target, on_card: Rect) -> bool:
    """`on_card` is as `box_on_card` gives it. Returns whether it has had to let go of its neighbours."""
    spot, scale = target.spot, target.spot.matrix.scale
    if spot.placed.box is None:
        raise BadValue("that part does not print on this card, so it cannot be moved here")
    if not target.survey.trim.inset(-max(target.survey.trim)).contains(on_card) or min(on_card[2:]) < 0:
        raise BadValue("that place is too far from the card")
    wanted = _about(spot.matrix.inverse().point(*on_card.centre), on_card.width / scale, on_card.height / scale)
    box = target.entry.get("box")
    if isinstance(box, dict) and sorted(box) == sorted(_OWN_BOX) and not spot.is_repeated:
        unadjusted = adjustment_of(spot.element.adjustments, spot.first_scope).reversed().of_box(wanted)
        target.update({"box": written_box(unadjusted)})
        return False
    trial = _Trial(target)
    adjustment = trial.landing_on(wanted, spot.placed.box)
    lets_go = not trial.is_alone and trial.squeezed(adjustment, alone=False) > trial.squeezed(adjustment, alone=True)
    target.update({"adjust": _written(adjustment, trial.is_alone or lets_go) or None})
    return lets_go


def set_alone(target: Target, alone: bool) -> None:
    if isinstance(target.entry.get("adjust"), dict):
        target.update({"adjust": _written(_Trial(target).own, alone) or None})


def has_neighbours(spot: Spot) -> bool:
    """Whether any element is measured from beside it."""
    anchors = (anchor for other in spot.siblings.values() for anchor in other.anchors)
    return any(side != "inside" and name == spot.element.name for side, name in anchors)


def written_box(box: Rect) -> dict[str, float]:
    return {key: round(length, _DECIMALS) for key, length in zip(_OWN_BOX, box, strict=True)}


class _Trial:
    """Lays the element out with other adjustments in place of the one that is being edited."""

    def __init__(self, target: Target) -> None:
        self._survey, self._spot = target.survey, target.spot
        written = target.entry.get("adjust") or {}
        self.is_alone = is_true(written.get("alone", ""))
        self.own = adjustment_of([self._as_keys(written)], self._spot.first_scope)
        self._others = list(self._spot.element.adjustments)
        texts = [{key: ref.text for key, ref in keys.items()} for keys in self._others]
        if written in texts:
            del self._others[texts.index(written)]

    def landing_on(self, wanted: Rect, now: Rect) -> Adjustment:
        """A text that sets its own height may change it when it is widened; what was dragged must come out exactly."""
        step = _step(now, wanted)
        adjustment = self.own.plus(step)
        across, down = abs(step.wider) > _UNMEANT, abs(step.taller) > _UNMEANT
        for _ in range(3 if across or down else 0):
            miss = _step(self._arranged(adjustment, False)[self._spot.element.name].box or wanted, wanted)
            miss = Adjustment(miss.right * across, miss.down * down, miss.wider * across, miss.taller * down)
            adjustment = adjustment.plus(miss)
        return adjustment

    def squeezed(self, adjustment: Adjustment, alone: bool) -> int:
        """How many of its siblings would lose most of their room, or leave the card."""
        spot, after = self._spot, self._arranged(adjustment, alone)
        siblings = (self._survey.spots[*spot.path[:-1], name] for name in after if name != spot.element.name)
        return sum(
            self._area(after[sibling.element.name]) < _SQUEEZED * self._area(sibling.placed)
            for sibling in siblings
            if is_drawn(sibling)
        )

    def _area(self, placed: Placed) -> float:
        shown = (placed.box or Rect(0, 0, 0, 0)).overlap(self._spot.area)
        return max(0, shown.width) * max(0, shown.height)

    def _arranged(self, adjustment: Adjustment, alone: bool) -> dict[str, Placed]:
        own = self._as_keys({**adjustment._asdict(), "alone": alone})
        return self._survey.rearranged(self._spot, [*self._others, own])

    def _as_keys(self, written: Mapping[str, Any]) -> Written:
        texts = {key: f"{value:f}" if isinstance(value, float) else str(value) for key, value in written.items()}
        return {key: Ref(text, self._spot.element.source) for key, text in texts.items()}


def _step(start: Rect, end: Rect) -> Adjustment:
    return Adjustment(*(after - before for before, after in zip(start, end, strict=True)))


def _about(centre: tuple[float, float], width: float, height: float) -> Rect:
    return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _written(adjustment: Adjustment, alone: bool) -> dict[str, Any]:
    lengths = {key: round(length, _DECIMALS) for key, length in adjustment._asdict().items()}
    written = {key if length > 0 else OPPOSITES[key]: abs(length) for key, length in lengths.items() if length}
    return {**written, "alone": True} if written and alone else written
