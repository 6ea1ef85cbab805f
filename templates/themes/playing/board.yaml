extends: ./theme
palette: {robe: brand, title_ink: brand contrast, title_quiet: gold}
low_ink: {robe: paper, title_ink: brand on white, title_quiet: quiet}
elements:
  ground: {shape: rectangle, bleed: true, fill: robe}
  _lattice: {pattern: ./art/lattice, box: {inset: 3.4}, tile: "{{ 9 * board_scale }}", color: title_ink, opacity: 0.14, when: not low_ink}
  _frame: {shape: rectangle, box: {inset: 3.2}, radius: 1.4, stroke: gold, stroke_width: 0.7}
  title: {use: ../common/board-title, when: "board_middle != ''", box: {left: "{{ board_middle }}", right: "{{ board_middle }}", top: "{{ board_middle_top }}", bottom: "{{ board_middle_top }}"}}
