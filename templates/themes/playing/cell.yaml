extends: ./theme
design_size: 30x30mm
ink: keep  # `low_ink` says how it looks, and a cell must not lose its outline
palette:
  main: "{{ cell_color if cell_color != '' else 'gold' }}"
  cell_ground: "{{ 'main lighter 58%' if cell_color != '' or cell_is_marked else 'ivory' }}"
  cell_ink: ink
  cell_sign: main on white darker 35%
low_ink: {cell_ground: paper}
elements:
  ground: {shape: outline, box: {inset: "{{ 0.25 * cell_unit }}"}, fill: cell_ground, stroke: gilt, stroke_width: "{{ 0.5 * cell_unit }}"}
  _rule: {shape: outline, box: {inset: "{{ 1.3 * cell_unit }}"}, stroke: main on white, stroke_width: "{{ 0.2 * cell_unit }}"}
  contents: {use: ../common/cell}
