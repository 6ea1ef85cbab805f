"""How time and memory grow with the job."""

from pathlib import Path

from editor import editing
from measuring import build, measured, print_head, print_row
from workload import copy_of, write_pieces, write_table


def growth(scratch: Path, runs: int, cards: int = 200) -> None:
    def table(count: int, copies: int = 1) -> Path:
        return write_table(scratch / f"grown-{count}-{copies}.csv", count, copies)

    sheets, sizes = ("--only", "sheets"), (cards, 10 * cards)
    works = {
        f"`{theme}` to sheets": [build(table(count), *sheets, "--theme", theme) for count in sizes]
        for theme in ("plain", "modern", "fantasy", "storybook")
    }
    works["`modern` to PNGs"] = [build(table(count), "--only", "png") for count in sizes]
    works["sheets, with a fault for proofing on every piece"] = [
        build(write_pieces(scratch, count, "circle", faulty=True), *sheets) for count in sizes
    ]
    for shape in ("circle", "hexagon"):
        works[f"{shape}s to sheets"] = [build(write_pieces(scratch, count, shape), *sheets) for count in sizes]
    works["hexagons to PNGs"] = [build(write_pieces(scratch, count, "hexagon"), "--only", "png") for count in sizes]
    works["copies of the same cards, to sheets"] = [build(table(cards, copies), *sheets) for copies in (1, 10)]
    print_head("work", f"{cards:,}", f"{10 * cards:,}", "time", "memory")
    for work, (less, more) in works.items():
        small, large = measured({"small": less, "large": more}, runs)[0].values()
        print_row(work, small, large, *(f"{big / little:.1f} x" for big, little in zip(large, small, strict=True)))


def editor_memory(scratch: Path, edits: int = 2000) -> None:
    """After every 25th edit the whole game is laid out and checked, as it is when someone pauses."""
    marks = range(edits // 8, edits + 1, edits // 8)
    print_head("the editor's memory, after edits", *(f"{mark:,}" for mark in marks))
    with editing(copy_of("heroes", scratch / "typed-in")) as page:
        weights = []
        for number in range(1, edits + 1):
            page.edit()
            if number % 25 == 0:
                page.settle()
            if number in marks:
                weights.append(f"{page.megabytes:.0f} MB")
    print_row("Heroes", *weights)
