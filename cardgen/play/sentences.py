"""What a playtest found and what it assumed, in plain words."""

from cardgen.analysis.contents import deck_title
from cardgen.model import limits
from cardgen.model.names import counted
from cardgen.play.figures import Json
from cardgen.play.report import ENDING_WORDS, decimal, path_of, percent, value_at, written
from cardgen.play.statistics import FEWEST_TO_COMPARE
from cardgen.play.tally import Experiment

_MOST_NAMED = 3
_BOT_WORDS = {
    "sensible": "Sensible bots keep wilds for later, favour their longest colour and attack whoever is nearly out.",
    "random": "Random bots play whenever they can, and make every choice at random.",
}


def findings(answer: Json) -> list[str]:
    found = _of_change(answer) if "before" in answer else []
    turns = answer["turns"]
    if turns["median"] is not None:
        spread = f"8 in 10 take from {turns['low']:,} to {turns['high']:,}"
        found.append(f"A typical game takes {counted(turns['median'], 'turn')}, and {spread}.")
        first, even = written(answer, ("wins_by_seat", 0), percent), 1 / answer["players"]
        lead, margin = answer["wins_by_seat"][0] - even, answer["margins"]["wins_by_seat"][0]
        verdict = "within chance of" if abs(lead) <= margin else "more than" if lead > 0 else "less than"
        found.append(f"The first player wins {first}, which is {verdict} an equal share of {even:.1%}.")
    if len(shares := {name: share for name, share in answer.get("wins_by_deck", {}).items() if share is not None}) > 1:
        least, *_, most = sorted(shares, key=shares.__getitem__)
        low, high = (
            f"{written(answer, ('wins_by_deck', name), percent)} ({deck_title(name)})" for name in (least, most)
        )
        found.append(f"The decks win from {low} to {high} of their games.")
    if stalled := answer["stalled"]:
        found.append(f"{stalled:,} of {counted(answer['games'], 'game')} stalled; lengths and wins leave those out.")
    return found + _of_bots(answer)


def assumptions(experiment: Experiment) -> list[str]:
    rules, habits = experiment.trials[0].rules, experiment.habits
    said = ["Bots are not people: they do not remember cards, plan ahead, gang up or get bored. Try it at a table too."]
    said += [_BOT_WORDS[bots] for bots in dict.fromkeys(trial.bots for trial in experiment.trials)]
    if rules.counters:
        said.append(f"A player who holds a counter plays it in time {habits.counters:.0%} of the time.")
    if rules.challenged:
        often = f"Bots will bluff, and will challenge, {habits.bluffs:.0%} of the time."
        said.append(often if habits.bluffs else "Nobody bluffs or challenges.")
    slips = ["misses a call"] * bool(rules.missed_call) + ["counters with the wrong card"] * bool(rules.wrong_counter)
    if slips:
        slip = " or ".join(slips)
        said.append(f"A bot {slip} {habits.mistakes:.0%} of the time." if habits.mistakes else f"Nobody {slip}.")
    if rules.own_decks:
        said.append("Decks and seats are drawn by lot for each game.")
    stall = f"It stalls if nobody can move, or after {limits.TURNS.most:,} turns."
    return [
        *said,
        f"A game is one deal, and Player 1 starts. A missed turn or a counter is not a turn. {stall}",
        "A card is stuck if it is still in a hand at the end; the share is of those that were played or stuck.",
        "± is the margin of chance: 19 times in 20, endless games by the same bots would give a figure within it.",
    ]


def _of_change(answer: Json) -> list[str]:
    if answer["games"] < FEWEST_TO_COMPARE:
        return [f"So few games cannot tell a change from chance; play at least {FEWEST_TO_COMPARE}."]
    marked = _marked(answer["changes"], answer["players"])
    found = [
        f"The change takes {_subject(figure)} from {_value(answer['before'], figure)} to {_value(answer, figure)}:"
        " more than chance."
        for figure in marked
    ]
    if ["turns"] not in marked and answer["turns"]["mean"] and answer["before"]["turns"]["mean"]:
        what = "Any change in length is" if marked else "Every change in length, wins and endings is"
        found.append(f"{what} within chance. More games could still show a small one.")
    return found


def _of_bots(answer: Json) -> list[str]:
    if not (other := answer.get("other_bots")) or answer["games"] < FEWEST_TO_COMPARE:
        return []
    found = []
    if marked := _marked(other["differences"], answer["players"]):
        named = [f"{_subject(each)} is {_value(other, each)}, not {_value(answer, each)}" for each in marked]
        more = f"; and {len(named) - _MOST_NAMED} more" if named[_MOST_NAMED:] else ""
        found.append(f"The bots disagree: with random ones, {'; '.join(named[:_MOST_NAMED])}{more}.")
    if marked := _marked(other.get("differences_in_changes", []), answer["players"]):
        figure = marked[0]
        change = f"{_subject(figure)} goes from {_value(other['before'], figure)} to {_value(other, figure)}"
        found.append(f"The bots disagree on what the change does: with random bots, {change}.")
    return found or ["Random bots agree with sensible ones, as far as these games can tell."]


def _marked(differences: list[Json], players: int) -> list[list[str]]:
    """Less those that only mirror another: the second of two seats, and the usual way to win."""
    marked = [each["figure"] for each in differences if each["beyond_chance"]]
    mirrors = [["seat", "2"]] if players == 2 and ["seat", "1"] in marked else []
    if sum(figure[0] == "ending" for figure in marked) > 1:
        mirrors.append(["ending", "played"])
    return [figure for figure in marked if figure not in mirrors]


def _subject(figure: list[str]) -> str:
    kind, name = figure[0], figure[-1]
    if kind == "ending":
        return f"the share won by {ENDING_WORDS[name]}"
    if kind in ("seat", "deck"):
        return f"{f'Player {name}' if kind == 'seat' else deck_title(name)}'s share of wins"
    return "the mean length" if kind == "turns" else "the share that stall"


def _value(figures: Json, figure: list[str]) -> str:
    if figure == ["turns"]:
        return f"{written(figures, path_of(figure), decimal)} turns"
    return written(figures, path_of(figure), percent) if value_at(figures, path_of(figure)) else "none"
