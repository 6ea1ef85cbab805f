extends: manatee/card
elements:
  scenery: {when: false}
  weeds: {when: not (picture and has_art(picture))}
  subject: {image: "{{ picture if picture and has_art(picture) else '' }}", fit: cover}
  sign: {shape: rectangle, box: {left: 3.3, right: 3.3, bottom: 3.3, height: 9.6}, radius: 3.6, fill: white, stroke: main, stroke_width: 0.9}
  house: {icon: house, box: {inside: sign, left: 3, height: 6.4}, color: dark, ink: keep}
  heading: {text: "{{ place or label }}", style: sign, size: 16, box: {inside: sign, left: 10.5, right: 3}}
