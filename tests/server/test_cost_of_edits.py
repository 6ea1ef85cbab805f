"""An edit costs what it touches, and leaves nothing behind."""

import gc
import weakref

from support import write


def retype(window, row, text):
    window.edit("grid/set_cells", deck="cards", cells=[[row, "text", text]])


def fronts(view):
    return [card["front"]["name"] for card in view["game"]["decks"][0]["cards"]]


def test_the_first_answer_has_the_edited_card_and_the_next_has_the_rest(bench):
    def save(second_text, ink):
        write("game/face.yaml", f'elements: {{words: {{text: "{{{{ text }}}}", color: {ink}, box: {{inset: 8}}}}}}')
        cards = f"[{{name: A, text: One}}, {{name: B, text: {second_text}}}]"
        write("game/game.yaml", f"format: 2\ndecks: {{cards: {{layout: face.yaml, cards: {cards}}}}}")

    def changed(view):
        return [new != old for new, old in zip(fronts(view), before, strict=True)]

    save("Two", "black")
    window = bench("game")
    in_sight = [card["handle"] for card in window.cards().values()]
    before = fronts(window.view())
    save("Three", "navy")
    first = window.view(0, onScreen=in_sight)
    assert (changed(first), first["unfinished"]) == ([False, True], True)
    before = fronts(first)
    assert changed(window.view(0, onScreen=in_sight)) == [True, False]
    before = fronts(window.view())
    save("Three", "maroon")
    assert changed(window.view(0, onScreen=in_sight)) == [True, True]


def test_no_earlier_reading_of_the_game_stays_in_memory(open_window):
    window = open_window(write("cards.csv", "name,text\nCrab,Pinch.\nLimpet,Cling.\n"))
    fonts = []  # they hold their whole game
    for number in range(3):
        retype(window, 0, f"Pinch {number}.")
        window.view()
        fonts.append(weakref.ref(window.window.call({}).face_maker.assets.fonts))
    gc.collect()
    assert [book() is None for book in fonts] == [True, True, False]
