extends: ./theme
design_size: 30x30mm
ink: keep  # `low_ink` says how it looks, and a cell must not lose its outline
palette:
  tint: "{{ cell_color if cell_color != '' else 'brand' if cell_is_marked and number != '' else 'stain' }}"
  cell_ground: "{{ 'paper' if cell_color == '' and not cell_is_marked else 'tint lighter 74%' }}"
  cell_edge: "{{ 'paper_worn' if cell_color == '' and not cell_is_marked else 'tint lighter 32%' }}"
  cell_ink: ink
  cell_sign: deep darker 45%
low_ink: {cell_ground: paper, cell_edge: paper}
elements:
  ground: {shape: outline, box: {inset: "{{ 0.3 * cell_unit }}"}, fill: {colors: [cell_ground, cell_ground, cell_edge], radial: true}, stroke: deep darker 45%, stroke_width: "{{ 0.6 * cell_unit }}"}
  _gilding: {shape: outline, box: {inset: "{{ 0.95 * cell_unit }}"}, stroke: "{{ 'tint' if low_ink else 'gilt' }}", stroke_width: "{{ 0.6 * cell_unit }}"}
  contents: {use: ../common/cell}
