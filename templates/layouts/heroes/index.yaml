# One corner of a coloured card: its number or sign, over its colour's shape.
extends: heroes/theme
design_size: 10x16mm
defaults: {color: "", index: ""}
elements:
  ground: {fill: white, stroke: ink, stroke_width: 0.6, bleed: false, when: not low_ink}
  figure:
    text: "{{ index or (label if label | length < 3 else label[:1]) }}"
    when: index or not has_art('action/' ~ name | slug)
    box: {left: 0.6, right: 0.6, top: 0.4, height: 8.6}
    font: display
    size: "{{ 19 if low_ink else 22 }}pt"
    color: ink
    wrap: false
    align: center
    valign: middle
    line_spacing: 1
  underline: {shape: rectangle, box: {width: 4.6, top: 8.2, height: 0.6}, fill: ink, when: "name in ['6', '9']"}
  sign:
    image: "action/{{ name | slug }}"
    when: not index and has_art('action/' ~ name | slug)
    box: {width: 8, top: 1, height: 8}
    ink: keep
  suit: {use: heroes/suit, box: {width: 5.4, height: 5.4, bottom: 1.1}}
