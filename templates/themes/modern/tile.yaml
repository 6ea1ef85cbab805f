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
  _sky: {shape: rectangle, bleed: true, fill: sky}
  _rays: {icon: ./art/rays, when: piece_scene == '' and not low_ink, box: {inside: _figure, width: 70, height: 70}, color: main lighter 66%}
  _scene: {use: ../common/scene, when: piece_scene != '', box: {above: _horizon, bottom: -1}}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 4 if piece_name != '' else 0.2 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: outline, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _line: {shape: outline, box: {inset: 2}, stroke: "{{ 'main' if low_ink else 'paper' }}", stroke_width: 0.7}
  icon: {use: ./medallion, when: piece_icon != '' and not piece_is_landscape, with: {card_icon: "{{ piece_icon }}"}, box: {inside: _figure, inset: -0.4}}
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: "{{ 'deep' }}"}
  _plate:
    shape: rectangle
    when: piece_name != ''
    box:
      inside: _face
      above: rules
      width: "{{ 32 if has_rules else 29 }}"
      bottom: "{{ 0.5 if has_rules else 7.8 }}"
      height: "{{ 8.6 if piece_is_small else 6.6 }}"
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
    size: "{{ 15.4 if piece_is_small else 11 }}"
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
    use: ./value
    when: piece_value != ''
    box:
      inside: _face
      x: "{{ 22.5 if is_bare else 34 }}"
      y: "{{ (16 if has_rules else 22.5) if is_bare else 14 }}"
      width: &side "{{ (18 if has_rules else 28) if is_bare else 13 if piece_is_small else 11 }}"
      height: *side
