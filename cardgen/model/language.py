"""The language that a game prints in."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cardgen.model.problems import BadValue, quoted

ENGLISH = "en"
HEADING, DECK_NAME = "heading", "deck"  # kinds of text that cardgen knows the usual translations of
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
Forms = Mapping[str, str]  # one entry of a catalogue: its text for each plural form
_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.ASCII | re.IGNORECASE)


class Language(NamedTuple):
    original: str = ""  # what the spec says that it is written in
    edition: str = ""  # what `--lang` asked for
    own_words: Mapping[str, Forms] = MappingProxyType({})  # the game's own catalogue
    original_title: str = ""  # where the game's has been translated

    @property
    def tag(self) -> str:
        """Empty if nobody has said."""
        return self.edition or self.original


def as_tag(text: str) -> str:
    """In its usual spelling, such as `pt-BR` or `zh-Hant`. Empty if it does not look like a tag."""
    found = _TAG.fullmatch(text.strip())
    if not found:
        return ""
    language, script, region = found.groups("")
    return "-".join(filter(None, (language.lower(), script.title(), region.upper())))


def parse_tag(text: str) -> str:
    if tag := as_tag(text):
        return tag
    raise BadValue(f"{quoted(text)} should be a language's tag, such as fr, de, es, pt-BR or zh-Hant", "no-language")


def base_of(tag: str) -> str:
    """`pt` of `pt-BR`."""
    return tag.partition("-")[0]


def with_parents(tag: str) -> list[str]:
    """`fr-CA` gives itself and `fr`."""
    parts = tag.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]
