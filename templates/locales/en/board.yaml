# A board's set-up sheet and its mat.
setting_up: Setting up
legend: Legend
your_turn: Your turn
set_up_title: "{game}: set-up"
set_up_about: how to set up the board
mat_title: "{game}: mat"
mat_about: the mat at full size
tiles_about: the mat at full size, in {tiles} tiles after a map
board: Board
