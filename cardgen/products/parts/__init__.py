"""What several products draw: marks, words, a fan of cards."""
