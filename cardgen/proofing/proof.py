"""The way in to the proofing stage."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from cardgen.drawing.frame import Frame, Item
from cardgen.geometry.outline import Outline
from cardgen.layout.faces import MadeFace
from cardgen.model.problems import CardgenError, CardId, Problem, Problems, Source
from cardgen.proofing.edges import edge_of
from cardgen.proofing.faults import Fault
from cardgen.proofing.marks import Mark, TextMark
from cardgen.proofing.scene import FrameMark, Scene, Scenes
from cardgen.proofing.texts import Memory, TextProof
from cardgen.proofing.values import value_faults


class MadePage(NamedTuple):
    """A product's page, or a board: its own words, and faces that are seen in their places on it."""

    frame: Frame
    called: str
    source: Source


class _Found(NamedTuple):
    fault: Fault
    called: str
    source: Source
    cards: tuple[CardId, ...] = ()


class _Judged(NamedTuple):
    items: tuple[Item, ...] | None
    faults: list[Fault]
    texts: list[TextMark]


_NONE = _Judged(None, [], [])


def proof(faces: Sequence[MadeFace], pages: Iterable[MadePage], problems: Problems) -> list[MadeFace]:
    """Returns the cards' faces that were judged, now or in an earlier run, and have no fault."""
    proofer = _Proofer({face.frame for face in faces if not face.card.deck})
    found: list[_Found] = []
    for page in pages:
        with suppress(CardgenError):  # a damaged picture is reported when it is painted
            found += [_Found(fault, page.called, page.source) for fault in proofer.page_faults(page.frame)]
    for face in faces:
        card = face.card
        with suppress(CardgenError):
            for fault in proofer.face_faults(face):
                found.append(
                    _Found(fault, face.called, card.source, (CardId(card.deck, card.id),) if card.deck else ())
                )
    _report(found, problems)
    return proofer.sound


class _Proofer:
    """A box's front or a board's cell may have no ground of its own, so it is judged where it first lies on a page."""

    def __init__(self, not_cards: set[Frame]) -> None:
        self.sound: list[MadeFace] = []
        self._not_cards = not_cards
        self._places: dict[Frame, tuple[Scene, FrameMark]] = {}
        self._scenes = Scenes()
        self._memory = Memory()
        self._edge_of = cache(edge_of)
        self._sound_looks: set[tuple[str, float]] = set()  # most backs are the same
        self._faulty: dict[tuple[str, Outline], _Judged] = {}

    def page_faults(self, page: Frame) -> list[Fault]:
        scene = self._scenes.inside(page)
        for mark in scene.marks:
            if isinstance(mark, FrameMark) and mark.frame in self._not_cards:
                self._places.setdefault(mark.frame, (scene, mark))
        return TextProof(scene, _texts(scene.marks), self._memory).faults()

    def face_faults(self, face: MadeFace) -> list[Fault]:
        frame, is_card = face.frame, bool(face.card.deck)
        if face.is_known_sound:
            self._passed(face)
        if is_card and (frame.look, frame.outline.radius) in self._sound_looks:
            return []
        # A fault names its element, so a face that only looks the same would not do.
        earlier, faults, texts = self._faulty.get((frame.look, frame.outline), _NONE) if is_card else _NONE
        if earlier != frame.items:
            faults, texts = self._faults_as_drawn(frame, is_card)
            if is_card and faults:
                self._faulty[frame.look, frame.outline] = _Judged(frame.items, faults, texts)
        faults = [*faults, *value_faults(face.card, texts)]
        if is_card and not faults:
            self._passed(face)
        return faults

    def _passed(self, face: MadeFace) -> None:
        self.sound.append(face)
        self._sound_looks.add((face.frame.look, face.frame.outline.radius))

    def _faults_as_drawn(self, frame: Frame, is_card: bool) -> tuple[list[Fault], list[TextMark]]:
        marks = self._scenes.marks_of(frame.items)
        texts = _texts(marks)
        alone = TextProof(Scene(marks), texts, self._memory)
        at_edge = list(self._edge_of(frame.outline, is_card).faults(marks, alone.is_ghost))
        return at_edge + (self._in_place(frame) if frame in self._places else alone).faults(), texts

    def _in_place(self, frame: Frame) -> TextProof:
        page, own = self._places[frame]
        near = page.near(own.bounds)
        marks = self._scenes.marks_of(frame.items, own.enclosure._replace(clips=()))
        at = near.index(own) if own in near else 0
        return TextProof(Scene([*near[:at], *marks, *near[at + 1 :]]), _texts(marks), self._memory)


def _texts(marks: list[Mark]) -> list[TextMark]:
    return [mark for mark in marks if type(mark) is TextMark]


def _report(found: list[_Found], problems: Problems) -> None:
    """One fault of one element is one problem, in the words of the first face that has it at its worst."""
    without_room = {problem.element for problem in problems.of("warning") if problem.code == "no-room"}
    alike: dict[object, list[_Found]] = {}
    for each in found:
        origin = each.fault.origin
        if not (origin and origin.element in without_room):  # where such an element lands is no further fault
            place = (origin.element, origin.source) if origin else each.source
            alike.setdefault((each.fault.code, place), []).append(each)
    for group in alike.values():
        worst = [each for each in group if each.fault.level == "warning"] or group
        fault, _, source, _ = worst[0]
        source, element = (fault.origin.source, fault.origin.element) if fault.origin else (source, "")
        problem = Problem(fault.level, fault.code, fault.message, fault.cell or source, element=element)
        for each in worst:
            problems.add(problem._replace(cards=each.cards), each.called)
