"""What the Print view asks."""
