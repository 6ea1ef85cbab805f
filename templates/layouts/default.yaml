# The card that a table gets without a spec. Whatever a card lacks gives its room to the rest.
# The edge is white, so that a cut that is slightly off shows nothing of the neighbour.
format: 1
extends: base
design_size: poker
defaults: {color: "#44546f", text: "", image: ""}
palette:
  main: "{{ color }}"
elements:
  banner:
    shape: rectangle
    box: {inset: 3}
    radius: 3
    fill: main
    stroke: main darker 25%
    stroke_width: 0.25
  _low_ink_edge: {shape: rectangle, box: {inside: banner}, radius: 3, stroke: main, stroke_width: 0.9, when: low_ink, ink: keep}
  title:
    text: "{{ label }}"
    box: {inside: banner, left: 3, right: 3, top: 1.2, height: 10.6}
    style: heading
    size: 15pt
    min_size: 6pt
    align: center
    color: main contrast
  stats:
    fields: others
    box: {inside: banner, left: 3, right: 3, bottom: 0.5, height: auto, max_height: 30%}
    style: body
    size: 9.5pt
    padding: 1.6
    align: center
    color: main contrast
  _panel:
    shape: rectangle
    box: {inside: banner, below: title, above: stats, left: 1.6, right: 1.6, top: 1.2, bottom: 1.2}
    radius: 1.8
    fill: paper
  rules:
    text: "{{ text }}"
    box: {inside: _panel, inset: 2.6}
    when: image == ''
    style: body
    size: 11.5pt
    valign: middle
  _caption:
    text: "{{ text }}"
    box: {inside: _panel, left: 2.6, right: 2.6, bottom: 2.4, height: auto, max_height: 56%}
    when: image != ''
    style: body
    size: 9.5pt
  picture:
    image: "{{ image }}"
    box: {inside: _panel, above: _caption, inset: 1.6}
    fit: auto
    radius: 1
  _name_alone:
    text: "{{ label }}"
    box: {inside: _panel, inset: 3}
    when: text == '' and image == ''
    style: heading
    size: 40pt
    align: center
    color: main darker 30%
