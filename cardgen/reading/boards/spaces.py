"""The spaces that a board's `grid`, `rings` and `track` make, before anything is said of them."""

import re
from itertools import pairwise
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, Problems, Source, quoted, refusal
from cardgen.model.units import Size
from cardgen.reading.schema import Block
from cardgen.reading.tables.worksheet import column_letters

_COLUMNS_BY_ROWS = re.compile(r"(\d{1,6}) ?[x×] ?(\d{1,6})", re.IGNORECASE)
_SPAN = re.compile(r"(?:(-?\d{1,6}) ?(?:\.\.\.?|[-–]|to) ?)?(-?\d{1,6})")
_NO_CELL = "."
_JOINS = ("<", "^")  # the cell to the left, and the cell above


class Space(NamedTuple):
    name: str  # in a grid of names
    source: Source
    address: str = ""  # as `B3`, in a grid
    coordinate: str = ""
    number: str = ""
    span: tuple[int, int] = (1, 1)


class Grid(NamedTuple):
    rows: list[list[Space | None]]
    points_up: bool = True
    first_is_shifted: bool = False


def grid_of(keys: Block, shape: str, size: Size, problems: Problems) -> Grid:
    points_up, shifted = size.height > size.width, False
    if "rings" in keys:
        if shape != "hexagon":
            raise refusal("`rings` are of hexagons; take out `shape`, or use a `grid`", keys.sources["rings"])
        names, shifted = _rings(keys["rings"], keys.sources["rings"]), keys["rings"] % 2 == 1
        names = names if points_up else [list(column) for column in zip(*names, strict=True)]
    elif "grid" in keys:
        try:
            names = _names(keys["grid"])
        except BadValue as bad:
            raise bad.at(keys.sources["grid"]) from bad
        if shape == "hexagon" and points_up and _nest_when_centred(names):
            shifted = (max(map(len, names)) - len(names[0])) % 2 == 1
            names = _centred(names)
        for row in names:
            if len(row) != len(names[0]):
                message = f"this row has {len(row)} cells and the first has {len(names[0])}; write . for no cell"
                problems.error(message, row[0].source)
    else:
        return Grid([])
    grid = Grid([], points_up, shifted)
    style = _style(keys, shape)
    middle = (keys.get("rings", 0),) * 2

    def space(name: Ref, row: int, column: int) -> Space | None:
        address = f"{column_letters(column)}{row + 1}"
        q, r = (own - origin for own, origin in zip(_axial(grid, row, column), _axial(grid, *middle), strict=True))
        printed = {"letters": address, "numbers": f"{column + 1:02}{row + 1:02}", "axial": f"{q},{r}", "none": ""}
        return None if name.text == _NO_CELL else Space(name.text, name.source, address, printed[style])

    rows = [[space(name, row, column) for column, name in enumerate(each)] for row, each in enumerate(names)]
    return grid._replace(rows=_joined(rows, shape) if has_joins(keys) else rows)


def has_joins(keys: Block) -> bool:
    """Unless `cells` says what such a sign means."""
    rows = keys["grid"] if isinstance(keys.get("grid"), list) else []
    names = {name.text for row in rows for name in _row_of(row)}
    return any(sign in names and sign not in keys.get("cells", Block(keys.source)).sources for sign in _JOINS)


def _joined(rows: list[list[Space | None]], shape: str) -> list[list[Space | None]]:
    owners: dict[tuple[int, int], tuple[int, int]] = {}
    for row, spaces in enumerate(rows):
        for column, space in ((column, space) for column, space in enumerate(spaces) if space):
            neighbour = {"<": (row, column - 1), "^": (row - 1, column)}.get(space.name)
            if neighbour and (shape != "rectangle" or neighbour not in owners):
                where = "to its left" if space.name == "<" else "above it"
                raise refusal(f"{space.name} needs a rectangular cell {where}, to be part of", space.source)
            owners[row, column] = owners[neighbour] if neighbour else (row, column)
    parts: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for place, owner in owners.items():
        parts.setdefault(owner, []).append(place)
    joined: list[list[Space | None]] = [[None] * len(spaces) for spaces in rows]
    for (top, left), places in parts.items():
        span = (max(column for _, column in places) - left + 1, max(row for row, _ in places) - top + 1)
        if first := rows[top][left]:
            if len(places) != span[0] * span[1]:
                raise refusal(f"the parts of {quoted(first.name)} must make a rectangle", first.source)
            joined[top][left] = first._replace(span=span)
    return joined


def track_of(keys: Block) -> list[Space]:
    if not (written := keys.get("track")):
        return []
    if not (ends := _SPAN.fullmatch(written.text.strip())) or (not ends[1] and int(ends[2]) < 1):
        message = f"track: {quoted(written.text)} is not a number of spaces, such as 40, nor a range, such as 0..49"
        raise refusal(message, written.source, "bad-value")
    first, last = int(ends[1] or 1), int(ends[2])
    if abs(last - first) >= limits.BOARD_CELLS.most:
        raise limits.BOARD_CELLS.exceeded().at(written.source)
    step = 1 if first <= last else -1
    return [Space("", written.source, number=str(number)) for number in range(first, last + step, step)]


def _style(keys: Block, shape: str) -> str:
    style: str = keys.get("coordinates", "letters" if shape == "hexagon" else "none")
    if style == "axial" and shape != "hexagon":
        raise refusal("axial coordinates are for hexagons; write letters or numbers", keys.sources["coordinates"])
    return {"true": "letters", "yes": "letters", "false": "none", "no": "none"}.get(style, style)


def _names(written: Ref | list[Ref | list[Ref]]) -> list[list[Ref]]:
    if isinstance(written, Ref):
        if not (found := _COLUMNS_BY_ROWS.fullmatch(written.text.strip())):
            raise BadValue("grid: write columns x rows, such as 7x5, or a list of rows, each starting with a dash")
        columns, count = int(found[1]), int(found[2])
        limits.BOARD_CELLS.check(max(columns * count, columns, count))
        rows = [[Ref("", written.source)] * columns] * count
    else:
        rows = list(map(_row_of, written))
        limits.BOARD_CELLS.check(sum(map(len, rows)))
    if not rows or not all(rows):
        raise BadValue("the grid needs rows of cell names")
    return rows


def _row_of(row: Ref | list[Ref]) -> list[Ref]:
    return [Ref(name, row.source) for name in row.text.split()] if isinstance(row, Ref) else row


def _rings(rings: int, source: Source) -> list[list[Ref]]:
    """One hexagon, and that many rings round it."""
    if 3 * rings * (rings + 1) + 1 > limits.BOARD_CELLS.most:
        raise limits.BOARD_CELLS.exceeded().at(source)
    return _centred([[Ref("", source)] * (2 * rings + 1 - abs(row)) for row in range(-rings, rings + 1)])


def _nest_when_centred(rows: list[list[Ref]]) -> bool:
    """As rows of 3, 4, 5, 4 and 3 do."""
    return len(rows) > 1 and all((len(above) - len(below)) % 2 for above, below in pairwise(rows))


def _centred(rows: list[list[Ref]]) -> list[list[Ref]]:
    width = max(map(len, rows))
    padded = ([Ref(_NO_CELL, row[0].source)] * ((width - len(row)) // 2) + row for row in rows)
    return [row + [Ref(_NO_CELL, row[0].source)] * (width - len(row)) for row in padded]


def _axial(grid: Grid, row: int, column: int) -> tuple[int, int]:
    if grid.points_up:
        return column - (row + grid.first_is_shifted) // 2, row
    return column, row - (column + grid.first_is_shifted) // 2
