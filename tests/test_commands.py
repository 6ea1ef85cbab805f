import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from support import GAMES, files_of, manifest, tree, write

import cardgen


def test_build_with_no_game_writes_all_four_with_no_warning(cli):
    ran = cli("build", "--dpi", "10")
    assert ran.status == 0 and "warning" not in ran.err
    for game in GAMES:
        files = manifest(f"output/{game}")["files"]
        assert {file["kind"] for file in files} - {"board"} == {"sheets", "png", "rules", "box", "guide"}
        assert set(tree(f"output/{game}")) == {"manifest.json", *(file["path"] for file in files)}
        assert f"Print {Path('output', game, f'{game}-cards.pdf')}" in ran.out


def test_build_with_no_game_prefers_the_spec_here(cli, tmp_path):
    write("game.yaml", "format: 1\ndecks: {cards: {cards: [A]}}")
    cli("build", "--only", "sheets")
    assert [path.name for path in Path("output").iterdir()] == [tmp_path.name]


def test_a_tweak_warns_and_strict_writes_nothing(cli):
    refused = cli("build", "shifumi", "--count", "Rock=3", "--only", "sheets", "--strict")
    assert refused.status == 1 and not Path("output").exists()
    built = cli("build", "shifumi", "--count", "Rock=3", "--only", "sheets")
    assert built.status == 0 and re.search(r"components.md:\d+: warning: ", built.err)
    assert cli("check", "shifumi", "--count", "Rock=3").status == 1
    assert cli("check").status == 0


def test_strict_tells_a_mismatch_from_a_warning_that_only_quotes_one(cli):
    write("t.csv", "name,image\nIt does not hold: water,late.png")
    assert cli("build", "t.csv", "--only", "sheets", "--strict").status == 2


def test_a_variant_has_a_folder_of_its_own(cli):
    assert cli("build", "shifumi", "--variant", "zero-seven", "--only", "sheets", "--strict").status == 0
    assert manifest("output/shifumi-zero-seven")["variants"] == ["zero-seven"]
    assert "zero-seven" in cli("games").out


def test_list_is_a_grid_that_marks_a_tweak(cli):
    rows = [line.split() for line in cli("list", "shifumi", "--count", "Rock[color=red]=3").out.splitlines()]
    assert ["Rock", "2", "->", "3", "2", "2", "2", ".", "8", "->", "9", "8.0%"] in rows


def test_odds_come_before_and_after_a_tweak(cli):
    answer = json.loads(cli("odds", "shifumi", "Rock", "--hand", "1", "--count", "Rock=3", "--json").out)
    assert (answer["before"]["probability"], answer["probability"]) == pytest.approx((8 / 112, 12 / 116))
    assert re.search(r"1 +7.1% +10.3% +###", cli("odds", "shifumi", "Rock", "--hand", "1", "--count", "Rock=3").out)


def test_a_card_called_minus_two_may_follow_any_option(cli):
    write("cards.csv", "name,count\n-2,3\nStorm,5\n")
    for words in (["--count", "-2=4", "--json", "-2"], ["-2", "--json", "--count", "-2=4"]):
        assert json.loads(cli("odds", "cards.csv", *words).out)["matching"] == 4


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("build shifumy", 'did you mean "shifumi"'),
        ("build shifumi --only shets", 'did you mean "sheets"'),
        ("build shifumi --paper leter --ink lo", 'did you mean "low"'),
        ("build shifumi --variant nope", "zero-seven"),
        ("list shifumi --count Rokc=3", 'did you mean "Rock"'),
        ("list shifumi --count [color=red]", "SELECTOR=N"),
        ("build shifumi --offset 1", "X,Y"),
        ("odds shifumi Rock --hand many", "whole number"),
        ("export shifumi --to tss", 'did you mean "tts"'),
        ("frobnicate", "invalid choice"),
    ],
)
def test_bad_usage(cli, arguments, said):
    ran = cli(*arguments.split())
    assert (ran.status, ran.out) == (2, "") and said in ran.err


def page_width(cli):
    cli("build", write("t.csv", "name\nA"), "--only", "sheets")
    with pikepdf.open(files_of("output/t", "sheets")[0]) as pdf:
        return round(float(pdf.pages[0].MediaBox[2]))


def test_paper_follows_the_locale_and_then_the_settings(cli, monkeypatch):
    assert page_width(cli) == 595
    monkeypatch.setenv("LANG", "fr_CA.UTF-8")
    assert page_width(cli) == 612
    cli("settings", "--paper", "a4")
    assert "paper: a4\n  offset: -1,0.5" in cli("settings", "--offset", "-1,0.5").out
    assert page_width(cli) == 595


def test_the_starter_builds_and_checks_and_is_never_overwritten(cli):
    assert [cli(*words.split()).status for words in ("new g", "check g", "build g --strict --dpi 30")] == [0, 0, 0]
    write("g/game.yaml", "mine")
    assert (cli("new", "g").status, Path("g/game.yaml").read_text()) == (2, "mine")


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_bundled_game_holds_all_its_own_files(cli, built, game):
    from cardgen.model.problems import Problems
    from cardgen.options.read import read_options
    from cardgen.pipeline.plan import plan_build
    from cardgen.reading.files import TEMPLATES
    from cardgen.reading.load import load_game

    assert cli("new", "copy", "--from", game).status == 0
    shutil.move("copy", "moved")
    copy = plan_build(load_game("moved", Problems()), read_options({"strict": True}), Path(), Problems()).job
    original = [card["look"] for deck in manifest(built(game).folder)["decks"] for card in deck["cards"]]
    assert [faces.look for deck in copy.decks.values() for faces in deck] == original
    outside = [path for path in (*copy.assets.files_read, copy.game.rulebook) if not path.is_relative_to(Path.cwd())]
    assert {path.parent for path in outside} <= {TEMPLATES / "layouts", TEMPLATES / "icons"}


def test_a_copy_of_a_table_gets_a_spec_and_only_the_pictures_it_uses(cli):
    write("pile/t.csv", "name,image,count\nA,pics/a.svg,2")
    write("pile/pics/a.svg", '<svg viewBox="0 0 1 1"/>')
    write("pile/letter.txt", "private")
    cli("new", "g", "--from", "pile/t.csv")
    assert {name for name in tree("g") if "schema" not in name} == {"game.yaml", "t.csv", "pics/a.svg"}
    assert cardgen.list_cards("g")["decks"] == cardgen.list_cards("pile/t.csv")["decks"]


@pytest.mark.parametrize(
    "rows",
    [
        'name,cost,text\nA,2,"# Big\n- **one** [star] [sword]"',
        "name,text,back\nA,Hi,back.svg\nB,Ho,",
        "name,front\nA,back.svg",
    ],
    ids=["themed", "some backs", "pictures"],
)
def test_a_copy_of_a_table_keeps_its_looks_and_takes_no_theme_along(cli, rows):
    write("pile/t.csv", rows)
    write("pile/back.svg", '<svg viewBox="0 0 5 7"><path d="M0 0h5v7z"/></svg>')
    assert cli("new", "g", "--from", "pile/t.csv").status == 0 and not Path("g/themes").exists()
    assert cli("build", "pile/t.csv", "--only", "sheets").status == 0
    assert "Nothing has changed" in cli("build", "g", "--since", "output/t/manifest.json").out


@pytest.mark.parametrize("arguments", ["--help", "games", "list heroes", "check", "odds shifumi Rock"])
def test_quick_commands_import_no_pdf_or_image_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", *arguments.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "cardgen.cli" in imports
    assert not re.search(r"\| +(reportlab|PIL|pypdfium2|pikepdf|uharfbuzz|resvg)", imports)


def test_the_python_functions_match_the_commands(cli):
    assert cardgen.list_cards("classic", count={"Skip": 1}) == json.loads(
        cli("list", "classic", "--count", "Skip=1", "--json").out
    )
    assert cardgen.check("classic")["ok"] and not cardgen.check("classic", count="Skip=1")["ok"]
    assert cardgen.odds("classic", "Wild", hand=1)["probability"] == pytest.approx(4 / 108)
    assert {game["name"] for game in cardgen.games()} == set(GAMES)
    with pytest.warns(cardgen.CardgenWarning, match="does not hold"):
        built = cardgen.build("classic", only=["sheets"], count={"Skip": 1}, offset=(1, -0.5), reverse_backs=False)
    assert built == {**manifest(built["folder"]), "folder": built["folder"]}
    assert any(file["kind"] == "export" for file in cardgen.export("classic", "pdf")["files"])
    with pytest.raises(cardgen.CardgenError, match="--paper"):
        cardgen.build("classic", paper="a44")
