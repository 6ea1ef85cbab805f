"""cardgen's own printed words, in one language. They are in templates/locales/, in a file for each topic."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from cardgen.language.facts import number_text, plural_form
from cardgen.language.typography import typeset
from cardgen.model.language import ENGLISH, Forms, with_parents

PLACEHOLDER = re.compile(r"\{(\w+)\}")
Catalogues = Callable[[str, str], Mapping[str, Forms]]  # a language and a topic, to the entries that it has


class Said(str):
    """Words in another language than English. The terminal and the page may want them too, and speak English."""

    english: Callable[[], str]

    @classmethod
    def of(cls, text: str, english: Callable[[], str]) -> "Said":
        said = cls(text)
        said.english = english
        return said

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def in_english(text: str) -> str:
    return text.english() if isinstance(text, Said) else text


class Words:
    """`words("parts.cards", count=3)` is `3 cards`. What a language lacks is said in English."""

    def __init__(self, tag: str, catalogues: Catalogues, own: Mapping[str, Forms]) -> None:
        self.tag = tag or ENGLISH
        self._catalogues, self._own = catalogues, own

    def __call__(self, key: str, /, **values: str | float) -> str:
        """The value called `count` chooses the plural. Numbers are written as the language writes them."""
        text = self._filled(*self._entry(key), values)
        return text if self.tag == ENGLISH else Said.of(text, partial(self._in_english, key, values))

    def forms(self, key: str) -> Forms:
        """As the catalogue has them."""
        return self._entry(key)[0]

    def has(self, key: str) -> bool:
        """Whether the language has its own words for it."""
        return self._entry(key)[1] == self.tag

    def number(self, number: float) -> str:
        return number_text(number, self.tag)

    def listed(self, items: Sequence[str]) -> str:
        """`a, b and c`."""
        if len(items) < 2:
            return items[0] if items else ""
        first = items[0]
        for item in items[1:-1]:
            first = self("parts.list", first=first, next=item)
        return self("parts.list_end", first=first, last=items[-1])

    def _entry(self, key: str) -> tuple[Forms, str]:
        """With the language that it is in."""
        if key in self._own:
            return self._own[key], self.tag
        topic, _, name = key.partition(".")
        for tag in with_parents(self.tag):
            if forms := self._catalogues(tag, topic).get(name):
                return forms, self.tag
        return self._catalogues(ENGLISH, topic)[name], ENGLISH

    def _in_english(self, key: str, values: Mapping[str, str | float]) -> str:
        english = {name: in_english(value) if isinstance(value, str) else value for name, value in values.items()}
        return Words(ENGLISH, self._catalogues, {})(key, **english)

    def _filled(self, forms: Forms, tag: str, values: Mapping[str, str | float]) -> str:
        text, count = forms["other"], values.get("count")
        if len(forms) > 1 and isinstance(count, int | float):
            text = forms.get(plural_form(count, tag), text)

        def value_of(placeholder: re.Match[str]) -> str:
            value = values[placeholder[1]]
            return value if isinstance(value, str) else number_text(value, tag)

        return PLACEHOLDER.sub(value_of, typeset(text, tag))
