"""Frames into PDF and PNG bytes."""
