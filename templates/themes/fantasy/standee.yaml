# A figure over its name.
extends: ./theme
design_size: 34x54mm
ink: keep
defaults:
  piece_color: brand
  has_rules: "{{ 'yes' if piece_caption != '' or piece_type != '' }}"
palette:
  main: "{{ piece_color }}"
  tint: main
  rim: enamel_dark
  panel: paper
  ribbon: paper
  crease: paper_edge
  fold: paper_edge darker 30%
low_ink:
  crease: white
  fold: main lighter 55%
elements:
  _horizon: {elements: {}, box: {below: _figure, top: 3, height: 0.1}}
  _figure:
    elements: {}
    box:
      above: _plate
      left: 4.4
      right: 4.4
      top: "{{ 9 if piece_value != '' and card_shape == 'tall' else 5.4 }}"
      bottom: "{{ 1.6 if piece_name != '' or has_rules else 6 }}"
  _dusk: {use: ./scene, box: {above: _horizon, bottom: -2}}
  _ground: {shape: rectangle, box: {below: _dusk, top: -0.1}, fill: enamel_dark}
  _glow: {shape: circle, box: {inside: _figure, inset: -0.6}, fill: {colors: [well_mid, well_dark], radial: true}, stroke: gilt, stroke_width: 0.35}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 5 if piece_name != '' else 1 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: rectangle, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _shade: {shape: rectangle, box: {inset: 2.1}, stroke: line, stroke_width: 1.7, when: not low_ink}
  _gilding: {shape: rectangle, box: {inset: 2}, stroke: gilt, stroke_width: 1.1}
  _gleam: {shape: rectangle, box: {inset: 1.8}, stroke: gilt_light, stroke_width: 0.3}
  icon: {icon: "{{ piece_icon }}", box: {inside: _figure, inset: 10%}, color: "{{ 'deep' if low_ink else 'lamplight' }}"}
  # Dark drawings and light ones both show on it.
  _lamp:
    shape: circle
    when: card_image != '' and not card_has_photo and not low_ink
    box: {inside: _figure, inset: -1.4}
    fill: {colors: [paper, paper, horizon], radial: true}
    stroke: gilt
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: deep darker 30%}
  _plate: {use: ./ribbon, when: piece_name != '', box: {above: rules, left: 1.6, right: 1.6, bottom: "{{ 1.9 if has_rules else 5.4 }}", height: 8.4}}
  title: {text: "{{ piece_name }}", box: {inside: _plate, left: 4.4, right: 4.4, top: 0.7, bottom: 0.6}, style: heading, color: ink, size: 12.5, min_size: 3pt}
  rules:
    text: "{{ '[i]' ~ piece_type ~ '[/i]' if piece_type != '' }}\n{{ piece_caption }}"
    when: has_rules
    box: {left: 4, right: 4, bottom: 4, height: auto, max_height: 28%}
    style: body
    size: 9.5
    min_size: 3pt
    line_spacing: 1
    paragraph_spacing: 0
    align: center
    balance: true
  value: {use: ./cost, when: piece_value != '', with: {card_cost: "{{ piece_value }}"}, box: {right: 1.6, top: 1.6, width: 12, height: 12}}
