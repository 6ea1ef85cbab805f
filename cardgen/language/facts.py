"""Names, plurals and numbers, from Unicode's data by way of Babel. English needs none of it, and so loads none."""

from functools import cache
from typing import TYPE_CHECKING

from cardgen.model.language import ENGLISH, PLURAL_FORMS, with_parents
from cardgen.model.names import capitalised

if TYPE_CHECKING:
    from babel import Locale


@cache
def _locale(tag: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    for known in with_parents(tag):
        try:
            return Locale.parse(known, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def is_known(tag: str) -> bool:
    return tag == ENGLISH or _locale(tag) is not None


def tag_meant(tag: str) -> str:
    """People type a country for a language: `jp` for `ja`. Empty if it is no country either."""
    from babel.languages import get_official_languages

    languages = get_official_languages(tag.upper(), de_facto=True)
    return languages[0].replace("_", "-") if languages else ""


def english_name(tag: str) -> str:
    """For messages: `French`."""
    if tag == ENGLISH:
        return "English"
    locale = _locale(tag)
    return (locale and locale.english_name) or tag


def own_name(tag: str) -> str:
    """For a list to choose from: `Français`."""
    if tag == ENGLISH:
        return "English"
    locale = _locale(tag)
    return capitalised((locale and locale.display_name) or tag)


def plural_forms(tag: str) -> list[str]:
    """Those that the language tells apart, in their usual order."""
    locale = _locale(tag)
    used = locale.plural_form.tags if locale else {"one"}
    return [form for form in PLURAL_FORMS if form in used or form == "other"]


def plural_form(number: float, tag: str) -> str:
    locale = None if tag == ENGLISH else _locale(tag)
    return locale.plural_form(number) if locale else "one" if number == 1 else "other"


def number_text(number: float, tag: str) -> str:
    """`1,200` and `0.5`, or `1 200` and `0,5`."""
    text = f"{number:,}" if isinstance(number, int) else f"{number:g}"
    if tag == ENGLISH or text.isdecimal() or not (locale := _locale(tag)):
        return text
    signs = locale.number_symbols["latn"]
    group = "\xa0" if signs["group"].isspace() else signs["group"]  # few fonts have the narrow space
    return text.translate({ord(","): group, ord("."): signs["decimal"]})
