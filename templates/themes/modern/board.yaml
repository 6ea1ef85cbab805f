extends: ./theme
palette: {title_ink: "{{ board_color }} on white", title_quiet: title_ink lighter 15%}
elements:
  ground: {shape: rectangle, bleed: true, fill: "{{ board_color }} lighter 92%", when: not low_ink}
  _pattern: {pattern: ./art/dashes, tile: "{{ 24 * board_scale }}", angle: -30, color: "{{ board_color }} lighter 83%", when: not low_ink}
  _frame: {shape: rectangle, box: {inset: 3}, radius: 4, stroke: title_ink, stroke_width: 1}
  title: {use: ../common/board-title, when: "board_middle != ''", box: {left: "{{ board_middle }}", right: "{{ board_middle }}", top: "{{ board_middle_top }}", bottom: "{{ board_middle_top }}"}}
