# One back for every manatee. It is dark and busy so that no face shows through, even with low ink.
design_size: 63.5x63.5mm
ink: keep
elements:
  ground: {shape: rectangle, fill: "#0d4c5c", bleed: true}
  ripples: {image: ripples, box: {inset: 0.6}}
