"""Colours by role: `main`, `main darker 20%`, `main contrast`."""

import re
import zlib
from collections.abc import Callable, Mapping
from functools import lru_cache

from cardgen.drawing.colors import (
    BLACK,
    WHITE,
    brightest,
    css_color,
    darkened_to,
    legible_on,
    lightened_to,
    mixed,
    vivid,
)
from cardgen.model.problems import BadValue, quoted, suggestion

_MODIFIER = re.compile(
    r"(?:^|\s)(?:(lighter|darker) (\d{1,3}(?:\.\d+)?) ?%|(bright|vivid|contrast|on white|on black))$"
)
_WORDS: dict[str, Callable[[str], str]] = {
    "bright": brightest,
    "vivid": lru_cache(maxsize=1024)(vivid),
    "contrast": legible_on,
    "on white": lambda color: darkened_to(color, 4.5),
    "on black": lambda color: lightened_to(color, 8),
}
_STAND_INS = ("#5b6b8c", "#a85a3c", "#3f7f6a", "#8a5a9e", "#9a7b1f", "#b0506e", "#2f7fa0", "#6b7a2e")
# Unlike CSS's, these print well, and differ in lightness for grey printers.
_PRINT_COLORS = {
    "red": "#cf3a2c",
    "orange": "#ec8a1e",
    "yellow": "#f6c431",
    "green": "#25854f",
    "blue": "#1f5fae",
    "purple": "#7648a6",
}
_TRANSLATIONS = {
    "red": "rouge rot rojo vermelho rosso rood",
    "yellow": "jaune gelb amarillo amarelo giallo geel",
    "green": "vert grün verde groen",
    "blue": "bleu blau azul blu blauw",
    "black": "noir schwarz negro preto nero zwart",
    "white": "blanc weiß blanco branco bianco wit",
}
_IN_ENGLISH = {word: english for english, words in _TRANSLATIONS.items() for word in words.split()}


class UnknownColor(BadValue):
    def __init__(self, name: str, roles: list[str]) -> None:
        super().__init__(
            f'{quoted(name)} is not a colour such as "#d23b2f", nor in the palette{suggestion(name, roles)}'
        )
        self.name = name


class Palette:
    def __init__(self, roles: Mapping[str, str]) -> None:
        self.roles = {name.lower(): text for name, text in roles.items()}
        self._known: dict[str, str | None] = {}
        self._variations: dict[tuple[tuple[str, str], ...], Palette] = {}

    def color(self, text: str) -> str | None:
        """None is no colour."""
        if text not in self._known:
            self._known[text] = self._resolved(" ".join(text.lower().split())[:200], ())
        return self._known[text]

    def changed(self, roles: Mapping[str, str]) -> "Palette":
        """The same palette is returned for the same change, so that what was drawn with it is found again."""
        key = tuple(roles.items())
        if key not in self._variations:
            self._variations[key] = Palette({**self.roles, **roles})
        return self._variations[key]

    def _resolved(self, text: str, path: tuple[str, ...]) -> str | None:
        if modifier := _MODIFIER.search(text):
            color = self._resolved(text[: modifier.start()], path)
            if color and modifier[1]:
                return mixed(color, WHITE if modifier[1] == "lighter" else BLACK, float(modifier[2]) / 100)
            return color and _WORDS[modifier[3]](color)
        if text in self.roles and text not in path and len(path) < 16:
            return self._resolved(" ".join(self.roles[text].lower().split())[:200], (*path, text))
        if text in ("", "none", "transparent"):
            return None
        if text in _IN_ENGLISH:
            return self._resolved(_IN_ENGLISH[text], path)
        if color := _PRINT_COLORS.get(text) or css_color(text):
            return color
        raise UnknownColor(text, [*self.roles, *_PRINT_COLORS, "white", "black"])


def stand_in(name: str) -> str:
    """A steady colour for a word that is none, so that cards of one suit still match."""
    return _STAND_INS[zlib.crc32(name.encode(errors="replace")) % len(_STAND_INS)]
