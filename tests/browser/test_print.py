import zipfile
from pathlib import Path

from support import page_count, pdf_text, write


def fetched(page, name, within="#view-print"):
    with page.expect_download() as download:
        page.locator(within).get_by_role("button", name=name, exact=True).click()
    return download.value


def files_in(download):
    with zipfile.ZipFile(download.path()) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_answers_are_kept_and_after_printing_only_changes_are_offered(edit, expect, settled, cli, pond):
    page = edit("pond", view="print")
    page.get_by_role("radio", name="Letter").check()
    page.get_by_role("radio", name="Two-sided, short edge").check()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("Print the last sheet’s backs first")).to_be_visible()
    download = fetched(page, "Download")
    assert download.suggested_filename == "pond-print.zip"
    assert list(files_in(download))[:3] == ["1-pond-guide.pdf", "2-pond-cards-fronts.pdf", "3-pond-cards-backs.pdf"]
    assert "letter" in cli("settings").out

    page = edit("pond", view="print")
    expect(page.get_by_role("radio", name="I turn the sheets")).to_be_checked()
    page.get_by_role("button", name="I have printed it").click()
    expect(page.locator("#print-total")).to_have_text("There is nothing new to print.")
    expect(page.get_by_role("button", name="Download", exact=True)).to_be_disabled()
    write(pond, pond.read_text().replace("Storm, count: 2", "Storm, count: 3"))
    expect(page.locator("#print-changes")).to_contain_text("1 × Storm")
    expect(page.locator("#print-warnings")).to_contain_text("2 Storm cards")
    fronts = files_in(fetched(page, "Download anyway"))["2-pond-reprint-fronts.pdf"]
    assert (pdf_text(fronts).count("Everyone draws"), "Crab" in pdf_text(fronts)) == (1, False)
    page.locator("#print-warnings button").click()
    expect(page.get_by_role("textbox", name="Component list")).to_be_focused()


def test_the_backs_are_lined_up_and_a_shop_gets_its_file_in_a_narrow_window(edit, expect, cli, pond):
    page = edit("pond", view="print")
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_text("Line up the backs").click()
    assert page_count(fetched(page, "Download the test sheet").path()) == 2
    page.get_by_label("X, left and right").fill("1,5")
    page.get_by_label("Y, up and down").fill("−0.5")
    page.keyboard.press("Enter")
    expect(page.locator("#print-offset")).to_have_text("Moved by 1.5 and -0.5 mm")
    assert page.evaluate("document.querySelector('#view-print').scrollWidth") <= 390
    page.get_by_role("button", name="Any print shop").click()
    assert page_count(Path(fetched(page, "Download", "dialog").path())) == 20
