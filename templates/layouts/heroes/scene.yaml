# A title, a picture and a caption: what wilds, Events and Enemies share.
extends: heroes/panel
defaults: {text: ""}
elements:
  picture: {image: "", fit: cover, box: {left: 3.2, right: 3.2, top: 17, bottom: 24.3}}
  picture_frame: {shape: rectangle, box: {inside: picture}, fill: none, stroke: ink, stroke_width: "{{ 0.4 if low_ink else 0.8 }}"}
  title: {text: "{{ label }}", style: shout, box: {left: 5, right: 5, top: 4.6, height: 10}, size: 21pt}
  rules: {text: "{{ text }}", style: caption, box: {left: 5.2, right: 5.2, bottom: 5.2, height: 15.6}}
  kind: {text: "", style: tag, box: {width: 20, bottom: 20.4, height: 5.4}, size: 11pt, rotate: -3}
