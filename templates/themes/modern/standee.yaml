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
  rim: main on white darker 25%
  panel: paper
  sky: main lighter 80%
  slab: deep darker 38%
  lettering: paper
low_ink:
  rim: paper
  sky: paper
  slab: paper
  lettering: ink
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
  _sky: {shape: rectangle, bleed: true, fill: sky}
  _rays: {icon: ./art/rays, when: not low_ink, box: {inside: _figure, width: 70, height: 70}, color: main lighter 66%}
  _halo: {shape: circle, box: {inside: _figure, inset: -0.6}, fill: paper, when: not low_ink}
  _floor: {shape: polygon, points: "0,22 100,0 100,100 0,100", box: {below: _figure, top: -2, left: -1, right: -1}, fill: main, when: not low_ink}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 5 if piece_name != '' else 1 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: rectangle, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _line: {shape: rectangle, box: {inset: 2}, stroke: "{{ 'main' if low_ink else 'paper' }}", stroke_width: 0.7}
  icon: {icon: "{{ piece_icon }}", box: {inside: _figure, inset: 6%}, color: deep darker 15%}
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: "{{ 'deep' }}"}
  _plate:
    shape: rectangle
    when: piece_name != ''
    box: {above: rules, left: 3, right: 3, bottom: "{{ 1.1 if has_rules else 5.4 }}", height: 8.4}
    radius: 4
    fill: slab
    stroke: "{{ 'main' if low_ink else 'paper' }}"
    stroke_width: 0.45
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 2.2, right: 2.2, top: 0.5, bottom: 0.5}
    style: heading
    align: center
    balance: true
    keywords: false
    color: lettering
    size: 13.75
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
  value: {use: ./value, when: piece_value != '', box: {right: 1.6, top: 1.6, width: 12, height: 12}}
