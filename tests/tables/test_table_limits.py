"""Small files that unfold to huge ones, and any input at all."""

import csv
import io
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.reading.tables.number_formats import shown

ROWS = [["name", "count"], ["Orc", 2]]


def refusal_of(result):
    return "\n".join(map(str, result.problems.of("error")))


@pytest.mark.parametrize(
    ("start", "piece", "times", "limit"),
    [
        ("name\n", "a\n", 100_001, "100,000 rows"),
        ("name\n", "\n", 2_000_001, "2,000,000 lines"),
        ("name,count\nOrc,1", ",a", 2_000_000, "1,000,000 cells"),
        ("name", ",a", 300, "200 columns"),
        ("name,text\nOrc,", "a", 20_001, "20,000 characters"),
        ("name,text\nOrc,", "a", 200_000, "20,000 characters"),
        ("", "a", 50_000_001, "50,000,000 bytes"),
    ],
)
def test_a_csv_past_a_limit(read, start, piece, times, limit):
    assert f"over the limit of {limit}" in refusal_of(read(start + piece * times + "\nElf\n"))


@pytest.mark.parametrize(
    ("old", "piece", "times", "cause"),
    [
        (b"</sheetData>", b" ", 51_000_000, "bytes in a table, unpacked"),
        (b"</sheetData>", b"<row/>", 1_100_000, "XML elements"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]>', 1, "damaged"),
    ],
)
def test_a_workbook_that_unpacks_past_a_limit(read, xlsx, repack, old, piece, times, cause):
    assert cause in refusal_of(read(repack(xlsx(Sheet=ROWS), lambda _, data: data.replace(old, piece * times + old))))


def test_one_far_away_cell(read, xlsx):
    result = read(xlsx(lambda book: book.active.cell(1_048_576, 16_384, "oops"), Sheet=ROWS))
    assert refusal_of(result) == "cards.xlsx: cell XFD1048576 is over the limit of 200 columns in a table; clear it"
    result = read(xlsx(lambda book: book.active.cell(1_048_576, 150, "oops"), Sheet=ROWS))
    assert result.counts == [("Orc", 2)]
    assert result.complaints[0].startswith("cards.xlsx:1048576: warning: column ET has no header")


def test_a_wide_sheet_of_sums_does_not_stop_the_deck_beside_it(read, xlsx):
    result = read(xlsx(Cards=ROWS, Sums=[list(range(300))]))
    assert (result.counts, refusal_of(result)) == ([("Orc", 2)], "")


def test_an_ods_row_repeated_a_billion_times(read, ods):
    cell = "<table:table-cell><text:p>Orc</text:p></table:table-cell>"
    row = f'<table:table-row table:number-rows-repeated="1000000000">{cell}</table:table-row>'
    assert "100,000 rows" in refusal_of(read(ods(Cards=[["name"], row])))


def assert_cards_or_a_placed_error(result):
    assert result.cards or result.problems.of("error")
    assert all(problem.source and str(problem).isprintable() for problem in result.problems)


PIECES = ["name", "count", "back", "Total", "sep=", "# ", "2", "-1", "a.png", "é", "\\", "=", *',,,;\t|"" \n\n\n\r']


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.binary(max_size=60))
def test_any_text_gives_cards_or_an_error(read, content):
    assert_cards_or_a_placed_error(read(content))


CELLS = st.text(st.sampled_from("ab 1é,;\t|\"'\\\n#="), max_size=12).map(lambda text: f"x{text}y")


@settings(max_examples=200)
@given(
    st.lists(st.tuples(CELLS, st.integers(0, 99), CELLS), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_a_program_writes_comes_back(read, rows, separator, encoding, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows([("name", "count", "text"), *rows])
    cards = read(text.getvalue().encode(encoding)).cards
    assert [(card.name, card.copies, card.fields["text"]) for card in cards] == rows


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_damaged_workbook_gives_cards_or_an_error(read, xlsx, ods, repack, kind):
    chance = random.Random(5)
    path = xlsx(Sheet=ROWS) if kind == "xlsx" else ods(Cards=[["name", "count"], ["Orc", "2"]])
    whole = path.read_bytes()

    def damaged(data, signs):
        at = chance.randrange(len(data))
        return data[:at] + bytes([chance.choice(signs)]) + data[at + 1 :]

    for _ in range(150):
        assert_cards_or_a_placed_error(read(damaged(whole, range(256))))
        Path(path).write_bytes(whole)
        repack(path, lambda _, data: damaged(data, b"09-Az") if chance.random() < 0.4 else data)
        assert_cards_or_a_placed_error(read(path))


@settings(max_examples=500)
@given(st.floats() | st.floats(-10, 50_000), st.text('0#?.,/ %;"\\[]$_*@ymdhse+1', max_size=12))
def test_any_number_format_gives_text(number, code):
    assert len(shown(number, code)) < 200
