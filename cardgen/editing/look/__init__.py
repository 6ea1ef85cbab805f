"""Edits to how a game looks: its theme, colours and fonts, and the elements of its layouts."""
