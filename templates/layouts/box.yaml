# The front of the box for a game that names none: its title and a fan of its cards.
format: 1
extends: base
design_size: poker
defaults: {box_color: "#2b3a5c", box_label: "", cards_shown: "1", card_1: "[id!=]", card_2: "", card_3: "", card_4: "", card_5: ""}
palette:
  box_ground: "{{ box_color }}"
  box_glow: box_ground lighter 14%
  box_ink: box_ground contrast
low_ink: {box_ground: white, box_ink: ink}
elements:
  ground: {fill: box_ground}
  glow: {shape: circle, box: {width: 56, height: 56%, y: 61%}, fill: box_glow, when: not low_ink}
  title:
    text: "{{ game.title }}"
    style: heading
    size: 30pt
    min_size: 3pt
    align: center
    color: box_ink
    box: {left: 5, right: 5, top: 5%, height: 20%}
  tagline:
    text: "{{ box_label or game.tagline }}"
    font: heavy
    size: 9pt
    min_size: 3pt
    align: center
    valign: middle
    color: box_ink
    box: {below: title, left: 5, right: 5, top: 0, height: 8%}
  hand:
    card: "{{ [card_1, card_2, card_3, card_4, card_5][n - 1] }}"
    repeat: "{{ cards_shown }}"
    direction: stack
    rotate: "{{ (n - (cards_shown + 1) / 2) * 11 }}"
    box:
      width: 26
      height: 38%
      x: "{{ 50 + (n - (cards_shown + 1) / 2) * 9 }}%"
      y: "{{ 60 + (n - (cards_shown + 1) / 2) * (n - (cards_shown + 1) / 2) * 0.9 }}%"
  facts:
    text: "{{ game.facts }}"
    font: heavy
    size: 8pt
    min_size: 3pt
    align: center
    valign: middle
    color: box_ink
    box: {left: 5, right: 5, bottom: 4%, height: 6%}
