"""Specs, variants, tables and folders of pictures, read into a Game."""
