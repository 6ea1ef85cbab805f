"""The Frame: a frozen list of placed shapes, text and pictures."""
