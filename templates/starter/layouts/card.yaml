# yaml-language-server: $schema=../layout.schema.json
# The default card, with two changes. Lengths are in millimetres; later elements draw on top.
extends: default
elements:
  picture:                   # the default layout has this element: change only what you name
    box: {inside: banner, left: 8, right: 8, top: 20, height: 38}
  price:                     # a new element: one pearl for each point in the card's `pearls`
    icon: pearl
    repeat: "{{ pearls }}"
    box: {top: 16.8, right: 6.5, height: 5}
    when: pearls > 0
