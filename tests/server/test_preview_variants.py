"""Save as variant."""

import errno
import json
import random
import shlex
from pathlib import Path

import pytest
import yaml
from support import write

from cardgen.model.problems import BadValue, CardgenError


def save(game, counts, name):
    return game.ask("preview/save_variant", choices={"counts": counts}, name=name)


def listed(cli, command):
    """The cards that the command which was shown would build."""
    words = [word.strip('"') for word in shlex.split(command, posix="\\" not in command)]
    assert words[:2] == ["cardgen", "build"]
    ran = cli("list", *words[2:], "--json")
    assert ran.status == 0, ran.err
    return [(card["name"], card["count"]) for deck in json.loads(ran.out)["decks"] for card in deck["cards"]]


def test_it_keeps_the_counts_of_the_page_and_of_the_command_line(pond, bench, cli):
    spec = pond.read_bytes()
    game = bench("pond", variant=["foggy"], count=["Limpet=0"])
    counts = game.counts({"red Crab": 1, "blue Crab": 1, "Fog": 9})
    saved = save(game, counts, "Few crabs!")
    assert Path(saved["file"]) == Path("pond/few-crabs.yaml").absolute()
    assert yaml.safe_load(Path(saved["file"]).read_bytes())["counts"] == {"Crab": 1, "Limpet": 0, "Fog": 9}
    assert listed(cli, saved["command"]) == [("Crab", 1), ("Crab", 1), ("Storm", 2), ("Fog", 9)]
    assert saved["needs"] == ["foggy"] and pond.read_bytes() == spec


def test_a_bundled_game_saves_to_the_current_folder(bench, cli):
    game = bench("shifumi")
    saved = save(game, game.counts({"red Rock": 7}), "rocky")
    assert saved["command"] == "cardgen build shifumi --variant rocky.yaml"
    assert listed(cli, saved["command"]).count(("Rock", 7)) == 1


@pytest.mark.parametrize("seed", range(8))
def test_any_counts_of_awkward_cards_come_back_the_same(seed, bench, cli):
    names = ["No", "010", "a: b", "Axe [2]", "[color=red]", "Axe", "AXE", "x|y", "#1", "Żółw", "<<", "a,b=c", "~"]
    rows = [f'"{name}",{color},{text}' for name in names for color, text in (("red", "a"), ("red", "b"), ("", "c"))]
    write("my cards/odd one.csv", "\n".join(["name,color,text", *rows]))
    game, dice = bench("my cards/odd one.csv"), random.Random(seed)
    wanted = [
        (card, dice.choice([1, 2] if seed % 2 else [0, 2, 2, 2])) for card in game.view()["game"]["decks"][0]["cards"]
    ]
    saved = save(game, {card["key"]: {1: count} for card, count in wanted}, "mixed")
    assert listed(cli, saved["command"]) == [(card["name"], count) for card, count in wanted if count]


def test_it_never_overwrites_nor_leaves_the_folder_nor_shadows_a_layout(pond, bench):
    game = bench("pond")
    counts = game.counts({"Storm": 5})
    mine = write("pond/mine.yaml", "# my own")
    for name in ("mine", "Mine.yaml", "game", "default", "plain back", "Foggy", "", "../"):
        with pytest.raises((BadValue, CardgenError), match="name"):
            save(game, counts, name)
    with pytest.raises(BadValue, match="nothing to save"):
        save(game, {}, "same")
    save(game, counts, "../../up")
    assert mine.read_text() == "# my own"
    assert sorted(path.as_posix() for path in Path().rglob("*.yaml")) == [
        "pond/game.yaml",
        "pond/mine.yaml",
        "pond/up.yaml",
    ]


def test_a_full_disk_leaves_no_half_variant_to_block_the_name(pond, bench, monkeypatch):
    live, real_open = bench("pond"), Path.open
    counts = live.counts({"Storm": 5})

    def full(path, mode="r", *more, **keywords):
        if mode != "x":
            return real_open(path, mode, *more, **keywords)
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(CardgenError, match="No space"):
        patch.setattr(Path, "open", full)
        save(live, counts, "stormy")
    assert "Storm" in Path(save(live, counts, "stormy")["file"]).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["pond", "shifumi", "tables/my cards.csv"])
def test_it_is_offered_with_its_counts_at_once_and_after_a_restart(name, pond, bench):
    write("tables/my cards.csv", "name\nStorm\nCrab\n")
    write("tables/other.csv", "name\nStorm\nEel\n")
    game, title = bench(name), "Shifumi Wild" if name == "shifumi" else "Storm"
    save(game, game.counts({title: 9}), "more")
    for window in (game, bench(name)):
        assert window.ask("preview/variants")["offered"][-1] == {"name": "more.yaml", "about": f"{title}: 9"}
        assert window.cards(variants=["more.yaml"])[title]["count"] == 9
    for other in ("tables/other.csv", "classic"):
        assert "more.yaml" not in str(bench(other).ask("preview/variants"))


def test_one_that_was_saved_on_top_of_another_brings_that_along(pond, bench):
    game = bench("pond")
    choices = {"variants": ["foggy"], "counts": game.counts({"Fog": 1}, variants=["foggy"])}
    game.ask("preview/save_variant", choices=choices, name="misty")
    assert bench("pond").cards(variants=["misty.yaml"])["Fog"]["count"] == 1
