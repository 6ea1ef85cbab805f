"""An effect as it is typed, such as `next draws 2 and skips`, into steps."""

import re
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.play import Step
from cardgen.model.problems import BadValue, quoted, suggestion

WHO = ("you", "next", "chosen", "others", "everyone", "fewest", "most", "thickest")
_ONE_OPPONENT = ("chosen", "next")
_FILLERS = ("the", "a", "player", "players", "card", "cards", "token", "tokens", "hand", "hands", "turn")


class Verb(NamedTuple):
    has_amount: bool = False
    who: tuple[str, ...] = WHO  # the first is meant where none is named


VERBS = {
    "draw": Verb(has_amount=True),
    "bury": Verb(has_amount=True),
    "burn": Verb(has_amount=True),
    "recover": Verb(has_amount=True),
    "earn": Verb(has_amount=True),
    "duel": Verb(has_amount=True, who=_ONE_OPPONENT),
    "skip": Verb(who=("next", *(who for who in WHO if who != "next"))),
    "swap": Verb(who=_ONE_OPPONENT),
    "pass": Verb(who=("everyone",)),
    "reverse": Verb(who=("you",)),
    "recolor": Verb(who=("you",)),
    "defeat": Verb(),
}
_SPELLINGS = {
    **{spelling: verb for verb in VERBS for spelling in (verb, f"{verb}s")},
    "buries": "bury",
    "passes": "pass",
    "recolour": "recolor",
    "recolours": "recolor",
}


def parse_steps(text: str) -> tuple[Step, ...]:
    """After `and`, a step that names nobody falls on the same players as the one before."""
    if text.strip().lower() == "nothing":
        return ()
    steps: list[Step] = []
    for clause in re.split(r"[,;\n]|\bthen\b", text.lower().strip().rstrip(".")):
        who = ""
        for phrase in filter(str.strip, re.split(r"\band\b", clause)):
            steps.append(_step(phrase.strip(), who))
            who = steps[-1].who
            limits.STEPS.check(len(steps))
    return tuple(steps)


def parse_amount(text: str) -> int:
    if not re.fullmatch(r"[0-9]+", text.strip()):
        raise BadValue(f"{quoted(text)} should be a whole number, in digits")
    limits.AMOUNT.check(float(text))
    return int(float(text))


def _step(phrase: str, earlier_who: str) -> Step:
    words = [word for word in phrase.split() if word not in _FILLERS]
    who = words.pop(0) if words and words[0] in WHO else ""
    if not words:
        raise BadValue(f"{quoted(phrase)} does not say what happens; write it like `next draws 2`")
    if words[0] not in _SPELLINGS:
        names_players = not who and any(word in _SPELLINGS for word in words[1:])
        what, known = ("a word for players", WHO) if names_players else ("something that bots can do", tuple(VERBS))
        raise BadValue(f"in {quoted(phrase)}, {quoted(words[0])} is not {what}{suggestion(words[0], known)}")
    name, rest = _SPELLINGS[words[0]], words[1:]
    verb = VERBS[name]
    who = who or (earlier_who if earlier_who in verb.who else verb.who[0])
    if who not in verb.who:
        raise BadValue(f"in {quoted(phrase)}, `{name}` goes only with {' or '.join(f'`{who}`' for who in verb.who)}")
    if len(rest) != verb.has_amount:
        wanted = f"one number after it, as in `{name} 2`" if verb.has_amount else "nothing after it"
        raise BadValue(f"in {quoted(phrase)}, `{name}` takes {wanted}; put a comma between two steps")
    return Step(who, name, parse_amount(rest[0]) if rest else 0)
