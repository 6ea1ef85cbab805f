"""An edit costs what it touches, and leaves nothing behind."""

import gc
import platform
import subprocess
import sys
import threading
import weakref

import pytest
from support import write

from cardgen.drawing.frame import Frame
from cardgen.model.units import Size
from cardgen.products.outputs import Page
from cardgen.server.edits import save_edit
from cardgen.server.engine import ENGINE
from cardgen.server.loose_pictures import LoosePictures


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


def test_the_card_that_is_asked_for_first_is_the_one_that_the_view_then_has(open_window):
    window = open_window(write("cards.csv", "name,count,text\nCrab,1,Pinch.\nLimpet,0,Cling.\n"))
    for row, card in enumerate(window.cards().values()):
        save_edit(window.window, "grid/set_cells", {"deck": "cards", "cells": [[row, "text", "Hide."]]}, {})
        name = window.window.answer("grid/front", {"card": card["handle"]})["front"]["name"]
        assert window.window.png(name, 40)
        assert card["front"]["name"] != name == fronts(window.view())[row]


def test_laying_out_the_rest_gives_way_to_an_edit(open_window):
    window = open_window(write("cards.csv", "name,text\nCrab,Pinch.\nLimpet,Cling.\n"))
    edit = threading.Thread(target=retype, args=(window, 0, "Nip."))
    with ENGINE:
        edit.start()
        assert window.window.live.waiting_edit.wait(60)
        assert window.view()["unfinished"]
    edit.join()
    assert not window.view()["unfinished"]


def test_drafts_are_let_go_as_the_edits_go_on(open_window, monkeypatch):
    monkeypatch.setattr("cardgen.server.loose_pictures._MOST_REVISIONS", 2)
    window = open_window(write("cards.csv", "name,text\nCrab,Pinch.\n"))
    handle, drafts = window.cards()["Crab"]["handle"], []
    for number in range(4):
        drafts.append(window.ask("grid/draft", card=handle, field="text", text=f"Pin {number}")["front"]["name"])
        retype(window, 0, f"Pinch {number}.")
    kept = {name for shelf in window.window.live.shelves for name in shelf}
    assert [name in kept for name in drafts] == [False, False, True, True]


def test_the_oldest_loose_pictures_make_room(monkeypatch):
    monkeypatch.setattr("cardgen.server.loose_pictures._MOST_PICTURES", 3)
    loose = LoosePictures()
    names = [loose.add(Page(Frame(Size(side, 9), ())), side // 2)["name"] for side in range(2, 9)]
    assert [name for shelf in loose.shelves for name in shelf] == names[-3:]


def test_no_earlier_reading_of_the_game_stays_in_memory(open_window):
    window = open_window(write("cards.csv", "name,text\nCrab,Pinch.\nLimpet,Cling.\n"))
    fonts = []  # they hold their whole game
    for number in range(3):
        retype(window, 0, f"Pinch {number}.")
        window.view()
        fonts.append(weakref.ref(window.window.call({}).face_maker.assets.fonts))
    gc.collect()
    assert [book() is None for book in fonts] == [True, True, False]


def test_no_more_files_are_watched_after_many_saves_than_after_one(open_window):
    window = open_window(write("cards.csv", "name,text\nCrab,Pinch.\n"))
    retype(window, 0, "Nip.")
    watched = set(window.view()["stamps"])
    retype(window, 0, "Hide.")
    window.undo()
    window.redo()
    assert set(window.view()["stamps"]) == watched


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc gives each thread a heap")
def test_the_servers_threads_share_one_heap():
    script = (
        "import ctypes, threading; from cardgen.server.memory import tune_memory; tune_memory();"
        "thread = threading.Thread(target=bytearray, args=[9999]); thread.start(); thread.join();"
        "ctypes.CDLL(None).malloc_stats()"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.count("Arena") == 1
