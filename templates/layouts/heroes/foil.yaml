# The collector's character card: the hero struck in gold, on a printed shimmer.
extends: heroes/character
elements:
  rays: {image: prism}
  picture: {image: "{{ hero | slug }}/foil", fit: contain, box: {left: 4, right: 4, top: 14, bottom: 20}}
  picture_frame: {box: {inset: 3.2}, stroke: "#c98a1b", stroke_width: 1.1}
  title: {color: flash}
  rules: {fill: {colors: ["#f6cf62", "#fffbe2", "#f9dc80", "#fffbe2", "#f6cf62"], angle: 25}, stroke: "#c98a1b", stroke_width: 1.1}
  kind: {fill: main, color: main contrast}
  edition: {text: Foil, style: tag, box: {right: 4.6, width: 12, bottom: 18.2, height: 5.2}, size: 11pt, rotate: 4, fill: white}
