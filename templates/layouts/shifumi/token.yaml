# Square, so that straight cuts make it.
extends: matching/theme
design_size: 30x30mm
elements:
  coin: {image: token, box: {top: 3.2, height: 21}}
  use: {text: Blocks +2 +4, style: note, font: heavy, size: 8pt, wrap: false, box: {left: 3.6, right: 3.6, bottom: 3.3, height: 4.6}, fill: white, stroke: ink, stroke_width: 0.4, radius: 2.3, padding: 0.4}
