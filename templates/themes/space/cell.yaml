extends: ./theme
design_size: 30x30mm
ink: keep  # `low_ink` says how it looks, and a cell must not lose its outline
palette:
  main: "{{ cell_color if cell_color != '' else 'brand' }}"
  cell_ground: "{{ 'nebula' if cell_color != '' or cell_is_marked else 'plate' }}"
  cell_ink: light
  cell_sign: shine
elements:
  ground: {shape: outline, box: {inset: "{{ 0.3 * cell_unit }}"}, fill: {colors: [cell_ground, haze], angle: 90}, stroke: "{{ 'glow' if cell_color != '' or cell_is_marked else 'steel' }}", stroke_width: "{{ 0.6 * cell_unit }}"}
  contents: {use: ../common/cell}
