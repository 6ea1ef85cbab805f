"""Which of a deck's fields translate others, as `text_fr` and `text (fr)` do. `card_id` and `cost_hp` do not."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.model.game import Card
from cardgen.model.language import as_tag, base_of
from cardgen.model.names import field_key, is_picture

_HEADER = re.compile(
    r"(?P<base>.+?)[ _.:-]*?(?:[_ .:-]|(?P<bracket>[(\[]))"
    r"(?P<tag>(?:[a-z]{2}|fil|yue)(?:[-_](?:hans|hant|latn|cyrl))?(?:[-_](?:[a-z]{2}|419))?)(?(bracket)[)\]])",
    re.IGNORECASE,
)
# These seldom mean anything else at the end of a header. Other tags, such as id, no, is and to, need more proof.
_USUAL = "ar bg ca cs da de el en es fa fi fr he hu it ja ko nb nl pl pt ro ru sk sv th tr uk vi zh"
_COUNTRY_FOR_LANGUAGE = {"jp": "ja", "cn": "zh", "kr": "ko", "cz": "cs", "dk": "da", "gr": "el", "ua": "uk"}
_TICKS = frozenset(("yes", "no", "true", "false"))
_NAME = "label"  # the field that a translated name goes by
_PLAIN_FIELDS = ("text", "color", "image", "front", "back")


class Column(NamedTuple):
    header: str
    field: str  # that it translates
    tag: str


class _Candidate(NamedTuple):
    header: str
    base: str
    tag: str
    is_bracketed: bool


def translation_columns(cards: list[Card], renamed: Mapping[str, str], asked: str) -> list[Column]:
    """`renamed` has the role of each header that the user gave one."""
    fields = dict.fromkeys(field for card in cards for field in card.fields)
    candidates = list(_candidates(fields))
    if not candidates:
        return []
    based = [(each, field) for each in candidates if (field := _original_of(each.base, fields, cards, renamed))]
    proven = {each.tag for each, field in based if _is_translation(each, field, cards, asked)}
    return [
        Column(each.header, field, each.tag)
        for each, field in based
        if each.tag in proven and (_is_usual(each) or _is_translation(each, field, cards, asked))
    ]


def with_first_language_as_original(cards: list[Card]) -> list[Card]:
    """For a table of `name_en`, `name_fr`, `text_en` and `text_fr`, which has no plain `name` or `text`."""
    fields = dict.fromkeys(field for card in cards for field in card.fields)
    groups: dict[str, list[_Candidate]] = {}
    for each in filter(_is_usual, _candidates(fields)):
        if not _original_of(each.base, fields, cards, {}):
            groups.setdefault(_field_for(each.base), []).append(each)
    groups = {field: group for field, group in groups.items() if len({each.tag for each in group}) > 1}
    leading = groups.get(_NAME) or groups.get("text")
    if not leading:
        return cards
    first = leading[0].tag
    headers = {
        field: next((each for each in group if each.tag == first), group[0]).header for field, group in groups.items()
    }
    name = headers.pop(_NAME, "")

    def with_originals(card: Card) -> Card:
        originals = {field: card.fields.get(header, "") for field, header in headers.items()}
        places = {
            field: card.places[header] for field, header in {**headers, "name": name}.items() if header in card.places
        }
        return card._replace(
            name=card.fields.get(name, card.name),
            fields={**card.fields, **originals},
            places=ChainMap(places, dict(card.places)),
        )

    return list(map(with_originals, cards))


def _candidates(fields: Iterable[str]) -> Iterable[_Candidate]:
    for header in fields:
        if len(header) < 100 and (found := _HEADER.fullmatch(header)):
            tag = as_tag(_COUNTRY_FOR_LANGUAGE.get(found["tag"].lower(), found["tag"]))
            yield _Candidate(header, found["base"], tag, bool(found["bracket"]))


def _field_for(base: str) -> str:
    from cardgen.reading.tables.roles import role_of

    role = role_of(base)
    return _NAME if role in ("name", "label") else role if role in _PLAIN_FIELDS else base


def _original_of(base: str, fields: Iterable[str], cards: list[Card], renamed: Mapping[str, str]) -> str:
    """The table's reader has renamed `Title` and `Description` by now."""
    by_key = {field_key(field): field for field in fields}
    if field_key(base) in by_key and field_key(base) != _NAME:
        return by_key[field_key(base)]
    field = _field_for(renamed.get(field_key(base), base))
    return field if any(_value(card, field) for card in cards) else ""


def _value(card: Card, field: str) -> str:
    if field in ("front", "back"):
        picture = card.front if field == "front" else card.back
        return picture.text if picture and is_picture(picture.text) else ""
    return card.original_label if field == _NAME else card.fields.get(field, "")


def _is_usual(candidate: _Candidate) -> bool:
    return base_of(candidate.tag) in _USUAL.split()


def _is_translation(candidate: _Candidate, field: str, cards: list[Card], asked: str) -> bool:
    cells = [cell for card in cards if (cell := card.fields.get(candidate.header, "").strip())]
    originals = [text for card in cards if (text := _value(card, field).strip())]
    is_asked = base_of(asked) == base_of(candidate.tag)
    if _is_usual(candidate):
        return is_asked or (_are_words(originals) and (not cells or _are_words(cells)))
    if not (cells and _are_words(cells) and _are_words(originals)):
        return False
    from cardgen.language.facts import is_known

    are_sentences = 2 * sum(len(cell.split()) > 2 for cell in cells) > len(cells)
    return (is_asked or candidate.is_bracketed or are_sentences) and is_known(candidate.tag)


def _are_words(cells: list[str]) -> bool:
    """Not numbers, ticks, or keys such as `fire_bolt` and `A12`."""

    def is_worded(cell: str) -> bool:
        is_key = cell.isascii() and " " not in cell and bool(re.search(r"[\d_]", cell))
        return is_picture(cell) or (any(map(str.isalpha, cell)) and not is_key and cell.lower() not in _TICKS)

    return 2 * sum(map(is_worded, cells)) >= len(cells) or any(len(cell.split()) > 2 for cell in cells)
