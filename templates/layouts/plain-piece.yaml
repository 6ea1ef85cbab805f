# What a circle or a hexagon gets with no layout and no theme. Its edge is white, as the plain card's is.
format: 2
extends: base
design_size: 36x36mm
defaults: {color: "#44546f", text: "", image: ""}
palette:
  main: "{{ color }}"
elements:
  ring: {shape: outline, box: {inset: 2.2}, fill: paper, stroke: main, stroke_width: 1.3}
  _room: {shape: rectangle, box: {width: 21, height: 20.5}, fill: none}
  stats: {fields: others, box: {inside: _room, bottom: 0, height: auto, max_height: 24%}, size: 8pt, min_size: 3pt, align: center}
  rules:
    text: "{{ text }}"
    box: {inside: _room, above: stats, bottom: 0, height: auto, max_height: 45%}
    size: 7pt
    min_size: 3pt
    line_spacing: 1.05
    align: center
  title:
    text: "{{ label }}"
    box: {inside: _room, above: rules, bottom: 0, max_height: "{{ 4.5 if image != '' else 21 }}"}
    style: heading
    size: 44pt
    min_size: 3pt
    align: center
    color: main darker 30%
  picture: {image: "{{ image }}", box: {inside: _room, above: title, top: -1.5, bottom: 0.3}, when: image != '', color: main}
