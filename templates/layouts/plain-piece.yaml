# What a circle, a hexagon or a standee gets with no layout and no theme. Its edge is white, as the plain card's is.
format: 2
extends: base
design_size: 36x36mm
defaults: {color: "#44546f", text: "", image: "", value: ""}
palette:
  main: "{{ color }}"
elements:
  ring: {shape: outline, box: {inset: 2.2}, fill: "{{ 'paper' if low_ink else 'main lighter 90%' }}", stroke: main, stroke_width: 1.3}
  _line: {shape: outline, box: {inset: 3.6}, stroke: main, stroke_width: 0.25}
  _room: {shape: rectangle, box: {width: "{{ 26 if piece_is_standee else 20.4 }}", height: "{{ '72%' if piece_is_standee else 20 }}"}, fill: none}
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
    box: {inside: _room, above: rules, bottom: 0, max_height: "{{ (6.5 if piece_is_standee else 4.8) if image != '' or value != '' else '100%' }}"}
    style: heading
    size: "{{ 44 if piece_shape == 'circle' else 20 }}"
    min_size: 3pt
    align: center
    color: main on white darker 15%
  _upper: {elements: {}, box: {inside: _room, above: title, top: -1, bottom: 0.3}}
  value:
    text: "{{ value }}"
    box: {inside: _upper, left: 0, width: "{{ '40%' if image != '' else '100%' }}"}
    style: heading
    size: 54pt
    min_size: 3pt
    line_spacing: 0.9
    align: center
    color: main on white darker 15%
  picture: {image: "{{ image }}", box: {inside: _upper, right_of: value}, when: image != '', color: main}
