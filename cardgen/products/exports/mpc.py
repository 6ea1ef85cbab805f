"""MakePlayingCards: 36 pixels of bleed on each side."""

from cardgen.model.units import CARD_SIZES, Size
from cardgen.products.exports.shop import Shop, Stock, order
from cardgen.products.job import Job
from cardgen.products.outputs import Output

STOCKS = (
    Stock("poker", CARD_SIZES["poker"], (822, 1122)),
    Stock("game", CARD_SIZES["euro-poker"], (816, 1110)),
    Stock("bridge", CARD_SIZES["bridge"], (747, 1122)),
    Stock("mini American", CARD_SIZES["mini-us"], (555, 816)),
    Stock("mini European", Size(44, 67), (591, 864)),
    Stock("tarot", CARD_SIZES["tarot"], (897, 1497)),
    Stock("square", Size(70, 70), (897, 897)),
    Stock("large square", Size(88.9, 88.9), (1122, 1122)),
    Stock("jumbo", Size(88.9, 127), (1122, 1572)),
)


def _names(card: str, copies: int) -> tuple[str, str]:
    return f"{card}-x{copies}-front.png", f"{card}-x{copies}-back.png"


def make(job: Job) -> list[Output]:
    return order(job, Shop("mpc", "MakePlayingCards", STOCKS, _names, takes_finer=True))
