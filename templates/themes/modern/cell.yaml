extends: ./theme
design_size: 30x30mm
ink: keep  # `low_ink` says how it looks, and a cell must not lose its outline
palette:
  main: "{{ cell_color if cell_color != '' else board_color }}"
  deep: main on white
  cell_ground: "{{ 'main lighter 52%' if cell_color != '' else 'main lighter 72%' if cell_is_marked else 'paper' }}"
  cell_ink: deep darker 60%
  cell_sign: deep darker 25%
low_ink: {cell_ground: "{{ 'main lighter 88%' if cell_is_marked else 'paper' }}"}
elements:
  ground: {shape: outline, box: {inset: "{{ 0.35 * cell_unit }}"}, fill: cell_ground, stroke: main, stroke_width: "{{ 0.7 * cell_unit }}"}
  contents: {use: ../common/cell}
