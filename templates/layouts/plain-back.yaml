# A back with the game's title. It has no frame, so drift between the two sides does not show.
format: 1
extends: base
design_size: poker
palette:
  main: "#2b3a5c"
  _field: main
low_ink:
  _field: white
elements:
  ground: {fill: _field}
  _lattice: {pattern: diamond, bleed: true, tile: 4, spacing: 2.4, stagger: true, color: main lighter 12%}
  _plate: {shape: rectangle, box: {left: 8, right: 8, height: 26}, radius: 4, fill: main darker 25%, stroke: main lighter 55%, stroke_width: 0.5}
  title:
    text: "{{ game.title }}"
    box: {inside: _plate, inset: 3.5}
    style: heading
    size: 22pt
    min_size: 5pt
    align: center
    color: main darker 25% contrast
