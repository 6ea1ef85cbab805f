"""The Look view: a game's theme, colours and fonts, and the elements of its cards."""
