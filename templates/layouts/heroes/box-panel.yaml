# One framed picture on the box.
design_size: 25x25mm
defaults: {picture: ""}
elements:
  picture: {image: "{{ picture }}", fit: cover}
  frame: {shape: rectangle, fill: none, stroke: ink, stroke_width: 0.55}
