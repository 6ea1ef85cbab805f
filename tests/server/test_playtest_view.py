import json
import threading

import pytest

from cardgen.model.problems import CardgenError
from cardgen.play import workers
from cardgen.server.engine import ENGINE

SETTINGS = {"players": "2", "games": "30"}


def test_tried_counts_are_the_tweak_and_give_what_the_command_gives(open_window, cli):
    window = open_window("classic")
    choices = {"counts": window.counts({"Wild": 9})}
    report = window.ask("playtest/run", settings=SETTINGS, choices=choices)
    command = json.loads(cli("playtest", "classic", "--players", 2, "--games", 30, "--count", "Wild=9", "--json").out)
    assert report["isTweaked"] and report["findings"] == command["findings"]
    assert sum(bar["before"] for bar in report["chart"]) == pytest.approx(1)


def test_the_page_is_answered_while_bots_play_and_can_stop_them(open_window, monkeypatch):
    window, was_free = open_window("classic"), []

    def meanwhile():
        was_free.append(ENGINE.acquire(blocking=False))
        ENGINE.release()
        window.window.answer("playtest/stop", {})

    def run(experiment, rounds, progress, keep_apart):
        progress(3, rounds)
        assert window.window.answer("playtest/progress", {}) == {"share": 0.1}
        (other := threading.Thread(target=meanwhile)).start()
        other.join()
        progress(6, rounds)

    monkeypatch.setattr(workers, "run", run)
    assert (window.ask("playtest/run", settings=SETTINGS), was_free) == ({"isStopped": True}, [True])


def test_a_game_without_play_is_told_apart(open_window, pond):
    with pytest.raises(CardgenError) as refused:
        open_window("pond").ask("playtest/setup")
    assert refused.value.problems[0].code == "no-play"
