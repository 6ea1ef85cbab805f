"""A game as its files were at one moment. It is laid out and checked a little at a time, so that no edit waits."""

import os
import time
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Event

from cardgen.drawing.frame import Frame
from cardgen.layout.faces import FaceMaker
from cardgen.model.game import Card, Game
from cardgen.model.names import digest
from cardgen.model.problems import CardId, Problem, Problems
from cardgen.options.declared import Printing, Tweaks
from cardgen.pipeline.plan import PROOFED, proof_product
from cardgen.products.job import Faces, Job
from cardgen.proofing.proof import proof
from cardgen.reading.load import load_game
from cardgen.server.blame import blamed
from cardgen.server.counts import keyed
from cardgen.server.damage import damaged_pictures

_CARD_SECONDS = 0.002  # to lay one out, roughly


class Reading:
    """Raises CardgenError if no card can be read. Any lesser fault is among its `problems`."""

    def __init__(self, path: Path, tweaks: Tweaks, printing: Printing, earlier: "Reading | None" = None) -> None:
        self._found, self._printing = Problems(), printing
        self.game: Game = load_game(path, self._found, tweaks, stop=False)
        self.is_whole = not self._found.of("error")  # or else cards may be missing
        self.face_maker = FaceMaker(self.game, self._found, printing.low_ink)
        self.cards: dict[str, Card] = {}  # by handle
        self.keys: dict[str, str] = {}  # by handle
        self.handles: dict[CardId, str] = {}
        for key, card in keyed(self.game).items():
            handle = _short_handle(card.handle)
            while handle in self.cards:  # as with two cards on one line
                handle += "+"
            self.cards[handle], self.keys[handle], self.handles[CardId(card.deck, card.id)] = card, key, handle
        self.faces: dict[str, Faces] = {}  # those laid out so far
        self._borrowed = earlier._faces_for(self) if earlier else {}
        self._early = {problem.code for problem in self._found}  # the kinds of fault that reading alone has found
        self._lingering: list[Problem] = earlier._late_problems() if earlier else []
        self._steps = self._work()
        self._earlier_cards = earlier.cards if earlier else None  # until the first answer
        self.is_hurried = self.is_finished = False

    @property
    def problems(self) -> list[Problem]:
        """Until all is checked, the earlier reading's stand too: a fault out of sight must not seem mended."""
        blank = [faces.card for faces in self.faces.values() if _is_blank(faces)]
        found = blamed(list(self._found), self.cards.values(), blank)
        codes = {problem.code for problem in found}
        return found + [problem for problem in self._lingering if problem.code not in codes]

    def shown(self, handle: str) -> Faces | None:
        """Its own faces; until they are laid out, or if a fault leaves them blank, those that it had before."""
        own = self.faces.get(handle)
        if own and not (_is_blank(own) and self._found.of("error")):
            return own
        return self._borrowed.get(handle) or own

    def advance(self, seconds: float, first: Collection[str] = (), stop: Event | None = None) -> None:
        """Lays out the cards that have those handles, and then works on until the time is up or `stop` is set.

        If most must wait anyway, the first answer after an edit is hurried: it has only those that the edit changed.
        """
        earlier, self._earlier_cards = self._earlier_cards, None
        self.is_hurried = earlier is not None and len(self.cards) * _CARD_SECONDS > seconds
        deadline = time.monotonic() + (0 if self.is_hurried else seconds)
        wanted = [handle for handle in first if handle in self.cards]
        if earlier and self.is_hurried:
            wanted = [handle for handle in wanted if _differs(self.cards[handle], earlier.get(handle))] or wanted
        self.lay_out(wanted)
        while not self.is_finished and time.monotonic() < deadline and not (stop and stop.is_set()):
            next(self._steps, None)

    def lay_out(self, handles: Iterable[str]) -> None:
        for handle in handles:
            if handle in self.cards:
                self._lay_out(handle)

    def front(self, card: Card) -> Frame:
        return self._maker_of(card).front(card)

    def _late_problems(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.code not in self._early]

    def _work(self) -> Iterator[None]:
        try:
            for handle in self.cards:
                self._lay_out(handle)
                yield
            if not self._found.of("error"):
                proof([face for face in self.face_maker.made if face.card.deck], (), self._found)
                yield
            yield from damaged_pictures((faces for faces in self.faces.values() if faces.card.copies), self._found)
            yield from self._check_products()
        finally:
            self.is_finished, self._lingering = True, []

    def _check_products(self) -> Iterator[None]:
        if self._found.of("error") or not self.game.total:
            return
        job = Job(self.game, self._printing, self._found, Path("output").absolute(), self.face_maker)
        for kind in PROOFED:
            yield
            proof_product(job, kind)

    def _lay_out(self, handle: str) -> None:
        if handle not in self.faces:
            card = self.cards[handle]
            self.faces[handle] = Faces(card, self.front(card), self._maker_of(card).back(card))

    def _maker_of(self, card: Card) -> FaceMaker:
        return self.face_maker if card.copies else self._unheard

    @cached_property
    def _unheard(self) -> FaceMaker:
        """For cards at 0 copies, since a build would not stop for their faults."""
        return FaceMaker(self.game, Problems(), self._printing.low_ink)

    def _faces_for(self, later: "Reading") -> dict[str, Faces]:
        """A card is known by its key if rows have moved, and by its handle if it was renamed."""
        by_key = {key: handle for handle, key in self.keys.items()}
        pairs = ((handle, self.shown(by_key.get(key, handle))) for handle, key in later.keys.items())
        return {handle: faces for handle, faces in pairs if faces}


@lru_cache(maxsize=4096)
def _short_handle(handle: tuple[object, ...]) -> str:
    """Without the folder, so that it holds in a copy of the game."""
    deck, file, *place = handle
    return digest(repr((deck, os.path.basename(str(file)), place)))


def _differs(card: Card, earlier: Card | None) -> bool:
    return earlier is None or (card.name, card.fields) != (earlier.name, earlier.fields)


def _is_blank(faces: Faces) -> bool:
    sides: list[Frame | None] = [faces.front, faces.back]
    return any(side is not None and not side.items for side in sides)
