extends: ./theme
palette: {title_ink: light, title_quiet: glow}
elements:
  ground: {shape: rectangle, bleed: true, fill: hull}
  _sky: {use: ./sky}
  _frame: {shape: rectangle, box: {inset: 3}, radius: 2, stroke: glow, stroke_width: 0.6}
  title: {use: ../common/board-title, when: "board_middle != ''", box: {left: "{{ board_middle }}", right: "{{ board_middle }}", top: "{{ board_middle_top }}", bottom: "{{ board_middle_top }}"}}
