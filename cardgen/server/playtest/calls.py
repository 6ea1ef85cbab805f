"""What the Playtest view asks. The game is read under the engine's lock, and played outside it."""

from cardgen.model.game import Game
from cardgen.model.problems import CardgenError, Problems
from cardgen.options.declared import Playing
from cardgen.options.option import options_of
from cardgen.options.read import read_options
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.playtest import answer, experiment_for, player_range, usual_players
from cardgen.pipeline.questions import untweaked
from cardgen.play import workers
from cardgen.play.compiling import compile_rules
from cardgen.play.report import chart, sections
from cardgen.play.story import story
from cardgen.play.tally import Experiment
from cardgen.server.calls import Call, Calls
from cardgen.server.choices import field
from cardgen.server.counts import recounted

calls = Calls("playtest")


class _Stopped(Exception):
    pass


class _Run:
    def __init__(self) -> None:
        self.share_done, self.is_stopped = 0.0, False

    def advance(self, done: int, total: int) -> None:
        if self.is_stopped:
            raise _Stopped
        self.share_done = done / total


_runs: dict[str, _Run] = {}  # by game. A new run stops the last, so that they never pile up


@calls.answer
def setup(call: Call) -> Json:
    """What there is to choose."""
    problems, game = Problems(), _tried(call)
    rules = compile_rules(game, problems)
    allowed = player_range(game, rules)
    return {
        "revision": call.live.revision,
        "players": list(allowed),
        "usualPlayers": usual_players(allowed),
        "habits": {
            "counters": bool(rules.counters),
            "bluffs": bool(rules.challenged),
            "mistakes": bool(rules.missed_call or rules.wrong_counter),
        },
        "problems": call.listed(problems),
    }


@calls.slow_answer
def run(call: Call) -> Json:
    experiment, playing = _experiment(call)
    stop(call)
    _runs[call.live.name] = mine = _Run()
    try:
        found = answer(experiment, workers.run(experiment, playing.games, mine.advance, keep_apart=True))
    except _Stopped:
        return {"isStopped": True}
    return {
        **{key: found[key] for key in ("games", "players", "findings", "assumptions")},
        "isTweaked": "before" in found,
        "chart": [bar._asdict() for bar in chart(found)],
        "sections": [{**each._asdict(), "rows": [row._asdict() for row in each.rows]} for each in sections(found)],
    }


@calls.slow_answer
def progress(call: Call) -> Json:
    return {"share": _runs.get(call.live.name, _Run()).share_done}


@calls.slow_answer
def stop(call: Call) -> Json:
    _runs.pop(call.live.name, _Run()).is_stopped = True
    return {}


@calls.slow_answer
def moves(call: Call) -> Json:
    experiment, playing = _experiment(call)
    return {"moves": story(experiment, playing.show or 1)}


def _tried(call: Call) -> Game:
    if not call.reading.is_whole:
        raise CardgenError(problem for problem in call.reading.problems if problem.level == "error")
    return recounted(call.game, call.choices.counts)


def _experiment(call: Call) -> tuple[Experiment, Playing]:
    sent = call.field("settings", Json())
    playing = read_options({name: field(sent, name, "") or None for name in options_of(Playing)}).playing
    with call.live.engine():
        game = _tried(call)
        before = untweaked(call.path, call.live.tweaks(call.choices))
        if before is None and game.decks != call.game.decks:
            before = call.game
        return experiment_for(game, before, playing, Problems()), playing
