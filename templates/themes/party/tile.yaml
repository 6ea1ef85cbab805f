# A hexagon or a large disc. Its words keep to the circle within it, so that it may have either shape.
extends: ./theme
design_size: 45x45mm
ink: keep
defaults:
  piece_color: brand
  has_rules: "{{ 'yes' if piece_caption != '' or piece_type != '' }}"
  is_bare: "{{ 'yes' if piece_icon == '' and card_image == '' }}"
palette:
  main: "{{ piece_color }}"
  rim: floor
  panel: paper
  slab: sun
  scene_line: ink
  scene_sun: paper
low_ink:
  slab: paper
  scene_line: deep
  scene_sun: paper
elements:
  _face: {elements: {}, box: {width: 45, height: 45}}
  _horizon: {elements: {}, box: {below: _figure, top: 3, height: 0.1}}
  _figure:
    elements: {}
    box:
      inside: _face
      above: _plate
      left: "{{ 7.5 if piece_value != '' else 10 }}"
      right: "{{ 14.5 if piece_value != '' else 10 }}"
      top: "{{ (4.5 if piece_points == 'top' else 6) if piece_name != '' or has_rules else 10 }}"
      bottom: "{{ 0.6 if piece_name != '' or has_rules else 10 }}"
  _sky: {shape: rectangle, fill: "{{ 'paper' if low_ink else 'main lighter 62%' if piece_scene != '' else 'main' }}"}
  _dots: {image: ./art/dots, box: {left: -10, top: -8, width: 34, height: 34}, twin: true, when: piece_scene == '' and not low_ink}
  _confetti: {image: ./art/sprinkles, when: piece_scene == '', box: {inside: _figure, top: 1, width: 38, height: 38}}
  _scene: {use: ../common/scene, when: piece_scene != '', box: {above: _horizon, bottom: -1}}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 4 if piece_name != '' else 0.2 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: outline, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _line: {shape: outline, box: {inset: 2}, stroke: "{{ 'main' if low_ink else 'paper' }}", stroke_width: 0.7}
  icon: {use: ./bang, when: piece_icon != '' and not piece_is_landscape, with: {card_icon: "{{ piece_icon }}"}, box: {inside: _figure, inset: -2}}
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
    box:
      inside: _face
      above: rules
      width: "{{ 32 if has_rules else 29 }}"
      bottom: "{{ 1.8 if has_rules else 7.8 }}"
      height: "{{ 8.6 if piece_is_small else 6.6 }}"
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
    size: "{{ 18.2 if piece_is_small else 13 }}"
    min_size: 3pt
  rules:
    text: "{{ '[i]' ~ piece_type ~ '[/i]' if piece_type != '' }}\n{{ piece_caption }}"
    when: has_rules
    box: {inside: _face, width: 25, bottom: "{{ 6 if piece_points == 'top' else 6.6 if piece_points == 'side' else 7.6 }}", height: auto, max_height: 13}
    style: body
    size: "{{ 9 if piece_is_small else 7.5 }}"
    min_size: 3pt
    line_spacing: 1
    paragraph_spacing: 0
    align: center
    balance: true
  value:
    use: ./cost
    when: piece_value != ''
    with: {card_cost: "{{ piece_value }}"}
    box:
      inside: _face
      x: "{{ 22.5 if is_bare else 34 }}"
      y: "{{ (16 if has_rules else 22.5) if is_bare else 14 }}"
      width: &side "{{ (18 if has_rules else 28) if is_bare else 13 if piece_is_small else 11 }}"
      height: *side
