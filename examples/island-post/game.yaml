format: 2
title: Island Post
tagline: Eight hours, four birds and a bag of letters.
players: 2-4
ages: 6+
minutes: 20
theme: storybook
decks:
  tiles: {shape: hexagon, size: 1.75in, table: tiles.csv}
  coins: {shape: circle, size: 25mm, table: coins.csv}
  couriers: {standee: true, size: 1.25x1.75in, table: couriers.csv}
  morning: {back: hour}
  evening: {back: hour}
pool: cards.csv
boards:
  island:
    deck: tiles
    coordinates: none
    grid:
      - sea  land land sea  land
      - land land land land sea
      - sea  land town sea  land
      - sea  land land land land
    cells:
      sea: {label: "", icon: mdi/waves}
      land: {label: "", cards: "[deck=tiles]", icon: mdi/email-outline, color: wheat}
      town: {cards: Town}
  day:
    track: 8
    route: snake
    across: 4
    shape: circle
    cells:
      1..4: {name: Morning, icon: mdi/white-balance-sunny, color: yellow}
      5..8: {name: Evening, icon: moon, color: purple}
rules:
  - say: The tiles fill the island.
    check: total('tiles') == cells('land') + cells('town')
