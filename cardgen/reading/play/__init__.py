"""A spec's `play` section, and the numbers that cards take from it."""
