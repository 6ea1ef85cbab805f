import io
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from support import manifest, page_count, pdf_text, write

import cardgen
from cardgen.editing.games.creating import copy_game
from cardgen.editing.games.home import games_folder
from cardgen.model.problems import CardgenError
from cardgen.options.declared import BACK_MODES, EXPORTS
from cardgen.pipeline.printed import PRINTED, write_record


def unpacked(download):
    with zipfile.ZipFile(io.BytesIO(download.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def retype(old, new, path="pond/game.yaml"):
    write(path, Path(path).read_text().replace(old, new))


def changes(window):
    contents = window.ask("print/contents", changesOnly=True)
    return contents["changes"], {part["kind"]: part["state"] for part in contents["parts"]}


def test_one_download_holds_everything_numbered_and_the_guide_names_those_files(open_window, pond):
    window = open_window("pond")
    write("pond/rules.md", "Crab, Limpet and Storm.")
    window.ask("print/keep", answers={"paper": "letter", "backs": "separate"})
    files = unpacked(window.download("print/bundle"))
    in_order = ["1-pond-guide", "2-pond-cards-fronts", "3-pond-cards-backs", "4-pond-rules", "5-pond-box"]
    assert sorted(files) == [f"{name}.pdf" for name in (*in_order, "extras/pond-booklet")]
    assert all(name in pdf_text(files["1-pond-guide.pdf"]) for name in list(files)[1:])
    assert window.ask("print/contents")["sheets"] == 1 + 2 + 1 + 1
    built = Path(cardgen.build("pond", only="sheets")["folder"])
    assert files["2-pond-cards-fronts.pdf"] == (built / "pond-cards-fronts.pdf").read_bytes()
    assert pypdfium2.PdfDocument(files["5-pond-box.pdf"])[0].get_size() in ((612, 792), (792, 612))


def test_the_questions_are_the_declared_options_and_a_bad_answer_is_not_kept(open_window, pond):
    window = open_window("pond")
    window.ask("print/keep", answers={"offset": "1.5,-0.5"})
    for answers in ({"offset": "99,0"}, {"gap": "wide"}):
        with pytest.raises(CardgenError):
            window.ask("print/keep", answers=answers)
    setup = window.ask("print/setup")
    assert (setup["questions"]["backs"]["choices"], setup["exports"]) == (list(BACK_MODES), list(EXPORTS))
    assert setup["questions"]["offset"]["value"] == "1.5,-0.5"
    assert "1.5" in pdf_text(window.download("print/calibration_sheet").data)


def test_it_is_the_download_that_is_remembered_and_the_command_line_agrees(open_window, pond):
    window = open_window("pond")
    window.download("print/bundle")
    retype("Everyone draws.", "Everyone sings.")
    window.ask("print/printed")
    new, old = ([[f'Storm, text "Everyone {verb}."', 2]] for verb in ("sings", "draws"))
    storms = {"total": 2, "holds": "2 cards"}
    assert changes(window)[0] == {"print": {**storms, "cards": new}, "takeOut": {**storms, "cards": old}}
    assert changes(window)[1]["box"] == "offered"
    files = unpacked(window.download("print/bundle", changesOnly=True, newBox=True))
    assert files["pond-take-out.txt"].endswith(b'\n2 x Storm, text "Everyone draws."\n')
    built = cardgen.build("pond", since="printed", out="pond/output")
    assert files["2-pond-reprint.pdf"] == Path(built["folder"], "pond-reprint.pdf").read_bytes()
    window.ask("print/printed")
    assert changes(window)[1] == {"sheets": "same", "box": "same"}
    assert window.ask("print/setup")["downloaded"] is None


def test_cards_that_were_only_taken_out_are_remembered_without_a_download(open_window, pond):
    window = open_window("pond")
    window.download("print/bundle", leftOut=["box"])
    window.ask("print/printed")
    retype("Storm, count: 2", "Storm, count: 1")
    window.ask("print/taken_out", changesOnly=True, leftOut=["box"])
    assert window.ask("print/setup")["printed"]["holds"] == "9 cards"


def test_what_was_left_out_is_not_taken_as_printed(open_window, pond):
    window = open_window("pond")
    assert page_count(window.download("print/bundle", leftOut=["sheets"]).data) == 1
    window.ask("print/printed")
    found, states = changes(window)
    assert (found["print"]["total"], states["box"]) == (10, "same")


def test_the_ink_and_the_variant_of_the_last_print_are_offered_again(open_window, pond):
    window = open_window("pond")
    window.download("print/bundle", answers={"ink": "low", "variant": ["foggy", "../x.yaml"]}, leftOut=["box"])
    window.ask("print/printed")
    assert window.ask("print/setup")["printed"]["holds"] == "14 cards"
    assert changes(window)[1] == {"sheets": "same", "box": "unknown"}


def test_each_language_is_offered_and_has_its_own_record(open_window):
    write("sea.csv", "name,text,name_fr,text_fr\nCrab,Pinch.,Crabe,Pince fort.\n")
    window, french = open_window("sea.csv"), {"lang": "fr"}
    assert [language["name"] for language in window.ask("print/setup")["languages"]] == ["English", "Français"]
    files = unpacked(window.download("print/bundle", answers=french, leftOut=["box"]))
    assert "Pince fort." in pdf_text(files["2-sea-fr-cards.pdf"])
    window.ask("print/printed", answers=french)
    assert window.ask("print/setup", answers=french)["printed"] and not window.ask("print/setup")["printed"]


def test_a_copy_of_a_bundled_game_knows_what_was_printed_of_it(open_window, built):
    write_record(games_folder() / "output" / "classic", PRINTED, manifest(built("classic").folder))
    assert open_window(copy_game("classic")).ask("print/setup")["printed"]["holds"] == "108 cards"


def test_warnings_come_before_the_download_and_a_faulty_part_can_be_left_out(open_window, pond):
    retype("2 Storm", "3 Storm", "pond/components.md")
    write("pond/rules.md", "{{ nonsense( }}")
    window = open_window("pond")
    with pytest.raises(CardgenError, match="rules.md:1"):
        window.download("print/bundle")
    problems = window.ask("print/contents", leftOut=["rules"])["problems"]
    assert [(problem["level"], problem["line"]) for problem in problems] == [("warning", 3)]


def test_an_export_is_downloaded_and_kept_where_its_addresses_point(open_window, pond):
    window = open_window("pond")
    plan, files = window.ask("print/export_plan", to="tts"), unpacked(window.download("print/export", to="tts"))
    assert len(files) == plan["files"] and all(Path(plan["folder"], name).is_file() for name in files)
    assert page_count(window.download("print/export", to="pdf").data) == 20
