"""Ranks and suits, as people write them."""

import re
from functools import cache
from typing import NamedTuple

from cardgen.model.english import stem
from cardgen.model.names import slug

_SUITS = {
    "hearts": "♥ ♡ ❤ h heart coeur cœur herz corazon corazones copas cuori harten hjarter hjerter "
    "kier srdce червы черви ハート 红桃 红心",
    "diamonds": "♦ ♢ d diamond carreau karo diamante ouros quadri ruiten ruter ruder kary бубны ダイヤ 方块 方片",
    "clubs": "♣ ♧ c club trefle kreuz trebol treboles paus fiori klaveren klover klør trefl krize "
    "трефы クラブ クローバー 梅花",
    "spades": "♠ ♤ s spade pique pik picas espadas picche schoppen spader spar piky пики スペード 黑桃",
}
_COURT = {
    "ace": "a ace as ass asso aas ess es туз エース",
    "jack": "j jack knave page valet bube sota valete fante boer knekt walet валет ジャック",
    "knight": "knight cavalier ritter caballo cavallo",
    "queen": "q queen dame dama reina rainha regina donna vrouw dam дама クイーン",
    "king": "k king roi konig rey rei re heer koning kung konge krol kral король キング",
    "joker": "joker jester comodin coringa jolly джокер ジョーカー",
}
# A word's corner has its initial, except where that is another rank's too, or is not what such decks print.
_CORNERS = {
    "A": "ess es エース",
    "J": "knave ジャック",
    "Kn": "knight knekt",
    "Q": "reina rainha regina クイーン",
    "K": "rey rei re キング",
}
_TABLES = {"suits": _SUITS, "court": _COURT, "corners": _CORNERS}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SIGN = "[♥♡❤♦♢♣♧♠♤]"
_NAMES = (
    r"(?:the )?(?P<rank>\S+) (?:of|de|di) (?P<suit>\S+)",
    rf"(?P<rank>.+?) ?(?P<suit>{_SIGN})\ufe0f?",
    rf"(?P<suit>{_SIGN})\ufe0f? ?(?P<rank>.+)",
    r"(?P<rank>10|[2-9AJQK])(?P<suit>[HDCS])",
    r"(?P<suit>red|black) (?P<rank>joker)",
    r"(?P<rank>joker) \(?(?P<suit>red|black)\)?",
    r"(?P<rank>joker) \d(?P<suit>)",
    r"(?P<rank>.+)(?P<suit>)",
)


class Rank(NamedTuple):
    corner: str = ""  # 7, Q, Joker
    court: str = ""  # ace, jack, knight, queen, king or joker
    pips: str = ""  # 1 to 10


def _meaning(text: str, table: str) -> str:
    return _meanings(table).get(stem(slug(text)) or text.strip().rstrip("\ufe0f"), "")


@cache
def _meanings(table: str) -> dict[str, str]:
    """Where two rows have a word, the first wins."""
    rows = reversed(_TABLES[table].items())
    return {stem(slug(word)) or word: name for name, words in rows for word in words.split()}


def french_suit(text: str) -> str:
    """`hearts`, `diamonds`, `clubs` or `spades`; nothing for any other suit."""
    return _meaning(text, "suits") if text else ""


def color_of_suit(text: str) -> str:
    """`red` or `black`; nothing for a suit that is not one of the four, or a joker's."""
    if text.lower() in ("red", "black"):
        return text.lower()
    return {"hearts": "red", "diamonds": "red", "clubs": "black", "spades": "black"}.get(french_suit(text), "")


def rank_of(text: str) -> Rank:
    text = text.strip()
    if text.lower() in _NUMBERS:
        text = str(_NUMBERS.index(text.lower()) + 1)
    if text in map(str, range(1, 11)):
        return Rank(text, pips=text)
    court = _meaning(text, "court") if text else ""
    if court in ("", "joker"):
        return Rank(text, court)
    return Rank(_meaning(text, "corners") or text[0].upper(), court, "1" if court == "ace" else "")


def rank_and_suit_in(name: str) -> tuple[str, str]:
    """Of `Queen of Spades`, `7♥`, `10H` or `Red Joker`; a rank alone, of `Queen` or `7`. Nothing of any other name."""
    for pattern in _NAMES:
        if found := re.fullmatch(pattern, name.strip(), re.IGNORECASE):
            rank = rank_of(found["rank"])
            if rank.court or rank.corner.isdecimal():
                return found["rank"], found["suit"]
    return "", ""


def name_rank_and_suit(name: str, rank: str, suit: str) -> tuple[str, str, str]:
    """A name supplies a missing rank and suit. It is dropped if it says no more than they do."""
    named_rank, named_suit = rank_and_suit_in(name)
    if not named_rank:
        return name, rank, suit
    named, given = rank_of(named_rank), rank_of(rank or named_rank)
    if (named.court or named.corner) != (given.court or given.corner):
        return name, rank, suit
    suits = {french_suit(text) or stem(slug(text)) for text in (suit, named_suit) if text}
    return name if len(suits) > 1 else "", rank or named_rank, suit or named_suit
