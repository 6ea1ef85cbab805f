# A tile's landscape, in shades of its colour. It stands on the foot of its box. A theme may change any `scene_` colour.
format: 2
palette:
  scene_far: main lighter 52%
  scene_mid: main lighter 24%
  scene_near: main
  scene_dark: main on white darker 42%
  scene_light: white
  scene_sun: "#ffd86b"
  scene_line: none
low_ink:
  scene_far: white
  scene_mid: main lighter 92%
  scene_near: white
  scene_dark: main lighter 50%
  scene_sun: white
  scene_line: main on white
elements:
  _view: {elements: {}, box: {right: "{{ 6 if piece_value != '' else 0 }}"}}  # clear of the value
  ground: {shape: rectangle, box: {below: land, top: -0.5, height: 30}, fill: scene_near}
  land: {image: "./art/{{ piece_scene }}", box: {inside: _view, bottom: 0, width: 54, height: 36}}
