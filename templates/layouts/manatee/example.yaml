# Rulebook: one turn in three pictures.
extends: manatee/diagram
elements:
  flip: {use: manatee/corner, with: {step: 1}, box: {left: 0, top: 0, width: 54, height: 54}}
  swim: {use: manatee/corner, with: {step: 2}, box: {left: 58, top: 0, width: 54, height: 54}}
  sail: {use: manatee/corner, with: {step: 3}, box: {left: 116, top: 0, width: 54, height: 54}}
  flip-note:
    text: "**1. Flip.** You turn over two red manatees. They match, so they stay face up."
    style: caption
    box: {left: 1, width: 52, top: 56, bottom: 0}
  swim-note:
    text: "**2. Swim.** One swims a space nearer home. The other follows into the space that it left."
    style: caption
    box: {left: 59, width: 52, top: 56, bottom: 0}
  sail-note:
    text: "**3. Sail.** The red boat could go left and hit the yellow manatee. You kindly send it up instead."
    style: caption
    box: {left: 117, width: 52, top: 56, bottom: 0}
