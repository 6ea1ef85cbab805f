# Rulebook: step 3 of the example turn.
extends: manatee/corner
defaults: {step: 3}
elements: {}
