import csv
import re
from pathlib import Path

import openpyxl
import pytest
from support import ROOT, pdf_text, write

from cardgen.language.differences import Comparer
from cardgen.reading.languages.catalogues import words_in

FILE = "translations/fr.csv"
FRENCH = {"Frog": "Grenouille", "Jump 2 spaces.": "Sautez 2 cases.", "Worth {{ worth }}": "Vaut {{ worth }}"}
RULES = (
    "# Rules\n\nDeal 5 cards to each player.\n\nThere are {{ count('Frog') }} frogs in all.\n\nThe last one in wins.\n"
)
RULES_FR = "# Règles\n\nDonnez 5 cartes.\n\nIl y a {{ count('Frog') }} grenouilles.\n\nLe dernier gagne.\n"


def game(text="Jump 2 spaces.", name="Frog"):
    write("card.yaml", 'elements: {a: {text: "{{ name }} {{ text }}"}, b: {text: "Worth {{ worth }}", box: {top: 80}}}')
    write("cards.csv", f'name,worth,kind,text\n{name},1,hidden,"{text}"\n')
    return write("game.yaml", "format: 2\ntitle: '1'\ndecks: {cards: {table: cards.csv, layout: card}}\n")


@pytest.fixture
def translated(cli, sheet):
    assert cli("translate", game(), "fr").status == 0
    return sheet(FILE).fill(FRENCH)


def test_the_file_has_what_prints_and_no_more(translated, edition):
    assert [row["original"] for row in translated.rows] == list(FRENCH)
    french = edition(".", "fr")
    assert (french.texts, french.warnings) == (["Grenouille Sautez 2 cases. Vaut 1"], [])


@pytest.mark.parametrize(
    "mended", [{"translation": "Sautez 3 cases."}, {"state": "", "translation": "Sautez trois cases."}]
)
def test_run_again_it_keeps_adds_and_marks(translated, cli, sheet, edition, mended):
    translated["Frog"]["notes"] = "or rainette"
    translated.save()
    game("Jump 3 spaces.")
    Path("cards.csv").write_text(Path("cards.csv").read_text() + "Newt,2,,\n")
    assert ("translation-outdated", "fr.csv", 3) in edition(".", "fr").warnings
    for _ in range(2):
        assert "1 to translate, 1 changed" in cli("translate", ".", "fr").out
    again = sheet(FILE).fill({"Newt": "Triton"})
    assert (again["Frog"]["translation"], again["Frog"]["notes"]) == ("Grenouille", "or rainette")
    assert (again["Jump 3 spaces."]["translation"], again["Jump 3 spaces."]["notes"]) == (
        "Sautez 2 cases.",
        "Was: Jump 2 spaces.",
    )
    outdated = edition(".", "fr")
    assert outdated.warnings == [("translation-outdated", "fr.csv", 3)] and "Jump 3 spaces." in outdated.texts[0]
    again["Jump 3 spaces."].update(mended)
    again.save()
    assert edition(".", "fr").warnings == []
    assert "all translated" in cli("translate", ".", "fr").out


def test_a_change_that_is_taken_back_leaves_no_mark(translated, cli):
    cli("translate", game("Jump 3 spaces."), "fr")
    assert "3 texts, all translated" in cli("translate", game(), "fr").out


def test_one_card_can_have_a_translation_of_its_own(cli, sheet, edition):
    cli("translate", write("pond.csv", "name,text\n1,Tired.\n2,Tired.\n3,Tired.\n"), "fr")
    rows = sheet("translations/pond.fr.csv").fill({"Tired.": "Fatigué."})
    rows.rows.append({"context": "2: text", "original": "Tired.", "translation": "Fatiguée."})
    rows.save()
    assert "3 texts, 1 to translate" in cli("translate", "pond.csv", "fr").out
    assert edition("pond.csv", "fr").texts == ["1 Fatigué.", "2 Fatiguée.", "3 Fatigué."]


def test_a_card_that_goes_and_comes_back_keeps_its_translation(translated, cli, sheet):
    game("Sleep.", "Owl")
    assert "2 unused" in cli("translate", ".", "fr").out
    game()
    assert "3 texts, all translated" in cli("translate", ".", "fr").out
    assert sheet(FILE)["Frog"]["translation"] == "Grenouille"


@pytest.mark.parametrize(
    ("original", "translation", "code", "row"),
    [
        ("Frog", "", "translation-missing", 2),
        ("Jump 2 spaces.", "Sautez 20 cases.", "translation-differs", 3),
        ("Jump 2 spaces.", "Sautez 2 cases. " + "Vite, vite. " * 900, "text-overflow", 3),
        ("Jump 2 spaces.", "#NOM?", "translation-formula", 3),
        ("Frog", "Ropu?ka", "lost-letters", 2),
        ("Worth {{ worth }}", "Vaut", "translation-differs", 4),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_at_its_row_of_the_file(translated, edition, original, translation, code, row):
    translated.fill({original: translation})
    assert (code, "fr.csv", row) in edition(".", "fr").warnings


@pytest.mark.parametrize("translation", ["Vaut {{ valeur }}", "Vaut {{ worth }"])
def test_a_broken_placeholder_is_an_error_at_its_row(translated, edition, translation):
    [error] = edition(translated.fill({"Worth {{ worth }}": translation}).path.parent.parent, "fr").errors
    assert "fr.csv:4: " in error


@pytest.mark.parametrize("text", ["=SUM(A1) wins", "+2 cards", "-1 life", "@ dawn", "'=quoted"])
def test_what_looks_like_a_formula_stays_text(cli, sheet, edition, text):
    cli("translate", game(text), "fr")
    sheet(FILE).fill({f"'{text}": f"{text} vite" if text[0] != "'" else f"'{text} vite"})
    cli("translate", ".", "fr")
    assert not any(cell.startswith(tuple("=+-@")) for row in sheet(FILE).rows for cell in row.values())
    assert f"{text} vite" in edition(".", "fr").texts[0]


@pytest.mark.parametrize(("encoding", "separator"), [("cp1252", ";"), ("utf-16", "\t"), ("xlsx", "")])
def test_it_reads_back_as_a_spreadsheet_program_saves_it(translated, cli, sheet, edition, encoding, separator):
    translated.fill({"Frog": "Rainette d’été"})
    rows = [list(translated.rows[0]), *(list(row.values()) for row in reversed(translated.rows))]
    if separator:
        with open(FILE, "w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=separator).writerows(rows)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save("translations/fr.xlsx")
        translated.fill(dict.fromkeys(FRENCH, ""))
    assert edition(".", "fr").texts == ["Rainette d’été Sautez 2 cases. Vaut 1"]
    assert "all translated" in cli("translate", ".", "fr").out
    assert sheet(FILE)["Frog"]["translation"] == "Rainette d’été"
    assert not Path("translations/fr.xlsx").exists()


def test_a_file_that_cannot_be_read_is_left_alone(translated, cli):
    write(FILE, "Frog,Grenouille\n")
    assert cli("translate", ".", "fr").status == 2
    assert Path(FILE).read_text() == "Frog,Grenouille\n"


def test_the_file_tells_when_a_column_is_outdated(cli, sheet, edition):
    def table(text, french):
        return write("pond.csv", f"name,text,text_fr\n1,{text},{french}\n")

    cli("translate", table("Jump.", "Sautez."), "fr")
    assert edition(table("Swim.", "Sautez."), "fr").warnings == [("translation-outdated", "pond.csv", 2)]
    assert "1 changed" in cli("translate", "pond.csv", "fr").out
    assert edition("pond.csv", "fr").warnings == [("translation-outdated", "pond.csv", 2)]
    assert edition(table("Swim.", "Nagez."), "fr").warnings == []
    assert "changed" not in cli("translate", "pond.csv", "fr").out
    sheet("translations/pond.fr.csv").fill({"Swim.": "Plongez."})
    cli("translate", "pond.csv", "fr")
    assert edition("pond.csv", "fr").texts == ["1 Plongez."]


def test_a_rulebook_is_copied_checked_and_marked(translated, cli, edition):
    def faults():
        found = edition(".", "fr").game.translator.rulebook_faults
        return [(fault.code.removeprefix("translation-"), fault.source.line) for fault in found]

    write("rules.md", RULES)
    assert "the rulebook is not in French" in cli("build", ".", "--lang", "fr", "--only", "rules", "--strict").err
    assert cli("build", ".", "--lang", "fr", "--only", "sheets", "--strict").status == 0
    cli("translate", ".", "fr")
    copy = Path("translations/rules.fr.md")
    assert copy.read_text(encoding="utf-8") == RULES
    write(copy, RULES_FR.replace("5", "6").replace("'Frog'", "'Grenouille'"))
    assert faults() == [("differs", 3), ("differs", 5)]
    write(copy, RULES_FR.replace("Le dernier gagne.", "The last one in wins."))
    assert faults() == [("missing", 7)]
    write("rules.md", RULES.replace("5", "7").replace("last", "first"))
    assert faults() == [("outdated", 3), ("outdated", 7)]
    for _ in range(2):
        assert "1 place marked" in cli("translate", ".", "fr").out
    marked = copy.read_text(encoding="utf-8")
    assert "Deal 7 cards to each player.\n#}\n\nDonnez 5 cartes." in marked and "The first one in wins." in marked
    assert faults() == [("outdated", 3), ("missing", 11)]
    write(copy, RULES_FR.replace("5", "7"))
    assert cli("build", ".", "--lang", "fr", "--only", "rules", "--strict").status == 0
    assert "Il y a 1 grenouilles" in pdf_text(next(Path("output").glob("*-fr/*-rules.pdf")))


@pytest.mark.parametrize(
    ("original", "translation", "agrees"),
    [
        ("Gain 1,000 and 0.5.", "Gagnez 1 000 et 0,5.", True),
        ("Draw two, then 3.", "Piochez 2, puis trois.", True),
        ("Draw a card.", "カードを１枚引く。", True),
        ("Bet 1–3.", "Misez de 1 à 3.", True),
        ("[b]Pay[/b] {T} [on play]", "Payez {T} [en jeu]", True),
        ("{{ show('A', captions=['One']) }}", "{{ show('A', captions=['Un']) }}", True),
        ("Draw two.", "Piochez trois cartes.", False),
        ("Draw 2.", "Piochez une carte.", False),
        ("-1 life", "+1 vie", False),
        ("Pay 1.5", "Payez 15", False),
        ("Pay [coin][coin].", "Payez [coin].", False),
        ("Deal {n}.", "Infligez {x}.", False),
    ],
)
def test_what_counts_as_a_difference(original, translation, agrees):
    assert (Comparer(words_in("en"), words_in("fr")).differences(original, translation) == "") == agrees


def test_the_walk_from_a_table_to_a_second_language(cli):
    """Runs the page: its commands, and the files that it shows."""
    said = []
    page = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8").partition("## Or a column")[0]
    for name, kind, block in re.findall(r"(?:`([\w./-]+)`:\n\n)?```(\w+)\n(.*?)```", page, re.DOTALL):
        if kind == "sh":
            said.append(cli(*block.split()[1:]))
        elif kind == "text":
            assert all(line in (said[-1].out + said[-1].err).replace("\\", "/") for line in block.splitlines()), said[
                -1
            ]
        else:
            if name.startswith("translations"):
                written = [row[:2] for row in csv.reader(Path(name).read_text(encoding="utf-8-sig").splitlines())]
                assert written == [row[:2] for row in csv.reader(block.splitlines())]
            write(name, block)
    assert [ran.status for ran in said] == [0, 0, 0]
    assert "Grenouille" in pdf_text("output/pond-fr/pond-fr-cards.pdf")


def test_counts_are_checked_against_the_original_title(cli, sheet):
    write("components.md", "# Frogs\n\n3 cards\n\n- 2 frogs\n- 1 flies\n")
    write("game.yaml", "format: 2\ntitle: Frogs\ndecks: {frogs: {cards: ['1', '2']}, flies: {cards: ['3']}}")
    cli("translate", ".", "fr")
    sheet(FILE).fill({"Frogs": "La mare", "frogs": "grenouilles", "flies": "mouches"})
    assert cli("build", ".", "--lang", "fr", "--only", "box", "--strict").status == 0
    assert "Grenouilles : 2 · Mouches : 1" in pdf_text(next(Path("output").glob("*-fr/*-box.pdf")))


def test_a_tables_translations_go_with_it_into_a_new_game(cli, sheet, edition):
    cli("translate", write("pond.csv", "name\nFrog\n"), "fr")
    sheet("translations/pond.fr.csv").fill(FRENCH)
    assert cli("new", "mine", "--from", "pond.csv").status == 0
    assert "Grenouille" in edition("mine", "fr").texts[0]


def test_an_installed_games_translation_goes_in_the_current_folder(cli, sheet, edition):
    assert "translations/classic.de.csv" in cli("translate", "classic", "de").out.replace("\\", "/")
    sheet("translations/classic.de.csv").fill({"Reverse": "Retour"})
    assert "Retour" in {card.label for card in edition("classic", "de").game.cards()}


WHOLE = """
    format: 2
    title: Pond
    theme: modern
    values: {prize: crown}
    keywords: {Slippery: Cannot be caught.}
    decks: {cards: {cards: [{name: Frog, text: Slippery., luck: high}]}}
    board: {title: Shore, grid: [reed mud], cells: {reed: {label: Reed}, mud: {label: Mud 1, label_fr: Boue 2}}}
    variants:
      night: {description: Darker., rules_text: "Nobody sees the {{ values.prize }}."}
      short: {rulebook: brief.md}
"""


def test_keywords_boards_values_and_variants_follow(cli, sheet):
    write("game.yaml", WHOLE)
    write("rules.md", "{{ cover() }}\n\n{{ cards('Frog')[0].name }}: {{ distinct('luck') | join | upper }}\n")
    write("brief.md", "Be quick, {{ cards('Frog')[0] }}.\n")
    cli("translate", ".", "fr")
    french = {"Pond": "Mare", "crown": "couronne", "Slippery": "Glissante", "Cannot be caught.": "Insaisissable."}
    french |= {"Frog": "Rainette", "Slippery.": "Glissante.", "Luck": "Chance", "high": "forte", "Shore": "Rive"}
    french |= {"Reed": "Roseau", "night": "nuit", "Darker.": "Plus sombre.", "short": "courte"}
    french |= {"Nobody sees the {{ values.prize }}.": "Nul ne voit la {{ values.prize }}."}
    sheet(FILE).fill(french)
    assert "all translated" in cli("translate", ".", "fr").out
    assert Path("translations/brief-rules.fr.md").read_text() == Path("brief.md").read_text()
    ran = cli("build", ".", "--lang", "fr", "--variant", "night", "--only", "sheets,rules,board")
    [warning] = [line for line in ran.err.splitlines() if "warning" in line]
    assert "it has 2 where the original has 1" in warning
    printed = " ".join(map(pdf_text, Path("output").glob("*-night-fr/*.pdf")))
    wanted = ("Glissante. (Insaisissable.)", "Chance : forte", "Rainette: FORTE", "Nul ne voit la couronne.", "Roseau")
    assert [words for words in (*wanted, "Boue 2", "Rive", "nuit : Plus sombre.") if words not in printed] == []
    assert [original for original in french if original in printed] == []
