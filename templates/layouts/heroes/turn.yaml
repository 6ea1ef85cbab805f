# The back of a character card: a reminder of the turn.
extends: heroes/back
elements:
  blast: {when: false}
  emblem: {when: false}
  title: {text: Your turn, box: {left: 9, right: 9, top: 4.5, height: 9}, color: flash, rotate: 0, twin: false}
  steps:
    text: |-
      **1. Your Enemies attack.**
      **2. Play** a match, or add 1.
      **3.** Apply the card's **effect**.
      **4. Defeat** Enemies of its colour.
      **5.** Use your **power**, if triggered.
      **6.** [danger] **Flip** a Danger card.
      **7.** No cards in hand? **You win!**
    style: caption
    box: {left: 6, right: 6, top: 14.5, bottom: 26.5}
    size: 9pt
    align: left
    line_spacing: 1.7
    padding: 2
  words:
    text: |-
      [add] **Add:** deck to hand
      [burn] **Burn:** deck to burn pile
      [recover] **Recover:** burn pile to deck
    style: caption
    box: {left: 6, right: 6, bottom: 6, height: 18.5}
    size: 8.5pt
    align: left
    line_spacing: 1.45
    padding: 2
    fill: white
