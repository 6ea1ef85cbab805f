"""Reading what languages need: catalogues, and a game's translations."""
