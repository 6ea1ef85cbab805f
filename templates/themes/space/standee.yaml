# A figure over its name.
extends: ./theme
design_size: 34x54mm
ink: keep
defaults:
  piece_color: brand
  has_rules: "{{ 'yes' if piece_caption != '' or piece_type != '' }}"
palette:
  main: "{{ piece_color }}"
  rim: hull
  panel: paper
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
  _sky: {use: ./sky}
  _beam:
    shape: polygon
    points: "0,0 100,0 78,100 22,100"
    box: {above: _horizon, bottom: 4, left: 3, right: 3}
    fill: {colors: [haze, nebula, neon darker 25%]}
    opacity: 0.7
    when: not low_ink
  _pad: {shape: ellipse, box: {above: _horizon, bottom: 2, width: 22, height: 4.4}, fill: nebula, stroke: shine, stroke_width: 0.4}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 5 if piece_name != '' else 1 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: rectangle, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _glow: {shape: rectangle, box: {inset: 2}, stroke: neon, stroke_width: 1.5, opacity: 0.35, when: not low_ink}
  _line: {shape: rectangle, box: {inset: 2}, stroke: glow, stroke_width: 0.5}
  icon: {icon: "{{ piece_icon }}", box: {inside: _figure, inset: 0}, color: shine}
  # Dark drawings and light ones both show on it.
  _lamp:
    shape: circle
    when: card_image != '' and not card_has_photo and not low_ink
    box: {inside: _figure, inset: -1.4}
    fill: {colors: [shine, glow, neon], radial: true}
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: deep darker 30%}
  _plate:
    shape: polygon
    points: "0,50 6,0 94,0 100,50 94,100 6,100"
    when: piece_name != ''
    box: {above: rules, left: 3, right: 3, bottom: "{{ 1.1 if has_rules else 5.4 }}", height: 8.4}
    fill: hull
    stroke: glow
    stroke_width: 0.35
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 2.6, right: 2.6, top: 0.6, bottom: 0.6}
    style: heading
    align: center
    size: 10.625
    min_size: 3pt
  rules:
    text: "{{ '[i]' ~ piece_type ~ '[/i]' if piece_type != '' }}\n{{ piece_caption }}"
    when: has_rules
    box: {left: 4, right: 4, bottom: 4, height: auto, max_height: 28%}
    style: body
    size: 8.5
    min_size: 3pt
    line_spacing: 1
    paragraph_spacing: 0
    align: center
    balance: true
  value: {use: ./cost, when: piece_value != '', with: {card_cost: "{{ piece_value }}"}, box: {right: 2.6, top: 1.6, width: 9.8, height: 12}}
