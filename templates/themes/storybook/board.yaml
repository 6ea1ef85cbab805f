extends: ./theme
palette: {title_ink: deep darker 10%, title_quiet: quiet}
elements:
  ground: {shape: rectangle, bleed: true, fill: {colors: [sky, haze, lawn], angle: 90}}
  _stars: {pattern: ./art/twinkles, tile: "{{ 30 * board_scale }}", stagger: true, color: cloud, when: not low_ink}
  _hem: {shape: rectangle, stroke: felt, stroke_width: 9.6}
  _stitches: {shape: rectangle, box: {inset: 2.8}, radius: 1.5, stroke: "{{ 'deep' if low_ink else 'paper' }}", stroke_width: 0.5, dash: 2}
  title: {use: ../common/board-title, when: "board_middle != ''", box: {left: "{{ board_middle }}", right: "{{ board_middle }}", top: "{{ board_middle_top }}", bottom: "{{ board_middle_top }}"}}
