"""The page that says how to print a game."""
