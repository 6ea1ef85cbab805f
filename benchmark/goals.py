"""The ratios that cardgen holds itself to, each between things that take turns in one run."""

import sys
from pathlib import Path
from statistics import median

from editor import editing
from measuring import Command, Trial, build, cold, in_turns, new_home, peer, print_head, print_row, ratio, seconds
from workload import copy_of, write_table

PLAIN = ("--theme", "plain")


def goals(scratch: Path, runs: int) -> None:
    tables = {cards: write_table(scratch / f"cards-{cards}.csv", cards) for cards in (112, 1120)}
    small = cold(build(tables[112], "--only", "sheets", *PLAIN))
    small()  # so that Python has compiled its files

    def row(what: str, goal: float, above: list[float], below: list[float]) -> None:
        print_row(what, goal, ratio(above, below), f"{median(above):.2f} s to {median(below):.2f} s")

    def compare(what: str, goal: float, above: Trial, below: Trial) -> None:
        row(what, goal, *in_turns({"above": above, "below": below}, runs).values())

    print_head("ratio", "goal", "measured", "times")
    heroes = copy_of("heroes", scratch / "rebuilt")
    table = write_table(scratch / "rebuilt.csv", 1120)
    for what, command, file, words in (
        ("all of Heroes", build(heroes), heroes / "game.yaml", "Defeat all your Enemies."),
        ("1,120 PNGs, `plain`", build(table, "--only", "png", *PLAIN), table, "."),
        ("1,120 PNGs, `modern`", build(table, "--only", "png"), table, "."),
    ):
        first, second = zip(*(_built_twice(command, file, words) for _ in range(runs)), strict=True)
        row(f"a rebuild after one card's text changes, to a cold build: {what}", 0.4, list(second), list(first))
    rows = write_table(scratch / "rows" / "rows.csv", 1000)
    for what, game in (("Heroes", copy_of("heroes", scratch / "edited")), ("1,000 rows", rows)):
        with editing(game) as page:

            def edit(page=page) -> float:
                taken = page.edit()
                page.settle()
                return taken

            compare(f"an edit until its pixels arrive, to 112 plain cards to sheets: {what}", 0.5, edit, small)
    compare("Shifumi's sheets, to those 112 cards", 1.5, cold(build("shifumi", "--only", "sheets")), small)
    for kind in ("sheets", "png"):
        themed, plain = (cold(build(tables[1120], "--only", kind, *theme)) for theme in (("--theme", "modern"), PLAIN))
        compare(f"1,120 cards in `modern`, to `plain`: {kind}", 2, themed, plain)
    for cards, table in tables.items():
        for kind in ("sheets", "png"):
            ours, bare = build(table, "--only", kind, *PLAIN), peer("bare", sys.executable, table, kind)
            compare(f"`plain`, to a bare script: {cards:,} to {kind}", 1.25, cold(ours), cold(bare))


def _built_twice(command: Command, file: Path, words: str) -> tuple[float, float]:
    """From cold, and again once the first of those words in the file has more after it."""
    text = file.read_text(encoding="utf-8")
    if words not in text:
        raise ValueError(f"{file} does not have {words!r}")
    with new_home() as home:
        first = seconds(command, home)
        file.write_text(text.replace(words, f"{words} Again.", 1), encoding="utf-8")
        second = seconds(command, home)
    file.write_text(text, encoding="utf-8")
    return first, second
