extends: ./theme
design_size: 30x30mm
ink: keep  # `low_ink` says how it looks, and a cell must not lose its outline
palette:
  main: "{{ cell_color if cell_color != '' else 'sun' if cell_is_marked else 'brand' }}"
  cell_ground: "{{ 'main lighter 58%' if cell_color != '' or cell_is_marked else 'paper' }}"
  cell_ink: ink darker 20%
  cell_sign: outline
low_ink: {cell_ground: paper, hem: deep}
elements:
  ground: {shape: outline, box: {inset: 0.4}, radius: 4, fill: cell_ground, stroke: hem, stroke_width: 0.8}
  _stitches: {shape: outline, box: {inset: 1.5}, radius: 3, stroke: "{{ 'paper' if cell_color != '' or cell_is_marked else 'tint' }}", stroke_width: 0.3, dash: 1}
  contents: {use: ../common/cell}
