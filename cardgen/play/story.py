"""One round, move by move, to check against the rules."""

from cardgen.play.report import ENDING_WORDS
from cardgen.play.tally import Experiment, dealt_rounds


def story(experiment: Experiment, number: int) -> list[str]:
    """Of the first trial. Rounds count from 1, and are the very ones that the figures count."""
    played = next(dealt_rounds(experiment, experiment.trials[0], range(number - 1, number)))
    table = played.table
    lines = []
    for player in table.players:
        deck = f" ({player.pile.name})" if player.pile.name else ""
        lines.append(f"{player.name}{deck} is dealt {table.named(sorted(player.hand))}.")
    if table.discards:
        lines.append(f"Turned up: {table.named(table.discards)}.")
    table.say = lambda line: lines.append(line if line.startswith("Turn ") else f"  {line}")
    played.play()
    if played.winner is None:
        return [*lines, f"The game stalls after {played.turns:,} turns."]
    return [*lines, f"{played.winner.name} wins on turn {played.turns:,}, by {ENDING_WORDS[played.ending]}."]
