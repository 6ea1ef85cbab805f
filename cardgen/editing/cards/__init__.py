"""A deck's cards as rows and columns, wherever they are written, and the edits to them and to the deck."""
