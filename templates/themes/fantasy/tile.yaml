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
  tint: main
  rim: border
  panel: paper
  scene_far: main lighter 30%
  scene_mid: main darker 8%
  scene_near: main darker 36%
  scene_dark: main darker 68%
  scene_light: lamplight
  scene_sun: lamplight
  ribbon: paper
  crease: paper_edge
  fold: paper_edge darker 30%
low_ink:
  scene_far: white
  scene_mid: main lighter 92%
  scene_near: white
  scene_dark: main lighter 50%
  crease: white
  fold: main lighter 55%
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
  _sky:
    shape: rectangle
    when: not low_ink
    box: {above: _horizon, left: -3, right: -3, top: -3, bottom: -1}
    fill: {colors: [zenith, dusk, horizon, lamplight]}
  _stars: {icon: ./art/stars, when: not low_ink, box: {inside: _sky, bottom: 30%}, fit: cover}
  _dusk: {use: ./scene, when: piece_scene == '', box: {bottom: "{{ 10 if has_rules else 0 }}"}}
  _scene: {use: ../common/scene, when: piece_scene != '', box: {above: _horizon, bottom: -1}}
  _photo: {image: "{{ card_image }}", when: card_has_photo, box: {above: _panel, bottom: 0}, fit: cover}
  _panel: {shape: rectangle, when: has_rules, box: {below: _figure, top: "{{ 4 if piece_name != '' else 0.2 }}"}, fill: panel}
  # One broad line is the rim and its bleed, and covers what lies outside the window.
  ground: {shape: outline, box: {inset: -9}, stroke: rim, stroke_width: 22}
  _shade: {shape: outline, box: {inset: 2.1}, stroke: line, stroke_width: 1.7, when: not low_ink}
  _gilding: {shape: outline, box: {inset: 2}, stroke: gilt, stroke_width: 1.1}
  _gleam: {shape: outline, box: {inset: 1.8}, stroke: gilt_light, stroke_width: 0.3}
  _corners:
    box: {width: "{{ 48.6 if piece_shape == 'hexagon' else 43.6 }}", height: "{{ 48.6 if piece_shape == 'hexagon' else 43.6 }}"}
    rotate: "{{ 30 if piece_points == 'side' else 0 }}"
    elements:
      _studs:
        shape: polygon
        points: "50,0 100,50 50,100 0,50"
        repeat: 6
        direction: around
        box: {top: 0, width: 2.4, height: 3.2}
        fill: {colors: [gilt_light, gilt]}
        stroke: line
        stroke_width: 0.18
  icon: {use: ./charm, when: piece_icon != '' and not piece_is_landscape, with: {card_icon: "{{ piece_icon }}"}, box: {inside: _figure, inset: -1.6}}
  # Dark drawings and light ones both show on it.
  _lamp:
    shape: circle
    when: card_image != '' and not card_has_photo and not low_ink
    box: {inside: _figure, inset: -1.4}
    fill: {colors: [paper, paper, horizon], radial: true}
    stroke: gilt
  picture: {image: "{{ card_image }}", when: not card_has_photo, box: {inside: _figure}, color: deep darker 30%}
  _plate:
    use: ./ribbon
    when: piece_name != ''
    box:
      inside: _face
      above: rules
      width: "{{ 34 if has_rules else 31 }}"
      bottom: "{{ 1.1 if has_rules else 7.8 }}"
      height: "{{ 8.6 if piece_is_small else 6.6 }}"
  title:
    text: "{{ piece_name }}"
    box: {inside: _plate, left: 4.4, right: 4.4, top: 0.7, bottom: 0.6}
    style: heading
    color: ink
    size: "{{ 14 if piece_is_small else 10 }}"
    min_size: 3pt
  rules:
    text: "{{ '[i]' ~ piece_type ~ '[/i]' if piece_type != '' }}\n{{ piece_caption }}"
    when: has_rules
    box: {inside: _face, width: 25, bottom: "{{ 6 if piece_points == 'top' else 6.6 if piece_points == 'side' else 7.6 }}", height: auto, max_height: 13}
    style: body
    size: "{{ 10 if piece_is_small else 8.6 }}"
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
