# Rulebook: the four homes.
extends: manatee/diagram
elements:
  homes:
    card: "Home[color={{ ['red', 'yellow', 'green', 'blue'][n - 1] }}]"
    repeat: 4
    gap: 3.3
    box: {width: 40, height: 40}
