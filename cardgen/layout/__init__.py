"""A layout and a card's fields, made into a Frame."""
