# The flag shows the manatee whose home the boat heads for; the sign names that home.
extends: manatee/card
elements:
  scenery: {image: sky}
  weeds: {when: false}
  subject: {image: "{{ picture if picture and has_art(picture) else 'speedboat' }}"}
  sign:
    shape: polygon
    points: "0,0 92,0 100,50 92,100 0,100 3,50"
    box: {left: 8, right: 7, bottom: 5.6, height: 7.2}
    fill: white
    stroke: dark
    stroke_width: 0.5
  heading:
    text: "{{ 'To ' ~ place if place else label }}"
    style: sign
    size: 12
    box: {inside: sign, left: 2.5, right: 3.5}
