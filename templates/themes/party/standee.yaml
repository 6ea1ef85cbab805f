# A figure over its name.
extends: ./theme
design_size: 34x54mm
ink: keep
defaults:
  piece_color: brand
  has_rules: "{{ 'yes' if piece_caption != '' or piece_type != '' }}"
palette:
  main: "{{ piece_color }}"
  rim: floor
  panel: paper
  slab: sun
low_ink:
  slab: paper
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
  _sky: {shape: rectangle, fill: "{{ 'paper' if low_ink else 'main' }}"}
  _dots: {image: ./art/dots, box: {left: -10, top: -8, width: 34, height: 34}, twin: true, when: piece_scene == '' and not low_ink}
  _confetti: {image: ./art/sprinkles, box: {left: 3, right: 3, top: 3, height: 28}}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 5 if piece_name != '' else 1 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: rectangle, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _line: {shape: rectangle, box: {inset: 2}, stroke: "{{ 'main' if low_ink else 'paper' }}", stroke_width: 0.7}
  icon: {use: ./bang, when: piece_icon != '', box: {inside: _figure, inset: -3}}
  # Dark drawings and light ones both show on it.
  _lamp:
    shape: circle
    when: card_image != '' and not card_has_photo and not low_ink
    box: {inside: _figure, inset: -1.4}
    fill: paper
    stroke: ink
    stroke_width: 0.5
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: deep darker 30%}
  _plate:
    shape: rectangle
    when: piece_name != ''
    box: {above: rules, left: 3, right: 3, bottom: "{{ 2.4 if has_rules else 5.4 }}", height: 8.4}
    rotate: -5
    radius: 1
    fill: slab
    stroke: ink
    stroke_width: 0.55
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 1.6, right: 1.6, top: 0.5, bottom: 0.5}
    rotate: -5
    style: heading
    letter_spacing: 0.03
    balance: true
    color: ink
    size: 16.25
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
  value: {use: ./cost, when: piece_value != '', with: {card_cost: "{{ piece_value }}"}, box: {right: 1.6, top: 1.6, width: 12, height: 12}}
