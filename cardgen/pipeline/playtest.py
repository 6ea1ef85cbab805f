"""A playtest, from its options to its answer."""

import re
from pathlib import Path

from cardgen.model import limits
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, CardgenError, Problems
from cardgen.options.declared import Options, Playing
from cardgen.pipeline.questions import untweaked
from cardgen.play.checks import check_table
from cardgen.play.compiling import compile_rules
from cardgen.play.figures import Json, comparison, figures
from cardgen.play.rules import Habits, Rules
from cardgen.play.sentences import assumptions, findings
from cardgen.play.tally import BOTS, Experiment, Tally, Trial
from cardgen.reading.load import load_game

_USUAL_PLAYERS = 4


def prepare(game: str | Path, options: Options, problems: Problems) -> tuple[Game, Experiment]:
    loaded = load_game(game, problems, options.tweaks)
    return loaded, experiment_for(loaded, untweaked(game, options.tweaks), options.playing, problems)


def experiment_for(game: Game, before: Game | None, playing: Playing, problems: Problems) -> Experiment:
    """For each kind of bot: a trial of the game, and then one of the game as it was, if that can be played."""
    rules = compile_rules(game, problems)
    allowed = player_range(game, rules)
    players = playing.players or usual_players(allowed)
    with problems.at(game.source):
        if players not in allowed:
            counts = f"{allowed.start} to {allowed[-1]}" if len(allowed) > 1 else str(allowed.start)
            raise BadValue(f"--players: this game is for {counts} players, not {players}", "bad-option")
        check_table(rules, players)
    problems.stop_on_errors()
    versions = [rules]
    if before:
        try:
            earlier = compile_rules(before, Problems())
            check_table(earlier, players)
            versions.append(earlier)
        except (BadValue, CardgenError):
            problems.note("bots cannot play the game without the tweak, so there is no before", code="no-before")
    kinds = BOTS if playing.bots == "both" else [playing.bots]
    habits = Habits(playing.counters / 100, playing.bluffs / 100, playing.mistakes / 100)
    return Experiment(tuple(Trial(each, bots) for bots in kinds for each in versions), players, playing.seed, habits)


def player_range(game: Game, rules: Rules) -> range:
    """From the spec's `players`, such as `2-6` or `3+`."""
    most = max(2, min(len(rules.piles), limits.PLAYERS.most)) if rules.own_decks else limits.PLAYERS.most
    stated = [int(number) for number in re.findall("[0-9]{1,4}", game.about.players)]
    is_open = not stated or re.search(r"\+|more", game.about.players)
    fewest = max(2, min(stated, default=2))
    as_stated = range(fewest, (most if is_open else min(most, max(stated))) + 1)
    return as_stated or range(2, most + 1)


def usual_players(allowed: range) -> int:
    return min(max(_USUAL_PLAYERS, allowed.start), allowed[-1])


def answer(experiment: Experiment, tally: Tally) -> Json:
    per_bot = sum(trial.bots == experiment.trials[0].bots for trial in experiment.trials)

    def of_bots(first: int) -> Json:
        found = figures(experiment, tally, first)
        if per_bot > 1:
            found["before"] = figures(experiment, tally, first + 1)
            found["changes"] = comparison(tally, {first: 1, first + 1: -1})
        return found

    found = of_bots(0)
    if len(experiment.trials) > per_bot:
        found["other_bots"] = {**of_bots(per_bot), "differences": comparison(tally, {per_bot: 1, 0: -1})}
        if per_bot > 1:
            found["other_bots"]["differences_in_changes"] = comparison(tally, {2: 1, 3: -1, 0: -1, 1: 1})
    return {**found, "seed": experiment.seed, "findings": findings(found), "assumptions": assumptions(experiment)}
