"""Where things go on paper: pure numbers."""
