pdf_two_sided:
  one: "{count} carte, le recto puis le verso"
  other: "{count} cartes, chaque recto suivi de son verso"
