"""One face for the page to edit, and the part of it that is chosen. Lengths are the card's millimetres."""

import math
from collections import Counter
from contextlib import suppress

from cardgen.drawing import paths
from cardgen.drawing.colors import BLACK
from cardgen.drawing.frame import Shape
from cardgen.editing.look import adding, moving, parts, styling
from cardgen.editing.look.kinds import called, strays_of
from cardgen.editing.look.target import Target
from cardgen.geometry.contour import Contour
from cardgen.layout.faces import FaceMaker
from cardgen.layout.layers import ALL
from cardgen.layout.survey import Spot, Survey
from cardgen.model.game import Card, Game
from cardgen.model.problems import BadValue, CardgenError, Problems
from cardgen.model.units import BLEED
from cardgen.model.values import is_true
from cardgen.pipeline.manifest import Json
from cardgen.proofing.proof import proof
from cardgen.server.calls import Call
from cardgen.server.look.asked import Asked

_SHARED_ROLES = ("brand", "ink", "paper")


def face_json(call: Call, asked: Asked) -> Json:
    face = call.face_maker.side(asked.card, asked.side)
    safe = _contour(face.outline.contour(BLEED))
    about = {"card": call.handle(asked.card), "side": asked.side, "size": face.size, "safe": safe}
    about["noun"] = "piece" if call.game.deck(asked.card.deck).holds_pieces else "card"
    if asked.layout is None:
        is_blank = asked.side == "back" and asked.card.back is None
        return {**about, "picture": call.picture(face), "fixed": "blank" if is_blank else "picture", "parts": []}
    survey = asked.survey
    return {
        **about,
        "picture": call.picture(face if face.items else survey.without([])),  # a fault leaves the real face blank
        "parts": _parts(asked),
        "kinds": [{"by": kind.by, "called": kind.called, "cards": kind.copies} for kind in asked.kinds],
        "isBothSides": bool(asked.card.back and asked.card.layout and asked.card.back.text == asked.card.layout.text),
        "columns": list(adding.columns_of(call.game, asked.card.deck).items()),
        "strays": [
            {"heading": heading, "called": called(heading), "heir": heir.called if heir else ""}
            for heading, heir in strays_of(survey, asked.file, asked.kinds).items()
        ],
        "isChanged": bool(asked.file.all_entries()),
    }


def part_json(call: Call, asked: Asked) -> Json:
    survey, spot, file, heading = target = asked.target
    added = file.added_under(survey, spot.path)
    what, content = adding.content_of(file.entry(added, spot.path)) if added else ("", "")
    with suppress(BadValue, CardgenError):
        if (words := adding.fixed_words(spot)) is not None:
            what, content = "text", words
    styles, adjust = _styles(target), target.entry.get("adjust")
    behind = spot.element.keys.get("behind")
    return {
        "path": spot.path,
        "onlyOn": called(added) if added not in ("", ALL) else "",
        "styles": styles,
        "changed": [] if heading == added else styling.changed_keys(target.entry),
        "elsewhere": [
            {"heading": other, "called": called(other), "keys": styling.changed_keys(file.entry(other, spot.path))}
            for other in file.headings_for(survey)
            if other not in (heading, added) and file.entry(other, spot.path)
        ],
        "what": what,
        "content": content,
        "showsCard": asked.side == "front" and parts.shows_card(spot),
        "isHeavy": "font" in styles and styling.has_heavy_font(spot),
        "printedSize": round(parts.printed_points(spot), 1),
        "isFollowed": not is_true(adjust.get("alone", "")) if adjust and moving.has_neighbours(spot) else None,
        "behind": behind.text if behind else "",
        "mayLieBehind": [(each.element.name, parts.called(each)) for each in adding.may_lie_behind(target)],
        "roles": _roles(survey, asked.side),
        "layers": _layers(call, survey, spot),
    }


def faults_by_side(game: Game, card: Card) -> Json:
    """A problem names its card and its element, but a front and a back may both have a `title`."""
    found = {}
    for side in ("front", "back"):
        problems = Problems()
        maker = FaceMaker(game, problems)
        maker.side(card, side)
        proof(maker.made, (), problems)
        found[side] = [f"{problem.code} {problem.element}" for problem in problems if problem.element]
    return found


def _contour(contour: Contour) -> Json:
    return {"corners": contour.corners, "radius": contour.radius, "box": contour.box}


def _parts(asked: Asked) -> list[Json]:
    survey, file = asked.survey, asked.file
    changed = {path for heading in file.headings_for(survey) for path in file.entries(heading)}
    listed = []
    for spot in parts.reachable(survey):
        is_added = spot.path in changed and bool(file.added_under(survey, spot.path))
        is_hidden = _is_hidden(spot)
        if is_hidden or is_added or parts.is_drawn(spot) or parts.is_squeezed_out(spot) or spot.path in changed:
            state = {"isAdded": is_added, "isHidden": is_hidden, "isChanged": spot.path in changed}
            listed.append({**_part(survey, spot, is_added), **state})
    uses: Counter[str] = Counter()
    for part in reversed(listed):  # as they are listed
        uses[part["called"]] += 1
        if uses[part["called"]] > 1:
            part["called"] += f" {uses[part['called']]}"
    return listed


def _part(survey: Survey, spot: Spot, is_added: bool) -> Json:
    box, element = moving.box_on_card(spot), spot.element
    turn, has_twin, moved = 0.0, False, (0.0, 0.0)
    with suppress(BadValue, CardgenError):
        turn = 0 if spot.is_repeated else spot.scope.number(element.keys, "rotate")
        has_twin = spot.first_scope.flag(element.keys, "twin")
        moved = moving.moved_so_far(spot)
    goes_round = spot.is_repeated and "direction" in element.keys and element.keys["direction"].text == "around"
    fills_card, owner = parts.fills_card(survey, spot), parts.owner_of(survey, spot)
    is_piece = owner is not None and not parts.fills_card(survey, owner)
    return {
        "path": spot.path,
        "called": parts.called_within(spot, owner) if owner and is_piece else parts.called(spot),
        "isPiece": is_piece,
        "kind": element.kind,
        "box": box and [round(length, 3) for length in box],
        "turn": round(turn + math.degrees(math.atan2(spot.matrix.b, spot.matrix.a)), 2),
        "moved": moved,
        "twinAbout": spot.matrix.point(*spot.area.centre) if has_twin else None,
        "isGroup": parts.is_opened(element),
        "isPinned": goes_round or (fills_card and not is_added and not element.adjustments),
        "names": parts.names_within(spot),
        "riders": [rider.path for rider in parts.riders_of(survey, spot)],
    }


def _is_hidden(spot: Spot) -> bool:
    with suppress(BadValue, CardgenError):
        return spot.first_scope.flag(spot.element.keys, "hide")
    return False


def _styles(target: Target) -> Json:
    """Empty if one of them has a fault; the part can still be reset or deleted."""
    with suppress(BadValue, CardgenError):
        return styling.styles_of(target)
    return {}


def _roles(survey: Survey, side: str) -> Json:
    """The colours that every theme has, so that a part that takes one can move to another theme."""
    roles = {}
    for role in ("main", *_SHARED_ROLES) if side == "front" else _SHARED_ROLES:
        with suppress(BadValue):
            roles[role] = survey.scope.role(role)
    return {role: color for role, color in roles.items() if color}


def _layers(call: Call, survey: Survey, spot: Spot) -> Json:
    """For dragging: the card without the part, and the part alone on white and on black, which gives its opacity."""
    riders = parts.riders_of(survey, spot)
    black = Shape(paths.rectangle(survey.trim.inset(-BLEED)), BLACK)
    alone = survey.only(riders)
    frames = {"without": survey.without(riders), "white": survey.framed(alone), "black": survey.framed([black, *alone])}
    return {name: call.picture(frame) for name, frame in frames.items()}
