"""Edits to what is written about a game: its rulebook, its component list and the facts on its box."""
