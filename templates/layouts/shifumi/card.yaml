# A Shifumi front: matching/card with rays, and a tag for the field `stops`, the card that this one counters.
extends: matching/card
defaults: {stops: ""}
palette:
  main: "{{ color or ('violet' if name == 'Shifumi Wild' else 'night') }}"
elements:
  texture: {image: rays}
  face:
    elements:
      action:
        elements:
          # The characters and the duelling hands reach over the plate's edge.
          picture: {box: {width: "{{ 47 if stops or art == 'duel' else 38 }}", height: "{{ 47 if stops or art == 'duel' else 38 }}", y: 49.5%}}
          title: {box: {left: 15, right: 15, top: 4.6, height: "{{ 8 if stops else 13 }}"}, size: "{{ 21 if stops else 18 }}"}
  stops:
    text: "{% set sign = stops | slug ~ '-sign' %}Stops {% if has_art(sign) %}[{{ sign }}] {% endif %}{{ stops }}"
    when: stops
    style: note
    font: heavy
    wrap: false
    box: {width: 31, top: 13, height: 5.8}
    fill: white
    stroke: edge
    stroke_width: 0.4
    radius: 2.9
    padding: 0.6
    ink: keep
