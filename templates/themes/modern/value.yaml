# A piece's value.
extends: ./theme
design_size: 11x11mm
elements:
  star: {shape: star, sides: 10, inner: 0.8, box: {width: 10.6, height: 10.6}, fill: "{{ 'paper' if low_ink else '#ffd23f' }}", stroke: ink, stroke_width: 0.45}
  value: {text: "{{ piece_value }}", box: {width: 6.6, height: 6.6}, style: number, size: 17pt}
