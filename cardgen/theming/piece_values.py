"""The `piece_` variables: a card's values, cut down to what a coin, a tile or a standee has room for."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from cardgen.expressions.worded import as_read, as_value, carried
from cardgen.icons.choosing import choose
from cardgen.model.game import Deck
from cardgen.reading.theme_parts import front_part
from cardgen.theming.terrain import color_of_material, is_money, terrain_of
from cardgen.theming.type_colors import color_of_type

_SMALL = {"coin": 20, "tile": 30, "standee": 20}  # millimetres, on its shorter side
_AMOUNT = re.compile(r"([-+−×$€£]?\d{1,4})(?: +(\D.*))?")  # `5`, `5 Gold`
_NO_BREAK = "\xa0"


def piece_values(card: Mapping[str, Any], deck: Deck, own_color: str, palette: Collection[str]) -> dict[str, Any]:
    """`card` has the `card_` variables. `own_color` is one that the card or the game's palette chose."""
    name, value, other_numbers = _name_and_value(card, deck)
    # Its looks go by the original words, and so are the same in every language.
    called, kind, part = str(name), str(card["card_type"]), front_part(deck)
    by_name, by_type = (terrain_of(word) if part == "tile" else {} for word in (called, kind))
    terrain = by_name if "scene" in by_name else by_type or by_name
    material = color_of_material(called, str(value))
    seed = str(value) if is_money(called) and value != "" else called
    colors = (
        own_color,
        called if called.lower() in palette else "",
        terrain.get("color", ""),
        material if part == "coin" else "",  # coins of one type must still differ
        card["card_color"],
        material,
        seed and color_of_type(seed),
    )
    has_own_icon = card["card_has_picture"] or (not by_name and choose(called) is not None)
    icon = card["card_icon"] if has_own_icon else terrain.get("icon") or card["card_icon"]
    is_only_a_value = (
        value != "" and not card["card_has_picture"] and (is_money(called) if part == "coin" else not called)
    )
    kind_adds_nothing = "scene" in by_type or kind.lower() == called.lower()
    texts = {
        "name": name,
        "value": value,
        "type": "" if kind_adds_nothing else card["card_type"],
        "caption": _caption(card, other_numbers),
        "color": next(filter(None, colors), ""),
        "icon": "" if is_only_a_value else icon,
        "scene": terrain.get("scene", ""),
        "is_landscape": "yes" if "scene" in terrain and not has_own_icon else "",
        "is_small": "yes" if min(deck.size) < _SMALL.get(part, 0) else "",
    }
    return {f"piece_{key}": as_value(text) for key, text in texts.items()}


def _name_and_value(card: Mapping[str, Any], deck: Deck) -> tuple[Any, Any, list[dict[str, Any]]]:
    """A number needs its label unless it is the points, the cost or the only one. The rest come third."""
    name, numbers = card["card_name"], card["card_numbers"]
    if len(numbers) == 1 or card["card_points"] != "" or card["card_cost"] != "":
        value = numbers[0]["item"]
        return "" if str(name) == str(value) else name, value, numbers[1:]
    if not deck.is_standee and (amount := _AMOUNT.fullmatch(str(name))):
        return carried(_without_amount, name), amount[1], numbers
    return name, card["card_number"] if deck.numbered else "", numbers


def _without_amount(name: str) -> str:
    amount = _AMOUNT.fullmatch(name)
    return amount[2] or "" if amount else name


def _caption(card: Mapping[str, Any], numbers: list[dict[str, Any]]) -> str:
    labelled = (f"{as_read(number['item_label'])}{_NO_BREAK}**{as_read(number['item'])}**" for number in numbers)
    text, details, flavor = (as_read(card[f"card_{part}"]) for part in ("text", "details", "flavor"))
    return "\n".join(filter(None, [" · ".join(labelled), text, details, flavor and f"[i]{flavor}[/i]"]))
