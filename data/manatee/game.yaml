# A memory game for children: match the manatees and swim them home, clear of the boats.
format: 1
title: Swim Home, Manatee!
version: "1.0"
language: en
tagline: Find a pair, and mind the boats!
players: 2–4
ages: 5+
minutes: 20–30

# The four colours differ in lightness too, so that they survive a grey printer.
palette:
  red: "#e5452d"
  yellow: "#fcc419"
  green: "#4db854"
  blue: "#0559bd"

decks:
  cards:
    size: 63.5x63.5mm # twelve to a sheet, and five by five fits a kitchen table
    id_from: [color, name, picture]
    cards:
      # Homes and boats come first: they fill one sheet, so a manatee's back never borders a different one.
      - name: Home
        kind: home
        layout: manatee/home
        back: manatee/open-back
        cards:
          - {color: red, picture: coral-cove}
          - {color: yellow, picture: sunny-sandbar}
          - {color: green, picture: mangrove-creek}
          - {color: blue, picture: crystal-falls}

      # Two boats of each colour.
      - name: Boat
        kind: boat
        layout: manatee/boat
        back: manatee/open-back
        each:
          color: [red, yellow, green, blue]
          picture: [speedboat, tugboat]

      # Ten manatees of each colour: five poses, twice each.
      - name: Manatee
        kind: manatee
        count: 2
        each:
          color: [red, yellow, green, blue]
          picture: [swimming, munching, waving, calf, rolling]

    # A card that names no layout or back is a manatee.
    layout: manatee/manatee
    back: manatee/back

    # Where each colour lives. The name prints on its home and on its boats.
    set:
      "[color=red]": {place: Coral Cove}
      "[color=yellow]": {place: Sunny Sandbar}
      "[color=green]": {place: Mangrove Creek}
      "[color=blue]": {place: Crystal Falls}

board:
  title: Set up the ocean
  background: manatee/ocean
  grid:
    - cove  water water   water sandbar
    - water water water   water water
    - water water harbour water water
    - water water water   water water
    - falls water water   water creek
  cells:
    cove:
      label: Coral Cove
      layout: manatee/home-cell
      color: red
      picture: coral-cove
      cards: Home[color=red]
      legend: One home in each corner, face up.
    sandbar:
      label: Sunny Sandbar
      layout: manatee/home-cell
      color: yellow
      picture: sunny-sandbar
      cards: Home[color=yellow]
      legend: One home in each corner, face up.
    creek:
      label: Mangrove Creek
      layout: manatee/home-cell
      color: green
      picture: mangrove-creek
      cards: Home[color=green]
      legend: One home in each corner, face up.
    falls:
      label: Crystal Falls
      layout: manatee/home-cell
      color: blue
      picture: crystal-falls
      cards: Home[color=blue]
      legend: One home in each corner, face up.
    harbour:
      label: Harbour
      layout: manatee/harbour-cell
      cards: Boat
      stack: all
      legend: The boats, shuffled and stacked face up in the centre.
    water:
      label: Open water
      layout: manatee/water-cell
      cards: Manatee
      stack: 2
      face: down
      legend: Two manatees, face down, on each space of open water.
  turn:
    - "**Flip** two manatees: a pair of one colour stays face up. Or **slide** the top card of a face-down pair into a gap beside it."
    - "**Swim** one of your face-up manatees a space nearer home, if you like. Its neighbours of the same colour may follow."
    - "If you swam, **sail** one boat a space nearer its home. Face-up manatees where it lands are out."

box:
  layout: manatee/box
  color: "#17788a"

rulebook: rulebooks/manatee.md

rules:
  - say: The manatees fill the board, two to each space of open water.
    check: count('Manatee') == 2 * cells('water')
  - say: Every colour has one home.
    for_each: color
    check: count('Home') == 1
  - say: Every colour has an even number of manatees, so that each can find a match.
    for_each: color
    check: count('Manatee') % 2 == 0
  - say: Every colour has a boat.
    for_each: color
    check: count('Boat') >= 1
