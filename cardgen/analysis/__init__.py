"""What can be said of a game without drawing it: claims, rules and odds."""
