# A hero's character card, set like a comic's cover.
extends: heroes/panel
defaults: {hero: "", power: "", tint: "#6a6490"}
palette: {main: "{{ tint }}"}
elements:
  picture: {image: "{{ hero | slug }}/character", fit: cover, box: {left: 3.2, right: 3.2, top: 15, bottom: 19}}
  picture_frame: {shape: rectangle, box: {inside: picture}, fill: none, stroke: ink, stroke_width: 0.8}
  emblem: {image: "{{ hero | slug }}/emblem", box: {left: 4, top: 4, width: 10.2, height: 10.2}}
  title: {text: "{{ hero }}", style: shout, box: {left: 15.4, right: 5.4, top: 4, height: 10.2}, size: 25pt}
  rules: {text: "{{ power }}", style: caption, box: {left: 3.2, right: 3.2, bottom: 3.2, height: 15.8}, size: 9.5pt, stroke_width: 0.8}
  kind: {text: Power, style: tag, box: {left: 4.6, width: 16, bottom: 18.2, height: 5.2}, size: 11pt, rotate: -4}
