import csv
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

import cardgen
from cardgen.editing.change import Change
from cardgen.editing.history import History
from cardgen.editing.tables.opening import open_table
from cardgen.editing.tables.writing import csv_bytes
from cardgen.model.problems import BadValue

TYPED = [
    "=1+1",
    '=say "hi"',
    "+1 life",
    "-2 gold",
    "@all",
    "010",
    "1/2",
    "1.50",
    "a,b;c",
    'a "b"',
    "two\nlines",
    "_x0041_ <&>",
    "7",
]
ROWS = [["name", "count", "text"], ["Crab", 2, "Pinch."], ["Eel", 1, "Zap."], ["Storm", 3, "Blow."]]


def edited(path, edit, sheet=""):
    change = Change(Path())
    edit(open_table(change, Path(path), sheet))
    History().commit(change, "Edit")
    return Path(path).read_bytes()


def workbook(prepare=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    prepare(book.active)
    book.save("cards.xlsx")
    return "cards.xlsx"


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    "text, encoding",
    [
        ('name,count,text\nCrab,2,"Pinch,\nhard."\n\nFée,1,Zap.\n', "utf-8"),
        ('"name";"count";"text"\r\n"Crab";"2";"One\ntwo"\r\n;;\r\n"Fée";"1";"Zap."', "utf-8-sig"),
        ('name\tcount\ttext\r\nCrab\t2\t"Run!" she said\r\n\r\nFée\t1\tZap.\r\n', "utf-16"),
        ("sep=;\r\nname;count;text\r\nÉpée brûlée;2;Très chère\r\nFée;1;Zap.\r\n", "cp1252"),
        ("name, count, text\rCrab, 2, Pinch.\r\rFée, 1, Zap.\r", "utf-8"),
    ],
)
def test_a_cell_is_all_that_changes_in_a_csv_file(text, encoding):
    Path("cards.csv").write_bytes(text.encode(encoding))
    assert edited("cards.csv", lambda table: table.set_cells({(3, 2): "Voilà."})) == text.replace(
        "Zap.", "Voilà."
    ).encode(encoding)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_typed_text_stays_text_for_cardgen_and_for_a_spreadsheet(kind):
    Path("cards.csv").write_bytes(csv_bytes([map(str, row) for row in ROWS]))
    path = workbook() if kind == "xlsx" else "cards.csv"
    data = edited(path, lambda table: table.insert_rows(4, [[f"Card {n}", "1", text] for n, text in enumerate(TYPED)]))
    cards = cardgen.list_cards(path)["decks"][0]["cards"]
    assert [card["fields"]["text"] for card in cards[3:]] == TYPED
    if kind == "xlsx":
        assert [cell.data_type for cell in openpyxl.load_workbook(path).active["C"][4:]] == [
            *"s" * (len(TYPED) - 1),
            "n",
        ]
    else:
        cells = [row[2] for row in csv.reader(io.StringIO(data.decode(), newline=""))][4:]
        assert cells[:8] == ['="' + text.replace('"', '""') + '"' for text in TYPED[:8]]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_random_edits_agree_with_a_plain_list_and_undo_gives_back_every_byte(kind):
    Path("cards.csv").write_bytes(csv_bytes([map(str, row) for row in ROWS]))
    path, chance, history = Path(workbook() if kind == "xlsx" else "cards.csv"), random.Random(5), History()
    first, model = path.read_bytes(), [list(map(str, row)) for row in ROWS]
    for _ in range(40):
        table = open_table(change := Change(Path()), path)
        row, column = chance.randrange(1, len(model)), chance.randrange(len(model[0]))
        match chance.choice(["cell", "row", "sort", "column"]):
            case "cell":
                model[row][column] = chance.choice(TYPED)
                table.set_cells({(row, column): model[row][column]})
            case "row" if len(model) > 4:
                del model[row]
                table.delete_rows([row])
            case "row":
                model.insert(row, chance.choices(TYPED, k=len(model[0])))
                table.insert_rows(row, [model[row]])
            case "sort":
                order = chance.sample(range(1, len(model)), len(model) - 1)
                model[1:] = [model[index] for index in order]
                table.reorder_rows(1, order)
            case "column" if len(model[0]) > 3:
                column = model[0].index("cost")
                model = [cells[:column] + cells[column + 1 :] for cells in model]
                table.delete_column(column)
            case "column":
                model = [
                    [*cells[: column + 1], "" if n else "cost", *cells[column + 1 :]] for n, cells in enumerate(model)
                ]
                table.insert_column(column + 1)
                table.set_cells({(0, column + 1): "cost"})
        history.commit(change, "Edit")
        rows = open_table(Change(Path()), path).rows
        assert [cells + [""] * (len(model[0]) - len(cells)) for cells in rows] == model
    while history.undo_label:
        history.undo()
    assert path.read_bytes() == first


def test_a_list_of_one_column_keeps_its_commas_when_it_gains_another():
    Path("cards.csv").write_bytes(b"name\nCrab, the king\nEel\n")
    data = edited("cards.csv", lambda table: table.set_cells({(0, 1): "count", (2, 1): "2"}))
    assert data == b'name,count\n"Crab, the king",\nEel,2\n'


def test_a_workbook_keeps_its_other_parts_its_styles_and_its_other_formulas():
    def prepare(sheet):
        sheet["C2"].font, sheet["B3"].number_format, sheet["E1"] = Font(bold=True), "0%", "=LEN(A2)"
        sheet.parent.create_sheet("Notes")["A1"] = "=C2"

    before = parts_of(Path(path := workbook(prepare)).read_bytes())
    after = parts_of(edited(path, lambda table: table.set_cells({(1, 2): "Snip.", (2, 1): "5", (3, 1): "4"})))
    assert [name for name in before if before[name] != after[name]] == ["xl/worksheets/sheet1.xml"]
    sheet = openpyxl.load_workbook(path).active
    assert [sheet[cell].value for cell in ("C2", "B3", "B4", "E1")] == ["Snip.", "5", 4, "=LEN(A2)"]
    assert sheet["C2"].font.bold


def formula(text, sheet_name=None):
    return lambda sheet: (sheet.parent.create_sheet(sheet_name) if sheet_name else sheet).cell(1, 5, text)


@pytest.mark.parametrize(
    "prepare, cause",
    [
        (lambda sheet: sheet.cell(3, 2, "=1+1"), "cell B3 holds a formula"),
        (lambda sheet: sheet.merge_cells("B2:B3"), "cell B3 is merged"),
        *[
            (formula(text), "a formula uses cell B3")
            for text in ("=$B$3", "=SUM(B2:B9)", "=SUM(B:B)", "=SUM(3:3)", "=Total*2", '=INDIRECT("B"&3)')
        ],
        (formula("='Sheet'!B3", "Sums"), "a formula uses cell B3"),
    ],
)
def test_what_would_damage_a_workbook_is_refused_with_the_offer_of_a_copy(prepare, cause):
    before = Path(path := workbook(prepare)).read_bytes()
    with pytest.raises(BadValue, match=f"{cause}.*work on a copy"):
        edited(path, lambda table: table.set_cells({(2, 1): "9"}))
    with pytest.raises(BadValue, match="would not follow its rows and columns"):
        edited(path, lambda table: table.delete_rows([1]))
    assert Path(path).read_bytes() == before


@pytest.mark.parametrize(
    "name, text",
    [("deck.txt", "4 Crab\n2 Eel\n"), ("cards.json", "[]"), ("cards.txt", "|name|count|\n|-|-|\n|Crab|2|\n")],
)
def test_a_file_without_cells_needs_a_copy(name, text):
    Path(name).write_text(text)
    with pytest.raises(BadValue) as raised:
        open_table(Change(Path()), Path(name))
    assert raised.value.code == "needs-csv-copy"


def test_a_cell_is_found_among_rows_with_quotes_and_without():
    chance, texts = random.Random(2), ["a", "b c", "", "d,e", 'f"g', "h\ni,j\nk"]
    rows = [["name", "text"], *([chance.choice(texts[:2]), chance.choice(texts)] for _ in range(30))]
    Path("cards.csv").write_bytes(csv_bytes(rows))
    change = Change(Path())
    for number, row in enumerate(rows[1:], 1):
        row[1] = chance.choice(texts)
        open_table(change, Path("cards.csv")).set_cells({(number, 1): row[1]})
    assert list(csv.reader(io.StringIO(change.read_text(Path("cards.csv"))))) == rows
