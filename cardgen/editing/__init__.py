"""The smallest change to a game's own files, checked by reading it back, and the way to undo it."""
