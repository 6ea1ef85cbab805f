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
    page.keyboard.press("Control+b")
    page.keyboard.type("it")
    text.blur()
    settled(page)
    written = "Crab, Limpet.\n\nLast {{ total() }}\n\nLast {{ total() }}\n\n- café\n- tea\n\n**Storm ends** it\n"
    assert Path("pond/rules.md").read_text(encoding="utf-8") == written
