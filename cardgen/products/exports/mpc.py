"""MakePlayingCards."""

from cardgen.products.exports.shop import order
from cardgen.products.exports.stocks import shop_named
from cardgen.products.job import Job
from cardgen.products.outputs import Output


def make(job: Job) -> list[Output]:
    return order(job, shop_named("mpc"))
