# A Shifumi front: matching/card with rays, and a tag for the field `stops`, the card that this one counters.
extends: matching/card
defaults: {stops: ""}
elements:
  texture: {image: rays}
  stops:
    text: "Stops [{{ stops | slug }}-sign] {{ stops }}"
    when: stops
    style: note
    font: heavy
    wrap: false
    box: {width: 31, top: 13, height: 5.8}
    fill: white
    stroke: ink
    stroke_width: 0.5
    radius: 2.9
    padding: 0.6
