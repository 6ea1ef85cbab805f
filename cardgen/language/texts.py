"""What there is to translate in a text, and what a translation must keep."""

import re
import unicodedata
from collections import Counter

from cardgen.model.names import is_picture

JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_STRING = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""", re.DOTALL)
_FIRST_ARGUMENT = re.compile(rf"(?<![|.\w])(?<!\| )(\w+)\(\s*({_STRING.pattern})")
_NAME = re.compile(r"(?<![\w.|])(?<!\| )[^\W\d][\w.]*")
_JINJA_WORDS = frozenset(("if", "else", "elif", "endif", "and", "or", "not", "in", "is", "true", "false", "none"))
_STYLE_TAG = re.compile(r"\[/?(?:b|i|u|s|small|big|large|center|centre|left|right|sup|sub)\]|\[/\w+\]|\[\w+=[^\]]*\]")
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>\n]{0,60}>")
# `[Quick]` and `[on play]` print as words, so only a name in lower case is an icon.
_ICON = re.compile(r"(?<!\\)\[[a-z0-9_][a-z0-9_./#-]*\](?!\()|\{[^{}\s]{1,30}\}|(?<![\w:]):[a-z][\w-]*:(?!\w)")
_PICTURE_LINK = re.compile(r"!\[[^\]]*\]\(([^)\s]+)")
_DICE_OR_ADDRESS = re.compile(r"\b\d*[dD]\d+\b|https?://\S+|#[0-9a-fA-F]{3,8}\b|\\n")
_WORD = re.compile(r"[^\W\d_]{2}|[\u2e80-\ud7ff]|[\u0900-\u0eff]{2}")


def comparable(text: str) -> str:
    """Spreadsheet programs change spaces, line ends and how accents are stored."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def prose_of(text: str) -> str:
    """Without its templates, tags and icons."""
    text = JINJA.sub("_", text)  # it may be part of an icon's name
    for pattern in (_PICTURE_LINK, _STYLE_TAG, _HTML_TAG, _ICON):
        text = pattern.sub(" ", text)
    return text


def has_words(text: str) -> bool:
    """`7`, `+2`, `2d6`, `[coin]` and `cat.png` read the same in any language."""
    return not is_picture(text.strip()) and bool(_WORD.search(_DICE_OR_ADDRESS.sub(" ", prose_of(text))))


def icons_in(text: str) -> Counter[str]:
    """With placeholders such as `{n}`, and pictures."""
    text = _STYLE_TAG.sub(" ", JINJA.sub("_", text))
    return Counter([*_ICON.findall(_PICTURE_LINK.sub(" ", text)), *_PICTURE_LINK.findall(text)])


def variables_in(text: str) -> set[str]:
    """The names that its templates read, and what they ask for, as in `count('Rock')`. Other quoted words are free."""
    found = set()
    for tag in JINJA.findall(text):
        if not tag.startswith("{#"):
            calls = _FIRST_ARGUMENT.findall(tag)
            found |= {f"{name}('{argument[1:-1]}')" for name, argument in calls}
            found |= set(_NAME.findall(_STRING.sub("''", tag))) - _JINJA_WORDS - {name for name, _ in calls}
    return found
