"""A rebuild draws only what changed, and nobody can tell it from a cold build."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest
import uharfbuzz as hb
from PIL import Image
from rebuilding import OUT, assert_same_as_cold, tree, unseen
from support import write

from cardgen.render import cache, pictures
from cardgen.text.font_sources import bundled_file


class Workshop:
    """A small game with a bit of everything, and the edits that people make to it."""

    def __init__(self, seed=0):
        self.chance = random.Random(seed)
        self.rows = [[f"Card {n}", 1, f"Draw {n}.", ("photo.bmp", "star.svg")[n % 2], 20] for n in range(4)]
        self.fill, self.size, self.shape, self.options = "#ffeecc", "60x80mm", "rectangle", {"dpi": 40}
        Path("game").mkdir()
        shutil.copyfile(bundled_file("body", False), "game/own.ttf")
        self.paint_photo()
        self.draw_star()
        self.save()

    def save(self):
        write("game/cards.csv", "\n".join(",".join(map(str, row)) for row in [HEADERS, *self.rows]))
        write("game/layouts/face.yaml", LAYOUT.replace("FILL", self.fill))
        deck = f"{{size: {self.size}, shape: {self.shape}, layout: face, table: cards.csv}}"
        write("game/game.yaml", f"format: 2\nfonts: {{body: own.ttf}}\ndecks:\n  cards: {deck}\n")

    def arguments(self):
        return ["build", "game", "--only=sheets,png", *(f"--{name}={value}" for name, value in self.options.items())]

    def row(self):
        return self.chance.choice(self.rows)

    def reword(self):
        self.row()[2] = self.chance.choice(["Gain two.", "Lose one.", "Far too many words. " * 30])

    def add_row(self):
        self.rows.insert(1, [f"New {len(self.rows)}", 2, "Skip.", "photo.bmp", 12])

    def swap_names(self):
        first, second = self.chance.sample(self.rows, 2)
        first[0], second[0] = second[0], first[0]

    def widen_a_picture(self):
        """Its other cards get finer pixels too."""
        self.rows[0][4] += 7

    def recolour_layout(self):
        self.fill = f"#ff{self.chance.randrange(0xA0A0, 0xFFFF):04x}"

    def reshape(self):
        self.size, self.shape = ("70x70mm", "circle") if self.shape == "rectangle" else ("60x80mm", "rectangle")

    def change_dpi(self):
        self.options["dpi"] += 5

    def change_ink(self):
        self.options["ink"] = "full" if self.options.get("ink") == "low" else "low"

    def paint_photo(self):
        small = Image.frombytes("RGB", (40, 40), self.chance.randbytes(4800))
        small.resize((600, 600), Image.Resampling.NEAREST).save("game/photo.bmp")

    def draw_star(self):
        shape = f'<path d="M0 9L{self.chance.uniform(1, 8):.3f} 0L9 9z" fill="teal"/>'
        write("game/star.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>')

    def repaint_unseen(self):
        unseen(Path("game/photo.bmp"), lambda content: content[:-90_000] + self.chance.randbytes(90_000))

    def redraw_font_unseen(self):
        """With no new checksum or date either, so that no card's look changes."""

        def without_an_r(font):
            tables = hb.Face(font)
            step = 4 if tables.reference_table("head").data[51] else 2
            at = hb.Font(tables).get_nominal_glyph(ord("r")) * step
            start = int.from_bytes(tables.reference_table("loca").data[at : at + step]) * 4 // step
            start += font.index(tables.reference_table("glyf").data)
            return font[:start] + bytes(2) + font[start + 2 :]  # its number of outlines

        whole = bundled_file("body", False).read_bytes()
        unseen(Path("game/own.ttf"), lambda font: without_an_r(font) if font == whole else whole)

    def an_image(self):
        return self.chance.choice(sorted(OUT.rglob("*.png")))

    def scribble_on_output(self):
        unseen(self.an_image(), lambda content: content[:-30] + bytes(30))

    def delete_output(self):
        self.an_image().unlink()

    def damage_cache(self):
        for entry in cache.cache_folder().iterdir():
            unseen(entry, lambda content: content[:-9] + bytes(9))


HEADERS = ["name", "count", "text", "image", "wide"]
LAYOUT = """
elements:
  ground: {shape: rectangle, fill: "FILL", bleed: true}
  art: {image: "{{ image }}", box: {top: 10, height: "{{ wide }}", width: "{{ wide }}"}}
  words: {text: "{{ name }} {{ text }}", box: {top: 42, height: 12, width: 40}}
"""
EDITS = [
    getattr(Workshop, name)
    for name in [
        "reword",
        "add_row",
        "swap_names",
        "widen_a_picture",
        "recolour_layout",
        "reshape",
        "change_dpi",
        "change_ink",
        "draw_star",
        "repaint_unseen",
        "redraw_font_unseen",
        "scribble_on_output",
        "delete_output",
        "damage_cache",
    ]
]


def drawn_by(build):
    """The names of the PNGs that it replaces."""
    for path in OUT.rglob("*.png"):
        os.utime(path, (1e9, 1e9))
    assert build().status == 0
    return sorted(path.stem.rpartition("-")[0] for path in OUT.rglob("*.png") if path.stat().st_mtime != 1e9)


@pytest.mark.parametrize("seed", range(2))
def test_any_sequence_of_edits_gives_the_bytes_and_warnings_of_a_cold_build(cli, seed):
    workshop = Workshop(seed)
    assert cli(*workshop.arguments()).status == 0
    for edit in workshop.chance.sample(EDITS, len(EDITS)):
        edit(workshop)
        workshop.save()
        assert_same_as_cold(cli, workshop.arguments())


def test_only_the_changed_card_is_drawn_and_no_picture_is_decoded_again(cli, monkeypatch):
    workshop = Workshop()
    cli(*workshop.arguments())
    monkeypatch.delattr(pictures, "pixels_for")
    assert drawn_by(lambda: cli(*workshop.arguments())) == []
    workshop.rows[2][2] = "Pass."
    workshop.save()
    assert drawn_by(lambda: cli(*workshop.arguments())) == ["card-2"]


def test_a_font_that_changes_unseen_is_drawn_anew(cli):
    workshop = Workshop()
    cli(*workshop.arguments())
    before = tree(OUT / "png")
    workshop.redraw_font_unseen()
    cli(*workshop.arguments())
    assert [before[path] == content for path, content in tree(OUT / "png").items()] == [False] * 4


def test_other_software_draws_everything_again(cli, monkeypatch):
    arguments = Workshop().arguments()
    cli(*arguments)
    Path("site/pillow-99.0.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend("site")
    monkeypatch.setattr(cache, "_software", cache._software.__wrapped__)
    assert len(drawn_by(lambda: cli(*arguments))) == 4


def test_an_output_folder_that_came_with_a_game_is_not_believed(cli):
    arguments = Workshop().arguments()
    cli(*arguments)
    first, second, *_ = sorted(OUT.rglob("*.png"))
    shutil.copyfile(first, second)
    listed = json.loads((OUT / "manifest.json").read_text(encoding="utf-8"))
    listed["files"].append({"path": f"png/./cards/{first.name}", "kind": "png"})
    write(OUT / "manifest.json", json.dumps(listed))
    assert_same_as_cold(cli, arguments)


def test_a_picture_that_is_saved_during_a_build_is_not_kept_as_the_old_one(cli, monkeypatch):
    workshop = Workshop()
    before, decode = Path("game/photo.bmp").read_bytes(), pictures.pixels_for
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "pixels_for", lambda *given: workshop.paint_photo() or decode(*given))
        assert cli(*workshop.arguments()).status == 0
    Path("game/photo.bmp").write_bytes(before)
    assert_same_as_cold(cli, workshop.arguments())


def test_a_drawing_with_text_is_always_drawn_since_installed_fonts_may_change(cli):
    arguments = Workshop().arguments()
    write("game/star.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="8">A</text></svg>')
    cli(*arguments)
    assert drawn_by(lambda: cli(*arguments)) == ["card-1", "card-3"]


def test_a_cache_that_cannot_be_written_changes_nothing(cli, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(write("a-file", "")))
    assert_same_as_cold(cli, Workshop().arguments())


def test_with_no_home_nothing_is_kept_in_the_current_folder(cli, monkeypatch):
    monkeypatch.delenv("CARDGEN_CACHE")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: Path("~/.cache/cardgen"))
    assert cli(*Workshop().arguments()).status == 0
    assert sorted(os.listdir()) == ["game", "output"]


def test_the_cache_drops_what_was_used_longest_ago_and_nothing_of_the_users(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 330_000)
    kept = cache.Cache()
    own = write(cache.cache_folder() / "notes.txt", "x" * 400_000)
    for n in range(12):
        kept.put(n, bytes(40_000))
        os.utime(cache._path_of(n), (1e9 + n, 1e9 + n))
    assert kept.get(0)
    kept.trim()
    assert [n for n in range(12) if kept.get(n)] == [0, 5, 6, 7, 8, 9, 10, 11]
    assert own.exists()
