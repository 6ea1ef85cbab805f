"""Making an earlier run's lookups again, to tell whether its faces would still come out the same.

What cards share is looked up once, for the first card that needs it. So a face depends on every lookup that was made
before it was finished, and not only on its own.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.layout.assets import Assets
from cardgen.model.game import Ref
from cardgen.model.lookups import Lookup
from cardgen.model.problems import BadValue, CardgenError, Source
from cardgen.reading.files import digest_of
from cardgen.text.font_book import FontStyle

Repeat = Callable[..., object]  # takes the assets, and what was asked for


def _file(assets: Assets, path: str) -> None:
    assets.lookups.record(("file", path), digest_of(Path(path)))


def _font(assets: Assets, text: str, family: str, *style: Any) -> None:
    assets.fonts.chain(family, FontStyle(*style)).font_for(text)


# These leave no trace, so they can be made whether or not a card still needs them.
_HARMLESS: Mapping[object, Repeat] = {
    "file": _file,
    "picture": lambda assets, name, beside: assets.pictures.find(name, beside and Path(beside)),
    "namesakes": lambda assets, name: assets.pictures.namesakes(name),
    "is icon": lambda assets, name, rich: assets.pictures.is_icon(name, rich),
    "near icon": lambda assets, word, rich: assets.pictures.near_icon(word, rich),
    "layout files": lambda assets, name, asker, is_parent: assets.layouts.files_named(name, Path(asker), is_parent),
    "language": lambda assets, deck: assets.fonts.usual_language(deck),
}
# These show in the credits or the messages, so each is made only for the face that made it before.
# A "problem" is in neither list: the face that brought it to light is laid out again.
_TELLING: Mapping[object, Repeat] = {
    "layout": lambda assets, name, asker: assets.layouts.named(Ref(name, Source(Path(asker)))),
    "font": _font,
    "icon set": lambda assets, name: assets.pictures.credit(name),
}


class EarlierLookups:
    def __init__(self, found: list[tuple[Lookup, str]], assets: Assets) -> None:
        self._found, self._assets = found, assets
        self._agreed = 0  # how many, from the first, give now what they gave then

    def still_hold(self, own: range) -> bool:
        """`own` are the places of those that were first made for one face."""
        now = self._assets.lookups.found
        while self._agreed < own.stop:
            lookup, found = self._found[self._agreed]
            if lookup not in now:
                self._repeat(lookup, is_own=self._agreed in own)
            if now.get(lookup) != found:
                return False
            self._agreed += 1
        return True

    def _repeat(self, lookup: Lookup, is_own: bool) -> None:
        kind, *asked = lookup
        if repeat := _HARMLESS.get(kind) or (is_own and _TELLING.get(kind)):
            with suppress(BadValue, CardgenError, OSError):  # laying the face out will say what is wrong
                repeat(self._assets, *asked)
