"""Pieces on sheets of paper: what lies where, and the marks round it."""
