"""`cardgen playtest`, as a user runs it."""

import json
import re
import signal
import subprocess
import sys

import pytest
from support import ROOT, write

import cardgen
from cardgen.play import workers

EIGHTS, MEAN = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "play.md").read_text(encoding="utf-8"), re.DOTALL)
POND = """format: 1
decks:
  cards:
    cards:
      - {each: {color: [red, blue], name: [1..6]}, count: 2}
      - {name: Trap, color: red, count: 4, text: "Draw {draw}, yes {draw in words}."}
play:
  match: [color, name]
  deal: 4
  effects:
    Trap: next draws 2
"""


@pytest.fixture
def played(cli):
    def run(*arguments, games=40):
        ran = cli("playtest", *arguments, "--games", games, "--json")
        assert ran.status == 0, ran.err
        return json.loads(ran.out)

    return run


def test_the_manuals_crazy_eights(played):
    assert len(EIGHTS.splitlines()) < 10
    write("eights/game.yaml", EIGHTS + MEAN)
    found = played("eights", "--variant", "mean", "--players", 3)
    for run in (found, found["before"], found["other_bots"]):
        assert (run["games"], run["players"], run["stalled"]) == (40, 3, 0)
        assert sum(run["wins_by_seat"]) == pytest.approx(1) and len(run["wins_by_seat"]) == 3
        assert 5 < run["turns"]["median"] <= run["turns"]["max"] and run["margins"]["turns"]["mean"] > 0
        assert "wins_by_deck" not in run
    assert list(found["cards"]) == ["Plain cards", "[rank=2]", "[rank=8]", "[rank=Q]"]
    assert found["before"]["turns"] == played("eights", "--players", 3, "--bots", "sensible")["turns"]


def test_the_figures_are_those_of_the_games_that_are_shown(cli, played):
    write("pond/game.yaml", POND)
    found = played("pond", "--players", 2, "--seed", 7, games=4)
    stories = [cli("playtest", "pond", "--players", 2, "--seed", 7, "--show", n).out for n in range(1, 5)]
    ends = [re.search(r"Player (\d) wins on turn (\d+)", story).groups() for story in stories]
    assert found["turns"]["mean"] == sum(int(turns) for _, turns in ends) / 4
    assert found["wins_by_seat"][0] == [seat for seat, _ in ends].count("1") / 4
    assert found["cards"]["Trap"]["played"] == "".join(stories).count("plays red Trap") / 4 > 0


def test_a_decks_share_is_of_the_games_that_it_played(played):
    found = played("heroes", "--players", 2, "--bots", "random")
    assert list(found["wins_by_deck"]) == ["black-panther", "captain-marvel", "iron-man", "thor"]
    assert sum(found["wins_by_deck"].values()) == pytest.approx(2, abs=0.2) and len(found["pairings"]) == 6


def test_a_deck_can_be_counted_out(played):
    found = played("heroes", "--players", 3, "--count", "[hero=Thor]=0", "--bots", "random", games=3)
    assert (len(found["wins_by_deck"]), len(found["before"]["wins_by_deck"])) == (3, 4)


def test_one_seed_gives_one_result_on_any_number_of_cores(played, monkeypatch):
    write("pond/game.yaml", POND)
    alone, other_seed = played("pond", games=50), played("pond", "--seed", 2, games=50)
    monkeypatch.setattr(workers, "core_count", lambda: 2)
    monkeypatch.setattr(workers, "_WORTH_A_WORKER", 1)
    monkeypatch.setattr(workers, "_BATCH", 7)
    assert played("pond", games=50) == alone
    assert other_seed["turns"] != alone["turns"]


def test_the_report_says_what_changed_what_it_assumes_and_that_bots_disagree(cli):
    ran = cli("playtest", "shifumi", "--players", 2, "--games", 120, "--count", "Paper=9", "--counters", 0)
    said = " ".join(ran.out.split())
    assert re.search(r"takes the mean length from [\d.]+ ±[\d.]+ turns to [\d.]+ ±[\d.]+ turns: more than chance", said)
    assert all(words in said for words in ("The bots disagree", "Bots are not people", "in time 0% of", "####"))


def test_a_tweak_that_changes_nothing_is_within_chance(played):
    write("pond/game.yaml", POND)
    found = played("pond", "--count", "Trap=4")
    assert {(change["difference"], change["beyond_chance"]) for change in found["changes"]} == {(0, False)}
    assert "within chance" in found["findings"][0]


@pytest.mark.parametrize("effect", ['"[color=red|blue]": draw 1', '"[color=red|blue]": everyone draws 9 and skips'])
def test_a_game_that_never_ends_stalls(cli, played, effect):
    write("pond/game.yaml", POND.replace("Trap: next draws 2", f"{effect}\n    Trap: draw 1"))
    found = played("pond", "--bots", "random", games=2)
    assert (found["stalled"], found["turns"]["median"]) == (2, None)
    assert "1 of 1 game stalled" in cli("playtest", "pond", "--games", 1, "--bots", "random").out


@pytest.mark.parametrize(("game", "players", "median"), [("classic", 2, 24), ("shifumi", 2, 20), ("shifumi", 3, 25)])
def test_lengths_agree_with_a_separate_simulation(played, game, players, median):
    found = played(game, "--players", players, "--bots", "sensible", games=500)
    assert found["turns"]["median"] == pytest.approx(median, rel=0.15)


def test_a_game_outside_the_family_gets_one_sentence(cli):
    ran = cli("playtest", "manatee")
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1) and "match a pile to empty your hand" in ran.err


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("next draws 2", "next drwas 2", 11, 'did you mean "draw"'),
        ("next draws 2", "nxet draws 2", 11, 'did you mean "next"'),
        ("next draws 2", "next draws two", 11, "in digits"),
        ("next draws 2", "next draws", 11, "one number"),
        ("next draws 2", "next draws 100", 11, "over the limit of 99"),
        ("next draws 2", "draw 1, " * 13, 11, "over the limit of 12"),
        ("next draws 2", '"{{ 7 * 7 }}"', 11, "not something that bots can do"),
        ("next draws 2", "draw 1, others duel 2", 11, "goes only with"),
        ("next draws 2", "draw 1, next burns 2", 11, "own_decks"),
        ("next draws 2", "{do: draw 1, challenge: 2}", 11, "makes the next player draw"),
        ("next draws 2", "{do: draw 1, each_turn: draw 1}", 11, "only for the cards of `events`"),
        ("Trap: next", "Tarp: next", 11, 'did you mean "Trap"'),
        ("Trap: next", "Trap[color: next", 11, "no closing ]"),
        ("[color, name]", "[colr, name]", 8, 'did you mean "color"'),
        ("  match: [color, name]\n", "", 8, "needs `match`"),
        ("deal: 4", "dael: 4", 9, 'did you mean "deal"'),
        ("deal: 4", "deal: 0", 9, "at least 1"),
        ("deal: 4", "end: last_standing", 9, "own_decks"),
        ("deal: 4", "points: {Trap: name}", 9, "whole number"),
    ],
)
def test_a_slip_is_an_error_at_its_line(cli, old, new, line, words):
    write("pond/game.yaml", POND.replace(old, new))
    ran = cli("playtest", "pond")
    assert ran.status == 2 and re.search(rf"game.yaml:{line}: (?!warning).*{re.escape(words)}", ran.err), ran.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("pond --players 7", "too few to deal 4 each to 7"),
        ("pond --players 1", "for 2 to 20 players"),
        ("pond --games 0", "--games"),
        ("pond --counters 0.5", "percentage"),
        ("heroes --players 5", "for 2 to 4 players"),
    ],
)
def test_an_impossible_table_is_refused(cli, arguments, words):
    write("pond/game.yaml", POND)
    ran = cli("playtest", *arguments.split())
    assert ran.status == 2 and words in ran.err


def test_a_card_that_nothing_covers_is_a_warning_but_still_prints(cli):
    odd = "      - {name: Odd}\n      - {name: Wordy, color: red, text: Jump.}\nplay:"
    write("pond/game.yaml", POND.replace("play:", odd))
    ran = cli("playtest", "pond", "--games", 1)
    assert ran.status == 0 and re.search('game.yaml:7: warning: card "Odd": it matches no other', ran.err)
    assert re.search('game.yaml:8: warning: card "red Wordy": it has text but no effect', ran.err)
    assert cli("list", "pond").err == ""


def trap(**tweaks):
    return cardgen.list_cards("pond", **tweaks)["decks"][0]["cards"][-1]


def test_one_number_serves_the_card_and_the_bots(cli):
    variants = "variants:\n  big: {play: {effects: {trap: next draws 3}}}\n  renamed: {set: {Trap: {name: Net}}}\n"
    write("pond/game.yaml", POND + variants)
    assert trap()["fields"]["text"] == trap(variant="renamed")["fields"]["text"] == "Draw 2, yes two."
    assert (trap(variant="big")["fields"]["text"], trap(variant="big")["id"]) == ("Draw 3, yes three.", trap()["id"])
    story = cli("playtest", "pond", "--variant", "big", "--players", 2, "--show", 1).out
    assert re.search(r"plays red Trap.\n.*draws (.*)", story)[1].count(",") == 2


@pytest.mark.parametrize(("language", "word"), [("de", "zwei"), ("fr-CA", "deux"), ("fi", "2")])
def test_a_number_in_words_is_in_the_games_language(language, word):
    write("pond/game.yaml", f"language: {language}\n{POND}")
    assert trap()["fields"]["text"] == f"Draw 2, yes {word}."


def test_braces_mean_nothing_without_play_and_a_lacking_number_is_a_warning(cli):
    write("pond/game.yaml", POND.partition("play:")[0])
    assert trap()["fields"]["text"] == "Draw {draw}, yes {draw in words}."
    write("pond/game.yaml", POND.replace("next draws 2", "next skips"))
    assert 'game.yaml:6: warning: card "red Trap": {draw} prints as it is' in cli("list", "pond").err


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_a_long_run_shows_progress_and_stops_on_ctrl_c():
    script = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from cardgen.cli import main, progress; progress._LOG_SECONDS = 0; sys.exit(main.main())"
    )
    command = [sys.executable, "-c", script, "playtest", "classic", "--games", "900000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as running:
        try:
            assert "of 900,000,000" in running.stderr.readline()
            running.send_signal(signal.SIGINT)
            out, err = running.communicate(timeout=120)
        finally:
            running.kill()
    assert (running.returncode, out) == (130, "") and "Stopped" in err and "Traceback" not in err


@pytest.mark.parametrize(("stated", "usual", "refused"), [("2–3", 3, 4), ("5+", 5, 4), ("1-6", 4, 1), ("2", 2, 3)])
def test_the_specs_players_set_the_table(cli, played, stated, usual, refused):
    write("pond/game.yaml", f"players: {stated}\n{POND}")
    assert played("pond", games=1)["players"] == usual
    assert "this game is for" in cli("playtest", "pond", "--players", refused).err
