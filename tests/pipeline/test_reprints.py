import json
import re
import shutil
from pathlib import Path

from PIL import Image
from support import manifest, pdf_text, write


def table(**counts):
    return write("t.csv", "name,count,text\n" + "".join(f"{name},{n},Words\n" for name, n in counts.items()))


def printed_names(stem):
    return sorted(re.findall("Fox|Owl|Elk", pdf_text(f"output/t/t-{stem}.pdf")))


def test_since_prints_new_cards_and_extra_copies_and_lists_what_to_take_out(cli):
    cli("build", table(Fox=2, Owl=3), "--only", "sheets")
    full = Path("output/t/t-cards.pdf").read_bytes()
    ran = cli("build", table(Elk=1, Owl=1, Fox=4), "--since", "output/t/manifest.json")
    assert printed_names("reprint") == ["Elk", "Fox", "Fox"]
    assert re.search(r"Take out.*\n +2 x +Owl", ran.out)
    assert Path("output/t/t-cards.pdf").read_bytes() == full
    assert manifest("output/t")["decks"][0]["total"] == 6
    assert "Nothing has changed" in cli("build", table(Fox=4, Elk=1, Owl=1), "--since", "output/t/manifest.json").out
    assert not Path("output/t/t-reprint.pdf").exists()


def test_new_art_counts_as_a_change_and_a_moved_folder_does_not(cli):
    write("a/t.csv", "name,image\nFox,fox.png\nOwl,")
    Image.new("RGB", (600, 600), "red").save("a/fox.png")
    cli("build", "a/t.csv", "--only", "sheets")
    shutil.move("a", "b")
    assert "Nothing has changed" in cli("build", "b/t.csv", "--since", "output/t/manifest.json").out
    Image.new("RGB", (600, 600), "blue").save("b/fox.png")
    cli("build", "b/t.csv", "--since", "output/t/manifest.json")
    assert printed_names("reprint") == ["Fox"]


def test_the_printed_record_outlasts_later_builds_of_any_variant(cli):
    table(Fox=1, Owl=1)
    assert "cardgen printed" in cli("build", "t.csv", "--since", "printed").err
    assert cli("printed", "t.csv").status == 2
    write("more.yaml", "counts: {Fox: 3}")
    cli("build", "t.csv", "--only", "sheets")
    cli("build", "t.csv", "--only", "sheets", "--variant", "more.yaml")
    assert "t more, 4 cards" in cli("printed", "t.csv").out
    for count in (9, 7):
        cli("build", "t.csv", "--only", "sheets", "--count", f"Fox={count}")
    cli("build", "t.csv", "--since", "printed", "--count", "Fox=5")
    assert printed_names("reprint") == ["Fox", "Fox"]


def test_select_prints_chosen_cards(cli):
    cli("build", table(Fox=2, Owl=3, Elk=1), "--select", "fox", "--select", "Elk")
    assert printed_names("selection") == ["Elk", "Fox", "Fox"]
    assert 'did you mean "Fox"' in cli("build", "t.csv", "--select", "Fix").err


def test_a_file_that_is_no_manifest_is_refused(cli):
    write("list.json", cli("list", table(Fox=1), "--json").out)
    write("odd.json", json.dumps([1]))
    for name in ("list.json", "odd.json", "missing.json"):
        ran = cli("build", "t.csv", "--since", name)
        assert ran.status == 2 and f"{name}: " in ran.err


def test_printed_warns_if_some_cards_were_never_on_a_sheet(cli):
    cli("build", table(Fox=1), "--only", "sheets")
    cli("build", "t.csv", "--select", "Fox")
    assert "warning" not in cli("printed", "t.csv").err
    cli("build", table(Fox=1, Owl=5), "--select", "Fox")
    assert "did not put all of its cards on sheets" in cli("printed", "t.csv").err
