"""Two-player games a second with random bots: cardgen's Classic beside RLCard's UNO. See docs/playtest.md.

Each runs on one core, and is timed by the CPU that it uses. cardgen's time includes its statistics. RLCard plays its
bare game, without the environment that encodes each state for a learner, since that is its fastest.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

from rlcard.games.uno.game import UnoGame

from cardgen.model.problems import Problems
from cardgen.options.read import read_options
from cardgen.pipeline.playtest import answer, prepare
from cardgen.play import workers


def with_cardgen(games: int) -> float:
    """Returns the mean length."""
    _, experiment = prepare("classic", read_options({"players": 2, "bots": "random"}), Problems())
    return answer(experiment, workers.run(experiment, games, lambda done, total: None))["turns"]["mean"]


def with_rlcard(games: int) -> float:
    game, moves = UnoGame(num_players=2), 0
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(random.choice(state["legal_actions"]))
            moves += 1
    return moves / games


def measured(play: Callable[[int], float], games: int) -> tuple[float, float]:
    started = time.process_time()
    length = play(games)
    return games / (time.process_time() - started), length


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    workers.core_count = lambda: 1  # so that every game is played, and timed, in this process
    runs = [(measured(with_cardgen, given.games), measured(with_rlcard, given.games)) for _ in range(given.runs)]
    speeds = []
    for name, own in zip(("cardgen", "RLCard"), zip(*runs, strict=True), strict=True):
        speeds.append(statistics.median(speed for speed, _ in own))
        print(f"{name}: {speeds[-1]:,.0f} games a second, of {statistics.mean(length for _, length in own):.1f} turns")
    print(f"{speeds[0] / speeds[1]:.1f} x")


if __name__ == "__main__":
    main()
