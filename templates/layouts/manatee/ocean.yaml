# The mat, behind the cells.
elements:
  ground: {shape: rectangle, fill: "#9bd8dc", bleed: true, when: not low_ink}
  waves: {pattern: wave, tile: 9, spacing: 1, stagger: true, color: "#d9f3f2", when: not low_ink}
