"""Text files, in whatever encoding they were saved."""

import codecs
import re
from typing import NamedTuple

from cardgen.model.problems import BadValue

_MARKS = (  # UTF-32's mark begins with UTF-16's
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how such files begin
_SIGNATURES = {
    ZIP: "a zip archive or an office document",
    OLD_OFFICE: "an old or password-protected office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF89a": "a GIF picture",
    b"{\\rtf": "rich text (RTF)",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 20_000


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # the encoding, if the file did not make it certain


def decode(data: bytes) -> Decoded:
    """The text, with `\\n` for every line end."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            message = f"this is {kind}, not plain text; check the file's name, or save it as text"
            raise BadValue(message, "wrong-file-kind")
    text, guess = _characters(data)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) / 50:
        message = "this is binary data, not text; check the file's name, or save it as UTF-8 text"
        raise BadValue(message, "wrong-file-kind")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        message = f"line {line} holds a NUL byte, so this file is damaged or not text; save it again as UTF-8"
        raise BadValue(message, "damaged-file")
    return Decoded(text, guess)


def _characters(data: bytes) -> Decoded:
    if wide := wide_encoding(data):
        try:
            return Decoded(data.decode(wide))
        except UnicodeDecodeError as error:
            message = "this file is cut short, damaged or not text; save it again as UTF-8 text"
            raise BadValue(message, "damaged-file") from error
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError:
        pass
    from cardgen.reading.code_pages import likeliest_code_page, telling_words

    words = telling_words(data)
    as_utf8 = b" ".join(words).decode(errors="replace")
    valid, invalid = len(re.findall("[^\0-\x7f\ufffd]", as_utf8)), as_utf8.count("\ufffd")
    if data.startswith(codecs.BOM_UTF8) or valid > 2 * invalid:
        return Decoded(_mixed(data), "UTF-8 mixed with cp1252")
    encoding = likeliest_code_page(words)
    return Decoded(data.decode(encoding, errors="replace"), encoding)


def wide_encoding(data: bytes) -> str | None:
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
