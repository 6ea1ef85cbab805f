"""Bots play a game's `play` section, and the rounds become figures. Nothing here knows any one game."""
