import codecs
import os
import random
import sys
from itertools import product
from pathlib import Path

import pytest
from support import write

from cardgen.editing.change import Change, checksum_of
from cardgen.editing.history import History
from cardgen.editing.patches import Patch
from cardgen.editing.text_files import rewritten
from cardgen.model.problems import CardgenError
from cardgen.reading.files import DATA


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def changed(folder, **files):
    change = Change(folder)
    for name, data in files.items():
        change.write(Path(name.replace("__", "/")), data)
    return change


def code_of(raised):
    return raised.value.problems[0].code


@pytest.fixture
def folder():
    write("game/a", "one")
    write("game/b", "two")
    return Path("game").resolve()


def test_undo_and_redo_give_back_every_file_and_folder(folder):
    history, before = History(), files_in(folder)
    history.commit(changed(folder, a=b"1", b=None, art__deep__c=b"3"), "Three things")
    after = files_in(folder)
    assert after == {"a": b"1", "art": False, "art/deep": False, "art/deep/c": b"3"}
    for _ in range(2):
        assert (history.undo(), files_in(folder), history.redo_label) == ("Three things", before, "Three things")
        assert (history.redo(), files_in(folder), history.redo_label) == ("Three things", after, "")


def test_typing_is_one_step_unless_another_program_came_between(folder):
    history = History()
    for text in (b"x", b"xy"):
        history.commit(changed(folder, a=text), "Type", merge="a")
    (folder / "a").write_bytes(b"theirs")
    for text in (b"theirs!", b"theirs!!"):
        history.commit(changed(folder, a=text), "Type", merge="a")
    history.undo()
    assert (folder / "a").read_bytes() == b"theirs"
    with pytest.raises(CardgenError) as raised:
        history.undo()
    assert (code_of(raised), (folder / "a").read_bytes()) == ("changed-meanwhile", b"theirs")


def test_a_change_made_meanwhile_is_never_overwritten(folder):
    seen, early = {folder / "b": checksum_of((folder / "b").read_bytes())}, changed(folder, a=b"1", b=b"2")
    (folder / "b").write_bytes(b"owt")
    before = files_in(folder)
    for change, checksums in ((early, None), (changed(folder, a=b"1", b=b"2"), seen)):
        with pytest.raises(CardgenError) as raised:
            History().commit(change, "Both", checksums)
        assert (code_of(raised), files_in(folder)) == ("changed-meanwhile", before)


def test_if_one_file_cannot_be_replaced_none_is(folder, monkeypatch):
    before, replace, history = files_in(folder), os.replace, History()

    def locked(draft, path):
        if Path(path).name == "b":
            raise PermissionError(13, "Permission denied")
        replace(draft, path)

    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(CardgenError, match="b: cannot be saved .* close it there"):
        history.commit(changed(folder, a=b"1", new__c=b"3", b=b"2"), "All")
    assert (files_in(folder), history.undo_label) == (before, "")


def test_nothing_is_written_outside_the_folder_or_into_a_bundled_game(folder):
    for path in ("../elsewhere", "art/../../elsewhere", folder.parent / "elsewhere"):
        with pytest.raises(CardgenError, match="outside the game's folder"):
            Change(folder).write(Path(path), b"")
    with pytest.raises(CardgenError, match="comes with cardgen"):
        Change(DATA / "classic").write(Path("game.yaml"), b"")


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes")
def test_no_link_is_followed_out_and_a_mode_is_kept(folder):
    secret = write("elsewhere/secret", "mine").resolve()
    (folder / "link").symlink_to(secret)
    (folder / "door").symlink_to(secret.parent)
    for name in ("link", "door__new"):
        with pytest.raises(CardgenError, match="outside the game's folder"):
            changed(folder, **{name: b""})
    change = changed(folder, late__new=b"")
    (folder / "late").symlink_to(secret.parent)
    with pytest.raises(CardgenError):
        History().commit(change, "Late")
    assert files_in(secret.parent) == {"secret": b"mine"}
    (folder / "a").chmod(0o640)
    History().commit(changed(folder, a=b"1"), "One")
    assert (folder / "a").stat().st_mode & 0o777 == 0o640


def test_a_step_holds_what_it_changed_and_not_the_whole_file(folder):
    history, contents = History(most_bytes=100), [b"x" * 5000 + b"%d" % number + b"y" * 5000 for number in range(20)]
    for content in contents:
        history.commit(changed(folder, a=content), "Type")
    for content in reversed(contents):
        assert (folder / "a").read_bytes() == content
        history.undo()
    assert (folder / "a").read_bytes() == b"one"


def test_a_patch_leads_from_any_content_to_any_other():
    contents = [None, *(bytes(letters) for length in range(5) for letters in product(b"ab", repeat=length))]
    for old, new in product(contents, repeat=2):
        assert Patch.between(old, new).applied(old) == new


def test_the_oldest_steps_are_forgotten_past_the_limit(folder):
    history = History(most_bytes=25)
    for number in range(9):
        history.commit(changed(folder, a=b"%d" % number * 10), str(number))
    assert [history.undo(), history.undo(), history.undo_label] == ["8", "7", ""]


@pytest.mark.parametrize(
    "mark, encoding",
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_text_keeps_its_encoding_and_each_line_its_end(folder, mark, encoding):
    text = "Épée longue\r\nChâteau fort\nFée des bois\r\nDernière"
    (folder / "a").write_bytes(mark + text.encode(encoding))
    change = Change(folder)
    change.write_text(Path("a"), change.read_text(Path("a")).replace("fort", "hanté") + "\nAprès")
    wanted = text.replace("fort", "hanté") + "\r\nAprès"
    assert (change.read(Path("a")), change.notes) == (mark + wanted.encode(encoding), [])


def test_text_that_an_old_encoding_cannot_hold_makes_the_file_utf8_and_says_so(folder):
    (folder / "a").write_bytes("Épée longue\r\n".encode("cp1252"))
    change = Change(folder)
    change.write_text(Path("a"), "Épée longue\n剣\n")
    assert change.read(Path("a")) == "Épée longue\r\n剣\r\n".encode("utf-8-sig")
    assert "now saved as UTF-8" in change.notes[0]


def test_an_edit_in_a_utf8_file_gives_the_lines_that_it_gives_in_any_other():
    chance = random.Random(3)

    def lines(ends):
        return "".join(chance.choice(["", "a", "é b"]) + chance.choice(ends) for _ in range(chance.randrange(5)))

    for _ in range(200):
        old, new = lines(chance.choice([["\n"], ["\r\n"], ["\r", "\n", "\r\n", ""]])), lines(["\n", ""])
        results = {rewritten(old.encode(kind), new)[0].decode(kind) for kind in ("utf-8", "utf-8-sig", "utf-16")}
        assert len(results) == 1, (old, new)
