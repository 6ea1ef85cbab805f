"""A card's, a deck's or a column's new name, put into selectors, expressions and documents. No file is touched here."""

import keyword
import re
from collections.abc import Collection

from cardgen.analysis.contents import deck_title
from cardgen.model.names import field_key, folded, slug
from cardgen.model.pieces import holds_tokens
from cardgen.model.units import CARD_SIZES
from cardgen.products.rulebook.skeleton import as_text

_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_TEXT = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_TOKEN = re.compile(rf"(?P<text>{_TEXT})|[^\W\d]\w*")
_CONDITION = re.compile(r"(?<=[\[,])( *)([^\[\],=!]+?)( *!?= *)(.*?)(?= *(?:\]|,[^,=\]]*=|$))")
_BRACKETS = re.compile(r"(\[[^\]\n]*=[^\]\n]*\])")
_LISTED = re.compile(r"^[ \t]*(?:[-*+|#]|\d).*", re.MULTILINE)
# These match what stands before a quoted text.
_COMPARED = rf"(?:\s*\|\s*(?P<filter>lower|slug))?\s*(?:[=!]=\s*|(?:not )?in\s*[\[(]\s*(?:(?:{_TEXT})\s*,\s*)*)$"
_TAKES_A_FIELD = re.compile(
    r"(?:\b(?:distinct|selectattr|rejectattr|groupby)\(|\battribute\s*=|\w\[(?=\s*$))\s*$",
)
_NOT_A_FIELD = re.compile(r"(?:\|\s*|\bis (?:not )?|\b(?:game|values|loop)\.)$")


class Rename:
    """`others` are the names of cards that stay as they are."""

    def __init__(self, old: str, new: str, others: Collection[str] = ()) -> None:
        self.old, self.new, self._others = old, new, others

    @property
    def obstacle(self) -> str:
        """Why the new name cannot be written in their place, if so."""
        return "a name with [, ], | or = cannot pick cards" if set(self.new) & set("[]|=") else ""

    def is_old(self, text: str) -> bool:
        return folded(text) == folded(self.old)

    def in_selector(self, selector: str) -> str:
        def in_condition(found: re.Match[str]) -> str:
            field, value = self._condition(found[2], found[4])
            return f"{found[1]}{field}{found[3]}{value}"

        return _CONDITION.sub(in_condition, selector)

    def in_expression(self, expression: str, sees_a_card: bool = False) -> str:
        """One that sees a card, as a layout's does, has its fields as variables."""

        def in_token(found: re.Match[str]) -> str:
            before = expression[: found.start()]
            if not found["text"]:
                return self._variable(found[0], before, expression[found.end() :], sees_a_card)
            quote, plain = found[0][0], re.sub(r"\\([\\\"'])", r"\1", found[0][1:-1])
            followed = self._quoted(plain, before, sees_a_card)
            escaped = followed.replace("\\", "\\\\").replace(quote, f"\\{quote}")
            return found[0] if followed == plain else f"{quote}{escaped}{quote}"

        return _TOKEN.sub(in_token, expression)

    def in_template(self, text: str, sees_a_card: bool = False) -> str:
        return _TAG.sub(lambda tag: self.in_expression(tag[0], sees_a_card), text)

    def in_rulebook(self, text: str) -> str:
        return self.in_template(text)

    def in_component_list(self, text: str) -> str:
        parts = enumerate(_BRACKETS.split(_LISTED.sub(lambda line: self.in_listed_line(line[0]), text)))
        return "".join(self.in_selector(part) if index % 2 else part for index, part in parts)

    def in_listed_line(self, line: str) -> str:
        return line

    def field(self, name: str) -> str:
        """Where a field is named by itself."""
        return name

    def deck(self, name: str) -> str:
        return name

    def _condition(self, field: str, value: str) -> tuple[str, str]:
        raise NotImplementedError

    def _quoted(self, text: str, before: str, sees_a_card: bool) -> str:
        raise NotImplementedError

    def _variable(self, name: str, before: str, after: str, sees_a_card: bool) -> str:
        return name

    def _among(self, value: str) -> str:
        return "|".join(self.new if self.is_old(one) else one for one in value.split("|"))

    def _compared(self, text: str, before: str, variable: str) -> str | None:
        """None unless the text is compared with that variable."""
        if not (found := re.search(rf"\b{variable}{_COMPARED}", before)):
            return None
        spell = {"lower": str.lower, "slug": slug}.get(found["filter"], str)
        return spell(self.new) if text == spell(self.old) else text

    def _in_words(self, line: str, old: str, new: str) -> str:
        """A longer name that holds this one stays, and so does what stands in brackets."""
        if not any(map(str.isalpha, old)):  # a count may spell it
            return line
        longer = sorted((name for name in self._others if old in name), key=len, reverse=True)
        names = rf"\[[^\]]*=[^\]]*\]|(?<!\w)({'|'.join(map(re.escape, [*longer, old]))})(?:e?s)?(?!\w)"
        return re.sub(names, lambda found: new if found[1] == old and old not in longer else found[0], line)


class CardRename(Rename):
    def in_selector(self, selector: str) -> str:
        """As `Crab`, `Crab[color=red]`, `[name=Crab|Eel]`, or a deck list's `3 Crab`."""
        leading = re.compile(rf"^(\d+x? )?{re.escape(self.old)}(?=\[|$)", re.IGNORECASE)
        return super().in_selector(leading.sub(lambda found: (found[1] or "") + self.new, selector))

    def in_rulebook(self, text: str) -> str:
        printed, heading = as_text(self.new), re.compile(rf"^(#+ +){re.escape(self.old)} *$", re.MULTILINE)
        text = heading.sub(lambda found: found[1] + printed, self.in_template(text))
        return text.replace(f"**{self.old}**", f"**{printed}**")

    def in_listed_line(self, line: str) -> str:
        return self._in_words(line, self.old, self.new)

    def _condition(self, field: str, value: str) -> tuple[str, str]:
        return field, self._among(value) if field_key(field) == "name" else value

    def _quoted(self, text: str, before: str, sees_a_card: bool) -> str:
        if (compared := self._compared(text, before, "name")) is not None:
            return compared
        # A field's name may be the card's in other letters, as with `distinct("water")`.
        is_a_selector = "=" in text or (self.old in text and not sees_a_card)
        return self.in_selector(text) if is_a_selector else text


class DeckRename(Rename):
    def deck(self, name: str) -> str:
        return self.new if self.is_old(name) else name

    def in_listed_line(self, line: str) -> str:
        """`112 cards` and `8 Rock tokens` are true whatever their decks are called."""
        title = deck_title(self.old)
        is_a_plain_word = self.old.casefold() in ("card", "cards", "deck", "pieces") or (
            self.old.isalpha() and holds_tokens(self.old, CARD_SIZES["poker"])
        )
        if is_a_plain_word and line.lstrip("# ").rstrip() != title:
            return line
        for old, new in {self.old: self.new, title: deck_title(self.new)}.items():
            if (followed := self._in_words(line, old, new)) != line:
                return followed
        return line

    def _condition(self, field: str, value: str) -> tuple[str, str]:
        return field, self._among(value) if field_key(field) == "deck" else value

    def _quoted(self, text: str, before: str, sees_a_card: bool) -> str:
        if re.search(r"\btotal\(\s*(deck\s*=\s*)?$", before):
            return self.deck(text)
        return self._compared(text, before, "deck") or self.in_selector(text)


class FieldRename(Rename):
    @property
    def obstacle(self) -> str:
        key = field_key(self.new)
        if not self.new:
            return "the cards no longer have it"
        is_usable = key.isidentifier() and not keyword.iskeyword(key)
        return "" if is_usable else "a layout can only read a name that starts with a letter, and is no word such as if"

    def is_old(self, text: str) -> bool:
        return field_key(text.strip()) == field_key(self.old)

    def field(self, name: str) -> str:
        return field_key(self.new) if self.is_old(name) else name

    def _condition(self, field: str, value: str) -> tuple[str, str]:
        return self.field(field), value

    def _quoted(self, text: str, before: str, sees_a_card: bool) -> str:
        return self.field(text) if _TAKES_A_FIELD.search(before) else self.in_selector(text)

    def _variable(self, name: str, before: str, after: str, sees_a_card: bool) -> str:
        is_other = _NOT_A_FIELD.search(before) or re.match(r"\s*(\(|=(?!=))", after)
        return self.field(name) if (sees_a_card or before.endswith(".")) and not is_other else name
