# A figure over its name.
extends: ./theme
design_size: 34x54mm
ink: keep
defaults:
  piece_color: brand
  has_rules: "{{ 'yes' if piece_caption != '' or piece_type != '' }}"
palette:
  main: "{{ '#d6d0c0' if piece_color | lower in ['white', '#fff', '#ffffff'] else piece_color }}"  # or it would vanish
  deep: main on white
  rim: main
  panel: ivory
low_ink:
  rim: paper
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
  _sky: {shape: rectangle, fill: ivory}
  _lattice: {pattern: ./art/lattice, tile: 4.4, color: deep, opacity: 0.22, when: piece_scene == '' and not low_ink}
  _oval: {shape: ellipse, box: {inside: _figure, inset: -1.2}, fill: paper, stroke: gilt, stroke_width: 0.4}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 5 if piece_name != '' else 1 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: rectangle, box: {inset: -9}, stroke: rim, stroke_width: 23.8}
  _line: {shape: rectangle, box: {inset: 2}, stroke: deep, stroke_width: 0.6}
  _gilding: {shape: rectangle, box: {inset: 2.9}, stroke: gilt, stroke_width: 0.25}
  icon: {icon: "{{ piece_icon }}", box: {inside: _figure, inset: 6%}, color: deep}
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: "{{ 'deep' }}"}
  _plate:
    shape: polygon
    points: "0,50 6,0 94,0 100,50 94,100 6,100"
    when: piece_name != ''
    box: {above: rules, left: 3, right: 3, bottom: "{{ 1.1 if has_rules else 5.4 }}", height: 8.4}
    fill: paper
    stroke: gilt
    stroke_width: 0.4
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 2.6, right: 2.6, top: 0.5, bottom: 0.5}
    style: heading
    color: ink
    size: 15.625
    min_size: 3pt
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
  value: {use: ./value, when: piece_value != '', box: {right: 1.6, top: 1.6, width: 12, height: 12}}
