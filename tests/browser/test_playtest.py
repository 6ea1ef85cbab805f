from support import write

GAME = """format: 1
decks: {cards: {cards: [{each: {color: [red, blue], name: [1..6]}, count: 3}, {name: Trap, color: red, count: 2}]}}
play:
  match: [color, name]
  deal: 4
  effects:
    Trap: next draws 2
"""


def test_a_tried_count_is_played_and_a_slip_in_the_file_is_shown(visit, expect):
    spec = write("trap/game.yaml", GAME)
    page = visit("trap")
    page.locator("#tabs").get_by_role("button", name="Playtest").click()
    page.select_option("#playtest-games", "50000")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#playtest-title")).to_have_text("Stopped")
    page.select_option("#playtest-games", "500")
    expect(page.locator("#playtest-title")).to_have_text("500 games of 4 players")

    for _ in range(9):
        page.locator("#view-playtest").get_by_label("One more of each: Trap").click()
    expect(page.locator("#playtest-title")).to_contain_text("before and after")
    expect(page.locator("#playtest-findings")).to_contain_text("more than chance")
    page.get_by_role("button", name="See one game").click()
    expect(page.locator(".playtest-moves")).to_contain_text("wins on turn")
    page.keyboard.press("Escape")

    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.getElementById('view-playtest').scrollWidth") <= 390
    write(spec, GAME.replace("Trap: next", "Tarp: next"))
    expect(page.locator("#playtest-problems")).to_contain_text("line 7")
    expect(page.locator("#playtest-results")).to_be_hidden()
    write(spec, GAME)
    expect(page.locator("#playtest-results")).to_be_visible()


def test_a_game_that_bots_cannot_play_says_so(edit, pond, expect):
    expect(edit("pond", view="playtest").locator("#playtest-none")).to_contain_text("Bots cannot play this game")
