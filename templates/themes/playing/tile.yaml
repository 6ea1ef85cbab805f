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
  deep: main on white
  rim: paper
  panel: ivory
  scene_far: ivory
  scene_mid: main lighter 62%
  scene_near: main lighter 34%
  scene_dark: deep darker 10%
  scene_sun: gold
  scene_line: deep darker 40%
low_ink:
  scene_mid: paper
  scene_near: paper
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
  _sky: {shape: rectangle, fill: ivory}
  _lattice: {pattern: ./art/lattice, tile: 4.4, color: deep, opacity: 0.22, when: piece_scene == '' and not low_ink}
  _scene: {use: ../common/scene, when: piece_scene != '', box: {above: _horizon, bottom: -1}}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 4 if piece_name != '' else 0.2 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: outline, box: {inset: -9}, stroke: rim, stroke_width: 23.8}
  _line: {shape: outline, box: {inset: 2}, stroke: deep, stroke_width: 0.6}
  _gilding: {shape: outline, box: {inset: 2.9}, stroke: gilt, stroke_width: 0.25}
  icon: {use: ./medal, when: piece_icon != '' and not piece_is_landscape, with: {card_icon: "{{ piece_icon }}"}, box: {inside: _figure, inset: -1.4}}
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: "{{ 'deep' }}"}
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
    fill: paper
    stroke: gilt
    stroke_width: 0.4
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 2.6, right: 2.6, top: 0.5, bottom: 0.5}
    style: heading
    color: ink
    size: "{{ 17.5 if piece_is_small else 12.5 }}"
    min_size: 3pt
  rules:
    text: "{{ '[i]' ~ piece_type ~ '[/i]' if piece_type != '' }}\n{{ piece_caption }}"
    when: has_rules
    box: {inside: _face, width: 25, bottom: "{{ 6.8 if piece_points == 'top' else 6.6 if piece_points == 'side' else 7.6 }}", height: auto, max_height: 13}
    style: body
    size: "{{ 10 if piece_is_small else 8.6 }}"
    min_size: 3pt
    line_spacing: 1
    paragraph_spacing: 0
    align: center
    balance: true
  value:
    use: ./value
    when: piece_value != ''
    box:
      inside: _face
      x: "{{ 22.5 if is_bare else 34 }}"
      y: "{{ (16 if has_rules else 22.5) if is_bare else 14 }}"
      width: &side "{{ (18 if has_rules else 28) if is_bare else 13 if piece_is_small else 11 }}"
      height: *side
