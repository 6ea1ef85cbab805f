import re
import subprocess
import sys
from collections import Counter

import pytest

from cardgen import icons
from cardgen.icons import finding, sets, tables, vocabulary
from cardgen.model.names import digest


def name_of(icon):
    return icon and icon.name


def test_there_are_over_ten_thousand_and_the_manual_counts_them():
    counts = {name: len(sets.icons_of(name)) for name in sets.SETS}
    manual = (tables.FOLDER.parent.parent / "docs" / "icons.md").read_text(encoding="utf-8")
    assert {
        name: int(count.replace(",", "")) for name, count in re.findall(r"\| `(\w+)` \| ([\d,]+) \|", manual)
    } == counts
    assert sum(counts.values()) - counts["line"] > 10_000


@pytest.mark.parametrize("table", ["pictures", "signs"])
def test_a_table_names_only_real_icons_and_repeats_no_row(table):
    for section in re.split(r"\n(?=\w)", (tables.FOLDER / f"{table}.yaml").read_text(encoding="utf-8")):
        assert [name for name in re.findall(r"\b[a-z]+/[\w-]+", section) if not icons.find(name)] == []
        assert [row for row, count in Counter(re.findall(r"\n  (\S+):", section)).items() if count > 1] == []


def test_a_word_has_one_picture():
    rows = [words for kind in vocabulary.KINDS for words in tables.table("pictures")[kind].values()]
    counts = Counter(word.rstrip("$!") for words in rows for word in words.split(", "))
    assert [word for word, count in counts.items() if count > 1] == []


def test_names_keep_their_icons():
    """If this changes, stored decks are reprinted. Add a name only where none gave an icon before."""
    assert digest(repr([(name, name_of(icons.find(name))) for name in sorted(finding.plain_names())])) == "df29dc66fbeb"


def test_find():
    wanted = {"coin": "game/coin", "Gold": "game/coin", "Victory Point": "game/victory-point", "bunny": "rpg/rabbit"}
    wanted |= {"MDI/dice_d20": "mdi/dice-d20", "toggle-on": "fa/toggle-on"}
    wanted |= dict.fromkeys(["", "/", "fa/", "no/heart", "fa/meeple", "game/../coin", "coin.png", "xqzt"])
    assert {name: name_of(icons.find(name)) for name in wanted} == wanted


def test_no_brand_is_offered():
    brands = ["facebook", "mdi/apple", "mdi/pokeball", "mdi/language-python", "rpg/triforce", "fa/jedi", "mdi/steam"]
    assert [name for name in brands if icons.find(name)] == []
    assert icons.find("apple").name == "fa/apple-whole"


def test_labels_in_brackets_stay_words():
    labels = "Action action note Note 1 10 x X a i Attack Dragon player name animal optional sic check-in to-do cost"
    signs = "coin Coin GOLD heart mana VP tap d6 attack draw dragon meeple crossed-swords fa/bell fa/1"
    assert [label for label in (*labels.split(), "see page 2") if icons.find_in_text(label)] == []
    assert [
        sign for sign in signs.split() if not icons.find_in_text(sign) or icons.find_in_text(sign) != icons.find(sign)
    ] == []


def test_near_is_one_slip_away():
    wanted = {"swrod": "sword", "sheild": "shield", "meple": "meeple", "coinn": "coin", "fa/hearr": "fa/heart"}
    wanted |= dict.fromkeys(["sword", "xqzt", "zz", "no/hearr"])
    assert {name: icons.near(name) for name in wanted} == wanted


def test_search_knows_plurals_synonyms_and_slips():
    best = {"swords": "game/sword", "wolves": "rpg/wolf-head", "bunny": "rpg/rabbit", "swrod": "game/sword"}
    assert {word: icons.search(word)[0].name for word in best} == best
    assert {"mdi/rabbit", "emoji/rabbit"} <= {icon.name for icon in icons.search("bunny")}
    assert [icons.search(word) for word in ("xqzt", "", "--")] == [[], [], []]


def test_credits_are_for_the_sets_used():
    text = icons.credits([icons.find(name).set for name in ("rpg/wolf-head", "emoji/cat", "line/cat")])
    assert ("game-icons.net" in text, text.count("Noto Emoji"), "Font Awesome" in text) == (True, 1, False)
    assert icons.credits([]) == ""


def test_no_set_is_imported():
    script = (
        "import sys; from cardgen import icons; icons.choose('Caballo');"
        "[icons.drawing(icons.find(name), '#000000') for name in ('heart', 'wolf', 'sheep')];"
        "print([name for name in sys.modules if name.startswith(('qt', 'tkinter', 'emoji'))])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
