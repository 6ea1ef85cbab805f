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
          # Then bring components.md up to date, or `cardgen check` will point out the new counts.
          hero:
            - hero: Black Panther
              tint: "#7a3fc8"
              shout: GRRAAH!
              power: "[recover] **Recover 2**\nfor each Enemy you defeat."
              tip: Save them until you have cards to recover.
              set: {"[name=1|2]": {danger: yes}}
              cards:
                - {name: Silent Pounce, count: 3, kind: wild, text: "**Defeat all your Enemies.**\nThe next player [add] **adds 3**."}
                - {name: Patient Hunter, count: 3, kind: wild, text: "[recover] **Recover 2.**\nThe next player [burn] **burns 1**."}

            - hero: Captain Marvel
              tint: "#087f8c"
              shout: FWOOSH!
              power: "Before you play, you may\n**change the active colour**."
              tip: Deny rivals the colours of their Enemies.
              set: {"[name=1|2|3|4]": {danger: yes}}
              cards:
                - {name: Starlight Sweep, count: 3, kind: wild, text: "Every opponent [burn] **burns 2**."}
                - {name: Second Sunrise, count: 3, kind: wild, text: "[recover] **Recover 2.**"}

            - hero: Iron Man
              tint: "#c8401c"
              shout: KLANG!
              power: "When you play a [danger] danger icon,\nevery opponent [burn] **burns 2**."
              tip: Play them often, and brace for the flips.
              set: {"[name=1|2|3|4]": {danger: yes}}
              cards:
                - {name: Target Locked, count: 3, kind: wild, text: "The next player [burn] **burns 4**."}
                - {name: Decoy Swarm, count: 3, kind: wild, text: "Every opponent [add] **adds 1**."}

            - hero: Thor
              tint: "#2f62b8"
              shout: KRAKOOM!
              power: "When your wild changes the active colour, an opponent you choose\n[burn] **burns 4**."
              tip: Name a new colour with every wild.
              set: {"[name=1|2]": {danger: yes}}
              cards:
                - {name: Hammer Toll, count: 3, kind: wild, text: "An opponent you choose\n[add] **adds 2**."}
                - {name: Sky Splitter, count: 3, kind: wild, text: "Every opponent [burn] **burns 2**."}

        # Every hero also gets these.
        cards:
          - each: {color: [red, yellow, green, blue]}
            cards:
              - {each: {name: [1..6]}, kind: number}
              - {name: Skip, kind: action, text: "The next player\n**loses a turn**."}
              - {name: Reverse, kind: action, text: "Play goes\n**the other way**."}
              - {name: Draw Two, kind: action, index: "+2", text: "The next player\n[add] **adds 2** and\nloses a turn."}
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
          - {name: Scrap Colossus, arrival: "[add] **Add 2**", attack: "[burn] **Burn 2**"}
          - {name: Wire Wraith, arrival: "[burn] **Burn 2**", attack: "[add] **Add 1**"}
          - {name: Cinder Baron, arrival: "[add] **Add 1**", attack: "[burn] **Burn 3**"}
      - kind: event
        count: 2
        cards:
          - {name: Falling Sky, text: "Everyone [burn] **burns 2**."}
          - {name: Citywide Alarm, text: "Everyone [add] **adds 1**."}
          - {name: In the Spotlight, text: "Whoever holds fewest cards\n[add] **adds 2** (all who tie)."}
          - {name: Heavy Burden, text: "Whoever has the thickest deck\n[burn] **burns 4** (all who tie)."}
          - {name: Quiet Hour, text: "Everyone [recover] **recovers 2**."}
          - {name: Ricochet, text: "An opponent you choose\n[burn] **burns 3**."}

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
