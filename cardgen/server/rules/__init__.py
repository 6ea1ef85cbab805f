"""What the Rules view asks."""
