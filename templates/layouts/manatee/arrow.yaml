# Rulebook: an arrow that shows on light and dark cards alike. It points up.
design_size: 8x8mm
elements:
  arrow: {shape: polygon, points: "50,4 92,50 67,50 67,94 33,94 33,50 8,50", fill: white, stroke: "#2f3a4c", stroke_width: 0.6}
