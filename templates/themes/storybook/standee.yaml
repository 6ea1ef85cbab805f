# A figure over its name.
extends: ./theme
design_size: 34x54mm
ink: keep
defaults:
  piece_color: brand
  has_rules: "{{ 'yes' if piece_caption != '' or piece_type != '' }}"
palette:
  main: "{{ '#d6d0c0' if piece_color | lower in ['white', '#fff', '#ffffff'] else piece_color }}"  # or it would vanish
  rim: felt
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
  _sky: {shape: rectangle, fill: {colors: [sky, haze]}}
  _cloud: {image: ./art/cloud, when: not low_ink, box: {left: 4%, top: 12%, width: 11}}
  _far_hill: {shape: path, path: M -2 12 C 12 -3 28 0 45 14 C 62 4 85 -4 102 8 V 110 H -2 Z, box: {below: _horizon, top: -13}, fill: hill, stroke: hill_edge}
  _hill: {shape: path, path: M -2 22 C 25 -8 70 -5 102 24 V 110 H -2 Z, box: {below: _horizon, top: -7}, fill: near_hill, stroke: hill_edge}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 5 if piece_name != '' else 1 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: rectangle, box: {inset: -9}, stroke: rim, stroke_width: 23.8}
  _hem: {shape: rectangle, box: {inset: 2.9}, radius: 2, stroke: hem, stroke_width: 0.5}
  _stitches: {shape: rectangle, box: {inset: 1.8}, radius: 2.5, stroke: "{{ 'main' if low_ink else 'paper' }}", stroke_width: 0.35, dash: 1.2}
  icon: {use: ./sticker, when: piece_icon != '', box: {inside: _figure, inset: 0}}
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: "{{ 'deep' }}"}
  _plate: {use: ./cloud, when: piece_name != '', box: {above: rules, left: 3, right: 3, bottom: "{{ 1.1 if has_rules else 5.4 }}", height: 10.2}}
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 12%, right: 12%, top: 20%, bottom: 8%}
    style: heading
    color: outline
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
  value: {use: ./points, when: piece_value != '', with: {card_points: "{{ piece_value }}"}, box: {right: 1.6, top: 1.6, width: 12, height: 12}}
