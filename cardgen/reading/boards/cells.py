"""What a board's `cells` and its table say of its spaces."""

import re
from pathlib import Path

from cardgen.model.board import Cell
from cardgen.model.names import capitalised, counted
from cardgen.model.problems import BadValue, Problems, quoted, suggestion
from cardgen.model.slips import nearest
from cardgen.reading.boards.spaces import Grid, Space
from cardgen.reading.schema import Block
from cardgen.reading.spec_keys import CELL
from cardgen.reading.typos import report_typos

_EVERY = re.compile(r"every ([1-9]\d{0,3})(?:st|nd|rd|th)?")
_WHOLE_NUMBER = re.compile(r"0*(\d+)(?:\.0*)?")  # as spreadsheets save it: `07`, `7.0`
_NUMBERS = re.compile(r"(-?\d{1,6}) ?(?:\.\.|[-–]) ?(-?\d{1,6})")
_BLOCK = re.compile(r"([a-z]{1,2})(\d{1,4}) ?(?:\.\.|[-–:]) ?([a-z]{1,2})(\d{1,4})")
_SHORTEST_WORD = 3  # a shorter name in a grid is only a key

Rows = tuple[tuple[Cell | None, ...], ...]


class Descriptions:
    """Where several fit one space, that which picks the fewest spaces wins; then the spec, over its table."""

    def __init__(self, grid: Grid, track: list[Space], problems: Problems, is_card_grid: bool) -> None:
        self._grid, self._track, self._problems, self._is_card_grid = grid, track, problems, is_card_grid
        self._spaces = [*(space for row in grid.rows for space in row if space), *track]
        self._by_key: dict[str, list[Space]] = {"all": self._spaces}
        for key_of in (lambda space: space.address, lambda space: space.coordinate, lambda space: space.number):
            self._by_key |= {key_of(space).casefold(): [space] for space in self._spaces}
        self._by_name: dict[str, list[Space]] = {}
        for space in self._spaces:
            self._by_name.setdefault(space.name, []).append(space)
        self._by_key |= {name.casefold(): spaces for name, spaces in self._by_name.items()}
        self._by_key.pop("", None)
        self._said: list[tuple[list[Space], Block]] = []

    def read(self, keys: Block, folder: Path) -> None:
        named: list[str] = []
        if "table" in keys:
            with self._problems.at(keys["table"].source):
                named += self._read_table(keys, folder)
        described: Block = keys.get("cells", Block(keys.source))
        for where, said in described.blocks().items():
            report_typos(said, CELL.keys, self._problems)
            named.append(where)
            if self._is_card_grid:  # there a key is only ever a name, and may be one that the grid does not use
                self._said.append((self._by_name.get(where, []), said))
            else:
                self._describe(where, said)
        for name, spaces in self._by_name.items():
            if self._is_card_grid and name not in named:
                for space in spaces:
                    self._problems.error(
                        f"{quoted(name)} is not among the `cells`{suggestion(name, named)}", space.source
                    )
            elif name and name.casefold() not in map(str.casefold, named):
                self._warn_of_slip(name, spaces[0], named)

    def cells(self) -> tuple[Rows, tuple[Cell, ...]]:
        """Those of the grid, and those of the track."""
        merged = {space: Block(space.source) for space in self._spaces}
        for spaces, said in sorted(self._said, key=lambda each: -len(each[0])):
            for space in spaces:
                merged[space].update(said)
                merged[space].source = said.source
        made = {space: self._cell(space, keys) for space, keys in merged.items()}
        rows = tuple(tuple(space and made[space] for space in row) for row in self._grid.rows)
        return rows, tuple(made[space] for space in self._track)

    def _read_table(self, keys: Block, folder: Path) -> list[str]:
        """Returns the places that it names."""
        from cardgen.reading.boards.table import read_rows

        rows = read_rows(keys, folder, self._problems, by_name=any(self._by_name))
        for row in rows:
            if row.where:
                self._describe(row.where, row.keys)
        spaces = self._track or self._spaces
        in_order = [row for row in rows if not row.where]
        if (total := sum(row.copies for row in in_order)) > len(spaces):
            raise BadValue(f"the table has {counted(total, 'cell')}, but there is room for {len(spaces):,}", "too-many")
        if 0 < total < len(spaces):
            message = f"the table fills {total:,} of {counted(len(spaces), 'cell')}; the rest are blank"
            self._problems.note(message, keys["table"].source, code="cells-blank")
        each_copy = (row.keys for row in in_order for _ in range(row.copies))
        self._said += [([space], said) for space, said in zip(spaces, each_copy, strict=False)]
        return [row.where for row in rows]

    def _describe(self, where: str, said: Block) -> None:
        with self._problems.at(said.source):
            self._said.append((self._by_name.get(where) or self._picked(" ".join(where.casefold().split())), said))

    def _picked(self, where: str) -> list[Space]:
        if where in self._by_key:
            return self._by_key[where]
        if (whole := _WHOLE_NUMBER.fullmatch(where)) and whole[1] in self._by_key:
            return self._by_key[whole[1]]
        if len(parts := [part.strip() for part in re.split("[,;]", where) if part.strip()]) > 1:
            return [space for part in parts for space in self._picked(part)]
        found: list[Space] = []
        if every := _EVERY.fullmatch(where):
            found = [space for space in self._track if int(space.number) % int(every[1]) == 0]
        elif ends := _NUMBERS.fullmatch(where):
            low, high = sorted(map(int, ends.groups()))
            found = [space for space in self._track if low <= int(space.number) <= high]
        elif corners := _BLOCK.fullmatch(where):
            found = [space for space in self._spaces if space.address and _is_between(space.address, corners)]
        if not found:
            raise BadValue(f"the board has no cell {quoted(where)}{self._hint(where)}", "no-cell")
        return found

    def _hint(self, where: str) -> str:
        if (hint := suggestion(where, self._by_name)) and not any(map(str.isdigit, where)):
            return hint
        addresses = [space.address for space in self._spaces if space.address]
        ranges = [f"{each[0]} to {each[-1]}" for each in (addresses, [space.number for space in self._track]) if each]
        return f"; its cells run from {' and from '.join(ranges)}"

    def _warn_of_slip(self, name: str, space: Space, named: list[str]) -> None:
        """A name needs no description, so only one that is nearly another is doubted."""
        if near := nearest(name, named, 0.8):
            message = f"nothing is said of the cell {quoted(name)}; did you mean {quoted(near)}?"
            self._problems.note(message, space.source, code="near-cell")

    def _cell(self, space: Space, keys: Block) -> Cell:
        own_keys = (*CELL.keys, *(() if self._is_card_grid else ("name",)))
        name = space.name if self._is_card_grid else keys.get("name", space.name)
        label = keys.get("label", "" if self._is_card_grid else _as_label(name, is_a_key="name" not in keys))
        return Cell(
            name=name,
            label=label,
            source=keys.source,
            layout=keys.get("layout"),
            cards=keys.get("cards"),
            stack=None if keys.get("stack") == "all" else keys.get("stack", 1),
            face_up=keys.get("face") != "down",
            legend=keys.get("legend", ""),
            fields={key: value for key, value in keys.items() if key not in own_keys},
            number=space.number,
            coordinate=space.coordinate,
            span=space.span,
        )


def _as_label(name: str, is_a_key: bool) -> str:
    if not is_a_key:
        return name
    words = re.sub("[_-]", " ", name)
    return "" if len(name) < _SHORTEST_WORD else capitalised(words)


def _is_between(address: str, corners: re.Match[str]) -> bool:
    """As in a spreadsheet's `A1:C3`."""
    letters = address.rstrip("0123456789").casefold()
    left, right = sorted((len(each), each) for each in (corners[1], corners[3]))
    top, bottom = sorted((int(corners[2]), int(corners[4])))
    return left <= (len(letters), letters) <= right and top <= int(address[len(letters) :]) <= bottom
