"""What a game is. Frozen, and knows no file format or PDF."""
