# A hexagon or a large disc. Its words keep to the circle within it, so that it may have either shape.
extends: ./theme
design_size: 45x45mm
ink: keep
defaults:
  piece_color: brand
  has_rules: "{{ 'yes' if piece_caption != '' or piece_type != '' }}"
  is_bare: "{{ 'yes' if piece_icon == '' and card_image == '' }}"
palette:
  main: "{{ '#d6d0c0' if piece_color | lower in ['white', '#fff', '#ffffff'] else piece_color }}"  # or it would vanish
  rim: felt
  panel: paper
  scene_far: main lighter 60%
  scene_mid: main lighter 36%
  scene_near: main lighter 14%
  scene_dark: deep darker 14%
  scene_sun: sun
low_ink:
  scene_far: white
  scene_mid: white
  scene_near: white
  scene_dark: main lighter 55%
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
  _sky: {shape: rectangle, fill: {colors: [sky, haze]}}
  _cloud: {image: ./art/cloud, when: piece_scene == '' and not low_ink, box: {left: 4%, top: 26%, width: 11}}
  _far_hill:
    shape: path
    when: piece_scene == ''
    path: M -2 12 C 12 -3 28 0 45 14 C 62 4 85 -4 102 8 V 110 H -2 Z
    box: {below: _horizon, top: -13}
    fill: hill
    stroke: hill_edge
  _hill:
    shape: path
    when: piece_scene == ''
    path: M -2 22 C 25 -8 70 -5 102 24 V 110 H -2 Z
    box: {below: _horizon, top: -7}
    fill: near_hill
    stroke: hill_edge
  _scene: {use: ../common/scene, when: piece_scene != '', box: {above: _horizon, bottom: -1}}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 4 if piece_name != '' else 0.2 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: outline, box: {inset: -9}, stroke: rim, stroke_width: 23.8}
  _hem: {shape: outline, box: {inset: 2.9}, radius: 2, stroke: hem, stroke_width: 0.5}
  _stitches: {shape: outline, box: {inset: 1.8}, radius: 2.5, stroke: "{{ 'main' if low_ink else 'paper' }}", stroke_width: 0.35, dash: 1.2}
  icon: {use: ./sticker, when: piece_icon != '' and not piece_is_landscape, with: {card_icon: "{{ piece_icon }}"}, box: {inside: _figure, inset: 0.4}}
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: "{{ 'deep' }}"}
  _plate:
    use: ./cloud
    when: piece_name != ''
    box:
      inside: _face
      above: rules
      width: "{{ 34 if has_rules else 31 }}"
      bottom: "{{ 1.1 if has_rules else 6.9 }}"
      height: "{{ 10.4 if piece_is_small else 8.4 }}"
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 12%, right: 12%, top: 20%, bottom: 8%}
    style: heading
    color: outline
    size: "{{ 18.2 if piece_is_small else 13 }}"
    min_size: 3pt
  rules:
    text: "{{ '[i]' ~ piece_type ~ '[/i]' if piece_type != '' }}\n{{ piece_caption }}"
    when: has_rules
    box: {inside: _face, width: 25, bottom: "{{ 6.8 if piece_points == 'top' else 6.6 if piece_points == 'side' else 7.6 }}", height: auto, max_height: 13}
    style: body
    size: "{{ 9 if piece_is_small else 7.5 }}"
    min_size: 3pt
    line_spacing: 1
    paragraph_spacing: 0
    align: center
    balance: true
  value:
    use: ./points
    when: piece_value != ''
    with: {card_points: "{{ piece_value }}"}
    box:
      inside: _face
      x: "{{ 22.5 if is_bare else 34 }}"
      y: "{{ (16 if has_rules else 22.5) if is_bare else 14 }}"
      width: &side "{{ (18 if has_rules else 28) if is_bare else 13 if piece_is_small else 11 }}"
      height: *side
