"""From a table or a folder to real sheets, through the command line."""

import json
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from support import ROOT, colour_box, files_of, manifest, page_pixels, page_texts, pdf_text, write

RED, GREEN, BLUE = (220, 0, 0), (0, 170, 0), (0, 0, 220)


def picture(path, colour):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (750, 1050), colour).save(path)


def counts(game):
    return {deck["name"]: {card["name"]: card["count"] for card in deck["cards"]} for deck in game["decks"]}


def sheets(folder):
    (pdf,) = files_of(folder, "sheets")
    return pdf


def test_a_table_prints_each_copy_with_its_values_as_typed(cli):
    table = "Duel\r\n\r\nTitle;Qty;Effect;Code\r\nÉpée;2,0;No;010\r\nOrc;;+2;\r\nGhost;0;Boo;\r\nOrc;2;+2;\r\n"
    Path("duel.csv").write_bytes(table.encode("cp1252"))
    ran = cli("build", "duel.csv", "--only", "sheets", "--strict")
    assert ran.status == 0, ran.err
    assert '"Title" as name, "Qty" as count, "Effect" as text' in ran.err
    assert counts(manifest("output/duel")) == {"cards": {"Épée": 2, "Orc": 3}}
    text = pdf_text(sheets("output/duel"))
    assert [text.count(word) for word in ("Épée", "010", "Orc", "+2", "Ghost")] == [2, 2, 3, 3, 0]


def test_bad_rows_are_all_named_and_nothing_is_written(cli):
    write("cards.csv", "name,count\nOrc,lots\nElf,-1\nImp,1,2\n")
    ran = cli("build", "cards.csv")
    assert ran.status == 2
    assert sorted(re.findall(r"^cards\.csv:(\d): (?!note|warning)", ran.err, re.MULTILINE)) == ["2", "3", "4"]
    assert not Path("output/cards").exists()


def test_a_row_that_may_be_no_card_stops_only_a_strict_build(cli):
    write("cards.csv", "name,count\nOrc,2\nElf,3\nTotal,5\n")
    assert cli("build", "cards.csv", "--only", "sheets", "--strict").status == 2
    ran = cli("build", "cards.csv", "--only", "sheets")
    assert (ran.status, manifest("output/cards")["decks"][0]["total"]) == (0, 5)
    assert "cards.csv:4: warning" in ran.err


def test_rows_may_share_a_name_or_have_none(cli):
    write("cards.csv", "name,text\nOrc,Hit\nOrc,Run\n,Rest\n,Wait\n")
    (deck,) = json.loads(cli("list", "cards.csv", "--json").out)["decks"]
    assert (deck["total"], len({card["id"] for card in deck["cards"]})) == (4, 4)


def test_a_workbook_gives_a_deck_a_sheet(cli, xlsx):
    xlsx(heroes=[["name", "count"], ["Knight", 3.0]], notes=[["Remember the dice"]], loot=[["name"], ["Gem"]])
    ran = cli("build", "cards.xlsx", "--only", "sheets")
    assert counts(manifest("output/cards")) == {"heroes": {"Knight": 3}, "loot": {"Gem": 1}}
    assert 'passed over the sheet "notes"' in ran.err


def test_a_spec_names_a_sheet_and_a_column_chooses_the_layout(cli, xlsx):
    xlsx(Other=[["name"], ["Gem"]], Beasts=[["Beast", "Kind"], ["Orc", "loud"], ["Elf", None]])
    write("loud.yaml", 'extends: base\nelements:\n  shout: {text: "{{ name }} roars"}')
    write(
        "game.yaml", "format: 1\ndecks:\n  a: {table: cards.xlsx, sheet: Beasts, columns: {name: Beast, layout: Kind}}"
    )
    ran = cli("build", "--only", "sheets")
    assert ran.status == 0, ran.err
    text = pdf_text(sheets(Path("output", Path.cwd().name)))
    assert [words in text for words in ("Orc roars", "Elf", "Elf roars", "Gem")] == [True, True, False, False]


def test_pictures_are_found_from_the_table_with_either_slash(cli):
    for name, colour in (("orc", RED), ("elf", GREEN), ("back", BLUE)):
        picture(f"game/art/{name}.png", colour)
    write("game/cards.csv", "name,image,front,back\nOrc,art\\orc.png,,art/back.png\nElf,,art/elf.png,art\\back.png\n")
    assert cli("build", "game/cards.csv", "--only", "sheets").status == 0
    fronts, backs = page_pixels(sheets("output/cards"))
    assert all((colour_box(fronts, RED), colour_box(fronts, GREEN), colour_box(backs, BLUE)))
    assert [name in page_texts(sheets("output/cards"))[0] for name in ("Orc", "Elf")] == [True, False]


@pytest.mark.parametrize(("column", "status"), [("image", 0), ("front", 2), ("back", 2)])
def test_missing_art_is_a_warning_and_a_missing_face_an_error(cli, column, status):
    write("cards.csv", f"name,{column}\nOrc,late.png\n")
    ran = cli("build", "cards.csv", "--only", "sheets")
    assert ran.status == status
    assert re.search(r"^cards\.csv:2: .*late\.png", ran.err, re.MULTILINE)


def test_a_folder_of_pictures_is_a_deck(cli):
    for name, colour in (("3x Orc.png", RED), ("Elf[2].jpg", GREEN), ("back.webp", BLUE)):
        picture(f"deck/{name}", colour)
    write("deck/._Orc.png", "no picture")
    ran = cli("build", "deck", "--only", "sheets", "--strict")
    assert ran.status == 0, ran.err
    assert counts(manifest("output/deck")) == {"cards": {"Elf": 2, "Orc": 3}}
    areas = [
        round((abs(page.astype(int) - colour) < 24).all(axis=2).sum() / 16 / (63.5 * 88.9) - 0.3)  # less the bleed
        for page in page_pixels(sheets("output/deck"))
        for colour in (RED, GREEN, BLUE)
    ]
    assert areas == [3, 2, 0, 0, 0, 5]


@pytest.mark.parametrize(("front", "back"), [("{}-front", "{}-back"), ("front/{}", "back/{}")])
def test_paired_backs_print_behind_their_fronts(cli, front, back):
    for name, colour in (("crab", GREEN), ("eel", BLUE)):
        picture(f"deck/{front.format(name)}.png", RED)
        picture(f"deck/{back.format(name)}.png", colour)
    assert cli("build", "deck", "--only", "sheets", "--strict").status == 0
    shown = [
        [bool(colour_box(page, colour)) for colour in (RED, GREEN, BLUE)] for page in page_pixels(sheets("output/deck"))
    ]
    assert shown == [[True, False, False], [False, True, True]]


def test_a_folder_without_a_picture_is_an_error(cli):
    write("deck/notes.md", "soon")
    ran = cli("build", "deck")
    assert ran.status == 2
    assert re.match(r"deck: .*picture", ran.err)


def test_awkward_names_give_distinct_files_that_every_system_allows(cli):
    write("cards.csv", "name\nWard: Red\nFire // Ice\nWhy?\nGoblin\ngoblin\n../up\nCON\n")
    assert cli("build", "cards.csv", "--only", "png", "--dpi", "72").status == 0
    fronts = [Path("output/cards", card["front"]) for card in manifest("output/cards")["decks"][0]["cards"]]
    assert sorted(fronts) == sorted(Path().rglob("*.png"))
    assert len({front.name.casefold() for front in fronts}) == len({front.read_bytes() for front in fronts}) == 7
    for front in fronts:
        assert re.fullmatch(r"\w[\w-]*\.png", front.name)
        assert front.stem.upper() != "CON"


def test_the_walk_in_the_docs(cli):
    walk = (ROOT / "docs/tables.md").read_text(encoding="utf-8").partition("\n## Columns")[0]
    for before, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", walk, re.DOTALL):
        if kind != "sh":
            write(re.findall(rf"`(\w+\.{kind})`", before)[-1], block)
            continue
        for command in block.splitlines():
            ran = cli(*shlex.split(command)[1:])
            assert (ran.status, "warning" in ran.err) == (0, False), ran.err
    [text] = page_texts(sheets(Path("output", "cards")))
    assert [text.count(name) for name in ("Crab", "Limpet", "Storm")] == [4, 3, 2]


def test_the_docs_list_headers_that_work(read):
    page = (ROOT / "docs/tables.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)` \| (`.*?`) \|", page, re.MULTILINE)
    assert len(listed) == 7
    for role, headers in listed:
        for header in re.findall("`(.*?)`", headers):
            assert f'"{header}" as {role}' in read(f"{header},other\n1,x\n").notes


def test_the_lists_in_the_docs(load):
    page = (ROOT / "docs/tables.md").read_text(encoding="utf-8")
    shapes = re.findall(r"`([\[{].*?)`", page.partition("| shape |")[2].partition("\n\n")[0])
    assert [load("a.json", shape).counts[0] for shape in shapes] == [("Crab", 4)] * 6
    assert load("a.txt", re.search(r"```text\n(.*?)```", page, re.DOTALL)[1]).game.total == 9
