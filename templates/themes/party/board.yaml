extends: ./theme
palette: {title_ink: "{{ 'deep' if low_ink else 'paper' }}", title_quiet: "{{ 'ink' if low_ink else 'sun' }}"}
elements:
  ground: {shape: rectangle, bleed: true, fill: {colors: ["{{ 'floor' if low_ink else 'main darker 45%' }}", floor], radial: true}}
  _frame: {shape: rectangle, box: {inset: 3}, radius: 4, stroke: main, stroke_width: 1.4}
  title: {use: ../common/board-title, when: "board_middle != ''", box: {left: "{{ board_middle }}", right: "{{ board_middle }}", top: "{{ board_middle_top }}", bottom: "{{ board_middle_top }}"}}
