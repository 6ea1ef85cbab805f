# The front of the box, and the rulebook's cover. Each game adds its picture.
extends: matching/theme
palette: {cloth: night, glow: cloth lighter 12%, lettering: white}
low_ink: {cloth: white, lettering: ink}
elements:
  ground: {fill: cloth}
  texture: {image: "", fit: cover, color: glow, bleed: true, when: not low_ink}
  title: {text: "{{ game.title }}", style: sticker, uppercase: true, wrap: false, box: {left: 5, right: 5, top: 5, height: 15}, size: 40, color: yellow, outline_width: 1}
  tagline: {text: "{{ game.tagline }}", style: note, font: heavy, color: lettering, box: {left: 5, right: 5, top: 19.5, height: 7.5}}
  facts:
    text: "{{ game.facts }}"
    style: note
    font: heavy
    size: 8pt
    wrap: false
    box: {left: 6, right: 6, bottom: 4.5, height: 6}
    fill: cream
    stroke: ink
    stroke_width: 0.5
    radius: 3
    padding: 1
