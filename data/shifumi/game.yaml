format: 1
title: Shifumi
version: "1.0"
language: en
tagline: Match the colour, then strike back with rock, paper or scissors!
players: 2–10
ages: 7+
minutes: 30

palette: {red: "#d92f2b", yellow: "#ffc61e", green: "#2fa866", blue: "#1651b0", violet: "#4a2b8c"}

decks:
  cards:
    size: poker
    layout: shifumi/card
    back: shifumi/back
    id_from: [color, name]
    cards:
      # Everything in this block comes in each of the four colours.
      - each: {color: [red, yellow, green, blue]}
        cards:
          - {each: {name: [0, 1]}, count: 1, kind: number}
          - {each: {name: [2..8]}, count: 2, kind: number}
          - {name: Draw Two, count: 2, kind: action, index: "+{draw}", text: "The next player\n**draws {draw in words}**\nand misses a turn."}
          - {name: Skip a Turn, count: 2, kind: action, image: matching/skip, text: "The next player **misses a turn**."}
          - {name: Rock, count: 2, kind: action, stops: Scissors, text: "Take a **Rock token**.\nIt blocks a +2 or +4."}
          - {name: Paper, count: 2, kind: action, stops: Rock, text: "Everyone else\n**draws {draw in words}**."}
          - {name: Scissors, count: 2, kind: action, stops: Paper, text: "**Bury {bury in words}** of your cards beneath\nthe discards."}
          # To add a card, add a line like these, and count it in components.md:
          # - {name: 9, count: 2, kind: number}
          # - {name: Reverse, count: 2, kind: action}

      # Wilds have no colour.
      - name: Shifumi Wild
        count: 4
        kind: wild
        image: duel
        index: VS
        text: "**Duel for 1–{duel} cards.**\nThe loser takes them. Winner picks a colour."
      - name: Draw Four Wild
        count: 4
        kind: wild
        image: matching/draw-four
        index: "+{draw}"
        text: "Pick the colour. The next player **draws {draw in words}** and misses a turn."

  tokens:
    size: 30x30mm
    layout: shifumi/token
    back: shifumi/token-back
    id_from: [name]
    cards:
      - {name: Rock token, count: 8}

# How bots play it, for `cardgen playtest`. `{draw}` in a card's text is the number in its effect here.
play:
  match: [color, name]
  wild: "[kind=wild]"
  first_card: "[kind=number]"
  tokens: {cards: Rock token, block: [Draw Two, Draw Four Wild]}
  effects:
    Draw Two: next draws 2 and skips
    Skip a Turn: next skips
    Rock: {do: earn 1 token, match: color, counters: Scissors}
    Paper: {do: others draw 2, match: color, counters: Rock}
    Scissors: {do: bury 2, match: color, counters: Paper}
    Shifumi Wild: duel 3
    Draw Four Wild: {do: next draws 4 and skips, challenge: 2}
  reshuffle: {without: Paper, from_players: 7}
  missed_call: 2
  wrong_counter: 1
  points: {"[kind=number]": name, "[kind=action]": 20, "[kind=wild]": 50}

# Other words for these cards, which `cardgen check` may meet in a document.
aliases:
  Skip: Skip a Turn
  Joker: Shifumi Wild
  Shi-fu-mi Joker: Shifumi Wild
  Wild Draw Four: Draw Four Wild
  Stone token: Rock token
  numbered: "[kind=number]"

# What must stay true when the deck changes.
rules:
  - say: Every colour has as many Rocks as Papers and Scissors.
    for_each: color
    check: count('Rock') == count('Paper') == count('Scissors')
  - say: The four colours have the same number of cards.
    check: count('[color=red]') == count('[color=yellow]') == count('[color=green]') == count('[color=blue]')

rulebook: rulebooks/shifumi.md
box: {layout: shifumi/box, color: violet}

variants:
  zero-seven:
    description: A 7 swaps two hands, and a 0 passes every hand on.
    set:
      "0": {heading: Pass Hands, image: pass-hands, text: "Everyone **passes their hand** to the left."}
      "7": {heading: Swap Hands, image: swap-hands, text: "**Swap hands** with a player of your choice."}
    play:
      effects: {"0": pass hands, "7": swap hands}
