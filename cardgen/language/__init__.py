"""What differs by language: tags, plurals, cardgen's own words, a game's translations, capitals and hyphens."""
