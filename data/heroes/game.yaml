format: 1
title: Heroes
version: "1.0"
language: en
tagline: Empty your hand, or be the last hero standing!
players: 2–4
ages: 7+
minutes: 20

palette: {red: "#d92f2b", yellow: "#ffc61e", green: "#2fa866", blue: "#1651b0"}

decks:
  # One definition makes every hero's deck: black-panther, captain-marvel, iron-man and thor.
  heroes:
    split_by: hero
    size: poker
    layout: heroes/card
    back: heroes/back
    id_from: [color, name]
    cards:
      - each:
          # To add a hero, copy one of these blocks and give it a folder of art. For "Sea Witch" that is
          # art/sea-witch/, with emblem, character, foil and a picture named after each wild (SVG, PNG or JPEG).
          # `tint` colours its backs, `shout` is the noise on its number cards, and `tip` goes in the rulebook.
          # For bots to play it, give its wilds and its power their lines in `play`, below.
          # Then bring components.md up to date, or `cardgen check` will point out the new counts.
          hero:
            - hero: Black Panther
              tint: "#7a3fc8"
              shout: GRRAAH!
              power: "[recover] **Recover {power}**\nfor each Enemy you defeat."
              tip: Save them until you have cards to recover.
              set: {"[name=1|2]": {danger: yes}}
              cards:
                - {name: Silent Pounce, count: 3, kind: wild, text: "**Defeat all your Enemies.**\nThe next player [add] **adds {draw}**."}
                - {name: Patient Hunter, count: 3, kind: wild, text: "[recover] **Recover {recover}.**\nThe next player [burn] **burns {burn}**."}

            - hero: Captain Marvel
              tint: "#087f8c"
              shout: FWOOSH!
              power: "Before you play, you may\n**change the active colour**."
              tip: Deny rivals the colours of their Enemies.
              set: {"[name=1|2|3|4]": {danger: yes}}
              cards:
                - {name: Starlight Sweep, count: 3, kind: wild, text: "Every opponent [burn] **burns {burn}**."}
                - {name: Second Sunrise, count: 3, kind: wild, text: "[recover] **Recover {recover}.**"}

            - hero: Iron Man
              tint: "#c8401c"
              shout: KLANG!
              power: "When you play a [danger] danger icon,\nevery opponent [burn] **burns {power}**."
              tip: Play them often, and brace for the flips.
              set: {"[name=1|2|3|4]": {danger: yes}}
              cards:
                - {name: Target Locked, count: 3, kind: wild, text: "The next player [burn] **burns {burn}**."}
                - {name: Decoy Swarm, count: 3, kind: wild, text: "Every opponent [add] **adds {draw}**."}

            - hero: Thor
              tint: "#2f62b8"
              shout: KRAKOOM!
              power: "When your wild changes the active colour, an opponent you choose\n[burn] **burns {power}**."
              tip: Name a new colour with every wild.
              set: {"[name=1|2]": {danger: yes}}
              cards:
                - {name: Hammer Toll, count: 3, kind: wild, text: "An opponent you choose\n[add] **adds {draw}**."}
                - {name: Sky Splitter, count: 3, kind: wild, text: "Every opponent [burn] **burns {burn}**."}

        # Every hero also gets these.
        cards:
          - each: {color: [red, yellow, green, blue]}
            cards:
              - {each: {name: [1..6]}, kind: number}
              - {name: Skip, kind: action, text: "The next player\n**loses a turn**."}
              - {name: Reverse, kind: action, text: "Play goes\n**the other way**."}
              - {name: Draw Two, kind: action, index: "+{draw}", text: "The next player\n[add] **adds {draw}** and\nloses a turn."}
          - {name: Character, kind: character, deck: characters}
          - {name: Foil Character, kind: foil, deck: characters, layout: heroes/foil}
    set:
      "[kind=wild]": {layout: heroes/wild}

  characters:
    size: poker
    layout: heroes/character
    back: heroes/turn
    id_from: [hero, name]

  danger:
    size: poker
    layout: heroes/event
    back: heroes/danger-back
    id_from: [color, name]
    cards:
      # Each picture is art/danger/NAME.
      - each: {color: [red, yellow, green, blue]}
        kind: enemy
        layout: heroes/enemy
        cards:
          - {name: Scrap Colossus, arrival: "[add] **Add {draw}**", attack: "[burn] **Burn {burn}**"}
          - {name: Wire Wraith, arrival: "[burn] **Burn {burn}**", attack: "[add] **Add {draw}**"}
          - {name: Cinder Baron, arrival: "[add] **Add {draw}**", attack: "[burn] **Burn {burn}**"}
      - kind: event
        count: 2
        cards:
          - {name: Falling Sky, text: "Everyone [burn] **burns {burn}**."}
          - {name: Citywide Alarm, text: "Everyone [add] **adds {draw}**."}
          - {name: In the Spotlight, text: "Whoever holds fewest cards\n[add] **adds {draw}** (all who tie)."}
          - {name: Heavy Burden, text: "Whoever has the thickest deck\n[burn] **burns {burn}** (all who tie)."}
          - {name: Quiet Hour, text: "Everyone [recover] **recovers {recover}**."}
          - {name: Ricochet, text: "An opponent you choose\n[burn] **burns {burn}**."}

# How bots play it, for `cardgen playtest`. The cards take their numbers from here: `{burn}` in a card's text
# is the number that its effect burns, and `{power}` is the one in its hero's power. To add is to `draw`.
play:
  match: [color, name]
  wild: "[kind=wild]"
  own_decks: yes
  aside: "[deck=characters]"
  events: {cards: "[deck=danger]", after: "[danger=yes]"}
  end: [empty_hand, last_standing]
  missed_call: 2
  powers:
    "[hero=Black Panther]": {when: defeat, do: recover 2}
    "[hero=Captain Marvel]": {when: turn, do: recolor}
    "[hero=Iron Man]": {when: play, card: "[danger=yes]", do: others burn 2}
    "[hero=Thor]": {when: recolor, do: chosen burns 3}
  effects:
    Skip: next skips
    Reverse: reverse
    Draw Two: next draws 2 and skips

    Silent Pounce: defeat, next draws 5
    Patient Hunter: recover 3, next burns 4
    Starlight Sweep: others burn 5
    Second Sunrise: recover 2
    Target Locked: next burns 7
    Decoy Swarm: others draw 1
    Hammer Toll: chosen draws 3
    Sky Splitter: others burn 4

    Scrap Colossus: {do: draw 2, each_turn: burn 2}
    Wire Wraith: {do: burn 2, each_turn: draw 1}
    Cinder Baron: {do: draw 1, each_turn: burn 3}
    Falling Sky: everyone burns 2
    Citywide Alarm: everyone draws 1
    In the Spotlight: fewest draws 2
    Heavy Burden: thickest burns 4
    Quiet Hour: everyone recovers 2
    Ricochet: chosen burns 3

# Other words for these cards, which `cardgen check` may meet in a document.
aliases:
  character decks: "[hero!=,deck!=characters]"

# What must stay true when the decks change.
rules:
  - say: The hero decks are equal in size.
    # The last term is the average, so it also covers a hero that you add.
    check: >-
      count('[hero=Black Panther]') == count('[hero=Captain Marvel]') == count('[hero=Iron Man]') == count('[hero=Thor]')
      == count('[hero!=]') / (distinct('hero') | length)
  - say: Every hero has as many cards in one colour as in another.
    for_each: hero
    check: count('[color=red]') == count('[color=yellow]') == count('[color=green]') == count('[color=blue]')
  - say: Every hero has one Character card and one foil.
    for_each: hero
    check: count('Character') == count('Foil Character') == 1
  - say: No hero has a coloured card twice.
    for_each: hero
    check: >-
      count('[color!=]') == (distinct('name', '[color=red]') + distinct('name', '[color=yellow]')
      + distinct('name', '[color=green]') + distinct('name', '[color=blue]')) | length
  - say: Every hero has every number and action, in all four colours.
    check: count('[hero!=,color!=]') == (distinct('hero') | length) * (distinct('name', '[hero!=,color!=]') | length) * 4
  - say: The Danger deck is half Enemies and half Events.
    check: count('[kind=enemy]') == count('[kind=event]')

rulebook: rulebooks/heroes.md
box: {layout: heroes/box, color: "#2a2058"}
