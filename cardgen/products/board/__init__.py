"""A game's board: the mat, its tiles and the sheet that shows the set-up."""
