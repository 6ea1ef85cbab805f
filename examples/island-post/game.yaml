format: 2
title: Island Post
tagline: Ten hours, four birds and a bag of letters.
players: 2-4
ages: 6+
minutes: 20
theme: storybook
decks:
  tiles: {shape: hexagon, size: 1.75in, table: tiles.csv}
  coins: {shape: circle, size: 25mm, table: coins.csv}
  couriers: {standee: true, size: 1.25x1.75in, table: couriers.csv}
  morning: {size: mini, back: hour}
  evening: {size: mini, back: hour}
pool: cards.csv
boards:
  island:
    rings: 2
    deck: tiles
    coordinates: none
    cells:
      all: {cards: "[deck=tiles]", icon: mdi/email-outline, color: lightskyblue}
      C3: {cards: Town, name: Town, icon: mdi/home-group}
  day:
    track: 10
    route: snake
    across: 5
    shape: circle
    cells:
      1..5: {name: Morning, icon: sun, color: yellow}
      6..10: {name: Evening, icon: moon, color: purple}
rules:
  - say: The tiles fill the island.
    check: total('tiles') == cells('island')
