"""Frames as rows of plain values, which JSON can hold, and back.

A row is the number of its kind and then its parts. A part is text, a number, a truth or None; but a negative whole
number stands for what that row holds, with the first as -1. So what many faces share is written once, and is shared
again when it is read.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.drawing.frame import Frame, Gradient, Group, Origin, Picture, Raster, Run, Shape
from cardgen.expressions.values import Value
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.report import Finding
from cardgen.model.problems import Source
from cardgen.model.units import Size
from cardgen.text.font import Font, Shaped

Row = list[Any]
_PLAIN = frozenset((str, float, bool, type(None)))


class NotKeepable(Exception):
    """It holds something that another run could not make again from rows."""


class _Kind(NamedTuple):
    type: type
    parts_of: Callable[[Any], Iterable[Any]]
    made_from: Callable[[list[Any]], Any]


def _record(record: Any) -> _Kind:
    return _Kind(record, iter, record._make)


def _frame(parts: list[Any]) -> Frame:
    look, size, bleed, outline, *items = parts
    frame = Frame(size, items, bleed, outline)
    frame.look = look
    return frame


def _parts_of_raster(raster: Raster) -> tuple[object, ...]:
    if not raster.is_repeatable:
        raise NotKeepable
    return raster.file, raster.digest, raster.size, raster.svg


def _word(parts: list[Any]) -> Shaped:
    """Shaping it again costs less than writing out its glyphs."""
    word: Shaped = parts[0].shape(*parts[1:]) if isinstance(parts[0], Font) else parts[0].followed_by(parts[1])
    return word


_KINDS = (
    *map(_record, (Shape, Run, Picture, Group, Gradient, Matrix, Rect, Size, Outline, Source, Finding)),
    _Kind(tuple, iter, tuple),
    _Kind(Frame, lambda frame: (frame.look, frame.size, frame.bleed, frame.stated_outline, *frame.items), _frame),
    _Kind(Shaped, lambda word: word.parts or (word.font, str(word), word.level), _word),
    _Kind(Raster, _parts_of_raster, lambda parts: Raster(*parts)),
    _Kind(
        Origin, lambda origin: (origin.element, origin.kind, origin.source, origin.fields), lambda parts: Origin(*parts)
    ),
    _Kind(int, lambda negative: (-negative,), lambda parts: -parts[0]),
    _Kind(Value, lambda value: (str(value),), lambda parts: Value(*parts)),
    _Kind(type(Path()), lambda path: (str(path),), lambda parts: Path(*parts)),
)
_NUMBER_OF_KIND = {kind.type: number for number, kind in enumerate(_KINDS)}
_FONT = len(_KINDS)  # its row only names it


class RowWriter:
    def __init__(self, fonts: Iterable[Font]) -> None:
        """`fonts` are those that a later run can find."""
        self.rows: list[Row] = []
        self._written: list[object] = []  # so that no other gets the id of one
        self._references: dict[int, int] = {}
        for font in fonts:
            self._add(font, [_FONT, font.fingerprint])

    def write(self, thing: object) -> int:
        """Returns the part that stands for it."""
        if (number := _NUMBER_OF_KIND.get(type(thing))) is None:
            raise NotKeepable
        row, known = [number], self._references.get
        for part in _KINDS[number].parts_of(thing):
            if type(part) in _PLAIN or (type(part) is int and part >= 0):
                row.append(part)
            else:
                row.append(known(id(part)) or self.write(part))
        return self._add(thing, row)

    def _add(self, thing: object, row: Row) -> int:
        self.rows.append(row)
        self._written.append(thing)
        reference = self._references[id(thing)] = -len(self.rows)
        return reference


class RowReader:
    def __init__(self, rows: list[Row], font_named: Callable[[str], Font]) -> None:
        self._rows, self._font_named = rows, font_named
        self._read: dict[int, Any] = {}

    def read(self, reference: int) -> Any:
        kind, *parts = self._rows[-reference - 1]
        known = self._read.get
        for n, part in enumerate(parts):
            if type(part) is int and part < 0:
                parts[n] = known(part) or self.read(part)
        thing = self._read[reference] = self._font_named(*parts) if kind == _FONT else _KINDS[kind].made_from(parts)
        return thing
