"""The keys of `play`, and how a variant's are laid over the game's."""

from typing import Any, TypeVar

from cardgen.model.game import Ref
from cardgen.model.play import EMPTY_HAND, LAST_STANDING, UNTIL_IT_FITS, Effect, Play, Power, Step
from cardgen.model.problems import BadValue, quoted
from cardgen.reading.play.steps import parse_amount, parse_steps
from cardgen.reading.schema import FLAG, REF, REFS, Block, Either, Keys, ListOf, Scalar, as_list, choice, one_or_more

Selected = TypeVar("Selected", Effect, Power)


def _parse_draw(text: str) -> int:
    if text.lower().split() == ["until", "it", "fits"]:
        return UNTIL_IT_FITS
    if not text.strip().isdecimal():
        raise BadValue(f"{quoted(text)} should be a number of cards, or `until it fits`")
    return parse_amount(text)


_SOME = one_or_more(REF)
_AMOUNT = Scalar(parse_amount)
_PHRASE = Scalar(parse_steps, ("next draws 2 and skips",))
_STEPS = Either(_PHRASE, ListOf(_PHRASE))
_ENDING = choice(EMPTY_HAND, LAST_STANDING)
_EFFECT = Keys({"do": _STEPS, "each_turn": _STEPS, "match": _SOME, "counters": _SOME, "challenge": _AMOUNT})
_POWER = Keys(
    {"when": choice("turn", "play", "recolor", "defeat"), "card": _SOME, "do": _STEPS}, required=("when", "do")
)
PLAY = Keys(
    {
        "match": _SOME,
        "deal": _AMOUNT,
        "wild": _SOME,
        "first_card": _SOME,
        "draw": Scalar(_parse_draw, (1, "until it fits")),
        "reshuffle": Either(FLAG, Keys({"without": _SOME, "from_players": _AMOUNT}, required=("without",))),
        "aside": _SOME,
        "own_decks": FLAG,
        "tokens": Keys({"cards": _SOME, "block": _SOME}, required=("cards", "block")),
        "events": Keys({"cards": _SOME, "after": _SOME}, required=("cards", "after")),
        "effects": Keys(others=Either(*_STEPS.choices, _EFFECT)),
        "powers": Keys(others=_POWER),
        "missed_call": _AMOUNT,
        "wrong_counter": _AMOUNT,
        "end": one_or_more(_ENDING),
        "points": REFS,
    }
)


def with_keys(play: Play | None, keys: Block) -> Play:
    """A key replaces the earlier one. In `effects` and `powers`, only what is said of the same selector does."""
    play = play or Play(keys.source)
    changes: dict[str, Any] = {
        key: _all(keys, key) for key in ("match", "wild", "first_card", "aside", "end") if key in keys
    }
    changes |= {key: keys[key] for key in ("deal", "draw", "own_decks", "missed_call", "wrong_counter") if key in keys}
    if isinstance(reshuffle := keys.get("reshuffle"), Block):
        changes |= {"leave_out": _all(reshuffle, "without"), "leave_out_from": reshuffle.get("from_players", 0)}
        changes["reshuffle"] = True
    elif reshuffle is not None:
        changes |= {"reshuffle": reshuffle, "leave_out": ()}
    if "tokens" in keys:
        changes |= {"tokens": _all(keys["tokens"], "cards"), "tokens_block": _all(keys["tokens"], "block")}
    if "events" in keys:
        changes |= {"events": _all(keys["events"], "cards"), "events_after": _all(keys["events"], "after")}
    if "points" in keys:
        changes["points"] = tuple((Ref(text, keys["points"].sources[text]), to) for text, to in keys["points"].items())
    changes["places"] = {**play.places, **keys.sources}
    effects = _merged(play.effects, keys.get("effects"), Effect)
    return play._replace(**changes, effects=effects, powers=_merged(play.powers, keys.get("powers"), Power))


def _all(keys: Block, key: str) -> tuple[Any, ...]:
    return tuple(as_list(keys.get(key, [])))


def _steps(written: tuple[Step, ...] | list[tuple[Step, ...]]) -> tuple[Step, ...]:
    return tuple(step for phrase in as_list(written) for step in phrase)


def _merged(earlier: tuple[Selected, ...], written: Block | None, record: type[Selected]) -> tuple[Selected, ...]:
    if not written:
        return earlier
    by_selector = {each.selector.text.casefold(): each for each in earlier}
    for text, said in written.items():
        keys = dict(said) if isinstance(said, Block) else {"do": said}
        keys |= {key: _steps(keys[key]) for key in ("do", "each_turn") if key in keys}
        keys |= {key: tuple(as_list(keys[key])) for key in ("match", "counters", "card") if key in keys}
        selector = Ref(text, written.sources[text])
        by_selector[text.casefold()] = by_selector.get(text.casefold(), record(selector))._replace(
            selector=selector, **keys
        )
    return tuple(by_selector.values())
