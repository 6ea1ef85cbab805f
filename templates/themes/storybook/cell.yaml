extends: ./theme
design_size: 30x30mm
ink: keep  # `low_ink` says how it looks, and a cell must not lose its outline
palette:
  main: "{{ cell_color if cell_color != '' else 'brand' }}"
  cell_ground: "{{ 'main lighter 58%' if cell_color != '' else 'main lighter 82%' if cell_is_marked else 'paper' }}"
  cell_ink: ink darker 20%
  cell_sign: outline
low_ink: {cell_ground: paper, hem: deep}
elements:
  ground: {shape: outline, box: {inset: "{{ 0.4 * cell_unit }}"}, radius: "{{ 4 * cell_unit }}", fill: cell_ground, stroke: hem, stroke_width: "{{ 0.8 * cell_unit }}"}
  _stitches: {shape: outline, box: {inset: "{{ 1.5 * cell_unit }}"}, radius: "{{ 3 * cell_unit }}", stroke: "{{ 'paper' if cell_color != '' else 'tint' }}", stroke_width: "{{ 0.3 * cell_unit }}", dash: "{{ 1 * cell_unit }}"}
  contents: {use: ../common/cell}
