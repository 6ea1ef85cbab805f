"""A row of totals stays one, whatever is done to the cards above it."""

import random
from pathlib import Path

from card_editing import cards, rows_in
from support import write

TABLE = "Name,Count,Price,Year\nCrab,2,$1.50,1990\nEel,,$2.00,1991\nTotal,3,$3.50,2024\n"


def test_each_figure_that_added_up_follows():
    with rows_in(write("cards.csv", TABLE)) as rows:
        rows.set_cells({(0, "Count"): "10", (1, "Price"): "$2.5"})
        rows.set_cells({(3, "Name"): "Tern"})
    assert Path("cards.csv").read_text().splitlines()[3:] == ["Tern,1,,", "Total,12,$4.00,2024"]
    assert cards("cards.csv") == [("Crab", 10), ("Eel", 1), ("Tern", 1)]


def test_a_total_that_is_typed_over_or_never_added_up_is_left_alone():
    with rows_in(write("cards.csv", TABLE)) as rows:
        rows.set_cells({(2, "Count"): "50"})
        rows.set_cells({(0, "Count"): "7"})
    assert "Total,50," in Path("cards.csv").read_text()


def test_subtotals_and_a_total_survive_random_edits():
    write("cards.csv", "Name,Count\nCrab,2\nEel,1\nSubtotal,3\nTern,4\nGull,1\nSubtotal,5\nTotal,8\n")
    chance = random.Random(1)
    for step in range(30):
        with rows_in("cards.csv") as rows:
            free = [index for index, row in enumerate(rows.rows) if "otal" not in row.cells[0]]
            row, everything = chance.choice(free), range(len(rows.rows))
            if step % 5 == 0:
                rows.duplicate_rows(chance.sample(free, chance.randint(1, 2)))
            elif step % 5 == 1 and row + 1 in free:  # so that no section is emptied
                rows.delete_rows([row])
            elif step % 5 == 2:
                rows.reorder_rows(chance.sample(everything, len(everything)))
            else:
                rows.set_cells({(row, "Count"): str(chance.randint(1, 30))})
        copies = dict(cards("cards.csv"))
        assert copies.keys() <= {"Crab", "Eel", "Tern", "Gull"}
        assert Path("cards.csv").read_text().endswith(f"\nTotal,{sum(copies.values())}\n")
