"""Makes the PDFs in ready/, for people who only want to print and play: python scripts/ready.py

With --check it writes nothing, and fails if they are not what the project makes today.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pypdfium2
from PIL import ImageChops

from cardgen.model.problems import Problems
from cardgen.options.read import read_options
from cardgen.pipeline.plan import plan_build
from cardgen.products.guide import page as guide
from cardgen.products.outputs import Pdf
from cardgen.reading.files import DATA
from cardgen.reading.load import bundled_games, load_game
from cardgen.render.pdf import pdf_bytes

READY = Path(__file__).resolve().parent.parent / "ready"
PAPERS = ("a4", "letter")
MOST_BYTES = 5_000_000
LEFT_OUT = "-booklet.pdf"  # a third form of the same rules would take the files over that size
DPI = 100
TOLERANCE = 12  # of 255, for pictures that another version of a library has resampled


def pdfs_of(name: str, paper: str) -> list[Pdf]:
    """With a guide that speaks of these files alone."""
    problems = Problems()
    options = read_options({"paper": paper, "only": "sheets,rules,board,box", "strict": True})
    plan = plan_build(load_game(DATA / name, problems), options, Path(), problems)
    by_kind = {
        file_set.kind: [pdf for pdf in file_set.outputs if isinstance(pdf, Pdf) and not pdf.path.endswith(LEFT_OUT)]
        for file_set in plan.file_sets
    }
    guides = [pdf for pdf in guide.make(plan.job, by_kind) if isinstance(pdf, Pdf)]
    return [*guides, *(pdf for pdfs in by_kind.values() for pdf in pdfs)]


def made_today() -> dict[Path, bytes]:
    """By their paths within ready/."""
    return {
        Path(name, paper, pdf.path): pdf_bytes(pdf.pages, pdf.title, pdf.duplex)
        for name in bundled_games()
        for paper in PAPERS
        for pdf in pdfs_of(name, paper)
    }


def print_alike(kept: bytes, made: bytes) -> bool:
    """Another machine may compress the same pages into other bytes, so words and pixels have the last say."""
    if kept == made:
        return True
    try:
        with pypdfium2.PdfDocument(kept) as old, pypdfium2.PdfDocument(made) as new:
            return len(old) == len(new) and all(map(pages_alike, old, new))
    except pypdfium2.PdfiumError:
        return False


def pages_alike(*pages: pypdfium2.PdfPage) -> bool:
    if len({(page.get_size(), page.get_textpage().get_text_range()) for page in pages}) > 1:
        return False
    old, new = (page.render(DPI / 72).to_pil().convert("RGB") for page in pages)
    return max(ImageChops.difference(old, new).tobytes()) <= TOLERANCE


def differences(folder: Path, made: dict[Path, bytes]) -> Iterator[tuple[Path, str]]:
    kept = {path.relative_to(folder) for path in folder.rglob("*.pdf")}
    for path in sorted(kept | made.keys()):
        if path not in kept:
            yield path, "is missing"
        elif path not in made:
            yield path, "is no longer made"
        elif not print_alike((folder / path).read_bytes(), made[path]):
            yield path, "is stale"


def update(folder: Path, made: dict[Path, bytes]) -> None:
    """A file that would print the same is left alone, so that the repository does not grow for nothing."""
    for path, _ in list(differences(folder, made)):
        if path in made:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(made[path])
        else:
            (folder / path).unlink()


def faults(folder: Path, made: dict[Path, bytes]) -> list[str]:
    found = [f"{path.as_posix()} {why}: run python scripts/ready.py" for path, why in differences(folder, made)]
    if (size := sum(path.stat().st_size for path in folder.rglob("*.pdf"))) >= MOST_BYTES:
        found.append(f"the PDFs take {size:,} bytes, and must stay under {MOST_BYTES:,}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is stale")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as empty:
        os.environ["CARDGEN_SETTINGS"] = str(Path(empty, "settings.yaml"))  # not this machine's printer
        made = made_today()
    if not arguments.check:
        update(READY, made)
    found = faults(READY, made)
    print("\n".join(f"ready/: {fault}" for fault in found) or f"ready/: {len(made)} PDFs are up to date")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
