from pathlib import Path

import pytest

from cardgen.model.problems import Problems
from cardgen.reading.folder import read_folder


def folder_of(*names):
    Path("deck").mkdir()
    for name in names:
        Path("deck", name).touch()
    problems = Problems()
    return read_folder(Path("deck"), problems), [str(problem).replace("\\", "/") for problem in problems]


@pytest.mark.parametrize(
    ("file", "name", "copies"),
    [
        ("Orc.png", "Orc", 1),
        ("3x Orc.JPG", "Orc", 3),
        ("12X Mr. Orc.webp", "Mr. Orc", 12),
        ("3x_Orc.png", "Orc", 3),
        ("Orc[3].svg", "Orc", 3),
        ("Orc [0].jpeg", "Orc", 0),
        ("Orc[face,3].png", "Orc", 3),
        ("Orc[face].png", "Orc", 1),
        ("4x4 Truck.png", "4x4 Truck", 1),
        ("2 x 4.png", "2 x 4", 1),
        ("Orc (2).png", "Orc (2)", 1),
        ("Orc[big].png", "Orc[big]", 1),
        ("Backstab.png", "Backstab", 1),
        ("Cafe\u0301.png", "Café", 1),
    ],
)
def test_a_file_name_gives_the_name_and_count(file, name, copies):
    (card,), problems = folder_of(file)
    assert (card.name, card.copies, card.back, problems) == (name, copies, None, [])
    assert (card.front.text, card.front.source.file) == (file, Path("deck", file))


def test_cards_come_in_natural_order():
    cards, _ = folder_of("card 10.png", "5x Card 9.png", "card 1.png", "2.png", "Zed.png")
    assert [card.name for card in cards] == ["2", "card 1", "Card 9", "card 10", "Zed"]


def test_a_cards_own_back_wins_over_the_shared_one():
    cards, problems = folder_of("Back.JPG", "Elf.png", "Orc[face,2].png", "orc[back].png")
    assert [(card.name, card.back.text) for card in cards] == [("Elf", "Back.JPG"), ("Orc", "orc[back].png")]
    assert problems == []


def test_hidden_files_pass_silently_and_unread_pictures_do_not():
    cards, problems = folder_of("Orc.png", "._Orc.png", ".DS_Store", "Thumbs.db", "notes.txt", "Elf.gif", "Imp.PSD")
    assert [card.name for card in cards] == ["Orc"]
    assert [text.split(": warning: ")[0] for text in problems] == ["deck/Elf.gif", "deck/Imp.PSD"]


@pytest.mark.parametrize(
    ("files", "start"),
    [
        ((), "deck: this folder holds no picture"),
        ((".Orc.png", "notes.txt"), "deck: this folder holds no picture"),
        (("back.png",), "deck: this folder holds only backs"),
        (("Orc.png", "back.jpg", "back.png"), 'deck/back.png: "back.jpg" is the same back'),
        (("Orc.png", "Elf[back].png"), 'deck/Elf[back].png: warning: passed over: there is no card "Elf"'),
        (("1000000000x Orc.png",), "deck/1000000000x Orc.png: over the limit"),
    ],
)
def test_what_is_wrong_is_named(files, start):
    _, (problem,) = folder_of(*files)
    assert problem.startswith(start)
