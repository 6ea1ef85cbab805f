extends: ./theme
palette: {title_ink: brand on white darker 25%, title_quiet: quiet}
elements:
  ground: {shape: rectangle, bleed: true, fill: {colors: [paper, paper_worn, paper_edge], radial: true}}
  _stains: {icon: ./art/stains, when: not low_ink, fit: cover}
  _border: {shape: rectangle, stroke: enamel_dark, stroke_width: 6.8}
  _rail: {use: ./rail, box: {inset: 3}}
  title: {use: ../common/board-title, when: "board_middle != ''", box: {left: "{{ board_middle }}", right: "{{ board_middle }}", top: "{{ board_middle_top }}", bottom: "{{ board_middle_top }}"}}
