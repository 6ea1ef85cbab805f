format: 1
title: Classic
version: "1.0"
language: en
tagline: Match the colour or the number and race to empty your hand!
players: 2–10
ages: 7+
minutes: 30

palette: {red: "#d92f2b", yellow: "#ffc61e", green: "#2fa866", blue: "#1651b0", teal: "#0f5560"}

decks:
  cards:
    size: poker
    layout: classic/card
    back: classic/back
    id_from: [color, name]
    cards:
      # Everything in this block comes in each of the four colours.
      - each: {color: [red, yellow, green, blue]}
        cards:
          - {name: 0, count: 1, kind: number}
          - {each: {name: [1..9]}, count: 2, kind: number}
          - {name: Skip, count: 2, kind: action, text: "The next player **misses a turn**."}
          - {name: Reverse, count: 2, kind: action, text: "Play turns round and goes **the other way**."}
          - {name: Draw Two, count: 2, kind: action, index: "+{draw}", text: "The next player\n**draws {draw in words}**\nand misses a turn."}

      # Wilds have no colour.
      - {name: Wild, count: 4, kind: wild, text: "Play it on any card, and **pick the colour**."}
      - name: Wild Draw Four
        count: 4
        kind: wild
        image: matching/draw-four
        index: "+{draw}"
        text: "Pick the colour. The next player **draws {draw in words}** and misses a turn."

# How bots play it, for `cardgen playtest`. `{draw}` in a card's text is the number in its effect here.
play:
  match: [color, name]
  wild: "[kind=wild]"
  first_card: "[kind=number]"
  effects:
    Skip: next skips
    Reverse: reverse
    Draw Two: next draws 2 and skips
    Wild Draw Four: {do: next draws 4 and skips, challenge: 2}
  missed_call: 2
  points: {"[kind=number]": name, "[kind=action]": 20, "[kind=wild]": 50}

# Other words for these cards, which `cardgen check` may meet in a document.
aliases:
  Draw 2: Draw Two
  Wild Draw 4: Wild Draw Four
  Draw Four: Wild Draw Four
  numbered: "[kind=number]"

# What must stay true when the deck changes.
rules:
  - say: Every colour has as many Skips as Reverses and Draw Twos.
    for_each: color
    check: count('Skip') == count('Reverse') == count('Draw Two')
  - say: The four colours have the same number of cards.
    check: count('[color=red]') == count('[color=yellow]') == count('[color=green]') == count('[color=blue]')

rulebook: rulebooks/classic.md
box: {layout: classic/box, color: teal}
