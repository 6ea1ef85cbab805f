"""Finding games, and making new ones. Each new game gets a folder of its own, so nothing is ever overwritten."""
