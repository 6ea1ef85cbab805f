"""What the Look view is offered."""

from look_support import themed


def test_a_thick_heading_font_is_replaced_by_a_thick_one_and_a_text_font_is_not(open_window):
    themed()
    window = open_window("game")
    card = window.cards()["Crab"]["handle"]
    offered = {role: window.ask("look/fonts", card=card, role=role)["fonts"] for role in ("display", "body")}
    names = [font["name"] for fonts in offered.values() for font in fonts if font["called"] == "Fredoka"]
    assert names == ["fredoka bold", "fredoka"]
    window.edit("look/font", card=card, role="display", name=names[0])
    assert window.ask("look/fonts", card=card, role="display")["chosen"] == "fredoka bold"


def test_a_faulty_part_can_still_be_chosen_and_deleted(open_window):
    themed().add("icon", "no-such-icon")
    window = open_window("game")
    asked = {"card": window.cards()["Crab"]["handle"], "part": ["my_icon"]}
    assert [problem["element"] for problem in window.problems() if problem["level"] == "error"] == ["my_icon"]
    assert window.ask("look/face", **asked)["parts"][-1]["isAdded"]
    assert window.ask("look/part", **asked)["what"] == "icon"
    window.edit("look/delete", **asked)
    assert not [problem for problem in window.problems() if problem["level"] == "error"]
