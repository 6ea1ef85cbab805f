extends: ./theme
design_size: 30x30mm
ink: keep  # `low_ink` says how it looks, and a cell must not lose its outline
palette:
  main: "{{ cell_color if cell_color != '' else 'sun' if cell_is_marked else 'paper' }}"
  cell_ink: "{{ 'ink' if low_ink else 'main contrast' }}"
  cell_sign: "{{ 'deep' if low_ink else 'cell_ink' }}"
elements:
  ground: {shape: outline, box: {inset: "{{ 0.35 * cell_unit }}"}, fill: ground, stroke: "{{ 'deep' if low_ink else 'paper' }}", stroke_width: "{{ 0.7 * cell_unit }}"}
  contents: {use: ../common/cell}
