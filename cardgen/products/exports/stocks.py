"""What the shops sell, from templates/shops.yaml, and which of it suits a deck or a board."""

from typing import Any, NamedTuple

from cardgen.model.game import Deck
from cardgen.model.units import Size, parse_size
from cardgen.model.values import parse_flag
from cardgen.reading.files import TEMPLATES, bundled_yaml

_SAME_SIZE = 0.5  # shops round inches to whole millimetres
_SAME_HEXAGON = (0.6, 1.5)  # across its flats, and from point to point: the shops' hexagons are not quite regular


class Stock(NamedTuple):
    name: str
    kind: str  # cards, pieces or boards
    shape: str
    size: Size  # as cut
    pixels: tuple[int, int]  # at 300 dpi, with bleed
    most: int | None  # cards in a deck

    def differences(self, size: Size) -> list[float]:
        return [abs(mine - theirs) for mine, theirs in zip(self.size.upright(), size.upright(), strict=True)]

    def suits(self, deck: Deck) -> bool:
        allowed = _SAME_HEXAGON if self.shape == "hexagon" else (_SAME_SIZE, _SAME_SIZE)
        return all(difference <= most for difference, most in zip(self.differences(deck.size), allowed, strict=True))

    def holds(self, size: Size) -> bool:
        return all(mine >= theirs for mine, theirs in zip(self.size.upright(), size.upright(), strict=True))


class Shop(NamedTuple):
    target: str
    name: str
    stocks: tuple[Stock, ...]
    front: str  # a file's name, from a card's id and copies
    back: str
    takes_finer: bool  # than 300 dpi

    def nearest(self, deck: Deck) -> Stock:
        """Of its shape. Where a card and a tile are equally near, pieces get the tile."""
        kind = "pieces" if deck.holds_pieces else "cards"
        alike = [stock for stock in self.stocks if stock.shape == deck.shape and stock.kind != "boards"]
        return min(alike, key=lambda stock: (max(stock.differences(deck.size)), stock.kind != kind))

    def smallest_board(self, size: Size) -> Stock | None:
        large_enough = [stock for stock in self.stocks if stock.kind == "boards" and stock.holds(size)]
        return min(large_enough, key=lambda stock: stock.size.width * stock.size.height, default=None)


def shop_named(target: str) -> Shop:
    keys = bundled_yaml(TEMPLATES / "shops.yaml")[target]
    kinds = [kind for kind in ("cards", "pieces", "boards") if kind in keys]
    stocks = tuple(_stock(name, kind, row) for kind in kinds for name, row in keys[kind].items())
    return Shop(target, keys["name"], stocks, keys["front"], keys["back"], parse_flag(keys["takes_finer"]))


def _stock(name: str, kind: str, row: dict[str, Any]) -> Stock:
    width, height = map(int, row["pixels"].split("x"))
    most = int(row["most"]) if "most" in row else None
    return Stock(name, kind, row.get("shape", "rectangle"), parse_size(row["size"]), (width, height), most)
