# Rulebook: step 1 of the example turn.
extends: manatee/corner
defaults: {step: 1}
elements: {}
