"""Which language a text's Chinese characters are in. Chinese, Japanese and Korean draw many of them differently."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

JAPANESE, SIMPLIFIED, TRADITIONAL, KOREAN = LANGUAGES = ("ja", "zh-Hans", "zh-Hant", "ko")

_IDEOGRAPHS = "\u2e80-\u2fdf\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HAN = re.compile(f"[{_IDEOGRAPHS}]")
_HAN_AND_COMPANY = re.compile(f"[{_IDEOGRAPHS}\u3001-\u312f\uff01-\uff9f]")
_OWN_LETTERS = {
    JAPANESE: re.compile("[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]"),
    KOREAN: re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]"),
    TRADITIONAL: re.compile("[\u3105-\u312f]"),
}
_SENTENCE = re.compile(f"[{_IDEOGRAPHS}]{{8}}|[{_IDEOGRAPHS}][，。；]")  # without kana, a sentence is not Japanese
_CHARACTER_SETS = {JAPANESE: "shift_jis_2004", SIMPLIFIED: "gb2312", TRADITIONAL: "cp950", KOREAN: "cp949"}
_FIRST_RARE_KANJI = b"\xd0"  # in EUC-JP. The rare ones include most traditional Chinese forms
_SURE_VOTE = 5

# Fonts do not say whose shapes they have, except in their PostScript names.
_FONT_NAMES = {
    JAPANESE: "CJKjp|(Sans|Serif)JP|SourceHan(Sans|Serif)-|HiraginoSans-|HiraKaku|YuGothic|Meiryo|MS-P?Gothic|^IPA",
    SIMPLIFIED: "CJKsc|(Sans|Serif|PingFang|Heiti)(SC|CN|GB)|YaHei|SimHei|SimSun|DengXian|WenQuanYi",
    TRADITIONAL: "CJKtc|(Sans|Serif|PingFang|Heiti)(TC|TW)|JhengHei|MingLiU",
    KOREAN: "CJKkr|(Sans|Serif)KR?-|AppleSDGothic|Malgun|Nanum|Gulim|Batang",
}


def font_suits(font_name: str, language: str) -> bool:
    return bool(re.search(_FONT_NAMES[language], font_name))


def differs_by_language(text: str, language: str) -> bool:
    """Kana and punctuation go with the characters around them. Korean letters are the same in any font's variants."""
    return bool((HAN if language == KOREAN else _HAN_AND_COMPANY).search(text))


def language_named(tag: str) -> str:
    """Nothing for any other language, and for a bare `zh`, whose text must tell."""
    language, *others = tag.split("-")
    if language in (JAPANESE, KOREAN):
        return language
    if language not in ("zh", "yue") or tag == "zh":
        return ""
    is_simplified = "Hans" in others or ("Hant" not in others and not {"CN", "SG", "MY"}.isdisjoint(others))
    return SIMPLIFIED if is_simplified else TRADITIONAL


def language_in(text: str, tag: str) -> str:
    """In a game whose language is known. Nothing if that says nothing of Chinese characters."""
    named = language_named(tag)
    if tag == "zh":
        likely = _likely(text)
        named = TRADITIONAL if TRADITIONAL in likely and SIMPLIFIED not in likely else SIMPLIFIED
    return named and (_by_own_letters(text) or named)


def usual_language(texts: Iterable[str]) -> str:
    """That of most of the texts, or nothing if they cannot tell."""
    votes: Counter[str] = Counter()
    for text in texts:
        if text.isascii():
            continue
        if own := _by_own_letters(text):
            votes[own] += _SURE_VOTE
        elif len(likely := _likely(text)) < 3:
            votes.update(likely)
    return max(LANGUAGES, key=votes.__getitem__) if votes else ""


def language_of(text: str, usual: str) -> str:
    """The usual language, unless the text cannot be in it."""
    if own := _by_own_letters(text):
        return own
    likely = _likely(text)
    if usual in likely or len(likely) == 3:
        return usual
    if not usual:
        return likely[0]
    foreign = [char for char in HAN.findall(text) if not _encoded(char, _CHARACTER_SETS[usual])]
    is_other = any(_is_common(char, likely[0]) for char in foreign)
    return likely[0] if is_other else usual


def _by_own_letters(text: str) -> str:
    return next((language for language, letters in _OWN_LETTERS.items() if letters.search(text)), "")


def _likely(text: str) -> list[str]:
    """The languages in which the fewest of its characters are unusual."""
    characters = set(HAN.findall(text))
    languages = (SIMPLIFIED, TRADITIONAL) if _SENTENCE.search(text) else (JAPANESE, SIMPLIFIED, TRADITIONAL)
    common = {language: sum(_is_common(char, language) for char in characters) for language in languages}
    return [language for language in languages if common[language] == max(common.values())]


@lru_cache(maxsize=32768)
def _is_common(char: str, language: str) -> bool:
    if language == JAPANESE:
        code = _encoded(char, "euc_jp")
        return len(code) == 2 and code < _FIRST_RARE_KANJI
    return bool(_encoded(char, _CHARACTER_SETS[language]))


def _encoded(char: str, codec: str) -> bytes:
    return char.encode(codec, "ignore")
