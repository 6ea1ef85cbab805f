"""Text files, in whatever encoding they were saved."""

import codecs
import re
from collections import Counter
from typing import NamedTuple

from cardgen.model.problems import BadValue

_MARKS = (  # UTF-32's mark begins with UTF-16's
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF89a": "a GIF picture",
    b"{\\rtf": "rich text (RTF)",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 20_000

_WESTERN: tuple[str, ...] = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíñóúü",
    "áàâãçéêíóôõúü",
    "àèéìíòóù",
    "àçéèíïòóúü",
    "åäöé",
    "åæøé",
)
_WESTERN += ("áéèëíïóöúü", "áæðéíóöúýþ", "äõöüšž")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_LATIN = {  # each with the alphabets that it is used for, likeliest first
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "mac_roman": _WESTERN,
    "cp1254": ("âçğıîöşüi̇",),
    "iso8859_2": _CENTRAL,
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "cp850": _WESTERN,
    "mac_latin2": _CENTRAL,
}
_OTHERS = ["cp1251", "cp932", "gb18030", "cp949", "cp950", "cp1253", "cp1255", "cp1256", "cp874"]
_OTHERS += ["mac_cyrillic", "koi8_r", "cp866", "euc_jp"]
_SIGNS = "\xa0‘’“”„«»–—…•·°±×÷½¼¾²³€£¥¢©®™§¡¿ªºµ†´"
_ODD_SPELLING = re.compile(
    r"[^\W\d_][^\w\x00-\x7f\xa0‘’´–—…·×]+[^\W\d_]"  # a sign inside a word
    r"|[^\W\d_][½¼¾³¥£¢±§]|[½¼¾³¥£¢±§†][a-z]{2}"
    r"|[^\W\x00-\x7f]{4}"  # accents alone
)


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # the encoding, if the file did not make it certain


def decode(data: bytes) -> Decoded:
    """The text, with `\\n` for every line end."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise BadValue(f"this is {kind}, not plain text; check the file's name, or save it as text")
    text, guess = _characters(data)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or len(_CONTROL.findall(text, 0, _SAMPLE)) > 2 + min(len(text), _SAMPLE) / 50:
        raise BadValue("this is binary data, not text; check the file's name, or save it as UTF-8 text")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), guess)


def _characters(data: bytes) -> Decoded:
    if wide := _wide_encoding(data):
        try:
            return Decoded(data.decode(wide))
        except UnicodeDecodeError as error:
            raise BadValue("this file is cut short, damaged or not text; save it again as UTF-8 text") from error
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError:
        pass
    # Only words with a byte above ASCII tell encodings apart.
    words = (word[0] for word in re.finditer(rb"[\x40-\xff]{1,200}", data[: 200 * _SAMPLE]))
    sample = b" ".join([word for word in words if not word.isascii()][:2000])[:_SAMPLE].rsplit(b" ", 2000)
    telling = b" ".join(sample[:-1] if len(sample) > 100 else sample)  # the last may be cut within a character
    as_utf8 = telling.decode(errors="replace")
    if data.startswith(codecs.BOM_UTF8) or len(re.findall("[^\0-\x7f\ufffd]", as_utf8)) > 2 * as_utf8.count("\ufffd"):
        return Decoded(_mixed(data), "UTF-8 mixed with cp1252")
    encoding = _code_page(telling)
    return Decoded(data.decode(encoding, errors="replace"), encoding)


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    start = data[:_SAMPLE].rstrip(b"\0") if len(data) % 2 else data[:_SAMPLE]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) / 20, 4 * min(even, odd), 1):  # the empty halves of ASCII characters
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _mixed(data: bytes) -> str:
    """UTF-8 into which another program has put a few western bytes."""
    strays = {0xDC00 + byte: bytes([byte]).decode("cp1252", errors="replace") for byte in range(128, 256)}
    return data.decode(errors="surrogateescape").translate(strays)


def _code_page(words: bytes) -> str:
    """Statistics need more text than a card list has, so Latin code pages are told apart by spelling."""
    oddness = {name: _oddness(words.decode(name, errors="replace"), alphabets) for name, alphabets in _LATIN.items()}
    latin = min(oddness, key=oddness.__getitem__)
    high = sum(byte > 127 for byte in words)
    if oddness[latin] == 0 or high < len(words.replace(b" ", b"")) / 2:
        return latin
    from charset_normalizer import from_bytes

    best = from_bytes(words, cp_isolation=_OTHERS, preemptive_behaviour=False).best()
    return best.encoding if best else latin


def _oddness(text: str, alphabets: tuple[str, ...]) -> float:
    """How badly the text is spelt in the language that suits it best."""
    letters = Counter(char for char in text.lower() if not char.isascii() and char not in _SIGNS)
    known = "".join(alphabets)
    unknown = sum(times for char, times in letters.items() if char not in known)
    foreign = min(sum(times for char, times in letters.items() if char not in alphabet) for alphabet in alphabets)
    pairs = zip(text, text[1:], strict=False)
    capitals = sum(first.islower() and second.isupper() and not (first + second).isascii() for first, second in pairs)
    return 2 * (unknown + capitals + len(_ODD_SPELLING.findall(text))) + foreign / 2
