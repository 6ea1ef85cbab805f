"""What the Look view asks for, and its edits."""

from cardgen.editing.change import Change
from cardgen.editing.look import adding, hiding, moving, styling
from cardgen.editing.look.colors import can_reset, colors_of, deck_colors, set_color, set_deck_color
from cardgen.editing.look.fonts import add_font, set_font
from cardgen.editing.look.kinds import strays_of
from cardgen.editing.look.parts import called
from cardgen.editing.look.themes import choose_back, choose_theme, give_back
from cardgen.editing.yaml_edits import YamlFile
from cardgen.geometry.plane import Rect
from cardgen.model.problems import BadValue
from cardgen.pipeline.manifest import Json
from cardgen.reading.themes import find_theme
from cardgen.server.calls import Call, Calls, Done
from cardgen.server.look.asked import Asked, any_survey
from cardgen.server.look.face import face_json, faults_by_side, part_json
from cardgen.server.look.samples import fonts_json, themes_json

calls = Calls("look")


@calls.answer
def face(call: Call) -> Json:
    return face_json(call, Asked(call))


@calls.answer
def part(call: Call) -> Json:
    return part_json(call, Asked(call))


@calls.answer
def faults(call: Call) -> Json:
    return faults_by_side(call.game, Asked(call).card)


@calls.answer
def themes(call: Call) -> Json:
    asked = Asked(call)
    return themes_json(call, asked.card, asked.side)


@calls.answer
def colors(call: Call) -> Json:
    survey = any_survey(call)
    listed = [
        {
            "role": role,
            "group": group,
            "color": color,
            "canReset": is_changed and (group == "deck" or can_reset(survey, role)),
        }
        for role, group, color, is_changed in (*colors_of(survey), *deck_colors(survey))
    ]
    return {"colors": listed}


@calls.answer
def fonts(call: Call) -> Json:
    return fonts_json(call, any_survey(call), call.field("role", ""), call.field("isHeavy", False))


@calls.edit
def theme(call: Call, change: Change) -> Done:
    if call.options.tweaks.theme:
        raise BadValue("the editor was started with --theme, which wins; start it without, to choose one here")
    name = call.field("name", "")
    deck = call.game.deck(Asked(call).card.deck) if call.field("onlyDeck", False) else None
    path = call.spec(change)
    choose_theme(change, YamlFile(change, path), call.game, find_theme(name, call.game), deck)
    return Done(f"Choose the theme {name.capitalize()}", moved_to=path)


@calls.edit
def back(call: Call, change: Change) -> Done:
    name, path = call.field("name", ""), call.spec(change)
    choose_back(YamlFile(change, path), call.game.deck(Asked(call).card.deck), find_theme(name, call.game))
    return Done(f"Choose the back of {name.capitalize()}", moved_to=path)


@calls.edit
def add_back(call: Call, change: Change) -> Done:
    path = call.spec(change)
    give_back(YamlFile(change, path), call.game.deck(Asked(call).card.deck))
    return Done("Give the cards a back", moved_to=path)


@calls.edit
def color(call: Call, change: Change) -> Done:
    role, value, path = call.field("role", ""), call.field("color", ""), call.spec(change)
    save = set_deck_color if call.field("group", "") == "deck" else set_color
    save(YamlFile(change, path), any_survey(call), role, value or None)
    return Done("Change a colour", merge=f"color {role}" if value else "", moved_to=path)


@calls.edit
def font(call: Call, change: Change) -> Done:
    path, scope = call.spec(change), any_survey(call).scope
    spec, role = YamlFile(change, path), call.field("role", "")
    if call.uploads:
        add_font(change, spec, role, *call.uploads[0])
    else:
        set_font(spec, scope, role, call.field("name", ""))
    return Done("Change a font", moved_to=path)


@calls.edit
def place(call: Call, change: Change) -> Done:
    target = Asked(call, change).target
    box: list[object] = call.field("box", [])
    lengths = [float(length) for length in box if isinstance(length, int | float)]
    if len(lengths) != 4:
        raise BadValue("a place is four numbers")
    if moving.place(target, Rect(*lengths)):
        change.notes.append("The parts beside it stay where they were, since they would have had no room.")
    merge = f"place {target.heading} {target.spot.path}" if call.field("isNudge", False) else ""
    return Done(f"{'Resize' if call.field('isResize', False) else 'Move'} {called(target.spot)}", merge)


@calls.edit
def follow(call: Call, change: Change) -> Done:
    target = Asked(call, change).target
    moving.set_alone(target, not call.field("isFollowed", False))
    return Done(f"Change what follows {called(target.spot)}")


@calls.edit
def style(call: Call, change: Change) -> Done:
    target, key, value = Asked(call, change).target, call.field("key", ""), call.sent.get("value")
    if key == "hide":
        hiding.set_hidden(target, bool(value))
        return Done(f"{'Hide' if value else 'Show'} {called(target.spot)}")
    styling.restyle(target, key, value)
    merge = f"{key} {target.heading} {target.spot.path}" if call.field("isNudge", False) else ""
    return Done(f"Restyle {called(target.spot)}", merge)


@calls.edit
def layer(call: Call, change: Change) -> Done:
    target = Asked(call, change).target
    adding.put_behind(target, call.field("behind", ""))
    return Done(f"Change the layer of {called(target.spot)}")


@calls.edit
def reset(call: Call, change: Change) -> Done:
    target = Asked(call, change).target
    target = target._replace(heading=call.field("heading", "") or target.heading)
    if target.heading == target.file.added_under(target.survey, target.spot.path):
        raise BadValue("you added that part, so there is nothing to go back to; delete it instead")
    hiding.reset(target)
    return Done(f"Reset {called(target.spot)}")


@calls.edit
def reset_all(call: Call, change: Change) -> Done:
    Asked(call, change).file.clear_all()
    return Done("Reset every part")


@calls.edit
def stray(call: Call, change: Change) -> Done:
    asked, heading = Asked(call, change), call.field("heading", "")
    strays = strays_of(asked.survey, asked.file, asked.kinds)
    if heading not in strays:
        raise BadValue("those changes reach a card again, so they stay")
    heir = strays[heading] if call.field("isKept", False) else None
    asked.file.move_all(heading, heir.heading if heir else None)
    return Done("Give changes to other cards" if heir else "Remove changes that reach no card")


@calls.edit
def add(call: Call, change: Change) -> Done:
    asked = Asked(call, change)
    path = adding.add(asked.survey, asked.file, asked.heading, call.field("what", ""), call.field("content", ""))
    return Done("Add a part", answer={"path": path})


@calls.edit
def content(call: Call, change: Change) -> Done:
    target = Asked(call, change).target
    adding.set_content(target, call.field("content", ""))
    return Done(f"Change {called(target.spot)}", f"content {target.spot.path}" if call.field("isTyped", False) else "")


@calls.edit
def delete(call: Call, change: Change) -> Done:
    target = Asked(call, change).target
    adding.delete(target)
    return Done(f"Delete {called(target.spot)}")
