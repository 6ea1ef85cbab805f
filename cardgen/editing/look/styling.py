"""An element's font, colours and the like: what they are now, and changing one. Lengths here are as they print."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.drawing.colors import INK
from cardgen.editing.look.parts import printed_points
from cardgen.editing.look.target import Target
from cardgen.layout.definition import Element
from cardgen.layout.effects import opacity_of
from cardgen.layout.elements.text_style import read_style
from cardgen.layout.scope import Scope, Written
from cardgen.layout.survey import Spot
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, quoted
from cardgen.model.units import POINT, parse_choice

ROLE = "palette."  # `palette.ink` is that role within the element
_BOLD = 600


class Style(NamedTuple):
    read: Callable[[Written, Scope], Any]
    spell: Callable[[Any, Scope], Any]  # checks what the page sent, and gives what to write


def _number(least: float, most: float, spelt: Callable[[float, Scope], Any]) -> Callable[[Any, Scope], Any]:
    def spell(value: Any, scope: Scope) -> Any:
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            raise BadValue(f"give a number from {least:g} to {most:g}")
        return spelt(value, scope)

    return spell


def _length(key: str, default: float) -> Style:
    return Style(
        lambda keys, scope: round(scope.length(keys, key, default) * scope.scale, 2),
        _number(0, 100, lambda length, scope: round(length / scope.scale, 2)),
    )


def _flag(key: str) -> Style:
    return Style(lambda keys, scope: scope.flag(keys, key), lambda value, _: bool(value))


def _choice(read: Callable[[Written, Scope], str], *choices: str) -> Style:
    return Style(read, lambda value, _: parse_choice(str(value), choices))


def _color(key: str, is_ink: bool = False) -> Style:
    def read(keys: Written, scope: Scope) -> str:
        written = keys.get(key)
        color = scope.color({key: written["colors"][0]} if isinstance(written, dict) else keys, key)
        return color or ((scope.role("ink") or INK) if is_ink else "none")

    return Style(read, spelt_color)


def spelt_color(value: Any, scope: Scope) -> str:
    color = str(value).strip().lower()
    if not color or "{" in color:
        raise BadValue(f'{quoted(color)} is not a colour such as "#d23b2f"')
    scope.palette.color(color)
    return color


def _font(value: Any, scope: Scope) -> str:
    if not str(value).strip() or "{" in str(value):
        raise BadValue(f"there is no font {quoted(str(value))}")
    scope.assets.fonts.chain(scope.font(str(value)))
    return str(value)


def _is_bold(keys: Written, scope: Scope) -> bool:
    face = read_style(keys, scope).face
    return face.weight >= _BOLD if face.weight else face.bold


def _points(keys: Written, scope: Scope) -> float:
    style = read_style(keys, scope)
    return round(max(style.size, style.largest) * scope.scale / POINT, 1)


STYLES = {
    "font": Style(lambda keys, scope: scope.read(keys, "font", str, "body"), _font),
    "size": Style(_points, _number(3, 300, lambda points, scope: f"{max(1, round(points / scope.scale, 2)):g}pt")),
    "bold": Style(_is_bold, lambda value, _: bool(value)),
    **{key: _flag(key) for key in ("italic", "uppercase", "hide")},
    "align": _choice(
        lambda keys, scope: read_style(keys, scope).pen.align.replace("start", "left"), "left", "center", "right"
    ),
    "valign": _choice(lambda keys, scope: read_style(keys, scope).pen.valign, "top", "middle", "bottom"),
    "color": _color("color", is_ink=True),
    **{key: _color(key) for key in ("outline", "fill", "stroke")},
    "stroke_width": _length("stroke_width", 0.3),
    "radius": _length("radius", 0),
    "fit": _choice(lambda keys, scope: scope.choice(keys, "fit", "contain", "cover", "auto"), "contain", "cover"),
    "rotate": Style(lambda keys, scope: scope.number(keys, "rotate"), _number(-360, 360, lambda turn, _: turn)),
    "opacity": Style(
        lambda keys, scope: round(100 * opacity_of(keys, scope)), _number(0, 100, lambda share, _: f"{share:g}%")
    ),
}
_PANEL = ("fill", "stroke", "stroke_width", "radius")
_TEXT = ("font", "size", "bold", "italic", "uppercase", "align", "valign", "color", "outline", *_PANEL)
_BY_KIND = {
    "text": _TEXT,
    "fields": _TEXT,
    "shape": _PANEL,
    "icon": ("color",),
    "pattern": ("color",),
    "image": ("fit", "radius"),
}
_RECOLORED = ("use", "elements", "image")
_MOST_ROLES = 7


def styles_of(target: Target) -> dict[str, Any]:
    """Those that suit the element, with what each comes to on this card."""
    spot = target.spot
    styles = {key: STYLES[key].read(spot.element.keys, spot.first_scope) for key in _keys_for(spot)}
    if "size" in styles and "size" not in target.entry and 0 < (printed := printed_points(spot)) < 0.8 * styles["size"]:
        styles["size"] = round(printed)  # of a text that fills its box, or a step down would show no change
    if spot.element.kind in _RECOLORED:
        roles = target.survey.roles_of(spot, _MOST_ROLES)
        # In the order of their names, so that none moves when one is changed.
        styles |= {ROLE + role: color for role, color in sorted((roles | _own_roles(spot)).items())}
    return styles


def has_heavy_font(spot: Spot) -> bool:
    """Whether its letters are thick even where it does not ask for bold."""
    face = read_style(spot.element.keys, spot.first_scope).face
    return face._replace(bold=False, weight=0).chain().bold


def changed_keys(entry: dict[str, Any]) -> list[str]:
    return [*entry, *(ROLE + role for role in entry.get("palette") or {})]


def restyle(target: Target, key: str, value: Any) -> None:
    """None takes the change back, and so does the value that the element would have anyway."""
    spot, scope, inherited = target.spot, target.spot.first_scope, target.inherited
    if key.startswith(ROLE) and spot.element.kind in _RECOLORED:
        _recolor(target, key.removeprefix(ROLE), value, inherited)
        return
    if key not in (*_keys_for(spot), "hide"):
        raise BadValue(f"this part has no {quoted(key)} to change")
    before = inherited.keys if inherited else {}
    written = None if value is None else STYLES[key].spell(value, scope)
    if written is not None and _is_as_before(key, value, before, scope):
        written = None
    changes = {key: written}
    # These would win over the key that is asked for.
    if key == "size" and "max_size" in before:
        changes["max_size"] = written
    if key == "bold" and "weight" in before:
        changes["weight"] = None if written is None else "bold" if written else "regular"
    target.update(changes)


def _keys_for(spot: Spot) -> list[str]:
    keys, kind = spot.element.keys, spot.element.kind
    shape = keys["shape"].text if kind == "shape" else "rectangle"
    unfit = {"rectangle": (), "outline": (), "line": ("fill", "radius")}.get(shape, ("radius",))
    return [key for key in (*_BY_KIND.get(kind, ()), "rotate", "opacity") if key not in unfit]


def _is_as_before(key: str, value: Any, before: Written, scope: Scope) -> bool:
    """A colour that comes from the card's own differs on other cards, so it is as before only by the same words."""
    now, written = STYLES[key].read(before, scope), before.get(key)
    if STYLES[key].spell is not spelt_color or written is None:
        return bool(now == value)
    return isinstance(written, Ref) and written.text.lower() == str(value).lower()


def _own_roles(spot: Spot) -> dict[str, str]:
    return spot.first_scope.roles(spot.element.keys)


def _recolor(target: Target, role: str, value: Any, inherited: Element | None) -> None:
    if not re.fullmatch(r"[\w-]+", role):
        raise BadValue(f"this part has no colour {quoted(role)}")
    roles = dict(target.entry.get("palette") or {})
    before = inherited and inherited.keys.get("palette", {}).get(role)
    color = None if value is None else spelt_color(value, target.spot.first_scope)
    if color in (None, before.text if before else role):
        roles.pop(role, None)
    else:
        roles[role] = color
    target.update({"palette": roles or None})
