"""Finding the size at which a text fits a box."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardgen.model.units import POINT
from cardgen.text.blocks import Block, paragraphs_in
from cardgen.text.lines import Breaking, Line, balanced
from cardgen.text.pieces import Word
from cardgen.text.setting import (
    Prose,
    SeparatorLine,
    Setter,
    Setting,
    ShapedTable,
    height_of,
    reach,
    shaped,
    words_within,
)
from cardgen.text.typeface import Typeface

_STEP = 0.25 * POINT
_SLACK = 1e-6
_TIDYING_SHARES = (1, 0.94, 0.88, 0.82, 0.76, 0.7)  # of the largest size, tried for evener lines
_RAGGED_COST = 0.6


class Fitted(NamedTuple):
    lines: list[Line]
    size: float
    face: Typeface
    left_out: list[Line]  # what did not fit
    missing: str  # characters that no font has
    dividers: Sequence[SeparatorLine] = ()
    depth: float = 0  # in ems: how far down the last table reaches

    @property
    def height(self) -> float:
        return height_of(self.lines, self.depth) * self.size

    @property
    def width(self) -> float:
        return max(map(reach, self.lines), default=0) * self.size


class Flow:
    """Shaped text, ready to be broken at any width."""

    def __init__(
        self,
        blocks: Sequence[Block],
        face: Typeface,
        spacing: float = 1.2,
        icon_aspect: Callable[[str], float] = lambda _: 1,
        paragraph_spacing: float = 0,
    ) -> None:
        self.face = face.suited_to("".join([span.text for each in paragraphs_in(blocks) for span in each.spans]))
        self._blocks = shaped(blocks, self.face, icon_aspect)
        self._setter = Setter(spacing, paragraph_spacing)
        self.words: list[Word] = words_within(self._blocks)
        self.missing = "".join([word.missing for word in self.words])

    def fit(
        self, size: float, width: float = math.inf, height: float = math.inf, smallest: float = 0, wrap: bool = True
    ) -> Fitted:
        """The largest size from `size` down to `smallest` that fits. Words are cut only if shrinking fails."""
        smallest = min(smallest or size, size)
        fitted = self._largest(self._setter, size, smallest, width, height, wrap)
        if fitted:
            return fitted
        cutter = self._setter._replace(breaking=Breaking.CUTS)
        return self._largest(cutter, size, smallest, width, height) or self._start(cutter, smallest, width, height)

    def grown(self, size: float, largest: float, width: float, height: float, wrap: bool = True) -> Fitted | None:
        """As large as fits in whole words, or a little smaller if that makes its lines much more even."""
        setter = self._setter._replace(breaking=Breaking.WHOLE_WORDS)
        fitted = self._largest(setter, largest, size, width, height, wrap)
        if not fitted or len(fitted.lines) < 2 or not wrap:
            return fitted
        even = setter._replace(balance=True)
        sizes = [fitted.size * share for share in _TIDYING_SHARES if share == 1 or fitted.size * share >= size]
        best = max(
            sizes,
            key=lambda size: size * (1 - _RAGGED_COST * _raggedness(even.set(self._blocks, width / size + _SLACK))),
        )
        return self._at(setter, best, width, height) or fitted

    def tidied(self, fitted: Fitted, width: float, height: float, balance: bool, wrap: bool = True) -> Fitted:
        """At the same size, with even lines if they are asked for, and with a stack's rows sharing the height."""
        has_stack = any(isinstance(block, ShapedTable) and block.table.is_stack for block in self._blocks)
        if fitted.left_out or not (has_stack or (balance and wrap and len(fitted.lines) > 1)):
            return fitted
        if even := self._evened(fitted):
            return even
        for breaking in Breaking:
            setter = self._setter._replace(breaking=breaking, balance=balance)
            if tidy := self._at(setter, fitted.size, width, height):
                spare = (height - tidy.height) / fitted.size if has_stack and height < math.inf else 0
                return (spare > 0 and self._at(setter._replace(spare=spare), fitted.size, width, height)) or tidy
        return fitted

    def _evened(self, fitted: Fitted) -> Fitted | None:
        """One paragraph of whole words in one size need not be set again: its words only move between its lines."""
        prose, *others = self._blocks
        if others or not isinstance(prose, Prose) or not prose.scale:
            return None
        if [word for line in fitted.lines for word in line.words if not word.split] != prose.words:
            return None
        rows = balanced(prose.words, [(line.words, line.width) for line in fitted.lines])
        if len(rows) != len(fitted.lines):
            return None
        lines = [
            line._replace(words=words, width=width) for (words, width), line in zip(rows, fitted.lines, strict=True)
        ]
        return fitted._replace(lines=lines)

    def _at(self, setter: Setter, size: float, width: float, height: float, wrap: bool = True) -> Fitted | None:
        room = width / size + _SLACK
        setting = setter.set(self._blocks, room if wrap else math.inf)
        if setting.height * size > height + _SLACK:
            return None
        for line in setting.lines:
            if line.width + line.indent > (line.cell[1] if line.cell else room) or (
                line.cell and reach(line) > room + 0.01
            ):
                return None
        return Fitted(setting.lines, size, self.face, [], self.missing, setting.dividers, setting.depth)

    def _largest(
        self, setter: Setter, size: float, smallest: float, width: float, height: float, wrap: bool = True
    ) -> Fitted | None:
        if fitted := self._at(setter, size, width, height, wrap):
            return fitted
        best = self._at(setter, smallest, width, height, wrap) if smallest < size else None
        fails, fits = 0, math.ceil((size - smallest) / _STEP)
        while best and fits - fails > 1:
            steps = (fails + fits) // 2
            if fitted := self._at(setter, size - steps * _STEP, width, height, wrap):
                best, fits = fitted, steps
            else:
                fails = steps
        return best

    def _start(self, setter: Setter, size: float, width: float, height: float) -> Fitted:
        """As much as fits, and one line at least."""
        setting = setter.set(self._blocks, width / size)
        lines = sorted(setting.lines, key=lambda line: line.top + line.height)
        kept = max(1, sum((line.top + line.height) * size <= height + _SLACK for line in lines))
        dividers = [divider for divider in setting.dividers if divider.y * size < height]
        return Fitted(lines[:kept], size, self.face, lines[kept:] or lines[-1:], self.missing, dividers)


def _raggedness(setting: Setting) -> float:
    """From 0, for lines of one width, towards 1."""
    steps = [abs(a.width - b.width) / max(a.width, b.width, 0.01) for a, b in pairwise(setting.lines)]
    return max(steps, default=0)
