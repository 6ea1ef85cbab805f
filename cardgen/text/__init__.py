"""Markup, fonts, shaping and fitting: text in, lines of runs out."""
