"""A spec's boards: their cells, and what is said of each."""
