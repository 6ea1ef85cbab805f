"""The Cards view: a deck as rows and columns beside the live card."""
