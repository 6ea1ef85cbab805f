# Players, ages and minutes, on one line of a box.
format: 2
elements:
  facts:
    text: "{{ game.facts }}"
    font: heavy
    size: 8pt
    min_size: 3pt
    align: center
    valign: middle
    keywords: false
