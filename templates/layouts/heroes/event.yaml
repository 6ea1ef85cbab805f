# An Event from the Danger deck. Its picture is art/danger/NAME.
extends: heroes/scene
palette: {main: "#4b3d78", light: main lighter 12%}
elements:
  picture: {image: "danger/{{ name | slug if has_art('danger/' ~ name | slug) else 'emblem' }}"}
  title: {color: flash}
  kind: {text: Event}
