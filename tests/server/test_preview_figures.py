"""What the page is told, against what the command line says and builds."""

import io
import json
from functools import partial

import pytest
from PIL import Image
from support import GAMES, files_of, write

from cardgen.drawing.frame import Frame
from cardgen.layout.faces import FaceMaker
from cardgen.model.units import Size
from cardgen.render.raster import png_bytes
from cardgen.server.gallery import Gallery, face_page, shelved


def test_the_figures_follow_a_count_without_laying_out_again(pond, bench, monkeypatch):
    game = bench("pond")
    first, counts = game.figures(), game.counts({"Storm": 11})
    assert (first["total"], first["paper"]["sheets"], first["verdict"]) == (10, 2, {"claims": 3, "failed": 0})
    monkeypatch.delattr(FaceMaker, "front")
    figures = game.figures({"counts": counts}, selector="Storm")
    assert (figures["total"], figures["paper"]["sheets"]) == (19, 3)
    assert figures["odds"]["probability"] == pytest.approx(1 - (8 * 7 * 6) / (19 * 18 * 17))
    assert figures["odds"]["before"]["probability"] == pytest.approx(1 - (8 * 7 * 6) / (10 * 9 * 8))
    assert [(failed["file"], failed["line"]) for failed in game.problems(counts=counts)] == [("components.md", 3)]


def test_a_question_with_no_answer_leaves_the_other_figures(pond, bench):
    game = bench("pond")
    assert 'did you mean "Storm"' in game.figures(selector="Strom")["odds"]["error"]
    assert "more than the 10 cards" in game.figures(hand=11)["odds"]["error"]
    assert "sheets" not in game.figures({"paper": "50x50mm"})["paper"]
    emptied = game.figures({"counts": game.counts(dict.fromkeys(game.cards(), 0))})
    assert (emptied["total"], emptied["paper"]["sheets"]) == (0, 0)
    assert "over the limit" in game.problems(counts=game.counts({"Storm": 100_000}))[0]["message"]


def test_the_odds_mark_the_cards_that_they_count_and_not_their_twins_in_another_deck(bench):
    write("twins/game.yaml", "format: 1\ndecks: {sea: {cards: [Crab, Eel]}, shore: {cards: [Crab, Gull]}}")
    game = bench("twins")
    for deck in game.view()["game"]["decks"]:
        marked = game.figures(deck=deck["name"], selector="Crab", hand=1)["odds"]["handles"]
        assert marked == [card["handle"] for card in deck["cards"] if card["title"] == "Crab"] != []


def test_a_download_is_the_file_that_build_writes(pond, bench, cli):
    game = bench("pond", variant=["foggy"], count=["Limpet=0"], size="bridge")
    choices = {
        "counts": game.counts({"Storm": 5, "red Limpet": 1}),
        "paper": "letter",
        "backs": "separate",
        "ink": "low",
    }
    options = "--variant foggy --count Limpet=1 --count Storm=5 --size bridge --paper letter --backs separate --ink low"
    assert cli("build", "pond", "--only", "sheets", *options.split()).status == 0
    built = {file.name: file.read_bytes() for file in files_of("output/pond-foggy", "sheets")}
    names = [file["name"] for file in game.ask("preview/pages", choices=choices, kind="sheets")["files"]]
    assert len(built) == 2
    assert {
        name: game.download("preview/pdf", choices=choices, kind="sheets", name=name).data for name in names
    } == built


def test_the_page_can_tick_a_variant_of_the_spec_but_not_name_a_file(pond, bench):
    game = bench("pond")
    for path in ("private.yaml", "pond/private.yaml"):
        write(path, "add: [{name: Secret}]")
    assert set(game.cards(variants=["foggy", "private.yaml"])) - set(game.cards()) == {"Fog"}


@pytest.mark.parametrize("name", GAMES)
def test_a_bundled_game_shows_its_cards_and_offers_only_questions_that_have_answers(name, bench, cli):
    game = bench(name)
    view, listed = game.view(seconds=0), json.loads(cli("list", name, "--json").out)["decks"]
    assert view["problems"] == [] and 0 < game.figures()["odds"]["probability"] < 1
    for deck, written in zip(view["game"]["decks"], listed, strict=True):
        assert sum(card["count"] for card in deck["cards"]) == written["total"]
        assert len({card["title"] for card in deck["cards"]}) == len(deck["cards"])
        _, selector = game.figures(deck=deck["name"])["odds"]["picks"][0]["picks"][-1]
        assert game.figures(deck=deck["name"], selector=selector)["odds"]["matching"]


def test_every_tab_has_pages_that_can_still_be_painted_after_the_others_were_seen(bench):
    game = bench("manatee")
    view = game.view()
    assert view["problems"] == [] and view["game"]["kinds"] == ["sheets", "rules", "board", "box", "guide"]
    for files in [game.ask("preview/pages", kind=kind)["files"] for kind in view["game"]["kinds"]]:
        image = Image.open(io.BytesIO(game.window.png(files[0]["pages"][0]["name"], 297)))
        assert sorted(image.size) == [210, 297]
        assert image.convert("L").getextrema()[0] < 200


def test_pictures_are_painted_once_and_the_oldest_make_room(monkeypatch):
    painted = []
    monkeypatch.setattr("cardgen.server.gallery.png_bytes", lambda *given: painted.append(1) or png_bytes(*given))
    shelf = {}
    png = partial(Gallery(most_bytes=1).png, longest=100, shelves=[shelf])
    one, other = (shelved(face_page(Frame(Size(side, 50), ())), shelf)["name"] for side in (40, 50))
    assert png(one) == png(one) != png(other)
    assert len(painted) == 2
    png(one)
    assert len(painted) == 3
    assert png("0" * 12) is None
