# The back of a hero's deck. Every back is dark at the cut, so that drift shows nothing.
extends: heroes/theme
defaults: {hero: "", tint: "#6a6490"}
palette: {main: "{{ tint }}", night: ink}
low_ink: {night: white}
elements:
  ground: {fill: night}
  blast: {image: blast, box: {inset: 1.6}}
  emblem: {image: "{{ hero | slug }}/emblem", box: {width: 37, height: 37}, when: hero}
  title: {text: "{{ hero }}", style: shout, box: {left: 9, right: 9, top: 11.5, height: 9}, size: 21pt, outline_width: 0.8, rotate: -5, twin: true}
