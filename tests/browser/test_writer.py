"""The word processor in Rules never harms the file under it."""

from pathlib import Path

from support import write

from cardgen.reading.files import TEMPLATES

AWKWARD = "\n\nA *b **c** d* ***e*** 2 * 3 __f__ \\* **g\n  wrapped  \n \n\n| a | b |\n|---|---|\n{{ show(\n'A') }} {{ open\n+ x\n\n"
TYPE_EVERYWHERE = """async (text) => {
  const { blocksOf, textOf } = await import("/page/scripts/rules/blocks.js");
  const { caretAt, withOneLess, withTyping } = await import("/page/scripts/rules/changing.js");
  const { standsAlone } = await import("/page/scripts/rules/helpers.js");
  const { blocks, ending } = blocksOf(text);
  const results = [textOf({ blocks, ending })];
  for (const [at, block] of blocks.entries()) {
    if (standsAlone(block)) continue;
    const typed = withTyping(caretAt(blocks, at), "\u00a7", block.cells.at(-1) ? { bold: block.cells.at(-1).bold, italic: block.cells.at(-1).italic } : {});
    results.push(textOf({ blocks: typed.blocks, ending }).replace("\u00a7", ""), textOf({ blocks: withOneLess(typed, -1).blocks, ending }));
  }
  return [...new Set(results)];
}"""
DELETE_ANYWHERE = """async (text) => {
  const { blocksOf, textOf } = await import("/page/scripts/rules/blocks.js");
  const { withoutSelection } = await import("/page/scripts/rules/changing.js");
  const { blocks } = blocksOf(text);
  return blocks.slice(0, -7).map((_, at) => {
    const to = { block: at + (at % 7), cell: blocks[at + (at % 7)].cells.length };
    return textOf({ blocks: withoutSelection({ blocks, from: { block: at, cell: 0 }, to }).blocks, ending: "" });
  });
}"""


def test_a_letter_changes_nothing_else_and_a_deletion_leaves_no_part_open(pond, edit):
    from jinja2 import Environment

    page, books = edit("pond"), [path.read_text(encoding="utf-8") for path in (TEMPLATES / "rulebooks").glob("*.md")]
    assert len(books) > 3
    for text in [AWKWARD, *books]:
        assert page.evaluate(TYPE_EVERYWHERE, text) == [text]
    for left in page.evaluate(DELETE_ANYWHERE, (TEMPLATES / "rulebooks/shifumi.md").read_text(encoding="utf-8")):
        Environment().parse(left)


def test_lists_accents_the_clipboard_and_removing_a_cards_part(pond, edit, settled):
    write(
        "pond/rules.md",
        "Crab, Limpet.\n\n{% call beside('Storm') %}\n### Storm\nRain.\n{% endcall %}\n\nLast {{ total() }}\n",
    )
    page = edit("pond", view="rules")
    text = page.get_by_role("textbox", name="Rulebook")
    page.get_by_role("button", name="Remove: Beside a picture of Storm").click()
    text.press("Control+End")
    for key in ("Shift+Home", "Control+c", "End", "Enter", "Control+v"):
        page.keyboard.press(key)
    page.keyboard.type("\n- caf")
    keys = page.context.new_cdp_session(page)
    keys.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keys.send("Input.insertText", {"text": "é"})
    page.keyboard.type("\ntea\n\n")
    page.keyboard.press("Control+b")
    page.keyboard.type("Storm ends ")
    page.keyboard.press("Control+B")  # as with Caps Lock
    page.keyboard.type("it")
    text.blur()
    settled(page)
    written = "Crab, Limpet.\n\nLast {{ total() }}\n\nLast {{ total() }}\n\n- café\n- tea\n\n**Storm ends** it\n"
    assert Path("pond/rules.md").read_text(encoding="utf-8") == written


PASTE = """(writer, html) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/html", html);
  clipboardData.setData("text/plain", "plain");
  writer.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""
FROM_WORD = """<style>p { margin: 0 }</style><h1>Scoring</h1><p style="margin:0">Count <b>each</b> <span style="font-style:italic">crab</span> 2*3.</p>
<p><span style="mso-list:Ignore">·<span> </span></span>One</p><ul><li><p>Two</p></li></ul><ol><li>First</li></ol>
<table><tr><th>Card</th><th>Points</th></tr><tr><td><p>Crab</p></td><td>2</td></tr></table>"""


def test_a_paste_keeps_its_formatting_and_is_undone_alone(pond, edit, settled):
    rules = write("pond/rules.md", "Crab, Limpet, Storm.\n")
    page = edit("pond", view="rules")
    text = page.get_by_role("textbox", name="Rulebook")
    text.press("Control+End")
    page.keyboard.type(" Go.")
    text.evaluate(PASTE, FROM_WORD)
    text.blur()
    settled(page)
    pasted = "## Scoring\n\nCount **each** *crab* 2\\*3.\n\n- One\n- Two\n\n1. First\n\n| Card | Points |\n|---|---|\n| Crab | 2 |"
    assert rules.read_text(encoding="utf-8") == f"Crab, Limpet, Storm. Go.\n\n{pasted}\n"
    text.press("Control+z")
    settled(page)
    assert rules.read_text(encoding="utf-8") == "Crab, Limpet, Storm. Go.\n"


def test_another_programs_change_to_other_lines_is_kept_with_what_is_typed(pond, edit, settled, expect):
    rules = write("pond/rules.md", "Crab, Limpet, Storm.\n\nDeal.\n")
    page = edit("pond", view="rules")
    text = page.get_by_role("textbox", name="Rulebook")

    def type_while(old, new, typed):
        def overtake(route):
            write(rules, rules.read_text().replace(old, new))
            route.continue_()

        page.route("**/edit/rules/write", overtake, times=1)
        text.press("Control+End")
        page.keyboard.insert_text(typed)
        text.blur()
        settled(page)

    type_while("Crab", "Crabs", " Play.")
    assert rules.read_text() == "Crabs, Limpet, Storm.\n\nDeal. Play.\n"
    type_while("Deal", "Shuffle", " Win.")
    expect(page.get_by_label("What you typed")).to_have_value("Deal. Play. Win.")
    assert rules.read_text() == "Crabs, Limpet, Storm.\n\nShuffle. Play.\n"


def test_unwritten_lines_are_taken_out_before_printing(pond, edit, settled):
    page = edit("pond", view="rules")
    page.get_by_role("button", name="Start a rulebook").click()
    settled(page).keyboard.type("Win.")
    page.locator("#tabs").get_by_role("button", name="Print").click()
    page.get_by_role("button", name="Take those lines out").click()
    settled(page)
    lines = Path("pond/rules.md").read_text(encoding="utf-8").split("\n")
    assert [line for line in lines if line.startswith("## ")] == ["## The aim", "## What is in the box", "## The cards"]
    assert not any(line.endswith("*") or "reference" in line for line in lines)
