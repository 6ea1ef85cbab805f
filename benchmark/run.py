"""cardgen beside its peers, its goals and itself: whole processes, wall time and memory. See docs/performance.md."""

import argparse
import io
import tempfile
from pathlib import Path

from goals import PLAIN, goals
from growth import editor_memory, growth
from measuring import build, measured, new_home, peer, print_head, print_row, ratio, seconds
from PIL import Image
from workload import write_photos, write_table

PARTS = ("peers", "goals", "growth", "editor", "photos")


def peers(scratch: Path, runs: int, pythons: dict[str, str]) -> None:
    """The plain card is the one that they draw."""
    print_head("work", "cardgen, `plain`", "cardgen, `modern`", *pythons, "the faster peer, to `plain`")
    for cards in (112, 1120):
        table = write_table(scratch / f"cards-{cards}.csv", cards)
        for kind in ("sheets", "png"):
            commands = {"plain": build(table, "--only", kind, *PLAIN), "modern": build(table, "--only", kind)}
            commands |= {name: peer(name, python, table, kind) for name, python in pythons.items()}
            figures, times = measured(commands, runs)
            fastest = [min(round_) for round_ in zip(*(times[name] for name in pythons), strict=True)]
            print_row(f"{cards:,} to {kind}", *figures.values(), ratio(fastest, times["plain"]) if pythons else "")
    print(f"\n`plain` PNGs are {_against_pillow(scratch / 'cards-112.csv'):.2f} x the size of Pillow's default")


def _against_pillow(table: Path) -> float:
    ours = theirs = 0
    with new_home() as home:
        seconds(build(table, "--only", "png", *PLAIN), home)
        for path in home.rglob("*.png"):
            with Image.open(path) as image:
                image.save(default := io.BytesIO(), "PNG")
            ours, theirs = ours + path.stat().st_size, theirs + default.tell()
    return ours / theirs


def photographs(scratch: Path, runs: int, count: int) -> None:
    write_photos(scratch, count)
    table = write_table(scratch / "photos.csv", count, photos=True)
    command = build(table, "--only", "sheets,png", *PLAIN)
    figures = measured({"photos": command}, runs)[0]["photos"]
    with new_home() as home:
        seconds(command, home)
        table.write_text(table.read_text(encoding="utf-8").replace(".", ". Again.", 1), encoding="utf-8")
        again = seconds(command, home)
        size = sum(path.stat().st_size for path in home.rglob("*.pdf")) / count / 1e6
    print(f"\n{count} photographs to sheets and PNGs: {figures}, {size:.2f} MB of PDF a card; rebuilt in {again:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("weasyprint", "protograf"):
        parser.add_argument(f"--{name}", metavar="PYTHON", help=f"a Python that has {name}")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--photos", type=int, default=200, help="how many photographs")
    given = parser.parse_args()
    pythons = {name: python for name in ("weasyprint", "protograf") if (python := getattr(given, name))}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        parts = {
            "peers": lambda: peers(scratch, given.runs, pythons),
            "goals": lambda: goals(scratch, given.runs),
            "growth": lambda: growth(scratch, given.runs),
            "editor": lambda: editor_memory(scratch),
            "photos": lambda: photographs(scratch, given.runs, given.photos),
        }
        for part in given.only:
            parts[part]()


if __name__ == "__main__":
    main()
