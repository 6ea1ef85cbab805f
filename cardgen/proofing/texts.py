"""The faults of the texts in a scene, each seen among its neighbours."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, reduce
from itertools import takewhile

from cardgen.drawing.frame import Origin
from cardgen.proofing import intent, legibility
from cardgen.proofing.bounds import Bounds, holds, joined
from cardgen.proofing.faults import Fault
from cardgen.proofing.legibility import Slots, TextVerdict
from cardgen.proofing.marks import Mark, TextMark
from cardgen.proofing.overlap import is_backdrop, may_overlap, overlap
from cardgen.proofing.scene import Scene
from cardgen.proofing.sight import Surroundings, glance

_LOOKS_A_MARK = 60  # these bound the work on a face where thousands of things lie in one heap
_LOOKS_A_FACE = 10_000
_LOOKS_A_DOUBT = 8


class Memory:
    """What has been learnt of each arrangement of marks, since most faces share theirs with many others."""

    def __init__(self) -> None:
        self.slots: Slots = {}
        self.plain_areas: dict[tuple[object, ...], Bounds] = {}  # by a text's ink and the marks around it
        self.readable: set[tuple[object, ...]] = set()  # the same, and its runs
        self.readable_by_others: set[tuple[object, ...]] = set()  # likewise, but it meets texts that it may overlap


class TextProof:
    def __init__(self, scene: Scene, texts: list[TextMark], memory: Memory) -> None:
        """`texts` are those of the scene that are to be judged."""
        self._scene, self._texts, self._memory = scene, texts, memory
        self._looks_left = _LOOKS_A_FACE + _LOOKS_A_MARK * len(scene.marks)
        self._ghosts: dict[TextMark, bool] = {}
        self._verdicts: dict[TextMark, tuple[TextVerdict, Surroundings]] = {}
        self._pairs: list[tuple[TextMark, TextMark]] = []  # that meet, each both ways round

    def faults(self) -> list[Fault]:
        for text in reversed(self._texts):
            if self._looks_left >= 0:
                self._look_at(text)
        return list(self._weighed()) if self._verdicts or self._pairs else []

    def _look_at(self, text: TextMark) -> None:
        near, memory = self._scene.near(text.whole), self._memory
        arrangement = (text.color, text.outline, text.size, text.enclosure, *[mark is text or mark for mark in near])
        plain = memory.plain_areas.get(arrangement)
        lettering = (arrangement, *text.runs)
        if (plain and holds(plain, text.whole)) or lettering in memory.readable:
            return
        around, neighbours, is_echo = self._around(text, near)
        if is_echo:
            return
        is_crowded = bool(neighbours) and _may_overlap_any(text, neighbours, near)
        if is_crowded:
            self._pairs += [(text, other) for other in neighbours]
            if lettering in memory.readable_by_others:
                return
        readable = memory.readable_by_others if is_crowded else memory.readable
        wider = joined(plain, text.whole) if plain else text.whole
        if glance(text, around, wider) == "plain":
            if neighbours:  # other words in its place might run into them
                readable.add(lettering)
            else:
                memory.plain_areas[arrangement] = wider
        elif not self.is_ghost(text):
            self._looks_left -= _LOOKS_A_DOUBT * (len(around.under) + len(around.above))
            if verdict := legibility.verdict_on(text, around, memory.slots):
                self._verdicts[text] = verdict, around
            else:
                readable.add(lettering)

    def is_ghost(self, text: TextMark) -> bool:
        if text not in self._ghosts:
            around, neighbours, _ = self._around(text, self._scene.near(text.whole))
            self._ghosts[text] = intent.is_ghost(text, around, neighbours, self._copies[text.words])
        return self._ghosts[text]

    @cached_property
    def _copies(self) -> dict[str, list[TextMark]]:
        copies = defaultdict(list)
        for text in self._texts:
            copies[text.words].append(text)
        return copies

    @cached_property
    def _passages(self) -> dict[Origin | None, intent.ElementText]:
        parts = defaultdict(list)
        for mark in self._scene.marks:
            if isinstance(mark, TextMark):
                parts[mark.origin].append(mark)
        return {
            origin: intent.ElementText(
                "".join(text.words for text in texts).replace(" ", ""), reduce(joined, [text.whole for text in texts])
            )
            for origin, texts in parts.items()
        }

    def _is_echo(self, lower: TextMark, upper: TextMark) -> bool:
        return intent.is_echo(lower, upper, lambda text: self._passages[text.origin])

    def _around(self, text: TextMark, near: list[Mark]) -> tuple[Surroundings, list[TextMark], bool]:
        """What lies under and over it, the texts that it meets, and whether it is the shadow of one."""
        self._looks_left -= len(near)
        under: list[Mark] = []
        above: list[Mark] = []
        neighbours: list[TextMark] = []
        edges = [text.outline] if text.outline else []
        is_above = is_echo = False
        for mark in near:
            if mark is text:
                is_above = True
                continue
            if isinstance(mark, TextMark):
                if is_above and self._is_echo(text, mark):
                    is_echo = True
                    continue
                if not is_above and self._is_echo(mark, text):
                    edges.append(mark.color)
                    continue
                neighbours.append(mark)
                if not is_backdrop(mark, text):
                    continue
            if not is_above:
                under.append(mark)
            elif legibility.may_hide(mark, text):
                above.append(mark)
        return Surroundings(under, above, tuple(dict.fromkeys(edges)) if edges else ()), neighbours, is_echo

    def _weighed(self) -> Iterator[Fault]:
        """Text that cannot be seen is not also on other text."""
        verdicts, pairs = self._verdicts, self._pairs
        hidden = {text for text, (verdict, _) in verdicts.items() if verdict.fault.level == "warning"}
        judged = {text for text, _ in pairs} - hidden
        order = {text: n for n, text in enumerate(self._texts)}
        found: set[tuple[Origin | None, Origin | None]] = set()
        for upper, lower in pairs:
            is_new = (upper.origin, lower.origin) not in found
            if is_new and upper in judged and lower in judged and order[upper] > order[lower]:
                fault = self._overlap(lower, upper)
                if fault and fault.level == "warning":
                    found.add((upper.origin, lower.origin))
                yield from [fault] if fault else []
        for text, (verdict, around) in verdicts.items():
            yield intent.allowed_for(verdict, text, around, self._texts)

    def _overlap(self, lower: TextMark, upper: TextMark) -> Fault | None:
        if not may_overlap(lower, upper):
            return None
        if self.is_ghost(lower) or self.is_ghost(upper):
            return None
        level = overlap(lower, upper)
        if level is None:
            return None
        if upper.origin and upper.origin is lower.origin:
            return Fault("text-crowded", level, upper.origin, lower.words)
        return Fault("text-overlap", level, upper.origin, upper.words, lower.origin)


def _may_overlap_any(text: TextMark, neighbours: list[TextMark], near: list[Mark]) -> bool:
    lower = set(takewhile(lambda mark: mark is not text, near))
    return any(may_overlap(other, text) if other in lower else may_overlap(text, other) for other in neighbours)
