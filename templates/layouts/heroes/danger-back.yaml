# The back of the Danger deck.
extends: heroes/back
palette: {main: "#ffc61e", light: "#ffe27a", deep: "#e8781a", flash: "#d92f2b"}
elements:
  emblem: {image: danger/emblem, box: {width: 43, height: 43}, when: true}
  title: {text: Danger, size: 26pt}
