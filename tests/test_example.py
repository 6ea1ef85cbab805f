"""The example game, and the page of the manual that builds it up."""

import json
import re
import shlex
import shutil
from pathlib import Path

from support import pdf_text, write

import cardgen

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "island-post"
PAGE = (ROOT / "docs" / "example.md").read_text(encoding="utf-8")
FILES = re.compile(r"(Add to )?`([\w.]+)`:\n\n```\w+\n(.*?)```", re.DOTALL)


def test_each_step_works_and_the_last_gives_the_example(cli):
    folder, totals = Path("island-post"), []
    for step in PAGE.split("\n## ")[1:-1]:
        for adds, name, text in FILES.findall(step):
            write(folder / name, ((folder / name).read_text(encoding="utf-8") if adds else "") + text)
        totals.append(sum(deck["total"] for deck in cardgen.list_cards(folder)["decks"]))
    assert totals == [14, 49, 53, 77, 77, 77]
    shutil.copy(EXAMPLE / "rules.md", folder)
    made, kept = (
        {file.name: file.read_text(encoding="utf-8") for file in each.iterdir()} for each in (folder, EXAMPLE)
    )
    assert made == kept
    commands = [shlex.split(line)[1:] for line in re.findall(r"(?m)^cardgen \w+ island-post.*", PAGE)]
    assert len(commands) == 5
    for command in commands:
        ran = cli(*command, *(["--dpi", 40] if command[0] == "build" or "tts" in command else []))
        assert ran.status == 0 and "not read" not in ran.err, ran.err
    out = Path("output/island-post")
    assert "Shuffle the other 13 tiles" in " ".join(pdf_text(out / "island-post-rules.pdf").split())
    table = json.loads((out / "export/tts/island-post.json").read_text(encoding="utf-8"))["ObjectStates"]
    assert len(table) == 14 + 35 + 4 + 2 + 2
    assert len(list((out / "export/tgc").glob("*/quantities.csv"))) == 5
    assert len(list((out / "export/cut").glob("*.dxf"))) == 5


def test_a_wrong_count_fails_both_the_list_and_the_rule(cli):
    ran = cli("check", EXAMPLE, "--count", "Forest=5")
    assert ran.status == 1
    assert "components.md:3" in ran.out + ran.err and "The tiles fill the island" in ran.out + ran.err
