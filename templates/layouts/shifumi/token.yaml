# Square, so that straight cuts make it.
extends: matching/theme
design_size: 30x30mm
palette: {cloth: violet}
low_ink: {cloth: white}
elements:
  panel: {shape: rectangle, box: {inset: 1.8}, radius: 2.4, fill: cloth, stroke: violet, stroke_width: 0.5}
  coin: {image: token, box: {top: 3.2, height: 21}, ink: keep}
  effect: {text: Blocks +2 +4, style: note, font: heavy, size: 8pt, wrap: false, box: {left: 3.6, right: 3.6, bottom: 3.3, height: 4.6}, fill: white, stroke: ink, stroke_width: 0.4, radius: 2.3, padding: 0.4}
