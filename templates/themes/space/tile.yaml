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
  rim: hull
  panel: paper
  scene_far: haze
  scene_mid: nebula
  scene_near: haze
  scene_dark: neon darker 30%
  scene_light: shine
  scene_sun: shine
  scene_line: glow
low_ink:
  scene_dark: main lighter 55%
  scene_light: white
  scene_sun: white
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
  _sky: {use: ./sky}
  _floor: {image: ./art/floor, when: piece_scene == '', box: {above: _horizon, bottom: -9, width: 60}}
  _scene: {use: ../common/scene, when: piece_scene != '', box: {above: _horizon, bottom: -1}}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 4 if piece_name != '' else 0.2 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: outline, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _glow: {shape: outline, box: {inset: 2}, stroke: neon, stroke_width: 1.5, opacity: 0.35, when: not low_ink}
  _line: {shape: outline, box: {inset: 2}, stroke: glow, stroke_width: 0.5}
  _corners:
    box: {width: "{{ 48.6 if piece_shape == 'hexagon' else 43.6 }}", height: "{{ 48.6 if piece_shape == 'hexagon' else 43.6 }}"}
    rotate: "{{ 30 if piece_points == 'side' else 0 }}"
    elements: {_lamps: {shape: polygon, points: "0,0 100,0 50,100", repeat: 6, direction: around, box: {top: 1.4, width: 3.4, height: 2.2}, fill: shine}}
  icon: {use: ./hologram, when: piece_icon != '' and not piece_is_landscape, with: {card_icon: "{{ piece_icon }}"}, box: {inside: _figure, inset: -1.8}}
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
    box:
      inside: _face
      above: rules
      width: "{{ 32 if has_rules else 29 }}"
      bottom: "{{ 0.5 if has_rules else 7.8 }}"
      height: "{{ 8.6 if piece_is_small else 6.6 }}"
    fill: hull
    stroke: glow
    stroke_width: 0.35
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 2.6, right: 2.6, top: 0.6, bottom: 0.6}
    style: heading
    align: center
    size: "{{ 11.9 if piece_is_small else 8.5 }}"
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
      width: "{{ (14.7 if has_rules else 23) if is_bare else 10.6 if piece_is_small else 9 }}"
      height: "{{ (18 if has_rules else 28) if is_bare else 13 if piece_is_small else 11 }}"
