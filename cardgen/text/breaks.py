"""Where a line may break, by Unicode's rules (UAX 14).

Of the places that the rules allow, lines use spaces, hyphens within words, and those between Chinese characters.
The others, such as that in `2–4`, read badly and serve only for a word that is too long for any line."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate, groupby, pairwise

SPACES = " \t\u2002\u2003\u2009\u3000"
SOFT_HYPHEN = "\xad"
ZERO_WIDTH_SPACE = "\u200b"

# The letters are the rules' names for these classes of characters.
_ENDINGS = (  # CL, EX, IS and SY, beside closing brackets: never first on a line, even after a space
    "!?,.:;/、。，．！？｡､﹐﹒﹖﹗︐︑︒︕︖❢❣⁄\u037e\u0589\u05c6\u060c\u060d\u061b\u061d\u061e\u061f\u06d4\u2060\u200b"
)
_FOLLOWERS = (  # NS, CJ, IN, HY and BA: never first, unless after a space
    "々〻〼ゝゞヽヾ゛゜゠・：；〜ー‼⁇⁈⁉‽･ｰﾞﾟ﹔﹕ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿｧｨｩｪｫｬｭｮｯ"
    "…‥․⋯︙-‐‒–|‧।॥\u058a\u05be\u2000\u2001\u2004\u2005\u2006\u2008\u200a\u200b\u205f︓︔"
)
_SUFFIXES = "%‰‱°′″‴℃℉¢％￠﹪٪₧₶₻₾"  # PO: as those
_PREFIXES = "+\\±−∓№´\u200d"  # PR, BB and ZWJ, beside signs for money: never last, unless before a space
_GLUE = "\xa0\u2007\u2011\u202f\u2060"  # GL and WJ
_PAUSES = "-‐‒–—/|!?…‥।॥།་។၊။፡\u2000\u2001\u2004\u2005\u2006\u2008\u200a\u200b"  # a line may end with one
_LEADING_VOWELS = "เแโใไເແໂໃໄ"
_LONGEST_TIE = 4  # more signs than this with spaces between are a dotted line, which must wrap

STRETCH = re.compile(f"[^{SPACES}]+")
SPACE_RUN = re.compile(" +")
_UNSPACED_SCRIPT = "[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff]{2,}"  # Thai, Lao, Burmese, Khmer
ASCII_TIE = re.compile(r" (?:[!?,.:;/)\]}]|(?<=[(\[{] )|  )")  # without this or a tab, any space is a plain one


def stretches(text: str) -> list[tuple[int, int]]:
    """Where each word starts and ends. Some must then be `tied` to the next."""
    words = []
    for found in STRETCH.finditer(text):
        start, letters = found.start(), found[0]
        is_one_word = letters.isascii() and "-" not in letters and "/" not in letters
        for place in () if is_one_word else range(start + 1, found.end()):
            if _ends_word(text[place - 1], text[place], place - start):
                words.append((start, place))
                start = place
        words.append((start, found.end()))
    return words


def _ends_word(before: str, after: str, length: int) -> bool:
    """A card's look depends on how its text is split into words, so what is no place for a break is `tied` later."""
    if before in "-–—/\u200b":
        return length > 2 and after.isalpha()
    if _is_thai(before) and _is_thai(after):
        # Thai and Lao words take a dictionary to find; these vowels at least start or end a syllable.
        return before not in _LEADING_VOWELS and (after in _LEADING_VOWELS or (before in "ะำະ" and after.isalpha()))
    if before < "\u2e80" and after < "\u2e80":
        return False
    if after in "、。，．・：；？！ー〜…）」』】〕〉》］｝々ゝゞっゃゅょぁぃぅぇぉッャュョァィゥェォ,.:;!?)]}%":
        return False
    if before in "（「『【〔〈《［｛([{\u200d" or _clings(after):
        return False
    return _is_wide(before) or _is_wide(after)


def tied(text: str, words: list[tuple[int, int]], word_starts: set[int] | None = None) -> list[bool]:
    """For each word, whether the next must be on its line. `word_starts` are those in Thai, if they are known."""
    ties = []
    across_spaces = []
    for (_, end), (start, _) in pairwise(words):
        if end < start:
            ties.append(_ties_across_space(text, end, start))
        elif _is_thai(text[end - 1]) and _is_thai(text[end]):
            ties.append(word_starts is not None and end not in word_starts)
        else:
            ties.append(is_forbidden(text, end))
        across_spaces.append(end < start and ties[-1])
    if sum(across_spaces) > _LONGEST_TIE:
        runs = [list(run) for _, run in groupby(across_spaces)]
        dotted = [tie and len(run) > _LONGEST_TIE for run in runs for tie in run]
        ties = [tie and not loose for tie, loose in zip(ties, dotted, strict=True)]
    return [*ties, False] if words else []


def _ties_across_space(text: str, end: int, start: int) -> bool:
    before, after = text[end - 1], text[start]
    if (after.isalnum() and (before.isalnum() or before in ".,:")) or before == ZERO_WIDTH_SPACE:
        return False
    earlier, later = text[end - 2 : end - 1] or " ", text[start + 1 : start + 2] or " "
    if _is_opening(before) or before == after == "—":
        return True
    if _is_closing(after):
        return not (after in ".,:;" and later.isdigit())
    # German faces its quotation marks the other way, so it is their neighbours that tell which one opens.
    opens = earlier in SPACES + _GLUE or _is_opening(earlier) or _is_quote(earlier)
    closes = later in SPACES + _GLUE or _is_closing(later) or _is_quote(later)
    return (opens and unicodedata.category(before) == "Pi") or (closes and unicodedata.category(after) == "Pf")


def is_forbidden(text: str, place: int) -> bool:
    """Whether the rules keep the character at that place with the one before it."""
    before, after = text[place - 1], text[place]
    earlier, later = text[place - 2 : place - 1] or " ", text[place + 1 : place + 2] or " "
    if before == ZERO_WIDTH_SPACE:
        return False
    if _is_closing(after) or after in _FOLLOWERS or after in _GLUE or _clings(after) or "\u1160" <= after <= "\u11ff":
        return True
    if _is_opening(before) or _is_prefix(before) or before in _GLUE or before == after == "—":
        return True
    if after in _SUFFIXES or (before in _SUFFIXES and _is_narrow_letter(after)):
        return True
    if _is_prefix(after) and _is_narrow_letter(before):
        return True
    if _is_quote(after):  # among Chinese characters, it is plain which way a curly one faces
        return not (unicodedata.category(after) == "Pi" and _is_wide(before) and _is_wide(later))
    if _is_quote(before):
        return not (unicodedata.category(before) == "Pf" and _is_wide(earlier) and _is_wide(after))
    if before == "/":
        return _is_hebrew(after) or after.isdigit()
    return before in "-‐–" and _is_hebrew(earlier) and not _is_hebrew(after)


def is_last_resort(text: str, place: int) -> bool:
    """Whether a word that is too long for any line may break there."""
    before, after = text[place - 1], text[place]
    if (before == "-" and after.isdigit()) or is_forbidden(text, place):
        return False
    return (before in _PAUSES and place > 1) or after == "—"


def word_starts(text: str) -> set[int] | None:
    """Where words start in scripts that have no spaces: as the writer marked them, or by ICU if that is installed."""
    runs = [] if text.isascii() else list(re.finditer(_UNSPACED_SCRIPT, text))
    if not runs:
        return None
    if ZERO_WIDTH_SPACE in text:
        return set()
    try:
        from icu4py.breakers import LineBreaker
    except ImportError:
        return None
    lengths = ((run.start(), [len(word) for word in LineBreaker(run[0], "th")]) for run in runs)
    return {start + length for start, words in lengths for length in accumulate(words[:-1])}


def clusters(text: str) -> list[str]:
    """Letters with their accents, and emoji with their joined parts."""
    found: list[str] = []
    for char in text:
        last = found[-1] if found else ""
        ends_flag = len(last) == 1 and _is_flag_half(last) and _is_flag_half(char)
        if last and (_clings(char) or last.endswith("\u200d") or ends_flag):
            found[-1] += char
        else:
            found.append(char)
    return found


def is_joiner(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" or "\U000e0000" <= char < "\U000f0000"


@lru_cache(maxsize=4096)
def _clings(char: str) -> bool:
    return unicodedata.category(char)[0] == "M" or is_joiner(char) or "\U0001f3fb" <= char <= "\U0001f3ff"


def _is_opening(char: str) -> bool:
    return char in "¡¿" or unicodedata.category(char) == "Ps"


def _is_closing(char: str) -> bool:
    return char in _ENDINGS or unicodedata.category(char) == "Pe"


def _is_prefix(char: str) -> bool:
    return char in _PREFIXES or (unicodedata.category(char) == "Sc" and char not in _SUFFIXES)


def _is_narrow_letter(char: str) -> bool:
    return char.isalnum() and not _is_wide(char)


def _is_quote(char: str) -> bool:
    return char in "\"'❛❜❝❞" or unicodedata.category(char) in ("Pi", "Pf")


def _is_wide(char: str) -> bool:
    return unicodedata.east_asian_width(char) in "WF"


def _is_thai(char: str) -> bool:
    return "\u0e01" <= char <= "\u0eff"


def _is_hebrew(char: str) -> bool:
    return "\u05d0" <= char <= "\u05f2"


def _is_flag_half(char: str) -> bool:
    return "\U0001f1e6" <= char <= "\U0001f1ff"
