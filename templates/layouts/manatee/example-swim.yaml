# Rulebook: step 2 of the example turn.
extends: manatee/corner
defaults: {step: 2}
elements: {}
