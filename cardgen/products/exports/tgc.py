"""The Game Crafter: about 1/8 in of bleed, rounded so that each side is a multiple of 75 pixels."""

from cardgen.model.units import CARD_SIZES, Size
from cardgen.products.exports.shop import Shop, Stock, order
from cardgen.products.job import Job
from cardgen.products.outputs import Output

STOCKS = (
    Stock("poker", CARD_SIZES["poker"], (825, 1125)),
    Stock("Euro poker", CARD_SIZES["euro-poker"], (825, 1125)),
    Stock("bridge", CARD_SIZES["bridge"], (750, 1125)),
    Stock("US game", CARD_SIZES["us-game"], (750, 1125)),
    Stock("mini", CARD_SIZES["mini"], (600, 825)),
    Stock("micro", Size(31.75, 44.45), (450, 600)),
    Stock("domino", Size(44.45, 88.9), (600, 1125)),
    Stock("tarot", CARD_SIZES["tarot"], (900, 1500)),
    Stock("small square", CARD_SIZES["square"], (825, 825)),
    Stock("Euro square", Size(70, 70), (900, 900)),
    Stock("square", Size(88.9, 88.9), (1125, 1125)),
    Stock("jumbo", CARD_SIZES["jumbo"], (1125, 1725)),
)


def _names(card: str, copies: int) -> tuple[str, str]:
    return f"{card}[face,{copies}].png", f"{card}[back,{copies}].png"


def make(job: Job) -> list[Output]:
    return order(job, Shop("tgc", "The Game Crafter", STOCKS, _names, takes_finer=False))
