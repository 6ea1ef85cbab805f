pdf_two_sided:
  one: "{count} card, each front and then its back"
  other: "{count} cards, each front and then its back"
