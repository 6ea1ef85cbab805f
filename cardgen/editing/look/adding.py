"""Adding an element to a face, changing what it shows, and taking it off again."""

import re
from collections.abc import Iterable

from cardgen.editing.look.look_file import Entry, LookFile, column_shown
from cardgen.editing.look.moving import box_on_card, written_box
from cardgen.editing.look.parts import ADDED, is_drawn, reachable
from cardgen.editing.look.target import Target
from cardgen.expressions.template import compile_template
from cardgen.geometry.plane import Rect
from cardgen.layout.layers import ALL
from cardgen.layout.survey import ElementPath, Spot, Survey
from cardgen.model import limits
from cardgen.model.game import Game
from cardgen.model.names import field_key, slug
from cardgen.model.problems import BadValue, quoted

SHAPES = ("rectangle", "circle", "star", "polygon", "line")
_SIZES = {
    "text": (34, 8),
    "column": (22, 8),
    "image": (20, 20),
    "icon": (10, 10),
    "rectangle": (26, 12),
    "line": (34, 2),
}
_USUAL_SIZE = (14, 14)
_CARD_WIDTH = 63  # that those sizes suit
_BRACE = "{{ '{' }}"


def add(survey: Survey, file: LookFile, heading: str, what: str, content: str) -> ElementPath:
    """`what` is text, column, image, icon or shape; `content` is the words, or the name of the thing."""
    shrink = min(1, (min(survey.trim[2:]) / _CARD_WIDTH) ** 0.75)
    width, height = (length * shrink for length in _SIZES.get(content if what == "shape" else what, _USUAL_SIZE))
    box = Rect(*(length / survey.scope.scale for length in _free_spot(survey, width, height)))
    shown = _showing(survey, what, content)
    style = _first_style(survey, what, content, shrink / survey.scope.scale)
    path = (_new_name(survey, file, what, content),)
    file.update(heading, path, {**shown, "box": written_box(box), **style})
    return path


def content_of(entry: Entry) -> tuple[str, str]:
    """As `add` takes them. Both are empty for what only a text editor can change."""
    what = next((key for key in ("text", "image", "icon", "shape") if isinstance(entry.get(key), str)), "")
    written = entry.get(what, "")
    if column := column_shown(entry):
        return "column", column
    return ("", "") if re.search(r"\{[{%]", written.replace(_BRACE, "")) else (what, written.replace(_BRACE, "{"))


def fixed_words(spot: Spot) -> str | None:
    """Those of a text that reads nothing of the card, such as the game's title on a back."""
    element = spot.element
    if element.kind != "text" or compile_template(element.keys["text"].text).names - {"game", "values"}:
        return None
    return spot.first_scope.text(element.keys["text"])


def set_content(target: Target, content: str) -> None:
    """The words of the design's own text, or of one that was added for more cards, change for the target's cards."""
    inherited = target.inherited
    if inherited and fixed_words(target.spot) is not None:
        is_as_before = "text" in inherited.keys and target.spot.first_scope.text(inherited.keys["text"]) == content
        target.update({"text": None} if is_as_before else _showing(target.survey, "text", content))
        return
    heading = _adding_heading(target)
    what, _ = content_of(target.file.entry(heading, target.spot.path))
    target.file.update(heading, target.spot.path, _showing(target.survey, what, content))


def delete(target: Target) -> None:
    _adding_heading(target)
    file, name = target.file, target.spot.element.name
    if tied := [other for other in target.spot.siblings.values() if name in dict(other.anchors).values()]:
        raise BadValue(f"{quoted(tied[0].name)} is measured from it, so it can be hidden but not deleted")
    for heading in file.headings():
        for path, entry in file.entries(heading).items():
            if path == target.spot.path:
                file.clear(heading, path)
            elif entry.get("behind") == name:
                file.update(heading, path, {"behind": None})


def may_lie_behind(target: Target) -> list[Spot]:
    """The siblings that every card with this element has."""
    survey, spot = target.survey, target.spot
    siblings = (other for other in reachable(survey) if other.siblings is spot.siblings and other is not spot)
    shared = ("", ALL, target.heading)
    return [other for other in siblings if is_drawn(other) and target.file.added_under(survey, other.path) in shared]


def put_behind(target: Target, name: str) -> None:
    """With no name, it goes back to where it was."""
    if name and name not in (spot.element.name for spot in may_lie_behind(target)):
        raise BadValue("this card no longer has that part", "no-element")
    target.update({"behind": name or None})


def columns_of(game: Game, deck: str) -> dict[str, str]:
    """The headers, by the names that a layout knows them by."""
    headers = dict.fromkeys(["name", *(field for card in game.deck(deck).cards for field in card.fields)])
    return {field_key(header): header for header in headers if _is_variable(field_key(header)) and header != "label"}


def _is_variable(key: str) -> bool:
    try:
        return key.isidentifier() and compile_template(f"{{{{ {key} }}}}").names == {key}
    except BadValue:
        return False


def _adding_heading(target: Target) -> str:
    if not (heading := target.file.added_under(target.survey, target.spot.path)):
        raise BadValue("that part belongs to the design; it can be hidden, but not replaced or deleted")
    return heading


def _showing(survey: Survey, what: str, content: str) -> Entry:
    assets = survey.scope.assets
    limits.TEXT_LENGTH.check(len(content))
    as_typed = re.sub(r"\{(?=[{%])", _BRACE, content)  # never a template
    if what == "text" and content.strip():
        return {"text": as_typed}
    if what == "column" and content in columns_of(assets.game, survey.card.deck):
        return {"text": f"{{{{ {content} }}}}"}
    if what == "shape" and content in SHAPES:
        return {"shape": content}
    if what in ("image", "icon") and content.strip():
        return {what: as_typed}
    raise BadValue("type some words, or hide this part" if what == "text" else f"{quoted(content)} cannot be added")


def _first_style(survey: Survey, what: str, content: str, scale: float) -> Entry:
    """Words get a panel of their own, so that they read on any ground."""

    def role(*names: str) -> str:
        return next((name for name in names if name in survey.scope.palette.roles), names[-1])

    if what in ("text", "column"):
        lettering = {"size": f"{round(10 * scale, 1):g}pt", "align": "center", "valign": "middle"}
        return {**lettering, "fill": role("paper", "white"), "radius": round(1.5 * scale, 1)}
    if what == "shape":
        edge = {"stroke": role("ink", "black")}
        return edge if content == "line" else {"fill": role("paper", "white"), **edge}
    return {}


def _new_name(survey: Survey, file: LookFile, what: str, content: str) -> str:
    word = {"text": "text", "image": "picture", "icon": "icon"}.get(what) or slug(content).replace("-", "_") or what
    word = "hexagon" if (what, word) == ("shape", "polygon") else word
    written = (path for _, path, _ in file.all_entries())
    taken = {path[0] for path in (*survey.spots, *written)}
    names = (f"{ADDED}{word}", *(f"{ADDED}{word}_{number}" for number in range(2, len(taken) + 3)))
    return next(name for name in names if name not in taken)


def _free_spot(survey: Survey, width: float, height: float) -> Rect:
    """Near the middle, where it covers the least of any words or small things."""
    card = survey.trim
    boxes = ((spot, box_on_card(spot)) for spot in reachable(survey) if is_drawn(spot))
    small = card.width * card.height / 6
    kept_clear = [
        box
        for spot, box in boxes
        if box and (spot.element.kind in ("text", "fields") or box.width * box.height < small)
    ]
    middles = (card.height * share for share in (0.4, 0.5, 0.3, 0.6, 0.22, 0.7, 0.8))
    spots = (Rect((card.width - width) / 2, middle - height / 2, width, height) for middle in middles)
    return min(spots, key=lambda spot: _covered(spot, kept_clear))


def _covered(spot: Rect, boxes: Iterable[Rect]) -> float:
    overlaps = (spot.overlap(box) for box in boxes)
    return round(sum(max(0, overlap.width) * max(0, overlap.height) for overlap in overlaps))
