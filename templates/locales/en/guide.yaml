about: how to print it all
heading: How to print
for_paper: for {paper} paper
file: File
sheets: Sheets
sides: Sides
print_on: Print on
on_card: "{paper} card"
on_paper: "{paper} paper"
on_the_same: the same sheets
set_printer: Set the printer
settings: "Choose {paper} paper and actual size (100%). Turn off “fit to page”: it shrinks the cards. Take the heaviest card that your printer allows, or print on paper and put it in sleeves."
try_one: Try one page
one_page: Print page 1 of {file} on plain paper.
ruler: If the sheet has a ruler in its margin, check it against a real one.
then_all: Then print it all.
fold_and_glue: Fold and glue
folding: Fold each sheet that has a dashed line along it, with the print outside. Glue it, and let it dry flat.
try_two: Try two pages
two_pages: Print pages 1 and 2 of {file} on one sheet of plain paper ({sides}).
two_passes: Print page 1 of {fronts} on plain paper. Turn it over about its long edge, put it back in the printer, and print page {page} of {backs}.
light: "Hold the sheet up to the light: each back should lie behind its front, the same way up."
upside_down: Upside down? Change the edge in the print dialog.
drift: Off by more than a millimetre? Line up the backs in the editor’s Print view, or run “{command}”.
moved: These backs are already moved by {offset} mm.
print_cards: Print the cards
the_rest: Print {file} in the same way.
the_rest_and_one_sided: Print {file} in the same way, and {other} one-sided.
all_backs: Print all the fronts. Put the sheets back in the same way, so that sheet {first} feeds first, and print the backs.
some_backs:
  one: Print all the fronts. Put only the first sheet back in the same way, and print the backs.
  other: Print all the fronts. Put only the first {count} sheets back in the same way, so that sheet {first} feeds first, and print the backs.
make_rulebook: Make the rulebook
booklet: Print the booklet, or else the plain pages. Keep the booklet’s sheets in order, fold and staple them.
leaflet: For the box, cut out the leaflet and fold it in a zigzag each way, cover outside.
reference: "The reference cards are extras: cut them out, and keep them out of the deck."
make_board: Make the board
board: Lay the cards out as the set-up sheet shows, or on the mat. If the mat is in tiles, trim and join them.
board_alone: If the board is in tiles, trim and join them.
make_box: Make the box
box: Cut along the solid line and score the dashed ones. Glue tab A inside the back. Fold in the lower flaps, then B, and glue the base onto B.
