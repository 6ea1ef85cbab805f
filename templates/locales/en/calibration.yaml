# The printer test.
title: "cardgen: printer test"
about: a test of the printer's offset
front: "Printer test: front"
back: "Printer test: back"
by_hand: Print page 1 at actual size (100%). Turn it over about its long edge, put it back and print page 2. Then read the other side.
two_sided: Print both pages on one sheet at actual size (100%), {sides}. Then read the other side.
ruler: This ruler is {length} mm long. If it is not, turn off “fit to page” and print again.
hold: Hold the sheet up to a light, with this side towards you.
find: On each scale, find the dash that lies on the long line behind it.
type: Type the two numbers, minus signs too, into the editor’s Print view, or the command below.
check: This sheet was made with --offset {offset}. If both bold numbers line up, keep that.
across: left and right
down: up and down
