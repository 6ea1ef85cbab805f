"""Reads the steps and examples out of the manual's pages, so that its pictures and its tests use the very same text."""

import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ART = ROOT / "data" / "manatee" / "art"
# A fenced block, with the line above it if that names a file: "`cards.csv`:" or "Add to `game.yaml`:".
CAPTION = r"^(?P<how>|Add to |Add to the top of )`(?P<name>[\w./-]+)`:\n\n"
BLOCK = re.compile(rf"(?:{CAPTION})?^```(?P<kind>\w+)\n(?P<text>.*?)^```$", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"(?m)^#{2,} .*")
PICTURE = re.compile(r"images/([\w-]+)\.\w+")
EXAMPLE = re.compile(r'<td>\n\n```yaml\n(.*?)```\n\n</td><td><img src="images/([\w-]+)\.png"', re.DOTALL)


class File(NamedTuple):
    name: str
    text: str
    how: str = ""  # the caption's words before the name

    def save(self, folder: Path) -> None:
        path = folder / self.name
        old = path.read_text(encoding="utf-8") if self.how else ""
        path.write_text(self.text + old if "top" in self.how else old + self.text, encoding="utf-8")


class Step(NamedTuple):
    """What stands under one heading."""

    files: list[File]
    commands: list[list[str]]  # each without the word "cardgen"
    answer: str  # what the page says that they print
    picture: str

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for file in self.files:
            file.save(folder)


def page(name: str) -> str:
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def parts(text: str) -> list[Step]:
    blanked = BLOCK.sub(lambda block: " " * len(block[0]), text)  # a heading in a file is not the page's
    starts = [0, *(heading.start() for heading in HEADING.finditer(blanked))]
    return [_step(text[start:end]) for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def steps(text: str) -> list[Step]:
    """The parts of a page that have a file to save."""
    return [step for step in parts(text) if step.files]


def _step(text: str) -> Step:
    blocks = list(BLOCK.finditer(text))
    typed = [line for block in blocks if block["kind"] == "sh" for line in block["text"].splitlines()]
    picture = PICTURE.search(text)
    return Step(
        files=[File(block["name"], block["text"], block["how"]) for block in blocks if block["name"]],
        commands=[shlex.split(line)[1:] for line in typed],
        answer="".join(block["text"] for block in blocks if block["kind"] == "text"),
        picture=picture[1] if picture else "",
    )


def recipes() -> dict[str, list[Step]]:
    """By its picture, the steps that lead to each recipe."""
    start, *others = steps(page("recipes"))
    return {start.picture: [start]} | {recipe.picture: [start, recipe] for recipe in others}


def layout_examples() -> dict[str, list[Step]]:
    """By its picture, the steps that lead to each example in the layout reference."""
    game = steps(page("layouts"))
    found = EXAMPLE.findall(page("layouts"))
    return {picture: [*game, Step([File("example.yaml", layout)], [], "", picture)] for layout, picture in found}


def make_game(folder: Path, way: list[Step]) -> Path:
    """Saves the steps' files, with the art that they borrow."""
    shutil.copytree(ART, folder / "art")
    for step in way:
        step.save(folder)
    return folder
