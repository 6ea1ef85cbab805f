import codecs
import gzip
import random
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.model.problems import BadValue, CardgenError
from cardgen.reading.encoding import decode
from cardgen.reading.files import read_text

SPELLINGS = {
    "cp1252": ["Café", "Épée", "Größe", "¡Olé, niño!", "Poção", "Blåbær", "It’s “fine” – really…", "5 €", "½", "×2"],
    "mac_roman": ["Café", "Épée", "Drachenhöhle, Größe", "It’s “fine” – really…", "Poção, Dragão"],
    "cp850": ["Drachenhöhle, Größe", "Épée, Forêt à côté"],
    "cp1250": ["Żółć", "Miecz świetlny", "Meč, Štít, Příšera", "Sárkány, Tűz, Erő", "Łucznik zadaje obrażenia"],
    "iso8859_2": ["Łucznik, Miecz świetlny, Wąż", "Meč, Štít, Příšera"],
    "mac_latin2": ["Meč, Štít, Příšera, Kůň"],
    "cp1251": ["Меч", "Жизнь", "Дракон, Возьмите две карты", "Їжак, Візьміть дві карти"],
    "mac_cyrillic": ["Дракон, Возьмите две карты"],
    "koi8_r": ["Дракон, Возьмите две карты"],
    "cp932": ["ドラゴン", "勇者, カードを２枚引く", "火, 水, 木"],
    "gb18030": ["攻击, 对一名玩家造成两点伤害"],
    "cp950": ["攻擊, 對一名玩家造成兩點傷害"],
    "cp949": ["용, 카드를 두 장 뽑습니다"],
    "cp1253": ["Δράκος, Τράβηξε δύο κάρτες"],
    "cp1254": ["Kılıç, Büyücü, Ateş, Dağ"],
    "cp1255": ["דרקון, קח שני קלפים מהקופה"],
    "cp1256": ["تنين, اسحب بطاقتين"],
}


@pytest.mark.parametrize("rows", [1, 40])
@pytest.mark.parametrize(("encoding", "words"), [(name, text) for name, texts in SPELLINGS.items() for text in texts])
def test_code_pages_are_told_apart(encoding, words, rows):
    text = "name,text\n" + f"{words}\n" * rows
    decoded = decode(text.encode(encoding))
    assert decoded.text == text
    assert decoded.guess


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["name\nŻółć ♥ 😃\n", "名前\t枚数\n勇者\t2\n", "name,text\nМеч,Возьмите две карты\n"])
def test_unicode_needs_no_guess(encoding, text):
    assert decode(text.encode(encoding)) == (text, "")


def test_marks_and_line_ends_of_other_systems_are_dropped():
    assert decode(codecs.BOM_UTF8 * 2 + b"a\r\nb\rc\n\x1a").text == "a\nb\nc\n"


def test_one_western_byte_does_not_spoil_utf8():
    assert decode("Żółć ♥, ".encode() + "Café".encode("cp1252")).text == "Żółć ♥, Café"


def test_an_accent_far_into_a_file_is_found():
    text = "plain\n" * 300_000 + "Příšera\n"
    assert decode(text.encode("cp1250")).text == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a PNG"),
        (b"{\\rtf1 name}", "rich text"),
        (gzip.compress(b"name"), "gzip"),
        (random.Random(1).randbytes(2000), "binary data"),
        (b"name\nOr\0c\n", "line 2 holds a NUL"),
        ("name".encode("utf-16")[:-1], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_by_cause(data, cause):
    with pytest.raises(BadValue, match=cause):
        decode(data)


def test_a_refusal_names_the_file():
    Path("game.yaml").write_bytes(b"%PDF-1.7")
    with pytest.raises(CardgenError, match="game.yaml: this is a PDF"):
        read_text(Path("game.yaml"))


def test_a_western_csv_and_a_folder_import_nothing_heavy():
    Path("cards.csv").write_bytes("name\nCafé\n".encode("cp1252"))
    Path("Orc.png").touch()
    script = (
        "import sys; from pathlib import Path; from cardgen.model.problems import Problems\n"
        "from cardgen.reading.tables.read import read_tables; from cardgen.reading.folder import read_folder\n"
        "print(len(read_tables(Path('cards.csv'), Problems())), read_folder(Path(), Problems())[0].name)\n"
        "print({'charset_normalizer', 'PIL', 'xml.etree', 'cardgen.reading.tables.workbook'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1", "Orc", "set()"]
