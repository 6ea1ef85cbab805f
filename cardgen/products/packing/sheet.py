"""One sheet of paper, as it is planned."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.geometry.lattice import Lattice
from cardgen.geometry.packing import Room
from cardgen.geometry.plane import Rect
from cardgen.geometry.tiles import Tiling
from cardgen.products.packing.pieces import Piece


class Block(NamedTuple):
    lattice: Lattice
    pieces: list[Piece]

    @property
    def folds(self) -> tuple[float, ...]:
        """Its pieces all have the same."""
        return self.pieces[0].folds


class Sheet(NamedTuple):
    room: Room
    blocks: list[Block]

    @property
    def pieces(self) -> list[Piece]:
        return [piece for block in self.blocks for piece in block.pieces]

    @property
    def has_backs(self) -> bool:
        return any(piece.back for piece in self.pieces)

    @property
    def area(self) -> Rect:
        """Round all its slots, filled or not."""
        return Rect.enclosing(block.lattice.area() for block in self.blocks)

    @property
    def printed_area(self) -> Rect:
        """With the backs, if they lie below a fold."""
        area = self.area
        return area._replace(height=self.room.page.height - 2 * area.y) if self.room.folded else area

    def placed(self) -> Iterator[tuple[Piece, Rect]]:
        for lattice, pieces in self.blocks:
            yield from zip(pieces, lattice.slots(len(pieces)), strict=True)


class TileSheet(NamedTuple):
    """A part of a piece that is larger than the paper."""

    piece: Piece
    tiling: Tiling
    number: int  # from 1; 0 is the map of how the tiles join

    @property
    def pieces(self) -> list[Piece]:
        return [self.piece] if self.number == 1 else []

    @property
    def has_backs(self) -> bool:
        return self.piece.back is not None
