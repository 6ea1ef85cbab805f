"""What differs by language: plurals, cardgen's own words, a game's translations, capitals and hyphens."""
